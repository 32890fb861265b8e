// The Solve screen: a case on the left, answered on the right as it is typed.

import type { Message, SolveView } from "../../generated/solve.js";
import { Background } from "../core/background.ts";
import { Latest } from "../core/latest.ts";
import { Draft } from "../shell/drafts.ts";
import { leaveLink, linkTo, type Shared } from "../shell/links.ts";
import type { Screen } from "../shell/screen.ts";
import { wholeNumber } from "../ui/counters.ts";
import { button, el, fill } from "../ui/dom.ts";
import { copyButton } from "../ui/export.ts";
import { failureBox, messageBox, type Settings } from "../ui/messages.ts";
import { Pager } from "../ui/pager.ts";
import { SourceBox } from "../ui/source.ts";
import { label, lang, onLangChange, say } from "../ui/words.ts";
import type { Parts, Solver } from "./parts.ts";
import { type Mode, ResultPanel } from "./result.ts";
import type { Game } from "./solve.worker.ts";

/** A view whose controls are those of this screen's game. */
type Answered<Case> = SolveView & { answer: { controls: Case | null } | null };

export class SolveScreen<Case> implements Screen {
  readonly element: HTMLElement;
  readonly #solver: Solver = new Background("solve");
  readonly #solving = new Latest();
  readonly #practising = new Latest();
  readonly #messages = el("div", { class: "messages", role: "status" });
  readonly #pager = new Pager((index) => this.#edit({ index }));
  readonly #tooLarge = el("p", { class: "aside", hidden: true }, label("no_controls"));
  readonly #draft;
  readonly #source;
  readonly #controls;
  readonly #rules;
  readonly #practice;
  readonly #result;
  readonly #share;
  #index = 0;
  #mode: Mode = "best";
  #plan: number[] = [];
  #answer: Answered<Case>["answer"] = null;
  /** A link's case is not the draft until it is edited. */
  #showsLink = false;

  constructor(private readonly parts: Parts<Case>) {
    const { game, example, rows } = parts;
    this.#rules = parts.rules(() => this.#edit({}));
    const settings = this.#rules.form.read();
    this.#draft = new Draft(game, { text: example, file: "", index: 0, mode: "best", plan: "", ...settings });
    const onChange = () => this.#edit({ index: 0 });
    this.#source = new SourceBox({
      name: game,
      label: "case_text",
      rows,
      wraps: game === "archery",
      onChange,
    });
    this.#controls = parts.controls((edited) => this.#edit({ index: 0, edited }));
    this.#practice = parts.practice(this.#solver, (plan) => this.#play({ plan }));
    const choose = (mode: Mode) => this.#play({ mode });
    this.#result = new ResultPanel(this.#practice.element, { choose, stop: () => this.#solving.stop() });
    this.#share = copyButton(label("copy_link"), () => this.#link());
    this.#source.buttons.prepend(
      button(label("example"), () => this.#replace(async () => example)),
      button(label("random_case"), () => this.#replace(() => this.#solver.call("random", game))),
    );
    const input = el(
      "section",
      { class: "panel" },
      el("div", { class: "row" }, el("h2", {}, label("case")), this.#share),
      this.#source.element,
      this.#result.glance,
      this.#messages,
      this.#pager.element,
      this.#controls.element,
      this.#tooLarge,
      this.#rules.element,
    );
    this.#pager.element.hidden = this.#controls.element.hidden = true;
    this.element = el(
      "div",
      { class: "screen solve" },
      intro(game),
      el("div", { class: "split" }, input, this.#result.element),
    );
    this.#source.acceptDrops(this.element);
    onLangChange(() => this.#solve());
  }

  async open(shared: Shared | undefined): Promise<void> {
    const draft = shared
      ? {
          ...shared.options,
          text: shared.text,
          file: "",
          index: wholeNumber(shared.options.case ?? "1") - 1,
          mode: "best",
          plan: "",
        }
      : this.#draft.load();
    this.#showsLink = !!shared;
    this.#index = Math.max(draft.index, 0);
    this.#mode = draft.mode === "own" ? "own" : "best";
    this.#plan = draft.plan.split(",").filter(Boolean).map(wholeNumber);
    this.#rules.form.write(
      Object.fromEntries(Object.entries(draft).map(([name, value]) => [name, String(value)])),
    );
    this.#rules.element?.toggleAttribute("open", Object.values(this.#rules.form.read()).some(Boolean));
    this.#result.setMode(this.#mode);
    await this.#source.restore(draft);
    this.#solve();
  }

  #link(): string {
    const options = { ...this.#rules.form.read(), case: this.#index > 0 ? String(this.#index + 1) : "" };
    return linkTo(this.parts.game, this.#source.text, options);
  }

  #save(): void {
    if (this.#showsLink) return;
    const state = { index: this.#index, mode: this.#mode, plan: this.#plan.join() };
    this.#draft.save({ ...this.#rules.form.read(), ...this.#source.save(), ...state });
  }

  async #replace(text: () => Promise<string>): Promise<void> {
    this.#solving.stop();
    try {
      this.#source.replace(await text(), this.#rules.form.clear());
    } catch (error) {
      this.#result.showInstead(failureBox(error));
    }
  }

  #edit({ index = this.#index, edited }: { index?: number; edited?: Case }): void {
    leaveLink();
    [this.#showsLink, this.#index, this.#plan] = [false, index, []];
    this.#save();
    this.#solve(edited);
  }

  #choose(settings: Settings): void {
    this.#rules.form.write({ ...this.#rules.form.read(), ...settings });
    this.#rules.element?.setAttribute("open", "");
    this.#edit({});
  }

  #play({ mode = this.#mode, plan = this.#plan }: { mode?: Mode; plan?: number[] }): void {
    [this.#mode, this.#plan] = [mode, plan];
    this.#save();
    this.#result.setMode(mode);
    this.#showPlay();
  }

  /** `edited` comes from the controls, and takes the place of the text. */
  #solve(edited?: Case): void {
    this.#result.wait();
    this.#share.disabled = this.#source.isEmpty || !!this.#source.file;
    this.#solving.run(async (stop, isStale) => {
      const question = {
        game: this.parts.game,
        index: this.#index,
        settings: this.#rules.form.read(),
        lang: lang(),
      };
      const solve = (content: Blob) =>
        this.#solver.call(
          "solve",
          { ...question, content },
          { stop, onProgress: (it) => this.#result.showProgress(it) },
        );
      try {
        if (edited) {
          const json = JSON.stringify(edited);
          await solve(new Blob([json]));
          const text = await this.#solver.call("text", question);
          if (isStale()) return;
          this.#source.rewrite(text ?? json);
          this.#share.disabled = false;
          this.#save();
        }
        const view = await solve(this.#source.content);
        if (!isStale()) this.#show(view as Answered<Case>);
      } catch (error) {
        if (!isStale()) this.#result.showInstead(failureBox(error));
      }
    });
  }

  #show({ messages, index, cases, answer }: Answered<Case>): void {
    const { isEmpty } = this.#source;
    [this.#answer, this.#index] = [answer, index];
    const box = (message: Message) => messageBox(message, (settings) => this.#choose(settings));
    fill(this.#messages, ...(isEmpty ? [] : messages.map(box)));
    this.#pager.element.hidden = cases < 2;
    this.#pager.show(index, cases, label("case_place", { number: index + 1, cases }));
    if (!answer) {
      this.#result.showInstead(label(isEmpty ? "case_awaited" : "case_unread"));
      this.#result.announce("");
      return;
    }
    // While the text is no case, the controls keep the last one, and are a way back to it.
    this.#controls.element.hidden = !answer.controls;
    this.#tooLarge.hidden = !!answer.controls;
    if (answer.controls) this.#controls.show(answer.controls);
    this.#result.showAnswer(answer);
    this.#showPlay();
  }

  #showPlay(): void {
    this.#practising.run(async (_, isStale) => {
      if (!this.#answer) return;
      const { output, isProved, headline, controls } = this.#answer;
      const best =
        isProved && output.length < 100 ? `${headline} ${say("judges_answer")}: ${output}` : headline;
      try {
        const summary = this.#mode === "own" ? await this.#practice.show(this.#plan, controls) : best;
        if (!isStale()) this.#result.announce(summary);
      } catch (error) {
        this.#result.showInstead(failureBox(error));
      }
    });
  }
}

function intro(game: Game): HTMLElement {
  const link = (other: Game) =>
    el("a", { href: `#${other}`, "aria-current": other === game && "page" }, label(other));
  const games = el(
    "nav",
    { class: "segments", "aria-label": label("game") },
    link("archery"),
    link("tournament"),
  );
  const source = el("span", { class: "judge" }, label(`${game}_source`));
  return el(
    "div",
    { class: "intro" },
    el("div", { class: "row" }, el("h1", {}, label(game)), source, games),
    el("p", {}, label(`${game}_problem`)),
  );
}
