// Measures the built site in Chromium: npm run bench -- [--native COMMAND] [SPREADSHEET...]
//
// Each spreadsheet is timed from being chosen until its proof is on the screen, with one worker and
// with one for each core, and so is the search alone. Beside each is the whole run of the command,
// on as many threads.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serve } from "../build/server.mjs";
import { CHROMIUM, pretendCores } from "../tests/chromium.mjs";
import { randomEntries } from "../tests/entries.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 7;
/** As in src/field/distributed.ts. */
const MOST_MEMBERS = 8;

const { values, positionals } = parseArgs({
  options: { native: { type: "string" } },
  allowPositionals: true,
});
const given = (/** @type {string} */ path) => resolve(process.env.INIT_CWD ?? "", path);
const native = values.native ? given(values.native) : buildCommand();

function buildCommand() {
  execFileSync("cargo", ["build", "--release", "--locked"], { cwd: "..", stdio: "inherit" });
  return resolve("../target/release/outplay");
}

/** @param {number[]} figures */
const median = (figures) => figures.sort((one, other) => one - other)[RUNS >> 1] ?? Number.NaN;

const server = await serve({});
const browser = await chromium.launch(CHROMIUM);

/**
 * Prints the median of what `measure` gives on a first visit, and the longest task of the page.
 *
 * @param {string} name
 * @param {string} unit
 * @param {(page: Page) => Promise<number>} measure
 * @param {() => number} [measureNative]
 */
async function report(name, unit, measure, measureNative) {
  const figures = [];
  const natives = [];
  const tasks = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ locale: "en" });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(() => {
      const note = (/** @type {PerformanceEntry} */ task) =>
        performance.mark("task", { detail: task.duration });
      new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
    });
    figures.push(await measure(page));
    const marks = () =>
      performance.getEntriesByName("task").map((it) => /** @type {PerformanceMark} */ (it).detail);
    tasks.push(...(await page.evaluate(marks)));
    await page.close();
    if (measureNative) natives.push(measureNative());
  }
  const [figure, own] = [median(figures), median(natives)];
  const beside = measureNative ? `${own.toFixed(2)} ${unit} | ${(figure / own).toFixed(1)}` : "|";
  // The browser reports only tasks of 50 ms or more.
  const longest = tasks.length ? `${Math.max(...tasks)} ms` : "under 50 ms";
  console.log(`| ${name} | ${figure.toFixed(unit === "s" ? 2 : 0)} ${unit} | ${beside} | ${longest} |`);
}

/** @param {Page} page @param {string} screen */
async function firstAnswerKilobytes(page, screen) {
  // The app is stored for use offline once the screen has all that it needs, which is not counted.
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => new Promise(() => {});
  });
  server.sent.length = 0;
  await page.goto(`${server.url}#${screen}`);
  await page.locator("figure").first().waitFor();
  // A file that several workers load comes over the network once.
  const sizes = [...new Set(server.sent)].map((file) => gzipSync(readFileSync(file)).length);
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

/** @param {Page} page @param {string} path @param {string} awaited */
async function secondsUntil(page, path, awaited) {
  await page.goto(`${server.url}#field=`);
  await page.getByText("ready to work offline").waitFor();
  // By the page's own clock, which leaves out the time that Playwright takes to hand the file over.
  await page.evaluate(() => addEventListener("change", () => performance.mark("chosen"), true));
  await page.locator("input[type=file]").first().setInputFiles(path);
  const elapsed = (/** @type {string} */ text) =>
    document.body.textContent?.includes(text) && performance.measure("wait", "chosen").duration;
  return Number(await (await page.waitForFunction(elapsed, awaited, { polling: 20 })).jsonValue()) / 1000;
}

/**
 * From the first time slice of the search until the page asks for its outcome.
 *
 * @param {Page} page @param {string} path
 */
async function secondsSearching(page, path) {
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = new Proxy(send, {
      apply(_, worker, parts) {
        performance.mark(parts[0].name);
        Reflect.apply(send, worker, parts);
      },
    });
  });
  await secondsUntil(page, path, "This is proved");
  const first = (/** @type {string} */ job) =>
    page.evaluate((name) => performance.getEntriesByName(name)[0]?.startTime ?? Number.NaN, job);
  return ((await first("outcome")) - (await first("work"))) / 1000;
}

/** @param {string} path @param {number} threads */
function nativeSeconds(path, threads) {
  const started = performance.now();
  execFileSync(native, ["field", path, "--threads", String(threads)], { stdio: "ignore" });
  return (performance.now() - started) / 1000;
}

console.log(
  `| Chromium ${browser.version()} | Median of ${RUNS} | Native | Ratio | Longest task of the page |`,
);
console.log("| --- | --- | --- | --- | --- |");
for (const screen of ["archery", "field", "equilibrium"]) {
  await report(`Download before the first answer, #${screen}, gzip`, "kB", (page) =>
    firstAnswerKilobytes(page, screen),
  );
}
for (const file of positionals.map(given)) {
  for (const cores of new Set([1, Math.min(availableParallelism(), MOST_MEMBERS)])) {
    const name = `${basename(file)} by ${cores} ${cores === 1 ? "worker" : "workers"}`;
    const spans = {
      "from the file to the proof": (/** @type {Page} */ page) => secondsUntil(page, file, "This is proved"),
      "the search alone": (/** @type {Page} */ page) => secondsSearching(page, file),
    };
    for (const [span, seconds] of Object.entries(spans)) {
      const measure = (/** @type {Page} */ page) => pretendCores(page, cores).then(() => seconds(page));
      await report(`${name}, ${span}`, "s", measure, () => nativeSeconds(file, cores));
    }
  }
}
const scratch = mkdtempSync(join(tmpdir(), "outplay-"));
const large = join(scratch, "large.csv");
writeFileSync(large, randomEntries(100_000, 10));
await report("100,000 entries read, and one allocation scored", "s", (page) =>
  secondsUntil(page, large, "Its rank needs"),
);
rmSync(scratch, { recursive: true });
await browser.close();
server.close();
