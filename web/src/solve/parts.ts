// What each game brings to the Solve screen.

import type { Background } from "../core/background.ts";
import type { Form } from "../ui/forms.ts";
import type { Game, SolveJobs } from "./solve.worker.ts";

export type Solver = Background<SolveJobs>;

export interface Parts<Case> {
  game: Game;
  example: string;
  /** The height of the text, in lines. */
  rows: number;
  controls(onEdit: (edited: Case) => void): Controls<Case>;
  /** Settings for reading and solving, which links and drafts carry. */
  rules(onChange: () => void): { element?: HTMLDetailsElement; form: Form<string> };
  practice(solver: Solver, onPlan: (plan: number[]) => void): Practice<Case>;
}

export interface Controls<Case> {
  readonly element: HTMLElement;
  show(shown: Case): void;
}

export interface Practice<Case> {
  readonly element: HTMLElement;
  /** Shows a plan for the solver's last case. Returns the sentence that sums it up. */
  show(plan: number[], controls: Case | null): Promise<string>;
}
