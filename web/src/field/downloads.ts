// The standings as CSV, and everything as a page.

import { button, el, fill } from "../ui/dom.ts";
import { download } from "../ui/export.ts";
import { failureBox } from "../ui/messages.ts";
import { type Label, label, lang } from "../ui/words.ts";
import type { Findings } from "./workers.ts";

/** With the names of the files that the entries came from. */
type Offer = Findings & { fileNames: string[] };

export class Downloads {
  readonly #csv = this.#button("download_csv", "standings.csv", ({ workers }) =>
    workers.ranker("csv", lang()),
  );
  readonly #page = this.#button("download_page", "field.html", page);
  readonly #failure = el("div");
  readonly element = el("div", { class: "row" }, this.#csv, this.#page, this.#failure);
  #findings: Offer | undefined;

  offer(findings: Offer): void {
    this.#findings = findings;
    this.#csv.disabled = !findings.hasStandings;
    this.#page.disabled = !findings.hasBest;
  }

  #button(name: Label, ending: string, make: (findings: Offer) => Promise<Blob>): HTMLButtonElement {
    const save = async () => {
      if (!this.#findings || element.ariaBusy) return;
      const stem = this.#findings.fileNames.at(-1)?.replace(/\.[^.]*$/, "") || "outplay";
      fill(element, label("working")).ariaBusy = "true";
      try {
        const content = await make(this.#findings);
        download(`${stem}-${ending}`, content.type, content);
        fill(this.#failure);
      } catch (error) {
        fill(this.#failure, failureBox(error));
      }
      fill(element, label(name)).ariaBusy = null;
    };
    const element = button(label(name), save);
    return element;
  }
}

/** Only the searcher has the best allocation, so it plays the round robin too, as the ranker has. */
async function page({ workers, fileNames, kept, own, hasStandings }: Offer): Promise<Blob> {
  if (hasStandings) await workers.searcher("rank", true);
  return workers.searcher("page", { subject: fileNames.join(", ") || undefined, kept, own, lang: lang() });
}
