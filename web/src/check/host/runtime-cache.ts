// What lasts from one check to the next: the runtimes, the frame, and each builder's warm worker.

import type { Language } from "../sandbox/messages.ts";
import { bytesToDownload, download, type Runtime, type RuntimeName, runtimesOf } from "./downloads.ts";
import { Frame, type SandboxedWorker } from "./frame.ts";

export class RuntimeCache {
  readonly #runtimes = new Map<RuntimeName, Runtime>();
  readonly #spares = new Map<RuntimeName, SandboxedWorker>();
  #frame: Promise<Frame> | undefined;

  /** `openSandbox` asks the page for a new frame. */
  constructor(private readonly openSandbox: () => Promise<MessagePort>) {}

  async fetch(language: Language, onProgress: (done: number, total: number) => void): Promise<void> {
    const names = runtimesOf(language).filter((name) => !this.#runtimes.has(name));
    const total = await bytesToDownload(names);
    let done = 0;
    const count = (bytes: number) => {
      done += bytes;
      onProgress(done, total);
    };
    if (total > 0) count(0);
    await Promise.all(names.map(async (name) => this.#runtimes.set(name, await download(name, count))));
  }

  /** A worker of a runtime that has been fetched. */
  async take(name: RuntimeName): Promise<SandboxedWorker> {
    const spare = this.#spares.get(name);
    this.#spares.delete(name);
    if (spare?.isUsable) return spare;
    const runtime = this.#runtimes.get(name);
    if (!runtime) throw new Error(`${name} was not fetched`);
    return (await this.#liveFrame()).start(runtime);
  }

  /** Keeps a worker for the next `take`. */
  giveBack(name: RuntimeName, worker: SandboxedWorker): void {
    if (this.#spares.get(name)?.isUsable) worker.end();
    else this.#spares.set(name, worker);
  }

  async #liveFrame(): Promise<Frame> {
    const asked = this.#frame;
    const isUsable = asked && !(await asked).isDead;
    if (!this.#frame || (!isUsable && this.#frame === asked)) {
      this.#frame = this.openSandbox().then((port) => new Frame(port));
    }
    return this.#frame;
  }
}
