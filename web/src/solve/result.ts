// The right side of the Solve screen: the best play, or the learner's own.

import type { AnswerView } from "../../generated/solve.js";
import type { Progress } from "../core/watcher.ts";
import { button, type Child, el, fill, showBlocks } from "../ui/dom.ts";
import { copyButton } from "../ui/export.ts";
import { announcer } from "../ui/messages.ts";
import { label } from "../ui/words.ts";

export type Mode = "best" | "own";

/** A quicker answer replaces the last one with no sign of waiting. */
const PATIENCE_MS = 300;
/** Copy gives the whole of a longer one. */
const LONGEST_OUTPUT = 200;

export class ResultPanel {
  readonly element: HTMLElement;
  /** The answer alone, for a narrow screen to show beside the input. */
  readonly glance = el("p", { class: "glance", "aria-hidden": "true" });
  readonly #tabs: Record<Mode, HTMLElement>;
  readonly #output = el("code");
  readonly #blocks = el("div", { class: "stack" });
  readonly #best: HTMLElement;
  readonly #empty = el("div", { class: "empty" }, label("working"));
  readonly #progress = el("p");
  readonly #waiting: HTMLElement;
  readonly #announcer = announcer();
  #mode: Mode = "best";
  #hasAnswer = false;
  #answer = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly own: HTMLElement,
    actions: { choose(mode: Mode): void; stop(): void },
  ) {
    const tab = (mode: Mode) => button(label(`${mode}_tab`), () => actions.choose(mode));
    this.#tabs = { best: tab("best"), own: tab("own") };
    const copy = copyButton(label("copy"), () => this.#answer);
    const output = el("div", { class: "output" }, el("span", {}, label("judges_answer")), this.#output, copy);
    this.#best = el("div", { class: "stack" }, output, this.#blocks);
    const stop = button(label("stop"), actions.stop);
    this.#waiting = el("div", { class: "notice plain", hidden: true }, this.#progress, stop);
    this.element = el(
      "section",
      { class: "panel result", "aria-busy": "true" },
      el(
        "div",
        { class: "row" },
        el("h2", {}, label("result")),
        el("div", { class: "segments" }, ...Object.values(this.#tabs)),
      ),
      this.#waiting,
      this.#empty,
      this.#best,
      own,
      this.#announcer,
    );
    this.#arrange();
  }

  setMode(mode: Mode): void {
    this.#mode = mode;
    this.#arrange();
  }

  /** What is shown is now out of date. */
  wait(): void {
    fill(this.#progress, label("working"));
    this.element.setAttribute("aria-busy", "true");
    this.#timer ??= setTimeout(() => this.#showWaiting(true), PATIENCE_MS);
  }

  showProgress(progress: Progress): void {
    fill(this.#progress, label("search_progress", { ...progress }));
  }

  showAnswer({ output, isProved, blocks }: AnswerView): void {
    this.#answer = output;
    fill(this.#output, output.length > LONGEST_OUTPUT ? `${output.slice(0, LONGEST_OUTPUT)}…` : output);
    this.#output.parentElement?.toggleAttribute("hidden", !isProved);
    fill(this.glance, label("judges_answer"), " ", isProved ? (this.#output.textContent ?? "") : "?");
    showBlocks(this.#blocks, blocks);
    this.#settle(true);
  }

  showInstead(content: Child): void {
    fill(this.#empty, content);
    this.#settle(false);
  }

  announce(text: string): void {
    if (this.#announcer.textContent !== text) fill(this.#announcer, text);
  }

  #settle(hasAnswer: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#hasAnswer = hasAnswer;
    this.#showWaiting(false);
    this.element.removeAttribute("aria-busy");
    this.#arrange();
  }

  #showWaiting(isWaiting: boolean): void {
    this.#waiting.hidden = !isWaiting;
    if (isWaiting) this.glance.hidden = this.#best.hidden = this.own.hidden = this.#empty.hidden = true;
  }

  #arrange(): void {
    for (const [mode, tab] of Object.entries(this.#tabs))
      tab.setAttribute("aria-pressed", String(mode === this.#mode));
    this.glance.hidden = !this.#hasAnswer || this.#mode !== "best";
    if (!this.#waiting.hidden) return;
    this.#empty.hidden = this.#hasAnswer;
    this.#best.hidden = !this.#hasAnswer || this.#mode !== "best";
    this.own.hidden = !this.#hasAnswer || this.#mode !== "own";
  }
}
