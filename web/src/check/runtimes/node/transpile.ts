// The worker that turns JavaScript or TypeScript into a CommonJS script, with every line in place.

import { parse } from "acorn";
import { transform } from "sucrase";
import type { Built, Solution } from "../../sandbox/messages.ts";
import { reportGap, serve } from "../serve.ts";

const MODULE_SYNTAX = /^[ \t]*(import[\s{*"']|export\s)/m;
/** Such a list may come before its names exist, and nothing imports them. */
const EXPORTED_NAMES = /^export\s*\{[^}]*\};?/gm;
/** Sucrase drops a namespace whole, as if it held only types. */
const NAMESPACE = /^[ \t]*(export\s+)?(namespace|module)\s+[\w.]+\s*\{/m;

function asScript({ text, language, isFunction }: Solution): string {
  const source = text.replace(/^#!.*/, "");
  const isModule = MODULE_SYNTAX.test(source);
  if (language === "JavaScript" && !isModule) return source;
  if (NAMESPACE.test(source)) reportGap({ kind: "library", name: "namespace" });
  const { code } = transform(
    source.replace(EXPORTED_NAMES, (names) => names.replace(/./g, "")),
    {
      transforms: language === "TypeScript" ? ["typescript", "imports"] : ["imports"],
      disableESTransforms: true,
    },
  );
  // A module is strict. The judge's harness for a function would not be one.
  const script = isModule && !isFunction ? code : code.replace(/^"use strict";/, "");
  return script.replace(/\bimport\.meta\b/g, "__meta");
}

/** In the manner of Node. */
function describe(error: SyntaxError, { text, language }: Solution): string {
  const [, message = error.message, line, column] = /^(.*) \((\d+):(\d+)\)$/s.exec(error.message) ?? [];
  if (!line) return `SyntaxError: ${message}`;
  const quoted = text.split("\n")[Number(line) - 1] ?? "";
  const caret = `${quoted.slice(0, Number(column)).replace(/[^\t]/g, " ")}^`;
  const file = language === "TypeScript" ? "solution.ts" : "solution.js";
  return `${file}:${line}\n${quoted}\n${caret}\n\nSyntaxError: ${message}`;
}

function build(solution: Solution): Built {
  try {
    const code = asScript(solution);
    // An engine's own SyntaxError has no line.
    const check = (allowAwaitOutsideFunction: boolean) =>
      parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true, allowAwaitOutsideFunction });
    check(!solution.isFunction && /\bawait\s+[\w(]/.test(code));
    return { code };
  } catch (error) {
    if (error instanceof SyntaxError) return { rejected: describe(error, solution) };
    throw error;
  }
}

serve({ build });
