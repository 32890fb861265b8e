// The tables of entries: the one in the box, and any that are pooled with it.

import example from "../../../examples/castles.csv";
import { FileSlot } from "../shell/files.ts";
import { button, el, fill, keepingFocus, on } from "../ui/dom.ts";
import { textField } from "../ui/forms.ts";
import { notify } from "../ui/notices.ts";
import { filePicker, type SavedSource, SourceBox } from "../ui/source.ts";
import { type Label, label, say } from "../ui/words.ts";

type Source = string | File;

/** `laterFiles` identifies the stored sources after the first. `fileWeights` has a line for each source. */
export type SavedFiles = SavedSource & { laterFiles: string; fileWeights: string };

export interface Table {
  name: string;
  content: Blob;
  weight: string;
}

const nameOf = (source: Source) => (typeof source !== "string" && source.name) || say("pasted_text");

export class EntryFiles {
  readonly element: HTMLElement;
  readonly box: SourceBox;
  readonly #list = el("ol");
  readonly #fieldset = el(
    "fieldset",
    { class: "files", hidden: true },
    el("legend", {}, label("files_heading")),
    this.#list,
  );
  readonly #slot = new FileSlot<Source[]>("field.later");
  /** Replaced and never changed, so that the slot can tell what it has stored. */
  #later: Source[] = [];
  #weights: string[] = [];

  /** `onReplace` is called before the first table gives way to another, and returns how to undo what it did. */
  constructor(
    private readonly onChange: (isTyping: boolean) => void,
    onReplace: () => () => void,
  ) {
    this.box = new SourceBox({
      name: "field",
      label: "entries_text",
      rows: 6,
      wraps: false,
      takesSeveral: true,
      onChange: (isTyping) => this.#changed(isTyping),
      onReplace: (others) => {
        const [later, weights, undo] = [this.#later, this.#weights, onReplace()];
        if (others) [this.#later, this.#weights] = [others, []];
        return () => {
          [this.#later, this.#weights] = [later, weights];
          undo();
        };
      },
    });
    this.box.buttons.append(
      ...filePicker("add_file", true, (files) => this.#add(files)),
      button(label("example"), () => this.box.replace(example)),
    );
    this.box.buttons.before(this.#fieldset);
    this.element = this.box.element;
  }

  get isEmpty(): boolean {
    return this.box.isEmpty && this.#later.length === 0;
  }

  /** The text, if that is all there is. */
  get onlyText(): string | undefined {
    return this.box.isEmpty || this.box.file || this.#later.length > 0 ? undefined : this.box.text;
  }

  /** The names that files have of their own. */
  get fileNames(): string[] {
    return this.#sources().flatMap((source) => (typeof source !== "string" && source.name) || []);
  }

  get tables(): Table[] {
    return this.#sources().map((source, place) => ({
      name: nameOf(source),
      // The mark says that typed text is UTF-8, whatever encoding is set for the files.
      content: typeof source === "string" ? new Blob(["\ufeff", source]) : source,
      weight: this.#weights[place] ?? "",
    }));
  }

  async restore(saved: SavedFiles): Promise<void> {
    const none: Source[] = [];
    [this.#later, this.#weights] = [none, []];
    const loading = saved.laterFiles ? this.#slot.load(saved.laterFiles) : none;
    const [later] = await Promise.all([loading, this.box.restore(saved)]);
    if (this.#later !== none) return;
    if (!later) notify("file_forgotten");
    else if (later.length > 0) [this.#later, this.#weights] = [later, saved.fileWeights.split("\n")];
    this.showList();
  }

  save(): SavedFiles {
    const laterFiles = this.#slot.keep(this.#later.length > 0 ? this.#later : undefined);
    return { ...this.box.save(), laterFiles, fileWeights: this.#weights.join("\n") };
  }

  showList(): void {
    const rows = this.#later.length > 0 ? this.tables.map((table, place) => this.#row(table, place)) : [];
    keepingFocus(this.#list, () => fill(this.#list, ...rows));
    this.#fieldset.hidden = rows.length === 0;
  }

  #sources(): Source[] {
    return [this.box.file ?? this.box.text, ...this.#later];
  }

  #changed(isTyping = false): void {
    this.showList();
    this.onChange(isTyping);
  }

  #add([first, ...others]: [File, ...File[]]): void {
    // Nobody means to pool their entries with the example.
    if (this.isEmpty || this.onlyText === example) this.box.open([first, ...others]);
    else {
      this.#later = [...this.#later, first, ...others];
      this.#changed();
    }
  }

  /** Keeps the sources that `change` leaves of their places, in its order. */
  #rearrange(change: (places: number[]) => void): void {
    const sources = this.#sources();
    const places = [...sources.keys()];
    change(places);
    const [first = "", ...later] = places.map((place) => sources[place] ?? "");
    this.#weights = later.length > 0 ? places.map((place) => this.#weights[place] ?? "") : [];
    this.#later = later;
    this.box.show(first);
    this.#changed();
  }

  #row({ name, weight }: Table, place: number): HTMLElement {
    const field = Object.assign(textField("1"), { value: weight, inputMode: "decimal" });
    field.ariaLabel = say("weight_of_file", { name });
    field.setAttribute("data-key", `weight-${place}`);
    on(field, {
      input: () => {
        this.#weights = [...this.#list.querySelectorAll("input")].map((input) => input.value);
        this.onChange(true);
      },
    });
    const action = (sign: string, words: Label, change: (places: number[]) => void) => {
      const act = () => {
        this.#rearrange(change);
        // It stays with the file that moved up, or goes to the one above that which was removed.
        const row = this.#list.children[Math.max(place - 1, 0)];
        (
          row?.querySelector<HTMLElement>("button:enabled") ?? this.box.buttons.querySelector("button")
        )?.focus();
      };
      const title = say(words, { name });
      return button(sign, act, { class: "quiet", "aria-label": title, title });
    };
    const up = action("↑", "move_file_up", (places) => places.splice(place - 1, 2, place, place - 1));
    up.disabled = place === 0;
    const remove = action("✕", "remove_named", (places) => places.splice(place, 1));
    return el("li", {}, el("bdi", {}, name), field, up, remove);
  }
}
