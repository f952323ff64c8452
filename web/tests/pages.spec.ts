/** Each page, on the demo's data. Figures are held to what the API says. */
import { expect, type Page } from "@playwright/test";
import type { Readable, Reply } from "../src/lib/api";
import type { Daemon } from "./daemon";
import {
  card,
  downloaded,
  expectAccessible,
  expectFitsPhone,
  pasted,
  settled,
  test,
  title,
} from "./fixtures";

const since = new Date(Date.now() - 29 * 86_400_000).toISOString().slice(0, 10);

async function ask<N extends Readable>(demo: Daemon, name: N, search = ""): Promise<Reply<"get", N>> {
  return (await (await fetch(`${demo.url}/api/v1/${name}?${search}`)).json()) as Reply<"get", N>;
}

function first<T>(items: T[]): T {
  if (items[0] === undefined) throw new Error("the demo lacks what this test needs");
  return items[0];
}

async function expectSound(page: Page): Promise<void> {
  await expectAccessible(page);
  await expect(page.getByRole("banner")).toContainText("made up");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectFitsPhone(page);
}

test("the overview gives the trend, the costliest problems and the host to drain", async ({ page, demo }) => {
  const { current, suspects } = await ask(demo, "overview", `since=${since}`);
  const { problems, total } = await ask(demo, "problems", `since=${since}&sort=cost`);
  await page.goto(`${demo.url}/#/?since=${since}`);
  await expect(card(page, "Trend")).toContainText(
    `${current.flakes} of ${current.jobs.toLocaleString("en")} jobs`,
  );
  await expect(card(page, "Hosts")).toContainText(`Drain ${first(suspects).name}`);
  const costliest = card(page, "Problems by cost").getByRole("row").nth(1);
  await expect(costliest.getByRole("link").first()).toHaveAttribute(
    "href",
    `#/problems/${first(problems).id}?since=${since}`,
  );
  await expect(costliest).toContainText(first(problems).next_step.text.replaceAll("`", ""));
  await expectSound(page);

  const lines = (await downloaded(page, "CSV of problems")).trimEnd().split("\r\n");
  expect(lines).toHaveLength(total + 1);
  expect(lines[1]).toMatch(new RegExp(`^${first(problems).id},"${first(problems).repo}",`));
});

test("filters live in the address, and follow the reader", async ({ page, demo }) => {
  const repo = first((await ask(demo, "filters")).repos);
  const { total } = await ask(demo, "failures", `repo=${repo}&verdict=flake`);
  await page.goto(demo.url);
  await page.getByLabel("Repository").selectOption(repo);
  await page.getByLabel("Period").selectOption("all");
  await page.getByRole("navigation").getByRole("link", { name: "Failures" }).click();
  await page.getByRole("link", { name: "Flake", exact: true }).click();
  await expect(page).toHaveURL(
    `${demo.url}/#/failures?repo=${encodeURIComponent(repo)}&period=all&verdict=flake`,
  );
  await page.reload();
  await expect(card(page, "Failed jobs")).toContainText(`${total} failed jobs so far`);
  await expectSound(page);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(page.getByRole("row")).toHaveCount(Math.min(50, total) + 1);
  expect((await downloaded(page, "CSV of failures")).trimEnd().split("\r\n")).toHaveLength(total + 1);

  await page.getByLabel("Period").selectOption("custom");
  await page.getByLabel("Last day").fill("2099-12-31");
  await expect(page).toHaveURL(/until=2100-01-01/);
  await page.goBack();
  await page.goBack();
  await expect(page.getByLabel("Period")).toHaveValue("all");
});

test("a problem leads from its cause to its fix, and to the marked log of a hit", async ({ page, demo }) => {
  const problem = first(
    (await ask(demo, "problems", "signature=ucx-mana-ud-qp")).problems.filter(({ fix }) => fix),
  );
  await page.goto(`${demo.url}/#/problems/${problem.id}?period=all`);
  await expect(title(page)).toContainText("mana_0");
  await expect(card(page, "Cause")).toContainText("failed to create UD QP");
  await expect(card(page, "Hits over time")).toContainText("Fixed");
  await expect(card(page, "Where it strikes")).toContainText("Region");
  await expect(card(page, "Tracking")).toContainText(`#${problem.issue ?? "none"}`);
  await card(page, "Fix").getByRole("button", { name: "Copy" }).first().click();
  expect(await pasted(page)).toBe('env:\n  UCX_TLS: "tcp,sm,self"');
  await expectSound(page);

  await card(page, "Occurrences").getByRole("row").nth(1).getByRole("link").first().click();
  await expect(page).toHaveURL(/#\/failures\//);
  await expect(page.locator(".log .consequence").first()).toContainText("consequence");
  await expect(page.locator(".log .cause")).toContainText("mana_0");
  await expect(page.getByRole("link", { name: "Job on GitHub" })).toHaveAttribute("href", /^https:/);
  await expectSound(page);
});

test("the hosts put suspects first, with their counts and the line that excludes a node", async ({
  page,
  demo,
}) => {
  const { hosts, nodes, exclude } = await ask(demo, "hosts", `since=${since}`);
  const { name, findings } = first(hosts);
  const { own, rest } = first(findings);
  await page.goto(`${demo.url}/#/hosts?since=${since}`);
  await expect(card(page, `Suspect ${name}`)).toContainText(`${name}: ${own.hits} of ${own.jobs} jobs`);
  await expect(card(page, `Suspect ${name}`)).toContainText(`rest of its pool: ${rest.hits} of`);
  await expect(card(page, "Hosts by signature").getByRole("rowheader").first()).toContainText(name);
  await expect(page.getByRole("row", { name: /^login/ }).first()).toContainText("held against it");
  await page.getByRole("button", { name: "Copy" }).click();
  expect(await pasted(page)).toBe(exclude);
  await expectSound(page);

  await card(page, "Compute nodes by signature")
    .getByRole("link", { name: first(nodes).name })
    .click();
  await expect(card(page, "Node")).toContainText(`--exclude=${first(nodes).name}`);
  await page.goBack();
  await card(page, `Suspect ${name}`).getByRole("link", { name }).click();
  await expect(title(page)).toHaveText(name);
  await expect(card(page, "Failures")).toContainText(`${first(hosts).hits} failed jobs`);
  await expectSound(page);
});

test("a search says since when and where, and explains a bad pattern", async ({ page, demo }) => {
  const { total } = await ask(demo, "failures", "signature=ucx-mana-ud-qp");
  const search = async (text: string) => {
    await page.getByLabel("Text to find").fill(text);
    await page.keyboard.press("Enter");
  };
  await page.goto(`${demo.url}/#/search`);
  await search(String.raw`mana_\d: iface`);
  await expect(card(page, "Since when")).toContainText("No kept log");
  await page.getByLabel("RE2 pattern").check();
  await search(String.raw`mana_\d: iface`);
  await expect(card(page, "Since when")).toContainText(`this line${total}so far`);
  await expect(page.locator("mark").first()).toHaveText("mana_0: iface");
  await expect(card(page, "Where")).toContainText("Region");
  await expectSound(page);
  await search("mana_(");
  await expect(page.getByRole("alert")).toHaveText("This pattern lacks a closing bracket.");
  await page.goBack();
  await expect(page.getByLabel("Text to find")).toHaveValue(String.raw`mana_\d: iface`);
});

test("the catalog finds a signature, with its fixes, proofs and hits", async ({ page, demo }) => {
  const { signatures } = await ask(demo, "signatures");
  await page.goto(`${demo.url}/#/catalog?period=all`);
  await expect(card(page, "Signatures")).toContainText(`${signatures.length} signatures`);
  await expectSound(page);
  await page.getByLabel("Find a signature").pressSequentially("mana-ud");
  await expect(page.getByRole("row")).toHaveCount(2);
  await page.getByRole("link", { name: "mana_0" }).click();
  await expect(card(page, "Fix")).toContainText("Proved with");
  await expect(card(page, "Hits").getByRole("table")).toBeVisible();
  await expectSound(page);
});

test("the keyboard reaches the content, reads the chart and keeps a theme", async ({ page, demo }) => {
  const { buckets } = await ask(demo, "trends", `since=${since}`);
  await page.goto(`${demo.url}/#/?since=${since}`);
  await settled(page);
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Repository")).toBeFocused();

  const chart = page.getByRole("group", { name: "Jobs lost to flakes" });
  await chart.press("Home");
  await chart.press("ArrowRight");
  const { flakes, jobs } = first(buckets.slice(1));
  await expect(chart.getByRole("status")).toContainText(`${flakes} of ${jobs} job`);

  await page.getByRole("button", { name: "Use the dark theme" }).press("Enter");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
