// The forms that correct how the entries are read, give the contest's rules, and say what to search for.

import type { ReadingView } from "../../generated/field.js";
import { el, fill, on } from "../ui/dom.ts";
import { option } from "../ui/forms.ts";
import { OPTIONS, OptionForm } from "../ui/options.ts";
import { type Label, label, say } from "../ui/words.ts";

const TOPS = ["2", "3", "4", "5", "10", "20", "50", "100"];

/** Each file's weight has its form in the list of files. */
const { fileWeights: _, ...SPECS } = OPTIONS.field;
type Name = keyof typeof SPECS;

export class FieldSettings {
  /** Those beside the entries. */
  readonly element: HTMLElement;
  /** Those beside the answer. None can be filled in wrongly, since a fault hides their panel. */
  readonly aim: HTMLElement;
  readonly form;
  readonly #worksheets = el("select");
  readonly #worksheetRow: HTMLElement;

  constructor(onChange: () => void) {
    const form = new OptionForm(SPECS, onChange, {
      top: el("select", {}, option("", "1"), ...TOPS.map((count) => option(count, count))),
      // The names are not known until the file is read, so the list only mirrors this.
      worksheet: el("input", { type: "hidden" }),
    });
    this.form = form;
    on(this.#worksheets, {
      change: () => {
        form.write({ ...form.read(), worksheet: this.#worksheets.value, columns: "" });
        onChange();
      },
    });
    this.#worksheetRow = form.row("worksheet", this.#worksheets);
    this.#worksheetRow.classList.add("wide");
    this.#worksheetRow.hidden = true;

    const lists = [form.row("goal"), form.row("top")];
    for (const list of lists) list.classList.add("beside");
    this.aim = el("div", { class: "row aim" }, ...lists, form.row("robust"), form.row("anyBest"));
    this.element = el(
      "div",
      { class: "form" },
      this.#worksheetRow,
      form.row("columns"),
      form.row("points"),
      form.row("arrows"),
      form.row("ties"),
      el("p", { class: "aside wide" }, label("list_hint")),
      form.row("anyTotal"),
      fold("contest_rules", form.rest("Rules")),
      fold("more_settings", form.rest()),
    );
  }

  /** A correction for one table would misread the next, but the rules and the aim still hold. Returns the undo. */
  clearCorrections(): () => void {
    const holds = (name: Name) =>
      SPECS[name].section === "Rules" || this.aim.contains(this.form.fields[name]);
    return this.form.clear((Object.keys(SPECS) as Name[]).filter(holds));
  }

  /** Disables the forms that the other choices leave without a meaning. */
  disableIdle(): void {
    const { goal, robust } = this.form.read();
    const { top, anyBest, seed, drawValue } = this.form.fields;
    top.disabled = anyBest.disabled = !!robust;
    seed.disabled = !robust;
    drawValue.disabled = !!goal;
  }

  /** Shows in each blank field what the reader took it to be. */
  show({ field, worksheets, worksheet }: Pick<ReadingView, "field" | "worksheets" | "worksheet">): void {
    for (const name of ["points", "columns", "arrows"] as const) {
      this.form.fields[name].setAttribute("placeholder", field ? `${field[name]} (${say("inferred")})` : "");
    }
    fill(this.#worksheets, ...worksheets.map((name) => option(name, name))).value = worksheet ?? "";
    this.#worksheetRow.hidden = worksheets.length < 2;
    this.form.unfold();
  }
}

function fold(title: Label, content: HTMLElement[]): HTMLElement {
  const form = el("div", { class: "form" }, ...content);
  return el("details", { class: "wide" }, el("summary", {}, label(title)), form);
}
