import { expect } from "@playwright/test";
import { card, downloaded, expectFitsPhone, settled, test, title } from "./fixtures";

const markup = `<img src=planted onerror=alert(1)><script>alert(2)</script><a href="javascript:alert(3)">planted</a>`;
const log = `</pre></div>${markup}\nERROR: ${markup} ${"x".repeat(300)} failed\n`;
const job = { repo: "lab/heat", id: "7", conclusion: "failure", job: `=1+1 ${markup}`, workflow: markup };
const branch = `a&b=c#d?e/%zz <b>planted</b>`;
const host = `<i>planted</i>/?#%`;

test("markup in a log, a name or an address stays text on every page", async ({ page, start }) => {
  const daemon = await start([]);
  await daemon.upload(log, { ...job, branch, runner: host });
  const expectText = async (text: string) => {
    await expect(page.getByRole("main")).toContainText(text);
    await settled(page);
    await expect(
      page.locator("main :is(img, script, a[href^=javascript], :is(a, b, i):text-is('planted'))"),
    ).toHaveCount(0);
    await expectFitsPhone(page);
  };

  await page.goto(daemon.url);
  await page.getByLabel("Branch").selectOption(branch);
  await page.reload();
  await expect(page.getByLabel("Branch")).toHaveValue(branch);
  await expectText(markup);

  await card(page, "Problems by cost").getByRole("link", { name: "ERROR" }).click();
  await expect(card(page, "Cause")).toContainText(markup);
  await expectText(branch);
  expect(await downloaded(page, "CSV of failures")).toContain(`"'=1+1 <img src=planted`);

  await page.getByRole("link", { name: "Open the latest log" }).click();
  await expect(title(page)).toHaveText(job.job);
  await expectText(`</pre></div>${markup}`);

  await card(page, "Job").getByRole("link", { name: host }).click();
  await expect(title(page)).toHaveText(host);
  await expectText(markup);

  await page.goto(`${daemon.url}/#/hosts`);
  await expect(title(page)).toHaveText("Hosts");
  await expectText(host);

  await page.goto(`${daemon.url}/#/search?q=${encodeURIComponent("<script>")}`);
  await expect(page.locator("mark")).toHaveText("<script>");
  await expectText("alert(2)");

  await page.goto(`${daemon.url}/#/diagnose`);
  await page.getByLabel("Log").fill(log);
  await page.getByRole("button", { name: "Diagnose" }).click();
  await expect(page.locator(".log")).toContainText(markup);
  await expectText(markup);

  await page.goto(`${daemon.url}/#/catalog/${encodeURIComponent(markup)}`);
  await expect(page.getByRole("alert")).toContainText(markup);
  await expectText(markup);
});
