// What a compiled solution calls when a check fails, and the few functions that its library lacks.

import { reportGap } from "../serve.ts";

export const STACK_BYTES = 64 << 20;

/** Ends a process as a signal would. */
export class Fault extends Error {
  constructor(
    readonly signal: string,
    message: string,
  ) {
    super(message);
  }
}

/** The messages are those of the sanitizer and of GCC's library, which the core knows how to read. */
export function ownImports(memory: () => DataView) {
  const word = (address: number) => memory().getUint32(address, true);
  const text = (address: number) => {
    const bytes = new Uint8Array(memory().buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  /** Each check's data starts with its file, line and column. */
  const failed = (signal: string, data: number, what: string) => {
    throw new Fault(signal, `${text(word(data))}:${word(data + 4)}:${word(data + 8)}: ${what}`);
  };
  const thrown = () => {
    reportGap({ kind: "exceptions" });
    throw new Fault("SIGABRT", "terminate called after throwing an exception");
  };
  return {
    __ubsan_handle_out_of_bounds_abort(data: number, value: number) {
      const [array, indexType] = [word(data + 12), word(data + 16)];
      const isWide = memory().getUint16(indexType + 2, true) >> 1 > 5;
      const index = isWide ? memory().getBigInt64(value, true) : value;
      failed("SIGABRT", data, `runtime error: index ${index} out of bounds for type ${text(array + 4)}`);
    },
    __ubsan_handle_type_mismatch_v1_abort: (data: number) => failed("SIGSEGV", data, "use of null pointer"),
    __ubsan_handle_divrem_overflow_abort: (data: number) => failed("SIGFPE", data, "division by zero"),
    __ubsan_handle_missing_return: (data: number) =>
      failed(
        "SIGILL",
        data,
        "execution reached the end of a value-returning function without returning a value",
      ),
    outplay_failed_check(message: number) {
      throw new Fault(
        "SIGABRT",
        text(message)
          .replace(/.*assertion (.*) failed:/, "Assertion '$1' failed:")
          .trim(),
      );
    },
    __cxa_allocate_exception: thrown,
    __cxa_throw: thrown,
    __cxa_rethrow: thrown,
    system: () => 0,
  };
}

export const IMPORTS = Object.keys(ownImports(() => new DataView(new ArrayBuffer(0))));
