// What the core says about an input, and what is said when the core itself fails.

import type { Message } from "../../generated/outplay.js";
import { CoreFailure, Terminated } from "../core/background.ts";
import { button, el } from "./dom.ts";
import { label } from "./words.ts";

export type Settings = Record<string, string>;

const TONES = { error: "bad", warning: "doubtful", note: "plain", question: "doubtful" };

export function messageBox(
  { severity, text, choices }: Message,
  choose?: (settings: Settings) => void,
): HTMLElement {
  const title = el("strong", {}, label(`severity_${severity}`));
  const buttons = choices.map(({ reading, settings }) => button(reading, () => choose?.(settings)));
  const answers = buttons.length > 0 && el("div", { class: "row choices" }, ...buttons);
  return el("div", { class: `notice ${TONES[severity]}` }, el("p", {}, title, " ", text), answers);
}

/** Nothing, for a call that was ended on purpose. Any other error is a bug, and is thrown on. */
export function failureBox(error: unknown): HTMLElement | undefined {
  if (error instanceof Terminated) return undefined;
  if (!(error instanceof CoreFailure)) throw error;
  const words = label("core_failed", { cause: error.message });
  return el("div", { class: "notice bad", role: "alert" }, el("p", {}, words));
}

/** A place for the one sentence that a screen reader should say when a result changes. */
export function announcer(): HTMLElement {
  return el("p", { class: "unseen", role: "status" });
}
