// The page's side of the checker.

import { Background } from "../core/background.ts";
import type { CheckJobs } from "./check.worker.ts";
import { Sandbox } from "./sandbox/embed.ts";
import type { BrowserError, CheckRequest, Progress, Report } from "./types.ts";

export class Checker {
  /** Quick questions have a worker of their own, which a Stop does not end. */
  readonly questions = new Background<CheckJobs>("check");
  readonly #checks = new Background<CheckJobs>("check");
  readonly #sandbox = new Sandbox();

  /** @throws {Terminated} On `stop`. */
  async check(request: CheckRequest, show: (progress: Progress) => void): Promise<Report | BrowserError> {
    const onProgress = (progress: Progress | "needs_sandbox") => {
      if (progress !== "needs_sandbox") return show(progress);
      const port = this.#sandbox.open();
      // If this fails, so does the check.
      this.#checks.call("connect", port, { transfer: [port] }).catch(() => {});
    };
    const result = await this.#checks.call("check", request, { onProgress });
    if ("browserError" in result) this.stop();
    return result;
  }

  /** Ends the download, the compiler or the solution, whichever is at work. */
  stop(): void {
    this.#checks.terminate();
    this.#sandbox.close();
  }
}
