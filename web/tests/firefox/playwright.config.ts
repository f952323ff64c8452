/** `./dev firefox` runs this. Playwright drives the system's Firefox through WebDriver BiDi. */
import { execSync } from "node:child_process";
import { networkInterfaces } from "node:os";
import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config";

if (Object.keys(networkInterfaces()).some((name) => name !== "lo"))
  throw new Error(
    "Firefox calls home when it starts. Use ./dev firefox, which leaves it nothing but loopback",
  );

export default defineConfig({
  ...usual,
  testDir: ".",
  testIgnore: [],
  outputDir: "../../test-results",
  use: {
    actionTimeout: usual.use?.actionTimeout,
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: { executablePath: execSync("command -v firefox-esr", { encoding: "utf8" }).trim() },
  },
});
