// What the search found and the user's own allocations, side by side.

import type { KeptView } from "../../generated/field.js";
import { Latest } from "../core/latest.ts";
import { button, el, fill, keepingFocus, showBlocks } from "../ui/dom.ts";
import { failureBox } from "../ui/messages.ts";
import { label, lang } from "../ui/words.ts";
import type { FieldWorkers, Findings } from "./workers.ts";

interface Actions {
  edit(allocation: number[]): void;
  remove(place: number): void;
}

export class ComparisonPanel {
  readonly #list = el("ul", { class: "kept", "aria-label": label("kept_list") });
  readonly #blocks = el("div", { class: "stack" });
  readonly element = el(
    "section",
    { class: "panel comparison", hidden: true },
    el("h2", { tabindex: -1 }, label("comparison_heading")),
    this.#blocks,
    this.#list,
  );
  /** The list comes from the reader, so that it need not wait for a search. */
  readonly #listing = new Latest();
  readonly #drawing = new Latest();

  constructor(private readonly actions: Actions) {}

  show(findings: Findings, hasAlternatives: boolean): void {
    const { workers, kept, own, hasBest, hasStandings } = findings;
    this.element.hidden = kept.length === 0 && !hasAlternatives;
    if (this.element.hidden) return;
    this.#listing.run((_, isStale) =>
      this.#showKept(workers, kept, isStale).catch((error) => this.#fail(error)),
    );
    if (!hasBest) fill(this.#blocks, el("p", { class: "aside" }, label("comparison_awaited")));
    this.#drawing.run(async (_, isStale) => {
      if (!hasBest) return;
      try {
        // Only the searcher has what was found, so it plays the round robin too, as the ranker has.
        if (hasStandings) await workers.searcher("rank", true);
        const blocks = await workers.searcher("comparison", { kept, own, lang: lang() });
        if (!isStale()) showBlocks(this.#blocks, blocks);
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  async #showKept(workers: FieldWorkers, kept: number[][], isStale: () => boolean): Promise<void> {
    const views = await workers.reader("kept", { kept, lang: lang() });
    if (isStale()) return;
    const row = ({ remark, isCompared }: KeptView, place: number) => {
      const allocation = kept[place] ?? [];
      const name = `[${allocation.join()}]`;
      const edit = { "aria-label": label("edit_named", { name }), "data-key": `edit-${place}` };
      const remove = { "aria-label": label("remove_named", { name }), "data-key": `remove-${place}` };
      return el(
        "li",
        { class: "row" },
        el(isCompared ? "strong" : "em", {}, remark),
        el("code", {}, name),
        isCompared && button(label("edit"), () => this.actions.edit(allocation), edit),
        button(label("remove_file"), () => this.actions.remove(place), remove),
      );
    };
    keepingFocus(this.#list, () => fill(this.#list, ...views.map(row)));
    this.#list.hidden = views.length === 0;
  }

  #fail(error: unknown): void {
    const box = failureBox(error);
    if (box) fill(this.#blocks, box);
  }
}
