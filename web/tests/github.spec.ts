/** What the daemon does on the stand-in for GitHub, as the dashboard then shows it. */
import { expect } from "@playwright/test";
import { card, test } from "./fixtures";

test("a fix is proposed, merged and watched, and its problem can come back", async ({ page, play }) => {
  const scene = await play("merged_fix");
  const { problem, pull, url } = await scene.next<{ problem: number; pull: number; url: string }>();
  const tracking = card(page, "Tracking");
  await page.goto(`${scene.url}/#/problems/${problem}`);
  await expect(tracking).toContainText("fix proposed");
  await expect(tracking.getByRole("link", { name: `#${pull}` })).toHaveAttribute("href", url);
  await expect(card(page, "What redherring did")).toContainText(`#${pull} proposes its fix`);
  await expect(card(page, "What redherring did")).toContainText("Pull request with a fix");
  await expect(card(page, "What redherring did")).toContainText("State changed to “fix proposed”");

  const { sha } = await scene.next<{ sha: string }>();
  await page.reload();
  await expect(tracking).toContainText("watching");
  await expect(tracking).toContainText(sha.slice(0, 7));
  await expect(page.getByRole("main")).toContainText("0 of 3 jobs");
  await expect(card(page, "Hits over time")).toContainText("Fixed");

  await scene.next();
  await page.reload();
  await expect(tracking).toContainText("regressed");
  await expect(page.getByRole("main")).toContainText("1 of 4 jobs");
});

test("settings that cannot be read are reported until they are mended", async ({ page, play }) => {
  const scene = await play("unreadable_settings");
  await scene.next();
  await page.goto(scene.url);
  const main = page.getByRole("main");
  await expect(main).toContainText(/settings need attention.*lab\/heat: .github\/redherring.yml:1: comment/);
  await expect(main).not.toContainText("jobs may be missing");
  await scene.next();
  await page.getByRole("navigation").getByRole("link", { name: "Failures" }).click();
  await expect(main).not.toContainText("settings need attention");
});

test("Diagnose uses the signatures of the repository that is chosen", async ({ page, play }) => {
  const scene = await play("own_signature");
  await scene.next();
  await page.goto(`${scene.url}/#/diagnose`);
  await page.getByLabel("Log", { exact: true }).fill("error: the frobnicator is out of alignment");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("heading", { name: "Pasted log unknown" })).toBeVisible();
  await page.getByLabel("Repository").selectOption("lab/heat");
  await expect(card(page, "The frobnicator drifted")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Pasted log unknown" })).toBeVisible();
});
