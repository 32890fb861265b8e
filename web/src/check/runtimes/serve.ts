// The start of every worker in the sandbox.

import type { BrowserGap, FromWorker, Requests } from "../sandbox/messages.ts";

export type Runtime = {
  [Name in keyof Requests]?: (
    input: Parameters<Requests[Name]>[0],
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>;
};

/** A solution could use these to end its worker, to start others, or to flood the frame. */
const WITHHELD = ["postMessage", "close", "Worker", "importScripts", "BroadcastChannel"];

export let tell: (message: FromWorker) => void = () => {};

/** Of this request. A loop could meet one without end. */
const kindsTold = new Set<BrowserGap["kind"]>();

export function reportGap(gap: BrowserGap): void {
  if (!kindsTold.has(gap.kind)) tell({ gap });
  kindsTold.add(gap.kind);
}

export function serve(runtime: Runtime): void {
  const connect = ({ ports: [port] }: MessageEvent) => {
    if (!port) return;
    tell = port.postMessage.bind(port);
    port.onmessage = async ({ data }: MessageEvent<{ name: keyof Requests; input: never }>) => {
      kindsTold.clear();
      try {
        tell({ answer: await runtime[data.name]?.(data.input) });
      } catch (error) {
        tell({ failure: String(error) });
      }
    };
  };
  addEventListener("message", connect, { once: true });
  for (let owner = globalThis; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of WITHHELD) Reflect.deleteProperty(owner, name);
  }
}
