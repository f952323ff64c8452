/** Back, a reload and the link above a title all find a page as it was left. */
import { expect, type Locator, type Page } from "@playwright/test";
import { card, settled, test, title } from "./fixtures";

const position = (page: Page) => page.evaluate(() => Math.round(scrollY));

/** Follows the last link of the list, and returns in each way. */
async function expectKept(page: Page, list: Locator, parent?: string) {
  await settled(page);
  const rows = await list.getByRole("row").count();
  const [address, heading] = [page.url(), await title(page).innerText()];
  const link = list.getByRole("row").last().getByRole("link").first();
  await link.scrollIntoViewIfNeeded();
  const top = await position(page);
  expect(top).toBeGreaterThan(0);
  const leave = async () => {
    await link.click();
    await expect(title(page)).not.toHaveText(heading);
    await settled(page);
    // A page starts at its top, unless the link names a line.
    if (page.url().includes("line=")) await expect(page.locator("[aria-current=location]")).toBeInViewport();
    else expect(await position(page)).toBe(0);
  };
  const expectAsLeft = async () => {
    await expect(title(page)).toHaveText(heading);
    await expect(list.getByRole("row")).toHaveCount(rows);
    await expect.poll(() => position(page)).toBe(top);
    expect(page.url()).toBe(address);
  };
  await leave();
  await page.goBack();
  await expectAsLeft();
  await page.reload();
  await expectAsLeft();
  if (!parent) return;
  await leave();
  await page.getByRole("main").getByRole("link", { name: parent, exact: true }).click();
  await expectAsLeft();
}

async function showMore(list: Locator) {
  await expect(list.getByRole("row").first()).toBeVisible();
  const rows = await list.getByRole("row").count();
  await list.getByRole("button", { name: "Show more" }).click();
  await expect.poll(() => list.getByRole("row").count()).toBeGreaterThan(rows);
}

test.use({ viewport: { width: 1280, height: 400 } });

for (const { address, name, tab, parent } of [
  { address: "failures", name: "Failed jobs", tab: "Flake", parent: "Failures" },
  { address: "catalog", name: "Signatures", tab: "Code", parent: "Catalog" },
  { address: "?period=all", name: "Problems by cost", parent: "Overview" },
  { address: "search?q=Segmentation", name: "Matches" },
]) {
  test(`"${name}" keeps its tab, its rows and its position`, async ({ page, demo }) => {
    await page.goto(`${demo.url}/#/${address}`);
    const list = card(page, name);
    if (tab) await list.getByRole("link", { name: tab, exact: true }).click();
    await settled(page);
    await showMore(list);
    await expectKept(page, list, parent);
  });
}

test("the list of tests keeps its tab and its position", async ({ page, demo }) => {
  await page.goto(`${demo.url}/#/tests`);
  await page
    .getByRole("group", { name: "State" })
    .getByRole("link", { name: /^Stable/ })
    .click();
  await expectKept(page, page.getByRole("table"), "Tests");
});

test("what was unfolded stays so, and a link from the top bar starts afresh", async ({ page, demo }) => {
  await page.goto(`${demo.url}/#/failures?signature=ucx-mana-ud-qp`);
  await card(page, "Failed jobs").getByRole("row").last().getByRole("link").first().click();
  await card(page, "Fix")
    .getByText(/alternatives?$/)
    .click();
  await page.getByRole("link", { name: "ucx-mana-ud-qp" }).click();
  await expect(title(page)).toContainText("mana_0");
  await page.goBack();
  await expect(card(page, "Job")).toBeVisible();
  await expect(card(page, "Fix").locator("details")).toHaveAttribute("open");

  await page.getByRole("navigation").getByRole("link", { name: "Failures" }).click();
  await expect(page).toHaveURL(/failures$/);
});
