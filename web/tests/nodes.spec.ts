import { expect } from "@playwright/test";
import { card, expectAccessible, expectFitsPhone, test, title } from "./fixtures";

const log = (failed: string) => `srun: error: Node failure on ${failed}
slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-03-02T10:11:12 DUE TO NODE FAILURE ***
`;

test("a failure links its nodes, and only a cluster's own bad node is offered for exclusion", async ({
  page,
  start,
}) => {
  const daemon = await start([]);
  const job = { repo: "lab/heat", nodes: "n[1-4]", conclusion: "failure" };
  await daemon.upload(log("n2"), { ...job, id: "1", job: "gyre", cluster: "alpha" });
  await daemon.upload(log("n3"), { ...job, id: "2", job: "tides", cluster: "beta" });

  await page.goto(`${daemon.url}/#/hosts`);
  await expect(card(page, "Keep jobs off these nodes of alpha")).toContainText("--exclude=n2");
  await expect(card(page, "Keep jobs off these nodes of beta")).toContainText("--exclude=n3");

  await page.goto(`${daemon.url}/#/failures`);
  await page.getByRole("row", { name: /gyre/ }).getByRole("link", { name: "n2" }).click();
  await expect(card(page, "Node")).toContainText("--exclude=n2");
  await expectAccessible(page);
  await expectFitsPhone(page);

  await card(page, "Failures").getByRole("link", { name: "gyre" }).click();
  await expect(card(page, "Job")).toContainText("n1, n2, n3, n4");
  await expectAccessible(page);
  await expectFitsPhone(page);
  await card(page, "Job").getByRole("link", { name: "n3" }).click();
  await expect(title(page)).toHaveText("n3");
  await expect(card(page, "Node")).toContainText("alpha");
  await expect(page.getByRole("main")).not.toContainText("--exclude");
});
