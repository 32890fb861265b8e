// The checker's end of the sandbox: it asks the frame for workers, and talks to each.

import type { BrowserGap, FromFrame, FromWorker, Requests, Run, ToFrame } from "../sandbox/messages.ts";
import type { Runtime } from "./downloads.ts";

/** The frame does nothing else, so only a dead one takes this long to answer. */
const SILENCE_MS = 4000;

/** What `work` gives, or `undefined` if it takes longer. */
export async function within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), milliseconds);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export class Frame {
  /** A worker that fills its heap takes the frame's whole process with it. */
  isDead = false;
  readonly #workers = new Map<number, SandboxedWorker>();
  #lastId = 0;
  #awaitingSign: (() => void)[] = [];

  constructor(private readonly port: MessagePort) {
    port.onmessage = ({ data }: MessageEvent<FromFrame>) => {
      if ("failed" in data) this.#workers.get(data.failed)?.end(new Error(data.message));
      for (const wake of this.#awaitingSign.splice(0)) wake();
    };
  }

  async isAlive(patience = SILENCE_MS): Promise<boolean> {
    if (this.isDead) return false;
    const sign = new Promise<true>((resolve) => this.#awaitingSign.push(() => resolve(true)));
    this.#send({ ping: true });
    if (!(await within(patience, sign))) this.isDead = true;
    return !this.isDead;
  }

  async start({ script, files }: Runtime): Promise<SandboxedWorker> {
    const id = ++this.#lastId;
    const { port1, port2 } = new MessageChannel();
    this.#send({ start: id, script }, port2);
    const worker = new SandboxedWorker(port1, this, () => {
      this.#send({ end: id });
      this.#workers.delete(id);
    });
    this.#workers.set(id, worker);
    await worker.ask("start", files);
    return worker;
  }

  #send(message: ToFrame, ...ports: MessagePort[]): void {
    this.port.postMessage(message, ports);
  }
}

/** Answers one request at a time. */
export class SandboxedWorker {
  onRun: (run: Run) => void = () => {};
  onGap: (gap: BrowserGap) => void = () => {};
  #isEnded = false;
  #pending: { resolve(answer: never): void; reject(error: Error): void } | undefined;

  constructor(
    private readonly port: MessagePort,
    readonly frame: Frame,
    private readonly terminate: () => void,
  ) {
    port.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("run" in data) this.onRun(data.run);
      else if ("gap" in data) this.onGap(data.gap);
      else if ("answer" in data) this.#pending?.resolve(data.answer as never);
      else this.end(new Error(data.failure));
    };
  }

  get isUsable(): boolean {
    return !this.#isEnded && !this.frame.isDead;
  }

  /** A device that is short of memory ends the frame without a word, so it is asked for signs of life. */
  async ask<Name extends Exclude<keyof Requests, "run">>(
    name: Name,
    input: Parameters<Requests[Name]>[0],
  ): Promise<ReturnType<Requests[Name]>> {
    const answered = this.request(name, input).then((answer) => ({ answer }));
    for (;;) {
      const reply = await within(SILENCE_MS, answered);
      if (reply) return reply.answer;
      const lastWord = await Promise.race([answered, this.frame.isAlive(5 * SILENCE_MS)]);
      if (!lastWord) this.end(new Error("the sandbox does not answer"));
    }
  }

  request<Name extends keyof Requests>(
    name: Name,
    input: Parameters<Requests[Name]>[0],
  ): Promise<ReturnType<Requests[Name]>> {
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
      this.port.postMessage({ name, input });
    });
  }

  end(reason = new Error("the worker was ended")): void {
    this.#isEnded = true;
    this.port.close();
    this.terminate();
    this.#pending?.reject(reason);
  }
}
