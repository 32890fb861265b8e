// Entries drawn at random from the player's strategy.

import type { Background } from "../core/background.ts";
import { Latest } from "../core/latest.ts";
import { el, fill, on, showBlocks } from "../ui/dom.ts";
import { copyButton } from "../ui/export.ts";
import { failureBox, messageBox } from "../ui/messages.ts";
import { OPTIONS, OptionForm } from "../ui/options.ts";
import { label, lang } from "../ui/words.ts";
import type { DrawRequest, EquilibriumJobs } from "./equilibrium.worker.ts";

export class DrawsPanel {
  readonly element: HTMLElement;
  readonly #drawn = el("div", { class: "stack drawn", "aria-live": "polite" });
  readonly #copy = copyButton(label("copy"), () => this.#text);
  readonly #work = new Latest();
  #request: DrawRequest | undefined;
  #text = "";

  constructor(private readonly worker: Background<EquilibriumJobs>) {
    const { sample, seed } = OPTIONS.equilibrium;
    const options = new OptionForm({ sample, seed }, () => {});
    const form = el(
      "form",
      { class: "form" },
      ...options.rest(),
      el("div", { class: "row wide" }, el("button", { class: "primary" }, label("draw_entries")), this.#copy),
    );
    on(form, {
      submit: (event) => {
        event.preventDefault();
        const [freshSeed = 0] = crypto.getRandomValues(new Uint32Array(1));
        this.#request = { forms: options.read(), freshSeed };
        this.reword();
      },
    });
    const heading = el("h2", {}, label("draws_heading"));
    this.element = el("section", { class: "panel draws" }, heading, form, this.#drawn);
    this.clear();
  }

  /** Draws belong to one strategy, and go with it. */
  clear(): void {
    this.#request = undefined;
    this.#showInstead(undefined);
  }

  reword(): void {
    const request = this.#request;
    if (request) this.#work.run(() => this.#draw(request));
  }

  async #draw(request: DrawRequest): Promise<void> {
    try {
      const view = await this.worker.call("draw", { ...request, lang: lang() });
      if (!view || request !== this.#request) return;
      if ("refusal" in view) return this.#showInstead(messageBox(view.refusal));
      showBlocks(this.#drawn, view.blocks);
      // A long list scrolls, which the keyboard must be able to do too.
      this.#drawn.querySelector("pre")?.setAttribute("tabindex", "0");
      this.#text = view.text;
      this.#copy.disabled = false;
    } catch (error) {
      this.#showInstead(failureBox(error));
    }
  }

  #showInstead(notice: HTMLElement | undefined): void {
    fill(this.#drawn, notice);
    this.#copy.disabled = true;
  }
}
