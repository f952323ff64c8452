import { expect } from "@playwright/test";
import { card, expectAccessible, expectFitsPhone, manaLog, test, title } from "./fixtures";

test("the login takes only the token, and lasts until it is ended", async ({ page, start }) => {
  const daemon = await start([], { REDHERRING_API_TOKEN: "operator-token" });
  const logIn = async (token: string) => {
    await page.getByLabel("Token").fill(token);
    await page.keyboard.press("Enter");
  };
  await page.goto(`${daemon.url}/#/catalog`);
  await logIn("a guess");
  await expect(page.getByRole("alert")).toContainText("not the daemon's REDHERRING_API_TOKEN");
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await expectAccessible(page);

  await logIn("operator-token");
  await expect(title(page)).toHaveText("Catalog");
  await page.reload();
  await expect(card(page, "Signatures").getByRole("table")).toBeVisible();
  expect(await page.evaluate(() => document.cookie + JSON.stringify(localStorage))).toBe("{}");

  await page.context().clearCookies();
  await page.getByLabel("Period").selectOption("7d");
  await expect(title(page)).toHaveText("Log in");
  await logIn("operator-token");
  await expect(page.getByLabel("Period")).toHaveValue("7d");

  await page.getByRole("button", { name: "Log out" }).click();
  await expect(title(page)).toHaveText("Log in");
  await page.reload();
  await expect(title(page)).toHaveText("Log in");
});

test("a daemon that takes webhooks and has no token says how to open it", async ({ page, start }) => {
  await page.goto((await start([], { REDHERRING_WEBHOOK_SECRET: "a well-kept word" })).url);
  await expect(title(page)).toHaveText("The dashboard is closed");
  await expect(page.getByRole("main")).toContainText("REDHERRING_API_TOKEN");
});

test("an empty database says how to get data, and fills by itself", async ({ page, start }) => {
  const daemon = await start([]);
  const response = await page.goto(daemon.url);
  expect(response?.headers()["content-security-policy"]).toMatch(/^default-src 'none'(?!.*unsafe)/);
  await expect(title(page)).toHaveText("No jobs yet");
  await expect(page.getByRole("main")).toContainText("redherring backfill OWNER/REPO");
  await expect(page.getByRole("banner")).not.toContainText("made up");
  await expectAccessible(page);
  await expectFitsPhone(page);

  await daemon.upload(manaLog, { repo: "lab/heat" });
  await expect(card(page, "Trend")).toContainText("1 of 1 job");
  await expect(card(page, "Trend")).toContainText("No earlier period");
  await expect(card(page, "Fix first")).toContainText("mana_0");

  await daemon.stop();
  await page.getByRole("link", { name: "Failures", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("The daemon did not answer");
});
