// The Field screen: entries in, and the best allocation, the user's own and the standings out.

import example from "../../../examples/castles.csv";
import type { FieldSummary } from "../../generated/field.js";
import { Draft } from "../shell/drafts.ts";
import { leaveLink, linkTo, type Shared } from "../shell/links.ts";
import type { Screen } from "../shell/screen.ts";
import { wholeNumber } from "../ui/counters.ts";
import { el } from "../ui/dom.ts";
import { copyButton } from "../ui/export.ts";
import { failureBox, type Settings } from "../ui/messages.ts";
import { label, lang, onLangChange } from "../ui/words.ts";
import { BestPanel } from "./best.ts";
import { ComparisonPanel } from "./comparison.ts";
import { compiledCore } from "./core.ts";
import { Downloads } from "./downloads.ts";
import { EntryFiles } from "./files.ts";
import { OwnPanel } from "./own.ts";
import { ReadingPanel } from "./reading.ts";
import { FieldSettings } from "./settings.ts";
import { StandingsPanel } from "./standings.ts";
import { FieldWorkers } from "./workers.ts";

/** Each reading starts new workers, so it waits for a pause in the typing. */
const PAUSE_MS = 250;

/** What a draft holds besides the text and the choices, and a link does not. */
const UNSHARED = { file: "", laterFiles: "", fileWeights: "", own: "", kept: "" };

const parseAllocation = (text: string) => text.split(",").filter(Boolean).map(wholeNumber);

export function fieldScreen(): Screen {
  return new FieldScreen();
}

class FieldScreen implements Screen {
  readonly element: HTMLElement;
  readonly #settings = new FieldSettings(() => this.#edit());
  readonly #draft = new Draft("field", { text: example, ...UNSHARED, ...this.#choices() });
  readonly #files = new EntryFiles(
    (isTyping) => this.#changeFiles(isTyping),
    () => this.#settings.clearCorrections(),
  );
  readonly #share = copyButton(label("copy_link"), () =>
    linkTo("field", this.#files.box.text, this.#choices()),
  );
  readonly #reading = new ReadingPanel(
    (settings) => this.#choose(settings),
    (file) => this.#chooseFile(file),
  );
  readonly #downloads = new Downloads();
  readonly #best = new BestPanel(this.#settings.aim, () => this.#offerFindings());
  readonly #own = new OwnPanel(
    (allocation) => this.#editOwn(allocation),
    () => this.#keepOwn(),
  );
  readonly #comparison = new ComparisonPanel({
    edit: (allocation) => {
      this.#editOwn(allocation);
      this.#own.focus();
    },
    remove: (place) => {
      this.#setKept(this.#kept.filter((_, other) => other !== place));
      // No button will take the place of the last.
      if (place === this.#kept.length) this.#own.keep.focus();
    },
  });
  readonly #standings = new StandingsPanel(this.#downloads.element, () => this.#showOwn());
  readonly #results: HTMLElement;
  #workers: FieldWorkers | undefined;
  #field: FieldSummary | null = null;
  /** As the user set it, and as it is shown. They differ if it does not fit the field. */
  #allocation = { given: [] as number[], shown: [] as number[] };
  /** The allocations that the user has set aside to compare. */
  #kept: number[][] = [];
  /** The place of the file whose table the user chose to see. */
  #shownFile: number | undefined;
  /** A link's entries are not the draft until they are edited. */
  #showsLink = false;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    const heading = el("div", { class: "row" }, el("h2", {}, label("entries_heading")), this.#share);
    const entries = el("section", { class: "panel" }, heading, this.#files.element, this.#settings.element);
    const allocations = el("div", { class: "split allocations" }, this.#best.element, this.#own.element);
    this.#results = el(
      "div",
      { class: "stack", hidden: true },
      allocations,
      this.#comparison.element,
      this.#best.backtest.element,
      this.#standings.element,
      this.#best.zones.element,
    );
    this.element = el(
      "div",
      { class: "screen field" },
      el(
        "div",
        { class: "intro" },
        el("h1", {}, label("field_heading")),
        el("p", {}, label("field_problem")),
      ),
      el("div", { class: "split entries" }, entries, this.#reading.element),
      this.#results,
    );
    this.#files.box.acceptDrops(this.element);
    onLangChange(() => this.#reword());
  }

  async open(shared: Shared | undefined): Promise<void> {
    const draft = shared ? { ...shared.options, text: shared.text, ...UNSHARED } : this.#draft.load();
    const choices: Record<string, string> = draft;
    // An empty screen has time to spare for this. A failure shows when a file is read.
    compiledCore().catch(() => {});
    this.#showsLink = !!shared;
    this.#allocation.given = parseAllocation(draft.own);
    this.#kept = draft.kept.split(" ").filter(Boolean).map(parseAllocation);
    this.#shownFile = undefined;
    this.#settings.form.write(choices);
    await this.#files.restore(draft);
    this.#readAfter(0);
  }

  #choices() {
    return this.#settings.form.read();
  }

  #save(): void {
    if (this.#showsLink) return;
    const [own, kept] = [this.#allocation.given.join(), this.#kept.join(" ")];
    this.#draft.save({ ...this.#files.save(), ...this.#choices(), own, kept });
  }

  #edit(pause = PAUSE_MS): void {
    leaveLink();
    this.#showsLink = false;
    this.#save();
    this.#readAfter(pause);
  }

  #changeFiles(isTyping: boolean): void {
    this.#shownFile = undefined;
    this.#edit(isTyping ? PAUSE_MS : 0);
  }

  #chooseFile(file: number): void {
    this.#shownFile = file;
    if (this.#workers) void this.#showReading(this.#workers);
  }

  #choose(settings: Settings): void {
    this.#settings.form.write({ ...this.#settings.form.read(), ...settings });
    this.#edit();
  }

  #editOwn(allocation: number[]): void {
    this.#allocation.given = allocation;
    this.#save();
    this.#showOwn();
  }

  #keepOwn(): void {
    const { shown } = this.#allocation;
    if (!this.#kept.some((kept) => kept.join() === shown.join())) this.#setKept([...this.#kept, shown]);
    this.#comparison.element.scrollIntoView({ block: "nearest" });
  }

  #setKept(kept: number[][]): void {
    this.#kept = kept;
    this.#save();
    this.#offerFindings();
  }

  #readAfter(milliseconds: number): void {
    this.#workers?.terminateAll();
    this.#workers = undefined;
    this.#share.disabled = !this.#files.onlyText;
    this.#settings.disableIdle();
    this.#reading.wait();
    this.#results.setAttribute("aria-busy", "true");
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#read(), milliseconds);
  }

  async #read(): Promise<void> {
    const workers = new FieldWorkers(this.#files.tables, this.#settings.form.inForce());
    this.#workers = workers;
    this.#field = null;
    if (!this.#files.isEmpty) workers.prepareSearcher();
    await this.#showReading(workers);
    if (workers !== this.#workers) return;
    this.#results.removeAttribute("aria-busy");
    this.#results.hidden = !this.#field;
    if (!this.#field) return;
    this.#own.clear();
    this.#best.start(workers, !!this.#choices().robust);
    this.#standings.start(workers);
  }

  async #showReading(workers: FieldWorkers): Promise<void> {
    if (this.#files.isEmpty) {
      this.#settings.show({ field: null, worksheets: [], worksheet: null });
      this.#reading.showInstead(label("entries_awaited"));
      return;
    }
    try {
      const view = await workers.reader("reading", { file: this.#shownFile, lang: lang() });
      this.#field = view.field;
      this.#settings.show(view);
      this.#reading.show(
        view,
        this.#files.tables.map(({ name }) => name),
      );
    } catch (error) {
      const box = failureBox(error);
      if (box) this.#reading.showInstead(box);
    }
  }

  async #reword(): Promise<void> {
    const { tables, fileNames } = this.#files;
    this.#files.showList();
    // Among several files, the core knows pasted text by a name in the language that was in use.
    if (tables.length > Math.max(fileNames.length, 1)) return this.#readAfter(0);
    if (this.#workers) await this.#showReading(this.#workers);
    this.#standings.reword();
    this.#showOwn();
  }

  #showOwn(): void {
    if (!this.#workers || !this.#field) return;
    const scorer = this.#standings.isReady ? this.#workers.ranker : this.#workers.reader;
    this.#allocation.shown = this.#own.show(this.#field, this.#allocation.given, scorer);
    this.#best.redraw(this.#allocation.shown);
    this.#offerFindings();
  }

  #offerFindings(): void {
    const { robust, top } = this.#choices();
    this.#own.offer(this.#best.allocation, !!robust);
    if (!this.#workers || !this.#field) return;
    const findings = {
      workers: this.#workers,
      own: this.#allocation.shown,
      kept: this.#kept,
      hasBest: !!this.#best.allocation,
      hasStandings: this.#standings.isReady,
    };
    this.#downloads.offer({ ...findings, fileNames: this.#files.fileNames });
    this.#comparison.show(findings, !!top && !robust);
  }
}
