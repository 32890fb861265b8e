// One worker after another, running portions of a batch under a time limit.

import type { BrowserGap, Mode, Program, Response, Run } from "../sandbox/messages.ts";
import { TOOLCHAINS } from "./downloads.ts";
import { type SandboxedWorker, within } from "./frame.ts";
import type { RuntimeCache } from "./runtime-cache.ts";

export interface Portion {
  mode: Mode;
  inputs: string[];
  /** Nothing of an earlier process may be left. */
  isFresh: boolean;
  limitSeconds: number;
}

/** `at` is a place in the portion. */
export type OnRun = (at: number, run: Run, gaps: BrowserGap[]) => void;

/** While a case is silent, so that a dead frame is noticed before the time limit. */
const PROBE_EVERY_MS = 1000;

const OUT_OF_MEMORY: Response = {
  kind: "crash",
  exit: { signal: "SIGABRT" },
  message: "JavaScript heap out of memory",
};

export class Lane {
  #worker: SandboxedWorker | undefined;
  #isUsed = false;
  #loadingGaps: BrowserGap[] = [];
  /** Ends the running portion, if it has not ended by itself. */
  #cut: (() => void) | undefined;
  readonly #runtime;

  constructor(
    private readonly cache: RuntimeCache,
    private readonly program: Program,
  ) {
    this.#runtime = TOOLCHAINS[program.language].runner;
  }

  async prepare(isFresh = false): Promise<SandboxedWorker> {
    // The other runtimes make each process from nothing. JavaScript's share the worker's built-ins.
    if (isFresh && this.#isUsed && this.#runtime === "node") this.#worker?.end();
    if (this.#worker?.isUsable) return this.#worker;
    const worker = await this.cache.take(this.#runtime);
    this.#loadingGaps = [];
    worker.onGap = (gap) => this.#loadingGaps.push(gap);
    await worker.ask("load", this.program);
    this.#worker = worker;
    this.#isUsed = false;
    return worker;
  }

  async run({ mode, inputs, isFresh, limitSeconds }: Portion, onRun: OnRun): Promise<void> {
    const worker = await this.prepare(isFresh);
    this.#isUsed = true;
    const gaps = new Map(this.#loadingGaps.map((gap) => [gap.kind, gap]));
    let [at, since, isOver] = [0, performance.now(), false];
    worker.onGap = (gap) => gaps.set(gap.kind, gap);
    worker.onRun = (run) => {
      if (isOver) return;
      since = performance.now();
      isOver = at + 1 === inputs.length || run.response.kind !== "output";
      onRun(at++, run, [...gaps.values()]);
    };
    const cut = new Promise<false>((resolve) => {
      this.#cut = () => resolve(false);
    });
    const finished = Promise.race([worker.request("run", { mode, inputs }), cut]);
    let isReusable: boolean | undefined;
    let probed = since;
    while (isReusable === undefined && !worker.frame.isDead) {
      const now = performance.now();
      // A program that catches its own exit runs on, so the wait after the last run is short.
      const left = (isOver ? this.graceMs : 1000 * limitSeconds) - (now - since);
      if (left <= 0) break;
      if (now - Math.max(since, probed) > PROBE_EVERY_MS) {
        probed = now;
        void worker.frame.isAlive();
      }
      isReusable = await within(Math.min(left, PROBE_EVERY_MS / 10), finished);
    }
    if (!isReusable) worker.end();
    if (isReusable !== undefined || isOver) return;
    const response: Response = (await worker.frame.isAlive()) ? { kind: "timed_out" } : OUT_OF_MEMORY;
    if (response === OUT_OF_MEMORY && this.#runtime !== "node") gaps.set("memory", { kind: "memory" });
    onRun(at, { response, seconds: limitSeconds }, [...gaps.values()]);
  }

  /** How long an unwanted run is waited for: about what a new worker costs. */
  get graceMs(): number {
    return this.#runtime === "python" ? 3000 : 200;
  }

  cut(): void {
    this.#cut?.();
  }

  release(): void {
    if (this.#runtime === "python" && this.#worker?.isUsable) this.cache.giveBack("python", this.#worker);
    else this.#worker?.end();
  }
}
