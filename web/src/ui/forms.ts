// Labelled fields, and a set of them that is read and written as one record.

import { el, on, type Words } from "./dom.ts";
import { type Label, label } from "./words.ts";

export type Control = HTMLInputElement | HTMLSelectElement;

export function labelled(name: Label, control: HTMLElement): HTMLElement {
  return el("label", { class: "labelled" }, el("span", {}, label(name)), control);
}

export function textField(placeholder: Words): HTMLInputElement {
  return el("input", { placeholder, spellcheck: "false", autocomplete: "off", autocapitalize: "off" });
}

export function option(value: string, words: Words): HTMLOptionElement {
  return el("option", { value, label: words });
}

/** Blank is every field's default. A ticked box reads "yes". */
export class Form<Name extends string> {
  constructor(
    readonly fields: Record<Name, Control>,
    onChange: () => void,
  ) {
    for (const [, field] of this.#entries()) on(field, { input: onChange });
  }

  read(): Record<Name, string> {
    const value = (field: Control) => (isBox(field) ? (field.checked ? "yes" : "") : field.value);
    const pairs = this.#entries().map(([name, field]) => [name, value(field)]);
    return Object.fromEntries(pairs);
  }

  /** Without the fields that are disabled. */
  inForce(): Partial<Record<Name, string>> {
    const values: Partial<Record<Name, string>> = this.read();
    for (const [name, field] of this.#entries()) if (field.disabled) delete values[name];
    return values;
  }

  write(values: Partial<Record<Name, string>>): void {
    for (const [name, field] of this.#entries()) {
      if (isBox(field)) field.checked = !!values[name];
      else field.value = values[name] ?? "";
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
    }
  }

  /** Blanks every field but those `spared`, and returns how to undo that. */
  clear(spared: readonly Name[] = []): () => void {
    const earlier = this.read();
    this.write(Object.fromEntries(spared.map((name) => [name, earlier[name]])) as Partial<typeof earlier>);
    return () => this.write(earlier);
  }

  #entries(): [Name, Control][] {
    return Object.entries(this.fields) as [Name, Control][];
  }
}

function isBox(field: Control): field is HTMLInputElement & { type: "checkbox" } {
  return field.type === "checkbox";
}
