// The labels, and the language in use.

import { LABELS, type Label, type Lang, type Phrase } from "../words/all.ts";

export type { Label, Lang };

type Blanks = Record<string, string | number>;

const listeners: (() => void)[] = [];
let current: Lang = "en";

export const lang = (): Lang => current;

export function setLang(chosen: Lang): void {
  current = chosen;
  document.documentElement.lang = chosen;
  for (const listener of listeners) listener();
}

/** For what the core has worded, which must be asked for again. */
export function onLangChange(listener: () => void): void {
  listeners.push(listener);
}

export function say(name: Label, blanks: Blanks = {}): string {
  return LABELS[name][current].replace(/\{(\w+)\}/g, (whole, blank) => String(blanks[blank] ?? whole));
}

/** Text for `el` that follows the language. */
export function label(name: Label, blanks?: Blanks): () => string {
  return () => say(name, blanks);
}

/** The same for a phrase that the core declares. */
export function worded(phrase: Phrase): () => string {
  return () => phrase[current];
}
