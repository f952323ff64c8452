import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { card, downloaded, expectAccessible, expectFitsPhone, manaLog, test, title } from "./fixtures";

const progress = Array.from({ length: 40 }, (_, index) => `stage ${"i".repeat(index + 1)} done\n`).join("");
const strange = (cell: number) => `ERROR: the flux capacitor of cell ${cell} lost its calibration table\n`;

test("a log is diagnosed when it is pasted, dropped or chosen", async ({ page, demo }) => {
  await page.goto(`${demo.url}/#/diagnose`);
  await page.getByLabel("Log").fill(manaLog);
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".log .cause")).toContainText(/^22.*mana_0/);
  await expect(card(page, "Fix")).toContainText("UCX_TLS");
  await expect(page.getByRole("banner")).toContainText("made up");
  await expectAccessible(page);
  await expectFitsPhone(page);

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "dropped.log"));
      return transfer;
    },
    `first words\n${progress}${strange(1)}`,
  );
  await page.getByLabel("Log", { exact: true }).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("heading", { name: "dropped.log unknown" })).toBeVisible();
  await expect(page.locator(".log .cause")).toContainText("likeliest line");
  await expect(page.locator(".log")).not.toContainText("first words");
  await page.getByRole("button", { name: /more lines/ }).click();
  await expect(page.locator(".log")).toContainText("first words");

  const buffer = gzipSync(`\uFEFF${manaLog.replaceAll("\n", "\r\n")}`);
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "job.log.gz", mimeType: "application/gzip", buffer });
  await expect(page.locator(".log .cause")).toContainText(/^22.*mana_0/);
});

test("an unknown log gets a draft, which is tried on the stored failures", async ({ page, start }) => {
  const daemon = await start([]);
  await daemon.upload(strange(17), { repo: "lab/heat", id: "1", job: "strange" });
  await daemon.upload(manaLog, { repo: "lab/heat", id: "2" });
  const matches = card(page, "Stored failures that it matches");
  const editor = page.getByRole("textbox", { name: "Signature" });
  const tryOut = async (yaml: string) => {
    await editor.fill(yaml);
    await page.getByRole("button", { name: "Try on stored failures" }).click();
  };
  await page.goto(`${daemon.url}/#/diagnose`);
  await page.getByLabel("Log").fill(strange(4));
  await page.getByRole("button", { name: "Diagnose" }).click();
  await page.getByRole("button", { name: "Draft a signature" }).click();
  await expect(matches.getByRole("row")).toHaveText([/Job/, /strange.*unknown.*code.*cell 17/]);
  await expectAccessible(page);
  await expectFitsPhone(page);

  const draft = await editor.inputValue();
  await editor.fill(draft.replace("capacitor", "inductor"));
  await expect(matches).toContainText("has not been tried");
  await expect(matches.getByRole("row")).toHaveCount(0);
  await tryOut("- id: [");
  await expect(matches.getByRole("alert")).toContainText("Line 1 is not valid YAML");
  await tryOut(draft.replace("- 'ERROR", "- '(ERROR"));
  await expect(matches.getByRole("alert")).toHaveText("Line 6: This pattern lacks a closing bracket.");
  await tryOut(draft.replace("verdict: code", "verdict: flake"));
  await expect(matches.getByRole("row").last()).toContainText(/unknown.*flake/);
  expect(await downloaded(page, "Download")).toContain("verdict: flake");

  await expect(card(page, "Where the file goes")).toContainText(
    ".github/redherring/signatures/error-the-flux-capacitor-of.yaml",
  );
  await expect(card(page, "Where the file goes")).toContainText(/reclassify --db \/\S+redherring\.db/);

  let uploads = 0;
  page.on("request", (request) => (uploads += Number(/diagnose$|draft\b/.test(request.url()))));
  const expectWork = async () => {
    await expect(page.getByLabel("Log", { exact: true })).toHaveValue(strange(4));
    await expect(editor).toHaveValue(/verdict: flake/);
    await expect(matches.getByRole("row").last()).toContainText(/unknown.*flake/);
  };
  for (const goBack of [
    () => page.goBack(),
    () => page.getByRole("navigation").getByRole("link", { name: "Diagnose" }).click(),
  ]) {
    await matches.getByRole("link", { name: "strange" }).click();
    await expect(title(page)).toHaveText("strange");
    await goBack();
    await expectWork();
  }
  await page.reload();
  await expectWork();
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(editor).toHaveCount(0);
  await page.goBack();
  await expectWork();
  expect(uploads).toBe(0);
  await page.getByRole("button", { name: "Diagnose" }).click();
  await expect.poll(() => uploads).toBe(1);
  await expectWork();

  await matches.getByRole("link", { name: "strange" }).click();
  await page.getByRole("link", { name: "Draft a signature" }).click();
  await expect(editor).toHaveValue(/flux capacitor/);
});

function step(command: string, output: string, exitCode = 0): string {
  const ending = exitCode ? `##[error]Process completed with exit code ${exitCode}.\n` : "";
  return `##[group]Run ${command}\n${command}\nshell: /usr/bin/bash -e {0}\n##[endgroup]\n${output}${ending}`;
}

function jobLog(...steps: string[]): string {
  const text = `Current runner version: '2.335.1'\n${steps.join("")}Cleaning up orphan processes\n`;
  return text.replace(/^(?=.)/gm, "2026-08-07T05:36:09.0000000Z ");
}

function writeFolder(name: string, files: Record<string, string | Buffer>): string {
  const folder = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** As from a file manager: only then does the page see folders. */
async function drop(page: Page, files: string[]) {
  await expect(page.getByLabel("Log", { exact: true })).toBeVisible();
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 300,
      y: 110,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

const passed = jobLog(step("./test", "12 passed in 3.40s\n"));
const results = (page: Page) => page.locator("h2.result");

test("a run's zip shows its damaged file, then its failures, and drafts for the marked line", async ({
  page,
  start,
}) => {
  const files = Object.fromEntries(
    Array.from({ length: 120 }, (_, job) => [`${job}_case ${job}.txt`, passed]),
  );
  const folder = writeFolder("run", {
    ...files,
    "120_mpi.txt": manaLog,
    "121_odd.txt": jobLog(
      step("./configure", "error: the optional tide table is missing, going on without\n"),
      step("./test", strange(3), 1),
      step("./report", "error: the harbour master refused the manifest\n", 1),
    ),
    "122_broken.txt": jobLog(step("./test", "error: TO BE DAMAGED\n", 1)),
  });
  execFileSync(
    "/usr/bin/python3",
    [
      "-c",
      "import os, zipfile\nwith zipfile.ZipFile('../run.zip', 'w') as z: list(map(z.write, os.listdir()))",
    ],
    { cwd: folder },
  );
  const buffer = readFileSync(`${folder}.zip`);
  buffer.write("XX", buffer.indexOf("TO BE DAMAGED"));
  await page.goto(`${(await start([])).url}/#/diagnose`);
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "run.zip", mimeType: "application/zip", buffer });

  await expect(page.getByRole("alert")).toContainText(
    /1 file could not be read.*run.zip\/122_broken.txt: It is damaged/,
  );
  await expect(page.getByRole("button", { name: "Try again" })).toHaveCount(0);
  await expect(page.getByRole("status")).toContainText("2 of 122 jobs failed. That leaves out");
  await expect(results(page)).toHaveText([/odd\s+unknown/, /mpich\)\s+flake/]);
  await expect(card(page, "Passed").getByRole("listitem")).toHaveCount(120);

  const editor = page.getByRole("textbox", { name: "Signature" });
  for (const words of ["harbour master", "flux capacitor"]) {
    const hit = page.getByRole("region").filter({ hasText: words });
    const line = await hit.first().locator(".cause .log-number").first().innerText();
    await hit.getByRole("button", { name: "Draft a signature" }).click();
    await expect(editor).toHaveValue(new RegExp(words));
    await expect(card(page, "Draft signature")).toContainText(`It is for line ${line}.`);
  }
  await expectAccessible(page);
  await expectFitsPhone(page);

  await editor.fill("# half done");
  await page.reload();
  await expect(results(page)).toHaveCount(2);
  await expect(editor).toHaveValue("# half done");
});

test("several files and folders are all read, whether dropped or chosen", async ({ page, demo }) => {
  const job = `größe ${"long ".repeat(25)}name`;
  const folder = writeFolder("logs", {
    "0_build.txt": passed,
    "build/1_Set up job.txt": "Current runner version: '2.335.1'\n",
    [`1_${job}.txt`]: manaLog,
    "older/job.log.gz": gzipSync(strange(2)),
    "plot.png": Buffer.from(Array.from({ length: 4096 }, (_, index) => index)),
    ".DS_Store": "\0\0\0",
  });
  const loose = writeFolder("loose", { "a.log": strange(1), "empty.log": "" });
  await page.goto(`${demo.url}/#/diagnose`);
  await drop(page, [join(loose, "a.log"), join(loose, "empty.log"), folder]);
  await expect(results(page)).toContainText(["a.log", "logs/older/job.log.gz", job]);
  await expect(card(page, "Passed").getByRole("listitem")).toHaveText(["build (logs/0_build.txt)"]);
  await expect(page.getByRole("alert").getByRole("paragraph")).toHaveText([
    /^empty.log: .*empty/,
    /^logs\/plot.png: .*not text/,
  ]);

  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await expect(page.getByRole("status")).toContainText("2 of 3 jobs failed");
});

test("a large file shows how much of it is sent, and can be sent again", async ({ page, demo }) => {
  await page.goto(`${demo.url}/#/diagnose`);
  await expect(title(page)).toHaveText("Diagnose");
  const browser = await page.context().newCDPSession(page);
  const limitUpload = (uploadThroughput: number, offline = false) =>
    browser.send("Network.emulateNetworkConditions", {
      offline,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await browser.send("Network.enable");
  await limitUpload(-1, true);
  const buffer = Buffer.from(progress.repeat(1000) + strange(1));
  await page.getByLabel("Choose a file").setInputFiles({ name: "large.log", mimeType: "text/plain", buffer });
  await expect(page.getByRole("alert")).toContainText("large.log: The daemon did not answer");
  await limitUpload(100_000);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("main")).toContainText(/Sending large.log: [1-9][\d.]*%/);
  await limitUpload(-1);
  await expect(results(page)).toContainText(["large.log"]);
});

test("where no draft can be made the editor opens, and it warns of an id that is taken", async ({
  page,
  demo,
}) => {
  await page.goto(`${demo.url}/#/diagnose`);
  await page.getByLabel("Log", { exact: true }).fill(jobLog(step("./test", "", 1)));
  await page.keyboard.press("Control+Enter");
  await page.getByRole("button", { name: "Draft a signature" }).click();
  const draft = card(page, "Draft signature");
  await expect(draft).toContainText("No draft could be made");
  await expect(card(page, "Stored failures that it matches")).toContainText("has not been tried");
  const editor = draft.getByRole("textbox");
  await editor.fill((await editor.inputValue()).replace("my-failure", "ucx-mana-ud-qp"));
  await expect(draft).toContainText(/would replace .*mana_0/);
  await editor.fill((await editor.inputValue()).replace("ucx-mana-ud-qp", "ucx-mana-ud-qp-2"));
  await expect(draft).not.toContainText("would replace");
});
