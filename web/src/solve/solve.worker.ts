import type { PlayView, ShotsView, SolveView } from "../../generated/solve.js";
import init, { randomCase, Solver } from "../../generated/solve.js";
import type { Task } from "../core/messages.ts";
import { serve } from "../core/serve.ts";
import { type Progress, watcherFor } from "../core/watcher.ts";
import type { Lang } from "../ui/words.ts";

export type Game = "archery" | "tournament";

interface Question {
  game: Game;
  content: Blob;
  index: number;
  settings: Record<string, string>;
  lang: Lang;
}

let made: Solver | undefined;

/** The core has not loaded yet when this module runs. */
function solver(): Solver {
  made ??= new Solver();
  return made;
}

const jobs = {
  async solve({ game, content, index, settings, lang }: Question, task: Task<Progress>): Promise<SolveView> {
    const bytes = new Uint8Array(await content.arrayBuffer());
    return JSON.parse(
      game === "archery"
        ? solver().archery(bytes, index, JSON.stringify(settings), lang, watcherFor(task))
        : solver().tournament(bytes, index, lang, watcherFor(task)),
    );
  },

  /** The plainest text of the case that was solved last. */
  text({ game, settings }: Pick<Question, "game" | "settings">): string | undefined {
    return game === "archery" ? solver().archeryText(JSON.stringify(settings)) : solver().tournamentText();
  },

  random: (game: Game): string => randomCase(game, Math.random() * 2 ** 32),

  shoot({ plan, lang }: { plan: number[]; lang: Lang }): ShotsView | null {
    return JSON.parse(solver().shoot(BigUint64Array.from(plan, BigInt), lang) ?? "null");
  },

  play({ plan, lang }: { plan: number[]; lang: Lang }): PlayView | null {
    return JSON.parse(solver().play(Uint32Array.from(plan), lang) ?? "null");
  },
};

export type SolveJobs = typeof jobs;
serve(jobs, init());
