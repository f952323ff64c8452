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
