// Pyodide, with a way back to an earlier state. All of Python's state is in its WebAssembly
// memory, so copying that back is as good as a fork, and takes a thousandth of a new start.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { MEMORY_LIMIT } from "../process.ts";
import { reportGap } from "../serve.ts";

export interface FileNode {
  name: string;
  usedBytes: number;
  stream_ops: { read(...parameters: unknown[]): number };
}

/** The parts of Emscripten that are used here. */
export interface Emscripten {
  HEAPU8: Uint8Array;
  memory: WebAssembly.Memory;
  FS: {
    streams: ({ fd: number } | null)[];
    open(path: string, flags: string): unknown;
    close(stream: unknown): void;
    mkdir(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    rmdir(path: string): void;
    unlink(path: string): void;
    symlink(target: string, path: string): void;
    writeFile(path: string, text: string): void;
    lookupPath(path: string): { node: FileNode };
    lstat(path: string): { mode: number; size: number };
    isDir(mode: number): boolean;
    makedev(major: number, minor: number): number;
    mkdev(path: string, device: number): void;
    registerDevice(device: number, operations: object): void;
  };
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(increase: number): number;
  _emscripten_stack_get_end(): number;
  _PyRun_SimpleString(code: number): number;
}

export async function startInterpreter(): Promise<Emscripten> {
  const pyodide = await loadPyodide({
    indexURL: import.meta.url,
    createPyodideModule,
    env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONINSPECT: "" },
  });
  const python: Emscripten = Reflect.get(pyodide, "_module");
  limitGrowth(python.memory);
  return python;
}

/** Python takes a refusal for a MemoryError. */
function limitGrowth(memory: WebAssembly.Memory): void {
  const grow = memory.grow.bind(memory);
  memory.grow = (pages: number) => {
    if (memory.buffer.byteLength + pages * 2 ** 16 > MEMORY_LIMIT) throw new RangeError("over the limit");
    try {
      return grow(pages);
    } catch (error) {
      reportGap({ kind: "memory" });
      throw error;
    }
  };
}

/** Goes around Pyodide's own calls, which keep references outside the memory. */
export function execute(python: Emscripten, code: string): void {
  if (python._PyRun_SimpleString(python.stringToNewUTF8(code)) !== 0) throw new Error(`${code} failed`);
}

/** @returns A function that brings back the present state, however the interpreter was left. */
export function remember(python: Emscripten): () => void {
  const stack = python.stackSave();
  // Between these two lies the part of the stack that is not in use.
  const below = python.HEAPU8.slice(0, python._emscripten_stack_get_end());
  const above = python.HEAPU8.slice(stack, python._sbrk(0));
  return () => {
    python.HEAPU8.set(below);
    python.HEAPU8.set(above, stack);
    python.stackRestore(stack);
  };
}
