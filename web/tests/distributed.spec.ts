import { App, expect, test } from "./app.ts";
import { pretendCores } from "./chromium.mjs";
import { randomEntries } from "./entries.mjs";
import { best, drop } from "./field.ts";

/** What befalls a worker as it is given its first time slice. */
type Fate = "works" | "crashes" | "falls silent";

declare const workers: { atWork: Set<Worker>; ended: Set<Worker> };

/** It takes many shifts. */
const FIELD = randomEntries(300, 12);
const HOPELESS = randomEntries(2000, 30, 2);

/**
 * Searches with a worker for each fate, the searcher first. No time slice begins until all have joined,
 * so that they all take part on a machine of any speed.
 */
async function search(app: App, entries: string, fates: Fate[]): Promise<void> {
  await pretendCores(app.page, fates.length);
  await app.page.addInitScript((fates) => {
    const [atWork, ended, held] = [new Set<Worker>(), new Set<Worker>(), [] as (() => void)[]];
    Object.assign(window, { workers: { atWork, ended } });
    let added = 0;
    window.Worker = class extends Worker {
      #fate: Fate | undefined;

      override postMessage(call: { name: string }): void {
        if (call.name === "work") held.push(() => this.#work(call));
        else super.postMessage(call);
        if (call.name === "addWorker") added++;
        if (added >= fates.length) for (const begin of held.splice(0)) begin();
      }

      override terminate(): void {
        ended.add(this);
        super.terminate();
      }

      #work(call: unknown): void {
        this.#fate ??= fates[atWork.size];
        atWork.add(this);
        if (this.#fate === "works") super.postMessage(call);
        if (this.#fate === "crashes")
          this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
      }
    };
  }, fates);
  await app.open("#field=");
  await drop(app, { "entries.csv": entries });
}

const count = (app: App, state: keyof typeof workers) =>
  app.page.evaluate((state) => workers[state].size, state);

/** What one worker finds, in a page of its own. */
let alone: string | undefined;

async function expectTheAnswer(app: App): Promise<void> {
  await expect(best(app)).toContainText("This is proved", { timeout: 120_000 });
  if (!alone) {
    const page = await app.page.context().browser()?.newPage({ locale: "en-GB" });
    if (!page) throw new Error("there is no browser");
    const other = new App(page, app.server, "en");
    await search(other, FIELD, ["works"]);
    await expect(best(other)).toContainText("This is proved", { timeout: 120_000 });
    expect(await count(other, "atWork")).toBe(1);
    alone = await best(other).innerText();
    await page.close();
  }
  expect(await best(app).innerText()).toBe(alone);
}

test.describe.configure({ mode: "default" });

test("several workers prove the answer that one does", async ({ app }) => {
  await search(app, FIELD, ["works", "works", "works"]);
  await expectTheAnswer(app);
  expect(await count(app, "atWork")).toBe(3);
});

test("the boxes of workers that die are searched by the others", async ({ app }) => {
  await search(app, FIELD, ["crashes", "falls silent", "works"]);
  await expectTheAnswer(app);
  expect(await count(app, "atWork")).toBe(3);
});

test("when every worker dies, the page says so and nothing is proved", async ({ app }) => {
  await search(app, FIELD, ["crashes", "crashes"]);
  await expect(best(app)).toHaveText(app.say("core_failed", { cause: "out of memory" }));
  await expect(app.button("search_on")).toBeVisible();
});

test("Stop ends the further workers, and leaves a bound above the best so far", async ({ app }) => {
  await search(app, HOPELESS, ["works", "works", "works"]);
  await expect.poll(() => count(app, "atWork")).toBe(3);
  const figures = app.screen.locator(".searching dd");
  await expect(figures.first()).toHaveText(/^[1-9]/);
  const [found = 0, bound = 0] = (await figures.allInnerTexts()).map(Number);
  expect(bound).toBeGreaterThan(found);
  const ended = await count(app, "ended");
  await app.button("stop").click();
  await expect(best(app)).toContainText("stopped before a proof");
  expect(await count(app, "ended")).toBe(ended + 2);

  await app.button("search_on").click();
  await expect(figures.first()).toHaveText(/^[1-9]/);
});
