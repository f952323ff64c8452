import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";
import { type Daemon, root, startDaemon } from "./daemon";
import { type Scene, startScene } from "./scene";

export const manaPath = join(root, "examples/mana.log");
export const manaLog = readFileSync(manaPath, "utf8");

export const test = base.extend<{ start: typeof startDaemon; play: typeof startScene }, { demo: Daemon }>({
  demo: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const daemon = await startDaemon(["--demo"]);
      await use(daemon);
      await daemon.stop();
    },
    { scope: "worker" },
  ],

  start: async ({ page }, use) => {
    const daemons: Daemon[] = [];
    await use(async (flags, variables) => {
      const daemon = await startDaemon(flags, variables);
      daemons.push(daemon);
      return daemon;
    });
    await page.close();
    for (const daemon of daemons) await daemon.stop();
  },

  /** The browser is logged in to the scene's daemon. */
  play: async ({ page }, use) => {
    const scenes: Scene[] = [];
    await use(async (name) => {
      const scene = await startScene(name);
      scenes.push(scene);
      await page.request.post(`${scene.url}/api/v1/session`, { data: { token: scene.token } });
      return scene;
    });
    await page.close();
    for (const scene of scenes) await scene.stop();
  },

  /** Any test fails if its page throws, opens a dialog, breaks the policy or asks another origin. */
  page: async ({ page }, use) => {
    const faults: string[] = [];
    let origin: string | undefined;
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => {
      faults.push(`a dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    page.on("console", (message) => {
      if (/Content.Security.Policy|Trusted/i.test(message.text())) faults.push(message.text());
    });
    page.on("request", (request) => {
      origin ??= new URL(request.url()).origin;
      if (new URL(request.url()).origin !== origin) faults.push(`a request to ${request.url()}`);
    });
    if (process.env.FRESH_BUNDLE) {
      await page.route(/\/app\.(js|css)$/, (route) =>
        route.fulfill({ path: join(root, "web/dist", new URL(route.request().url()).pathname) }),
      );
    }
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function card(page: Page, name: string | RegExp): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function title(page: Page): Locator {
  return page.getByRole("heading", { level: 1 });
}

export async function settled(page: Page): Promise<void> {
  await expect(title(page)).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

export async function expectAccessible(page: Page): Promise<void> {
  await settled(page);
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  const check = (options: axe.RunOptions) =>
    page.evaluate(async (given) => {
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(given);
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    }, options);
  const options: axe.RunOptions = { resultTypes: ["violations"], preload: false };
  await page.emulateMedia({ colorScheme: "light" });
  expect(await check(options), `${page.url()}, light`).toEqual([]);
  // The themes differ only in their colours.
  await page.emulateMedia({ colorScheme: "dark" });
  expect(
    await check({ ...options, runOnly: ["color-contrast", "link-in-text-block"] }),
    `${page.url()}, dark`,
  ).toEqual([]);
}

export async function expectFitsPhone(page: Page): Promise<void> {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `${page.url()} on a phone`).toBeLessThanOrEqual(0);
  if (size) await page.setViewportSize(size);
}

export async function downloaded(page: Page, button: string): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFileSync(await (await download).path(), "utf8");
}

export async function pasted(page: Page): Promise<string> {
  await page.context().grantPermissions(["clipboard-read"]);
  return page.evaluate(() => navigator.clipboard.readText());
}
