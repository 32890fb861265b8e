// The forms that describe the game, and the examples that fill them.

import { button, el } from "../ui/dom.ts";
import { OPTIONS, OptionForm } from "../ui/options.ts";
import { type Label, label } from "../ui/words.ts";

/** The draws have a panel of their own. */
const { sample: _sample, seed: _seed, ...SPECS } = OPTIONS.equilibrium;

export type Game = Record<keyof typeof SPECS, string>;

const BLANK = Object.fromEntries(Object.keys(SPECS).map((name) => [name, ""])) as Game;

export const FIRST_GAME: Game = { ...BLANK, points: "1..6", arrows: "25", opponentArrows: "30" };

const EXAMPLES: [Label, Partial<Game>][] = [
  ["outnumbered_example", FIRST_GAME],
  ["archery", { arrows: "10" }],
  ["castles_example", { points: "1..10", arrows: "100" }],
  ["majority_example", { points: "1,1,1", arrows: "10", opponentArrows: "8", goal: "wins" }],
];

export class GameForm {
  readonly element: HTMLElement;
  readonly #form: OptionForm<keyof Game>;

  constructor(onChange: () => void) {
    const form = new OptionForm(SPECS, onChange);
    this.#form = form;
    const example = ([name, game]: (typeof EXAMPLES)[number]) =>
      button(label(name), () => {
        this.write(game);
        onChange();
      });
    const points = form.row("points");
    points.classList.add("wide");
    this.element = el(
      "div",
      { class: "form" },
      el(
        "fieldset",
        { class: "wide" },
        el("legend", {}, label("duel_examples")),
        el("div", { class: "row" }, ...EXAMPLES.map(example)),
      ),
      points,
      ...form.rest("Main"),
      form.row("ties"),
      el("p", { class: "aside wide" }, label("duel_hint")),
      el(
        "details",
        { class: "wide" },
        el("summary", {}, label("duel_more")),
        el("div", { class: "form" }, ...form.rest()),
      ),
    );
  }

  read(): Game {
    return this.#form.read();
  }

  write(game: Partial<Game>): void {
    this.#form.write(game);
    this.#form.unfold();
  }
}
