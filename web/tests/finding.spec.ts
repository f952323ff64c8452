/** Finding a line in the kept logs, and a signature in the catalog. */
import { expect, type Page } from "@playwright/test";
import type { Reply } from "../src/lib/api";
import { type Daemon, startDaemon } from "./daemon";
import { card, expectAccessible, expectFitsPhone, manaLog, test, title } from "./fixtures";

const manaLine = manaLog.split("\n")[21] ?? "";

/** Its line 61 is far from the failure, which is on line 201. */
function tideLog(): string {
  const lines = Array.from({ length: 200 }, (_, index) => `sweep ${index} of the smoother`);
  lines[60] = "note:   the Tide table is stale";
  return [...lines, "error: the frobnicator is out of alignment"].join("\n");
}

let daemon: Daemon;

test.beforeAll(async () => {
  daemon = await startDaemon([]);
  await daemon.upload(manaLog, { repo: "lab/heat", id: "mana" });
  for (let day = 1; day <= 22; day++) {
    const finished_at = `2026-01-${String(day).padStart(2, "0")}`;
    await daemon.upload(tideLog(), { repo: "lab/heat", id: `${day}`, runner: `gpu-${day}`, finished_at });
  }
});

test.afterAll(() => daemon.stop());

async function search(page: Page, text: string): Promise<void> {
  await page.getByLabel("Text to find").fill(text);
  await page.keyboard.press("Enter");
}

function marked(page: Page) {
  return page.locator(".log-line[aria-current]");
}

test("a search finds a copied line, and case is a choice", async ({ page }) => {
  const since = card(page, "Since when");
  await page.goto(`${daemon.url}/#/search`);
  await search(page, manaLine.replaceAll(/ +/g, " "));
  await expect(since).toContainText("this line1so far");
  await search(page, "Error: the tide table");
  await expect(page.getByRole("main")).toContainText("These are the results for the tide table");
  await expect(since).toContainText("this line22so far");
  await expect(card(page, "Where")).toContainText("4 of 22");

  await page.getByLabel("RE2 pattern").check();
  await search(page, "tide t.ble");
  await expect(page.locator("mark").first()).toHaveText("Tide table");
  await page.getByLabel("Match case").check();
  await search(page, "tide t.ble");
  await expect(since).toContainText("No kept log");
  await page.goBack();
  await expect(page.getByLabel("Match case")).not.toBeChecked();

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("61\nthe first line\n62\nthe second\n"));
  await page.getByLabel("Text to find").clear();
  await page.keyboard.press("Control+V");
  await expect(page.getByLabel("Text to find")).toHaveValue("the first line");
});

test("a hit and the first occurrence open at their line", async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 400 });
  await page.goto(`${daemon.url}/#/search?q=tide+table`);
  await card(page, "Matches").getByRole("link", { name: "Job 22" }).click();
  await expect(page).toHaveURL(/failures\/lab\/heat\/22\?line=61$/);
  await expect(marked(page)).toHaveText("61note:   the Tide table is stale");
  await expect(marked(page)).toBeInViewport();
  await expectAccessible(page);

  await page.goBack();
  await card(page, "Since when")
    .getByRole("link", { name: /^Jan 1\b/ })
    .click();
  await expect(page).toHaveURL(/heat\/1\?line=61$/);
  await expect(marked(page)).toBeInViewport();

  await page.getByRole("link", { name: "All hits of this problem" }).click();
  await page.getByLabel("Period").selectOption("all");
  await card(page, "Tracking")
    .getByRole("link", { name: /^Jan 1\b/ })
    .click();
  await expect(page).toHaveURL(/heat\/1\?.*line=201$/);
  await expect(marked(page)).toBeInViewport();

  await page.goto(`${daemon.url}/#/failures/lab/heat/2?line=900`);
  await expect(page.getByRole("main")).toContainText("Line 900 is not among the lines that are kept");
});

test("a test's run opens at the line on which it failed", async ({ page, demo }) => {
  await page.goto(`${demo.url}/#/tests/example-lab/heat/poisson`);
  await page.locator(".strip").getByRole("link").last().click();
  await expect(marked(page)).toBeInViewport();
  await expect(marked(page)).toContainText("cause");
});

test("a search says which logs have expired, and doubts its first date", async ({ page }) => {
  // Logs expire only after a day, so the daemon's answer is changed. The end-to-end tests check its counts.
  await page.route("**/api/v1/search?*", async (route) => {
    const json = (await (await route.fetch()).json()) as Reply<"get", "search">;
    const totals = { ...json.totals, expired_before: 2 };
    await route.fulfill({ json: { ...json, read: 20, expired: 3, totals } });
  });
  await page.goto(`${daemon.url}/#/search?q=tide+table`);
  const since = card(page, "Since when");
  await expect(since).toContainText("Read the kept logs of 20 of 23 failures. 3 logs expired");
  await expect(since).toContainText("no log is kept of 2 earlier failures");
  await expect(since).not.toContainText("First seen");
  await since.getByText("What is kept of a log").click();
  await expect(since.getByText("expires after 90 days")).toBeVisible();
});

test("the catalog takes a pasted line, and its box agrees with its list", async ({ page }) => {
  const box = page.getByLabel("Find a signature");
  const first = card(page, "Signatures").getByRole("row").nth(1);
  await page.goto(`${daemon.url}/#/catalog`);
  await box.fill(manaLine);
  await expect(first).toContainText("ucx-mana-ud-qpIt explains this text");
  await expectFitsPhone(page);

  await page.getByRole("link", { name: "Code", exact: true }).click();
  await box.fill("openmpi");
  await expect(first).toContainText("ompi-");
  await page.goBack();
  await expect(box).toHaveValue(manaLine);
  await expect(first).toContainText("It explains this text");
  await page.getByRole("navigation").getByRole("link", { name: "Catalog" }).click();
  await expect(box).toHaveValue("");
  await expect(card(page, "Signatures")).toContainText(/\d{3} signatures, by hits/);
});

test("a consequence shows its conditions and the failures that list it", async ({ page }) => {
  await page.goto(`${daemon.url}/#/failures/lab/heat/mana`);
  await expect(card(page, "Also in the log")).toContainText("line 24");
  await expect(card(page, "Also in the log")).not.toContainText("line 22");
  await card(page, "Also in the log").getByRole("link", { name: "MPI_Init failed" }).click();
  await expect(card(page, "Signature")).toContainText("Also seenin 1 job");
  await expect(card(page, "Conditions")).toContainText("must end within");
  await expectAccessible(page);
  await expectFitsPhone(page);
  await card(page, "Also seen in").getByRole("link").first().click();
  await expect(marked(page)).toContainText("24Abort");
});

test("a signature from a repository's folder is in the catalog, and its links work", async ({
  page,
  play,
}) => {
  const scene = await play("own_signature");
  const [own, replacing] = await scene.next<number[]>();
  await page.goto(`${scene.url}/#/catalog`);
  await expect(page.getByRole("row", { name: "The frobnicator drifted" })).toContainText("only in lab/heat");
  await page.getByLabel("Find a signature").fill("Error: the frobnicator is out of alignment");
  await page.getByRole("row", { name: "It explains this text" }).getByRole("link").click();
  await expect(card(page, "Signature")).toContainText(".github/redherring/signatures/own.yaml");
  await expect(card(page, "Fix")).toContainText("FROB_ALIGN");

  await card(page, "Hits").getByRole("row").nth(1).getByRole("link").first().click();
  await expect(page).toHaveURL(new RegExp(`lab/heat/${own}\\?line=`));
  await page.getByRole("link", { name: "frobnicator-drift" }).click();
  await expect(title(page)).toHaveText("The frobnicator drifted");

  await page.goto(`${scene.url}/#/failures/lab/heat/${replacing}`);
  await page.getByRole("link", { name: "segfault" }).click();
  await expect(title(page)).toHaveText("The sprocket drifted");
  await page.getByRole("link", { name: "the shared one" }).click();
  await expect(card(page, "Signature")).toContainText("signatures/process/");
});
