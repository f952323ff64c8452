import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  testIgnore: "firefox/**",
  workers: 1,
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  // A busy machine can stall the browser. A test that needs its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  // The limits only keep a broken build from hanging.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
      args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
      // Without a locale, Chromium cannot open a file whose name is not ASCII.
      env: { ...process.env, LC_ALL: "C.UTF-8" },
    },
  },
});
