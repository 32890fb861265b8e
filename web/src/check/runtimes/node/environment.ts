// What a script for Node finds around it: the globals, and the modules that solutions use.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import { OVER, type Process } from "../process.ts";
import { reportGap } from "../serve.ts";
import { EventLoop } from "./event-loop.ts";
import { fileSystem, HOME, SCRIPT } from "./files.ts";
import { createInterface, Readable, Writable } from "./streams.ts";

type Script = (...parameters: unknown[]) => unknown;

/** Engines and bundlers ask for these. */
const MAY_BE_ABSENT = ["__esModule", "default", "then", "toJSON", "href", "isTTY", "browser"];

// biome-ignore lint/security/noGlobalEval: running the solution is what this worker is for
const evaluate = eval;

/** The body's first line has the number `1 + lineOffset`, which is 1 or 0. */
export function compileFunction(
  body: string,
  parameters: string[],
  { filename, lineOffset = 0 }: { filename: string; lineOffset?: number },
): Script {
  const placed = lineOffset < 0 ? body.replace("\n", "") : body;
  const text = `function (${parameters}) {${placed}\n})\n//# sourceURL=${filename}`;
  try {
    return evaluate(`(${text}`);
  } catch {
    // It has `await` at its top level.
    return evaluate(`(async ${text}`);
  }
}

/** `members`, with a word to the checker if the solution asks for one that only Node has. */
function partOf<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get(_, member) {
      const isLacking = typeof member === "string" && !(member in members) && !MAY_BE_ABSENT.includes(member);
      if (isLacking) reportGap({ kind: "library", name: `${name}.${member}` });
      return Reflect.get(members, member);
    },
  });
}

function assertions() {
  const ok = (holds: unknown, message = "The expression evaluated to a falsy value") => {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  const show = (value: unknown) => inspect(value, { depth: null, sorted: true, maxArrayLength: null });
  const deepEqual = (one: unknown, other: unknown) => ok(show(one) === show(other), "Values are not equal");
  const equal = (one: unknown, other: unknown) => ok(one === other, "Values are not equal");
  return Object.assign(ok, { ok, equal, strictEqual: equal, deepEqual, deepStrictEqual: deepEqual });
}

function paths() {
  const join = (...parts: string[]) => parts.join("/").replace(/\/(\.?\/)+/g, "/");
  const resolve = (...parts: string[]) =>
    parts.reduce((path, part) => (part.startsWith("/") ? part : join(path, part)), HOME);
  const dirname = (path: string) => path.replace(/\/[^/]*$/, "");
  return { join, resolve, dirname, basename: (path: string) => path.split("/").pop(), sep: "/" };
}

function consoleOf(process: Process) {
  const to =
    (descriptor: 1 | 2) =>
    (...values: unknown[]) =>
      process.write(descriptor, `${format(...values)}\n`);
  const [log, error] = [to(1), to(2)];
  const timeEnd = (name = "default") => log(`${name}: 0.001ms`);
  const assert = (holds: unknown) => holds || error("Assertion failed");
  const logs = { log, info: log, debug: log, dir: log, table: log, group: log, count: log, timeEnd };
  return { ...logs, error, warn: error, trace: error, assert, time() {}, groupEnd() {}, clear() {} };
}

export function nodeEnvironment(process: Process, script: string) {
  const loop = new EventLoop();
  const fs = fileSystem(process, script, loop);
  const hrtime = () => [Math.floor(performance.now() / 1000), Math.floor((performance.now() % 1000) * 1e6)];
  const node = Object.assign(new EventEmitter(), {
    argv: ["node", `${HOME}/${SCRIPT}`, ...(process.mode === "program" ? [] : [process.mode])],
    env: {},
    platform: "linux",
    version: "v20.0.0",
    exitCode: 0,
    stdin: Object.assign(fs.createReadStream(0), { fd: 0 }),
    stdout: Object.assign(fs.createWriteStream(1), { fd: 1 }),
    stderr: Object.assign(fs.createWriteStream(2), { fd: 2 }),
    cwd: () => HOME,
    nextTick: (callback: Script, ...parameters: unknown[]) => queueMicrotask(() => callback(...parameters)),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(Math.floor(performance.now() * 1e6)) }),
    uptime: () => performance.now() / 1000,
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    exit(code?: number): never {
      node.exitCode = code ?? node.exitCode;
      end();
      throw OVER;
    },
  });

  function end(): void {
    const listeners = node.listeners("exit");
    node.removeAllListeners("exit");
    for (const listener of listeners) listener(node.exitCode);
    process.exit(Number(node.exitCode) & 0xff);
  }

  const modules: Record<string, object> = {
    assert: assertions(),
    buffer: { Buffer },
    console: consoleOf(process),
    events: Object.assign(class extends EventEmitter {}, { EventEmitter }),
    fs,
    "fs/promises": fs.promises,
    os: { EOL: "\n", platform: () => "linux" },
    path: paths(),
    perf_hooks: { performance },
    process: node,
    readline: { createInterface, promises: { createInterface } },
    "readline/promises": { createInterface },
    stream: { Readable, Writable },
    util: { format, formatWithOptions, inspect },
    vm: { compileFunction },
  };

  function require(specifier: string): object {
    const name = specifier.replace(/^node:/, "");
    const members = Object.hasOwn(modules, name) ? modules[name] : undefined;
    if (members) return partOf(name, members);
    reportGap({ kind: "library", name });
    throw new Error(`Cannot find module '${specifier}'`);
  }

  const module = { exports: {} };
  const globals = {
    ...loop.globals,
    Buffer,
    global: globalThis,
    console: require("node:console"),
    process: require("node:process"),
    __meta: { url: `file://${HOME}/${SCRIPT}`, dirname: HOME },
  };
  return { loop, globals, end, module, require: Object.assign(require, { main: module }) };
}
