/** No figure is cut, compared or labelled in a way that the page does not show. One daemon has a repository for each case. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { type Daemon, startDaemon } from "./daemon";
import { card, downloaded, expectAccessible, expectFitsPhone, pasted, test } from "./fixtures";

const flake = "[vm:7 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x55 failed to create UD QP TX wr:256\n";
const bug = "solver.c:12:3: error: 'dt' undeclared (first use in this function)\n";
const nodeFailure = `srun: error: Node failure on n2
slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-03-02T10:11:12 DUE TO NODE FAILURE ***
`;

let folder: string;
let daemon: Daemon;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "redherring-figures-"));
  daemon = await startDaemon(["--db", join(folder, "db")]);
});

test.afterAll(async () => {
  await daemon.stop();
  rmSync(folder, { recursive: true });
});

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();

/** An empty log is that of a job that passed. */
async function upload(jobs: number, log: string, query: (index: number) => Record<string, string>) {
  for (let index = 0; index < jobs; index++)
    await daemon.upload(log, { job: "test", conclusion: log ? "failure" : "success", ...query(index) });
}

async function csvRows(page: Page, name: string): Promise<string[]> {
  return (await downloaded(page, `CSV of ${name}`)).trimEnd().split("\r\n").slice(1);
}

async function openCostliest(page: Page): Promise<void> {
  await card(page, "Problems by cost").getByRole("row").nth(1).getByRole("link").first().click();
}

test("every branch of a problem is counted and exported, and any branch can be chosen", async ({ page }) => {
  await upload(35, flake, (index) => ({ repo: "lab/wide", branch: `topic-${index}` }));
  await upload(170, "", (index) => ({ repo: "lab/wide", branch: `work-${index}` }));
  await page.goto(`${daemon.url}/#/?repo=lab/wide`);
  await openCostliest(page);
  const where = card(page, "Where it strikes");
  await expect(where).toContainText("4 of 35");
  await where.getByRole("button", { name: "31 more" }).click();
  await expect(where.getByText("topic-")).toHaveCount(35);
  expect((await csvRows(page, "places")).filter((row) => row.startsWith('"branches"'))).toHaveLength(35);

  const branch = page.getByLabel("Branch", { exact: true });
  await expect(branch).not.toContainText("work-99");
  await branch.selectOption({ label: "Find another… (200 of 205 are listed)" });
  await page.keyboard.type("k-99");
  await expect(page.locator("datalist option")).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(branch).toHaveValue("work-99");
  await expect(branch).toBeFocused();
  await expect(card(page, "Hits over time")).toContainText("0 of 1 job");
});

test("muted flakes do not hide one that needs a fix, and every new problem is listed", async ({ page }) => {
  const same = { branch: "many", finished_at: daysAgo(1) };
  await upload(51, flake, (index) => ({ ...same, repo: `muted/code-${index}`, started_at: daysAgo(2) }));
  await upload(1, flake, () => ({ ...same, repo: "lab/cheap", started_at: daysAgo(1.01) }));
  const mute =
    "UPDATE problems SET is_muted = 1 WHERE repository_id IN (SELECT id FROM repositories WHERE name LIKE 'muted/%')";
  const run = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";
  execFileSync("python3", ["-c", run, join(folder, "db"), mute]);

  await page.goto(`${daemon.url}/#/?branch=many`);
  await expect(card(page, "Fix first")).toContainText("1 job of lab/cheap");
  await expect(card(page, "New or back")).toContainText("12 of 52");
  await card(page, "New or back").getByRole("button", { name: "Show more" }).click();
  await expect(card(page, "New or back").getByRole("listitem")).toHaveCount(24);
  expect(await csvRows(page, "new-or-back")).toHaveLength(52);
});

test("a period is any number of days, is charted to its end, and is compared only with a recorded one", async ({
  page,
}) => {
  await upload(31, flake, (day) => ({
    repo: "lab/steady",
    started_at: daysAgo(day + 0.01),
    finished_at: daysAgo(day),
  }));
  const open = (period: string) => page.goto(`${daemon.url}/#/?repo=lab/steady&${period}`);
  const trend = card(page, "Jobs lost to flakes and flaky tests");
  await open("period=30d");
  await expect(card(page, "Trend")).toContainText("No earlier period to compare");
  await expect(trend.getByRole("listitem").first()).toContainText("30");
  await expect(trend).not.toContainText("period before");

  await open("period=14d");
  await expect(card(page, "Trend")).toContainText("14 of 14 jobs in the last 14 days, against 100%");
  await expect(trend).toContainText("h in the period before");
  await expect(page.getByLabel("Period", { exact: true })).toHaveValue("14d");

  await open("period=3d");
  await expect(trend.locator(".column")).toHaveCount(72);
  const dates = (await trend.locator(".day").allTextContents()).filter((text) => !text.includes(":"));
  expect([dates.length, new Set(dates).size]).toEqual([3, 3]);

  await open("since=2000-01-01&until=2100-01-01");
  await expect(trend).toContainText("starts at the period's first job");
  await expect(trend.locator(".column")).toHaveCount(31);

  await open("period=fortnight");
  await expect(page.getByRole("alert")).toContainText("“fortnight” is not a period");
  await expectFitsPhone(page);
});

test("a duration that is not known is neither shown nor ranked as none", async ({ page }) => {
  const minute = { finished_at: daysAgo(1), started_at: daysAgo(1 + 1 / 1440) };
  await upload(1, bug, () => ({ repo: "lab/untimed", ...minute }));
  await upload(3, flake, () => ({ repo: "lab/untimed" }));
  await page.goto(`${daemon.url}/#/?repo=lab/untimed`);
  await expect(card(page, "Problems by cost").getByRole("row")).toHaveText([
    /Problem/,
    /mana_0.*not known/,
    /1 min/,
  ]);
  await expect(card(page, "Jobs lost to flakes and flaky tests")).toContainText("wasted on flakesnot known");
  expect((await csvRows(page, "problems"))[0]).toContain('"active",3,,');

  await upload(1, flake, () => ({ repo: "lab/untimed", ...minute }));
  await openCostliest(page);
  await expect(card(page, "Hits over time")).toContainText(
    "at least 1 minThe duration of 3 jobs is not known",
  );
});

test("under a branch filter, Copy gives the fix that the next step names", async ({ page }) => {
  const step = (env: string) =>
    `##[group]Run ./heat\n\x1b[36;1m./heat\x1b[0m\nshell: /usr/bin/bash -e {0}\n${env}##[endgroup]\n${flake}##[error]Process completed with exit code 1.\n`;
  await upload(1, step(""), () => ({ repo: "lab/fixes", branch: "plain", finished_at: daysAgo(1) }));
  await upload(1, step("env:\n  UCX_TLS: tcp,sm,self\n"), () => ({ repo: "lab/fixes", branch: "tried" }));
  await page.goto(`${daemon.url}/#/?repo=lab/fixes`);
  await openCostliest(page);
  for (const branch of ["tried", "plain"]) {
    await page.getByLabel("Branch", { exact: true }).selectOption(branch);
    await expect(card(page, "Hits over time")).toContainText("1 hit in");
    const nextStep = await page.locator(".notice", { hasText: "Next step:" }).innerText();
    await expect(card(page, "Fix").locator(".fix").first()).toContainText(nextStep.replace("Next step:", ""));
    await card(page, "Fix").getByRole("button", { name: "Copy" }).first().click();
    expect((await pasted(page)).includes('UCX_TLS: "tcp,sm,self"')).toBe(branch === "plain");
  }
});

test("hosts are called sound only after a comparison, and failures that went to nodes are named", async ({
  page,
}) => {
  await upload(1, "", () => ({ repo: "lab/cluster", runner: "login-1" }));
  const notice = page.locator(".notice", { hasText: "No host" });
  for (const filters of ["repo=lab/cluster", "branch=none"]) {
    await page.goto(`${daemon.url}/#/hosts?${filters}`);
    await expect(notice).toContainText(filters === "branch=none" ? "No job that fits" : "a second host");
    await expect(notice).not.toHaveClass(/tone-good/);
  }
  await page.goto(`${daemon.url}/#/?repo=lab/cluster`);
  await expect(card(page, "Hosts")).toContainText("No host could be compared");
  await upload(1, "", () => ({ repo: "lab/cluster", runner: "login-2" }));
  await page.reload();
  await expect(card(page, "Hosts")).toContainText("No host to drain");

  await upload(2, nodeFailure, () => ({ repo: "lab/cluster", runner: "login-1", nodes: "n[1-2]" }));
  await page.reload();
  await expect(card(page, "Hosts")).toContainText("Keep jobs off n2");
  await page.goto(`${daemon.url}/#/hosts/login-1`);
  const comparison = card(page, "Against the rest of its pool");
  await expect(comparison).toContainText("0 of 3 jobs");
  await expect(comparison).toContainText("2 failures counted against compute nodes");
  await page.goto(`${daemon.url}/#/nodes/n1`);
  await expect(comparison).toContainText("2 failures blamed on another node");
});

test("the link to a host or a node works long after its last job", async ({ page }) => {
  await upload(1, flake, () => ({
    repo: "lab/old",
    runner: "gone-1",
    nodes: "gone7",
    finished_at: daysAgo(60),
  }));
  for (const path of ["hosts/gone-1", "nodes/gone7"]) {
    await page.goto(`${daemon.url}/#/${path}`);
    await expect(card(page, "Failures")).toContainText("1 failed job so far");
    await page.getByLabel("Period", { exact: true }).selectOption("7d");
    await expect(page.getByRole("main")).toContainText("Its last job ended on");
    await page.getByRole("link", { name: "Show all its jobs" }).click();
    await expect(card(page, "Failures")).toContainText("1 failed job so far");
  }
  await page.goto(`${daemon.url}/#/hosts/never`);
  await expect(page.getByRole("main")).toContainText("No stored job is known to have run on never.");
});

test("a fixed problem stays listed without a hit, with its rate before and since", async ({ page, demo }) => {
  await page.goto(`${demo.url}/#/?period=7d`);
  const fixes = card(page, "Did the fix work?").getByRole("row");
  const record = /\d+ of \d+ jobs hit \([\d.]+%\).*0 of \d+ jobs hit/;
  await expect(fixes.filter({ hasText: "watching" })).toContainText(
    /Too early to say: \d+ more jobs must pass/,
  );
  await expect(fixes.filter({ hasText: "retired" })).toContainText(record);
  await expectAccessible(page);
  await expectFitsPhone(page);

  await page.getByLabel("State", { exact: true }).selectOption("retired");
  await expect(card(page, "Problems by cost").getByRole("row")).toHaveText([
    /Problem/,
    /no hit in the last 7 days/,
  ]);
  await openCostliest(page);
  await expect(card(page, "Tracking")).toContainText(record);
  await expect(card(page, "Tracking")).toContainText("Before");
});
