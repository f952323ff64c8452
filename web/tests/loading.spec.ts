import { expect } from "@playwright/test";
import { settled, test } from "./fixtures";

test("while a filter loads, no page shows or exports the old figures", async ({ page, demo }) => {
  const listed = await fetch(`${demo.url}/api/v1/problems?limit=1`);
  const { problems } = (await listed.json()) as { problems: [{ id: number }] };
  let answers = Promise.resolve();
  await page.route("**/api/v1/**", async (route) => {
    await answers;
    await route.continue();
  });
  const figures = page.locator("main :is(td, .stat-value, .headline, .column, .compared)");
  for (const path of ["", "tests", "hosts", "failures", "catalog", `problems/${problems[0].id}`]) {
    await page.goto(`${demo.url}/#/${path}`);
    await page.reload();
    await settled(page);
    await expect(figures.first()).toBeVisible();

    let answer = () => {};
    answers = new Promise((resolve) => (answer = resolve));
    const period = page.getByLabel("Period", { exact: true });
    await period.focus();
    await period.selectOption("90d");
    await expect(figures).toHaveCount(0);
    await expect(period).toBeFocused();
    // The other buttons ask the daemon for their rows, under the new filters.
    const loadedRows = /CSV of (trend|images|hosts|nodes|places|signatures)/;
    await expect(page.getByRole("button", { name: loadedRows, disabled: false })).toHaveCount(0);

    answer();
    await expect(figures.first()).toBeVisible();
  }
});
