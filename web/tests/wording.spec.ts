/** A page says each thing once, and what it tells the reader to type can be copied. */
import { expect, type Page } from "@playwright/test";
import { card, manaLog, pasted, test } from "./fixtures";

async function diagnose(page: Page, url: string, log: string): Promise<void> {
  await page.goto(`${url}/#/diagnose`);
  await page.getByLabel("Log", { exact: true }).fill(log);
  await page.keyboard.press("Control+Enter");
}

test("whose fault it is stands once", async ({ page, demo }) => {
  await diagnose(page, demo.url, manaLog);
  await expect(page.locator(".notice", { hasText: "at fault" })).toHaveText(
    /^The machine or a service is at fault\. MPI could not start/,
  );
});

test("no failure's own line is also listed beside it", async ({ page, demo }) => {
  const reply = await page.request.get(`${demo.url}/api/v1/failures?limit=1000`);
  type Job = { repo: string; id: string; also: { line: number }[]; failures: { cause?: { line: number } }[] };
  const ownLines = ({ also, failures }: Job) =>
    also.filter(({ line }) => failures.slice(1).some(({ cause }) => cause?.line === line));
  const job = ((await reply.json()) as { failures: Job[] }).failures.find(
    (each) => ownLines(each).length > 0,
  );
  if (!job) throw new Error("the demo has no job with such a line");
  await page.goto(`${demo.url}/#/failures/${job.repo}/${job.id}`);
  await expect(card(page, "Log")).toBeVisible();
  for (const { line } of ownLines(job))
    await expect(page.getByRole("link", { name: `line ${line}`, exact: true })).toHaveCount(0);
});

test("a draft for another line than the marked one says why", async ({ page, demo }) => {
  const ending = "srun: error: n1: task 0: Killed";
  await diagnose(page, demo.url, `the tide table of basin 7 has run dry\n${ending}\n`);
  await page.getByRole("button", { name: "Draft a signature" }).click();
  await expect(card(page, "Draft signature")).toContainText(
    "It is for line 1, the program's own message. The marked line 2 only tells how it ended",
  );
  await expect(page.getByLabel("Signature", { exact: true })).toHaveValue(/tide table/);
});

test("a next step's command, and a flag with one dash, can be copied", async ({ page, demo }) => {
  await page.goto(`${demo.url}/#/?period=all&verdict=flake`);
  await card(page, "Problems by cost")
    .getByRole("button", { name: /^Copy curl/ })
    .first()
    .click();
  expect(await pasted(page)).toMatch(/^curl --fail --retry/);

  await page.goto(`${demo.url}/#/catalog?q=-Wl,-z,noexecstack`);
  await card(page, "Signatures").locator("a.title").first().click();
  await page.getByRole("button", { name: "Copy -Wl,-z,noexecstack" }).click();
  expect(await pasted(page)).toBe("-Wl,-z,noexecstack");
});
