// The forms that correct how the entries are read, and give the contest's rules.

import { el, fill, on } from "../ui/dom.ts";
import { choice, Form, labelled, option, textField, tieChoice } from "../ui/forms.ts";
import { type Label, label, say } from "../ui/words.ts";
import type { ReadingView } from "./views.ts";

export class ReadingSettings {
  readonly element: HTMLElement;
  readonly form;
  readonly #worksheets = el("select");
  readonly #worksheetField = labelled("sheet_setting", this.#worksheets);

  constructor(onChange: () => void) {
    const inferred = label("inferred");
    const none = label("no_rule");
    const fields = {
      points: textField(""),
      columns: textField(""),
      arrows: textField(""),
      ties: tieChoice("split"),
      anyTotal: el("input", { type: "checkbox" }),
      cap: textField(none),
      lead: textField("1"),
      streak: textField(none),
      neighbourBonus: textField("0"),
      drawValue: textField("0.5"),
      atMost: el("input", { type: "checkbox" }),
      weights: textField(label("weights_hint")),
      names: textField(label("column_hint")),
      id: textField(label("column_hint")),
      keep: choice({ "": label("keep_all"), first: label("keep_first"), last: label("keep_last") }),
      seed: textField("0"),
      decimal: choice({ "": inferred, point: label("decimal_point"), comma: label("decimal_comma") }),
      multiline: choice({ "": inferred, yes: label("multiline_yes"), no: label("multiline_no") }),
      encoding: textField(inferred),
      // The names are not known until the file is read, so the list only mirrors this.
      worksheet: el("input", { type: "hidden" }),
    };
    this.form = new Form(fields, onChange);
    on(this.#worksheets, {
      change: () => {
        this.form.write({ ...this.form.read(), worksheet: this.#worksheets.value, columns: "" });
        onChange();
      },
    });
    this.#worksheetField.classList.add("wide");
    this.#worksheetField.hidden = true;
    const rules = fold(
      "contest_rules",
      labelled("cap_setting", fields.cap),
      labelled("lead_setting", fields.lead),
      hint("zone_rules_hint"),
      labelled("streak_setting", fields.streak),
      labelled("neighbour_bonus_setting", fields.neighbourBonus),
      hint("run_rules_hint"),
      labelled("draw_value_setting", fields.drawValue),
      tick("at_most_setting", fields.atMost),
    );
    const more = fold(
      "more_settings",
      labelled("weights_setting", fields.weights),
      labelled("names_setting", fields.names),
      labelled("keep_setting", fields.keep),
      labelled("id_setting", fields.id),
      labelled("encoding_setting", fields.encoding),
      labelled("decimal_setting", fields.decimal),
      labelled("multiline_setting", fields.multiline),
      labelled("seed_setting", fields.seed),
    );
    this.element = el(
      "div",
      { class: "form" },
      this.#worksheetField,
      labelled("columns_setting", fields.columns),
      labelled("points_setting", fields.points),
      labelled("arrows_setting", fields.arrows),
      labelled("ties_setting", fields.ties),
      hint("list_hint"),
      tick("any_total_setting", fields.anyTotal),
      rules,
      more,
    );
  }

  /** A correction for one table would misread the next, but the contest's rules still hold. Returns the undo. */
  clearCorrections(): () => void {
    return this.form.clear(["ties", "cap", "lead", "streak", "neighbourBonus", "drawValue", "atMost"]);
  }

  /** Shows in each blank field what the reader took it to be. */
  show({ field, worksheets, worksheet }: Pick<ReadingView, "field" | "worksheets" | "worksheet">): void {
    for (const name of ["points", "columns", "arrows"] as const) {
      this.form.fields[name].setAttribute("placeholder", field ? `${field[name]} (${say("inferred")})` : "");
    }
    fill(this.#worksheets, ...worksheets.map((name) => option(name, name))).value = worksheet ?? "";
    this.#worksheetField.hidden = worksheets.length < 2;
    // No setting is in force unseen.
    for (const [name, value] of Object.entries(this.form.read())) {
      const control = this.form.fields[name as keyof typeof this.form.fields];
      if (value && !control.disabled) control.closest("details")?.setAttribute("open", "");
    }
  }
}

function hint(name: Label): HTMLElement {
  return el("p", { class: "aside wide" }, label(name));
}

function tick(name: Label, box: HTMLElement): HTMLElement {
  return el("label", { class: "row wide tick" }, box, label(name));
}

function fold(title: Label, ...content: HTMLElement[]): HTMLElement {
  const form = el("div", { class: "form" }, ...content);
  return el("details", { class: "wide" }, el("summary", {}, label(title)), form);
}
