/** `./dev firefox` runs this. Playwright drives the system's Firefox through WebDriver BiDi. */
import { execSync } from "node:child_process";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config";

if (Object.keys(networkInterfaces()).some((name) => name !== "lo"))
  throw new Error(
    "Firefox calls home when it starts. Use ./dev firefox, which leaves it nothing but loopback",
  );

const results = fileURLToPath(new URL("../../test-results", import.meta.url));

export default defineConfig({
  ...usual,
  testDir: ".",
  testIgnore: [],
  outputDir: results,
  use: {
    actionTimeout: usual.use?.actionTimeout,
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: {
      executablePath: execSync("command -v firefox-esr", { encoding: "utf8" }).trim(),
      downloadsPath: join(results, "downloads"),
      env: { PATH: process.env.PATH, HOME: results },
    },
  },
});
