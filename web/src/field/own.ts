// The user's own allocation, with its record and its rank.

import type { FieldSummary } from "../../generated/field.js";
import { Latest } from "../core/latest.ts";
import { Counters } from "../ui/counters.ts";
import { button, el, fill, showBlocks } from "../ui/dom.ts";
import { announcer, failureBox } from "../ui/messages.ts";
import { label, lang } from "../ui/words.ts";
import type { FieldWorkers } from "./workers.ts";

export class OwnPanel {
  readonly element: HTMLElement;
  readonly keep: HTMLButtonElement;
  readonly #counters = new Counters(label("own_arrows"), "mine", (counts) => this.onEdit(counts));
  readonly #blocks = el("div", { class: "stack" });
  readonly #takeBest = button(label("take_best"), () => this.#best && this.onEdit(this.#best));
  readonly #announcer = announcer();
  readonly #scoring = new Latest();
  #best: number[] | undefined;

  /** An empty allocation stands for an even spread. */
  constructor(
    private readonly onEdit: (allocation: number[]) => void,
    onKeep: () => void,
  ) {
    this.keep = button(label("keep_to_compare"), onKeep);
    const evenly = button(label("spread_evenly"), () => onEdit([]));
    this.element = el(
      "section",
      { class: "panel own" },
      el("div", { class: "row" }, el("h2", {}, label("own_heading")), evenly, this.#takeBest),
      this.#counters.element,
      this.#blocks,
      el("div", { class: "row" }, this.keep),
      this.#announcer,
    );
  }

  offer(best: number[] | undefined, isRobust: boolean): void {
    this.#best = best;
    fill(this.#takeBest, label(isRobust ? "take_robust" : "take_best")).disabled = !best;
  }

  focus(): void {
    this.#counters.element.querySelector("input")?.focus();
  }

  /** Blanks the record, which was against another field. */
  clear(): void {
    fill(this.#blocks);
  }

  /** Returns the allocation that is shown: `given`, if it has the field's zones. */
  show({ zones, evenSpread }: FieldSummary, given: number[], scorer: FieldWorkers["reader"]): number[] {
    const allocation = given.length === zones.length ? given : evenSpread;
    this.#counters.setZones(zones.map(({ title, points }) => ({ caption: String(points), name: title })));
    this.#counters.show(allocation);
    this.#scoring.run(async (_, isStale) => {
      try {
        const view = await scorer("own", { own: allocation, lang: lang() });
        if (!view || isStale()) return;
        showBlocks(this.#blocks, view.blocks);
        fill(this.#announcer, view.headline);
      } catch (error) {
        fill(this.#blocks, failureBox(error));
      }
    });
    return allocation;
  }
}
