// The Check screen. Code runs only when the user presses Check.

import { Terminated } from "../core/background.ts";
import { Draft } from "../shell/drafts.ts";
import { leaveLink, linkTo, type Shared } from "../shell/links.ts";
import type { Screen } from "../shell/screen.ts";
import { type Child, el, fill, on } from "../ui/dom.ts";
import { type Label, label } from "../ui/words.ts";
import { Checker } from "./checker.ts";
import { EXAMPLES } from "./examples.ts";
import { CodeForm } from "./form.ts";
import { bytesToDownload, isRunnable, runtimesOf } from "./host/downloads.ts";
import { CASES_OFFERED, otherWays } from "./other-ways.ts";
import { megabytes, ResultPanel } from "./result.ts";
import type { BrowserError, Game, Report, Subject } from "./types.ts";

/** Far more than any solution, and little enough for the editor and for a draft. */
const LONGEST_CODE = 1 << 20;
/** A notebook holds its pictures too. */
const LARGEST_FILE = 16 << 20;
const PAUSE_MS = 250;
/** A download smaller than this is not worth a warning. */
const NOTABLE_BYTES = 1e6;

const draft = new Draft("check", {
  text: EXAMPLES[0].text,
  file: "",
  language: "",
  game: "",
  extent: "usual",
  limitSeconds: 10,
});

function isWhole(recognised: Partial<Subject>): recognised is Subject {
  return Boolean(recognised.language && recognised.game);
}

class CheckScreen implements Screen {
  readonly element: HTMLElement;
  readonly #form: CodeForm;
  readonly #result: ResultPanel;
  readonly #problem = el("p");
  /** The code and settings of the check that is running or shown. */
  #checked = "";
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** Counts the changes and the checks, so that a late answer about an earlier one is dropped. */
  #turns = { change: 0, check: 0 };

  constructor(
    private readonly checker: Checker,
    languages: string[],
  ) {
    this.#form = new CodeForm(languages, {
      onChange: () => this.#onChange(),
      onSubmit: () => void this.#check(),
      onFile: (file) => void this.#openFile(file),
      onPaste: () => void this.#unwrapPost(),
      link: () => {
        const { text, file, language, game } = this.#form.code;
        return linkTo("check", text, { file, language, game });
      },
    });
    this.#result = new ResultPanel((line) => this.#form.editor.selectLine(line));
    const intro = [el("h1", {}, label("check_heading")), el("p", {}, label("check_intro")), this.#problem];
    this.element = el(
      "div",
      { class: "screen check" },
      el("div", { class: "intro" }, ...intro),
      el("div", { class: "split" }, this.#form.element, this.#result.element),
    );
    this.#showProblem("archery");
    on(this.element, {
      dragover: (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
      drop: (event) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        void this.#openFile(file);
      },
    });
  }

  open(shared: Shared | undefined): void {
    const saved = draft.load();
    const { file = "", language = "", game = "" } = shared?.options ?? {};
    this.#form.code = shared ? { text: shared.text, file, language, game } : saved;
    this.#form.settings = saved;
    if (shared) this.#form.showNote(label("check_from_link"));
    this.#forgetCheck();
    void this.#recognise();
  }

  get #current(): string {
    return JSON.stringify([this.#form.code, this.#form.settings]);
  }

  #onChange(): void {
    leaveLink();
    draft.save({ ...this.#form.code, ...this.#form.settings });
    this.#result.isStale = this.#checked !== "" && this.#checked !== this.#current;
    this.#turns.change++;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#recognise(), PAUSE_MS);
  }

  #forgetCheck(): void {
    if (this.#result.state === "running") this.checker.stop();
    this.#turns.check++;
    this.#checked = "";
    this.#result.show("ready");
  }

  async #openFile(file: File): Promise<void> {
    const refuse = (why: Label) => this.#form.showNote(label(why, { name: file.name }));
    if (file.size > LARGEST_FILE) return refuse("check_file_too_large");
    // A folder cannot be read.
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const text = bytes && (await this.checker.questions.call("decode", new Uint8Array(bytes)));
    if (text === undefined || text.includes("\0")) return refuse("check_not_source");
    const listings = await this.checker.questions.call("listings", { file: file.name, text });
    // A post gives its failed attempts first.
    const last = listings?.at(-1);
    if (listings && !last) return refuse("check_none_in_document");
    if (text.length > LONGEST_CODE && !last) return refuse("check_file_too_large");
    this.#forgetCheck();
    if (listings && last) this.#form.showListing(last, listings);
    else this.#form.replace(text, file.name);
  }

  /** Takes the code out of pasted Markdown. Undo brings back what was pasted. */
  async #unwrapPost(): Promise<void> {
    const { text } = this.#form.code;
    if (!/^ {0,3}```/m.test(text)) return;
    const listings = await this.checker.questions.call("listings", { file: "post.md", text });
    const last = listings?.at(-1);
    if (listings && last && text === this.#form.code.text) this.#form.showListing(last, listings);
  }

  /** Shows what the code is, and, unless a check has the panel, what will come of checking it. */
  async #recognise(): Promise<Partial<Subject>> {
    clearTimeout(this.#pause);
    const turn = ++this.#turns.change;
    const recognised = await this.checker.questions.call("recognise", this.#form.code);
    const outlook = await this.#outlook(recognised);
    if (turn !== this.#turns.change) return recognised;
    this.#form.showRecognised(recognised);
    if (recognised.game) this.#showProblem(recognised.game);
    const isElsewhere = isWhole(recognised) && !isRunnable(recognised.language);
    // A report stays while its code is being mended, but not once that is gone.
    if (this.#result.state !== "running" && (isElsewhere || !recognised.language)) this.#checked = "";
    if (!this.#checked) this.#result.show(isElsewhere ? "elsewhere" : "ready", ...outlook);
    return recognised;
  }

  async #outlook(recognised: Partial<Subject>): Promise<Child[]> {
    const { text } = this.#form.code;
    const say = (name: Label, blanks = {}) => el("p", {}, label(name, blanks));
    if (!text.trim()) return [say("check_empty")];
    if (!isWhole(recognised)) return [say(recognised.language ? "check_which_game" : "check_which_language")];
    const { language } = recognised;
    if (!isRunnable(language))
      return [say("check_not_runnable", { language }), await this.#otherWays(recognised)];
    const bytes = await bytesToDownload(runtimesOf(language));
    const size = label("check_will_download", { language, megabytes: megabytes(bytes) });
    return [
      say(EXAMPLES.some((example) => example.text === text) ? "check_example_ready" : "check_ready"),
      bytes > NOTABLE_BYTES && el("p", { class: "aside" }, size),
    ];
  }

  async #otherWays(subject: Subject): Promise<HTMLElement> {
    const { game } = subject;
    const cases = await this.checker.questions.call("revealing", { game, count: CASES_OFFERED[game] });
    return otherWays(subject, cases, () => this.#form.code.text);
  }

  #showProblem(game: Game): void {
    fill(this.#problem, el("strong", {}, label(`check_${game}_title`)), " ", label(`check_${game}_problem`));
  }

  async #check(): Promise<void> {
    this.#forgetCheck();
    const turn = this.#turns.check;
    const [{ text }, settings, current] = [this.#form.code, this.#form.settings, this.#current];
    const subject = await this.#recognise();
    if (turn !== this.#turns.check) return;
    this.#result.reveal();
    if (!isWhole(subject) || !isRunnable(subject.language)) {
      return this.#result.announce(this.#result.element.querySelector(".stack > p")?.textContent ?? "");
    }
    this.#checked = current;
    const request = {
      ...subject,
      language: subject.language,
      text,
      ...settings,
      cores: navigator.hardwareConcurrency,
    };
    let result: Report | BrowserError;
    try {
      result = await this.checker.check(
        request,
        this.#result.showProgress(subject, () => this.#stop()),
      );
    } catch (error) {
      if (error instanceof Terminated) return;
      this.checker.stop();
      result = { browserError: "not_run", cause: String(error) };
    }
    const hasVerdict = "outcome" in result && result.outcome !== null;
    const ways = hasVerdict ? undefined : await this.#otherWays(subject).catch(() => undefined);
    if (turn !== this.#turns.check) return;
    const folded = ways && el("details", {}, el("summary", {}, label("check_other_ways")), ways);
    if ("browserError" in result) this.#result.showBrowserError(subject, result, folded);
    else this.#result.showReport(subject, result, folded);
    this.#result.isStale = current !== this.#current;
  }

  #stop(): void {
    this.#forgetCheck();
    this.#result.show("stopped", el("p", {}, label("check_stopped")));
    this.#result.announce(label("check_stopped"));
  }
}

export async function checkScreen(): Promise<Screen> {
  const checker = new Checker();
  const languages = await checker.questions.call("languages", undefined);
  // Those that run here come first.
  const rank = (language: string) => `${isRunnable(language) ? 0 : 1}${language}`;
  return new CheckScreen(
    checker,
    languages.sort((one, other) => (rank(one) < rank(other) ? -1 : 1)),
  );
}
