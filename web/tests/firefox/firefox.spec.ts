/** What depends on the browser: the clipboard, downloads, uploads and the history. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { card, manaPath, test, title } from "../fixtures";

/** Firefox lets no page read the clipboard, so the keyboard pastes it. */
async function pasted(page: Page): Promise<string> {
  await page.getByRole("navigation").getByRole("link", { name: "Diagnose" }).click();
  const box = page.getByLabel("Log", { exact: true });
  await box.fill("");
  await box.press("Control+v");
  await expect(box).not.toHaveValue("");
  return box.inputValue();
}

test("Copy gives a fix's lines, and a command from its sentence", async ({ page, demo }) => {
  await page.goto(`${demo.url}/#/catalog/ucx-mana-ud-qp`);
  await card(page, "Fix").getByRole("button", { name: "Copy", exact: true }).first().click();
  expect(await pasted(page)).toBe('env:\n  UCX_TLS: "tcp,sm,self"');

  await page.goto(`${demo.url}/#/catalog/launcher-stuck`);
  await card(page, "Fix").getByRole("button", { name: "Copy mpiexec -n 2 hostname" }).first().click();
  expect(await pasted(page)).toBe("mpiexec -n 2 hostname");
});

test("CSV holds every row", async ({ page, demo, launchOptions }) => {
  const reply = await fetch(`${demo.url}/api/v1/failures`);
  const { total } = (await reply.json()) as { total: number };
  await page.goto(`${demo.url}/#/failures?period=all`);
  await page.getByRole("button", { name: "CSV of failures" }).click();
  // Playwright hears of no download that a script starts in Firefox.
  const file = join(launchOptions.downloadsPath ?? "", "redherring-failures.csv");
  const lines = () => (existsSync(file) ? readFileSync(file, "utf8").trimEnd().split("\r\n") : []);
  await expect.poll(() => lines().length).toBe(total + 1);
  expect(lines()[0]).toMatch(/^\uFEFF"repo","id",/);
});

test("a file is diagnosed, and is still there after Back and a reload", async ({ page, demo }) => {
  await page.goto(`${demo.url}/#/diagnose`);
  await page.getByLabel("Choose a file").setInputFiles(manaPath);
  const cause = page.locator(".log .cause");
  await cause.getByRole("link").click();
  await expect(title(page)).toContainText("mana_0");
  await page.evaluate(() => history.back());
  await expect(cause).toContainText("mana_0");
  await page.reload();
  await expect(cause).toContainText("mana_0");
});
