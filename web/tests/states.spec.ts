/** What the dashboard says when something is wrong, or has changed behind it. */
import { execSync } from "node:child_process";
import { dirname } from "node:path";
import { expect } from "@playwright/test";
import { card, expectAccessible, manaLog, manaPath, pasted, settled, test, title } from "./fixtures";

test("a refusal is in plain words, and offers no second try", async ({ page, demo }) => {
  for (const [address, words] of Object.entries({
    [`search?regex=true&q=${"x".repeat(1001)}`]: "This text is too long",
    "search?regex=true&q=*a": "* has nothing before it to repeat",
    "failures?since=yesterday": '"yesterday" is not a date',
    "tests?repo=heat": `"heat" is not a repository's name`,
    "problems/first": "This page's address is wrong",
    "problems/999999": "This problem does not exist",
    "failures/lab/heat/1": "This failure is not stored",
    "tests/example-lab/heat/nothing": "This test is not known",
  })) {
    await page.goto(`${demo.url}/#/${address}`);
    await expect(page.getByRole("alert").first()).toContainText(words);
    await expect(page.getByRole("button", { name: "Try again" })).toHaveCount(0);
  }
});

test("a proxy's error can be tried again", async ({ page, demo }) => {
  await page.route(
    "**/api/v1/failures?*",
    (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway" }),
    { times: 1 },
  );
  await page.goto(`${demo.url}/#/failures`);
  await expect(page.getByRole("alert")).toContainText("The daemon did not answer");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(card(page, "Failed jobs").getByRole("table")).toBeVisible();
});

test("the welcome page outlasts a restart, and its command works with a token", async ({ page, start }) => {
  const variables = { REDHERRING_API_TOKEN: "operator-token" };
  const daemon = await start([], variables);
  await page.goto(daemon.url);
  await page.getByLabel("Token").fill("operator-token");
  await page.keyboard.press("Enter");
  const command = await card(page, "Upload a log").locator("pre").innerText();

  await daemon.stop();
  await expect(page.getByRole("main")).toContainText("This page may be out of date");
  await page.getByRole("button", { name: "Log out" }).click();
  await expect(page.getByRole("alert")).toContainText("You are still logged in");
  await expect(title(page)).toHaveText("No jobs yet");

  await start(["--listen", new URL(daemon.url).host], variables);
  const env = { PATH: process.env.PATH, ...variables };
  execSync(`${command.replace("job.log", "mana.log")} --fail --silent`, { cwd: dirname(manaPath), env });
  await expect(title(page)).toHaveText("Overview");
  await expect(page.getByRole("main")).not.toContainText("out of date");

  // The message goes with the login that it speaks of.
  await page.context().clearCookies();
  await page.getByRole("link", { name: "Hosts", exact: true }).click();
  await page.getByLabel("Token").fill(variables.REDHERRING_API_TOKEN);
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText("Hosts");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.route("**/session", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Log out" }).click();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(title(page)).toHaveText("Log in");
});

test("a polling failure shows without a reload, and goes with the watch", async ({ page, start }) => {
  const flags = ["--db", test.info().outputPath("jobs.db")];
  let daemon = await start(flags);
  await daemon.upload(manaLog, { repo: "lab/heat" });
  await page.clock.install();
  await page.goto(`${daemon.url}/#/diagnose`);
  await page.getByLabel("Log", { exact: true }).fill("half a log");
  const restart = async (more: string[], variables?: Record<string, string>) => {
    await daemon.stop();
    daemon = await start([...flags, "--listen", new URL(daemon.url).host, ...more], variables);
  };
  const text = async () => {
    await page.clock.runFor(15_000);
    return page.getByRole("main").innerText();
  };
  await restart(["--watch", "lab/heat"], { GITHUB_TOKEN: "stand-in-token" });
  await expect.poll(text).toMatch(/Some jobs may be missing.\s+lab\/heat: /);
  await restart([]);
  await expect.poll(text).not.toMatch(/may be missing|out of date/);
  await expect(page.getByLabel("Log", { exact: true })).toHaveValue("half a log");
});

test("the dashboard works where the browser refuses storage", async ({ page, demo }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await page.goto(`${demo.url}/#/diagnose`);
  await page.reload();
  await page.getByRole("button", { name: "Use the dark theme" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(title(page)).toHaveText("Diagnose");
});

test("a command in a fix's sentence can be copied", async ({ page, demo }) => {
  await page.goto(`${demo.url}/#/catalog/launcher-stuck`);
  await settled(page);
  await card(page, "Fix").getByRole("button", { name: "Copy mpiexec -n 2 hostname" }).first().click();
  expect(await pasted(page)).toBe("mpiexec -n 2 hostname");
  await expectAccessible(page);
});
