/** The workers of one search. They share no memory, which a static host could not allow. */

import type { Inquiry, Job, Rows } from "../../wasm/solver";
import { connect, type WorkerHandle } from "../workers";
import type { Helper } from "./worker";

/** Each worker needs its own memory, and a phone's further cores are slow. */
const MOST_WORKERS = 4;
/** A job that is no longer wanted may end in this time. After that, a new worker is quicker. */
const MILLISECONDS_OF_GRACE = 20;

interface Member extends WorkerHandle<Helper> {
  loaded: Promise<void>;
}

export class Crew {
  /** Is told how many more boards have been visited. */
  onNodes = (_nodes: number): void => {};
  private readonly members: Member[];
  private isEnded = false;

  constructor() {
    const length = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
    this.members = Array.from({ length }, () => this.hire());
  }

  /** Rejects if a worker cannot be loaded. */
  async ready(): Promise<void> {
    await Promise.all(this.members.map(({ loaded }) => loaded));
  }

  /** Answers the inquiry's open question. Returns false if it has none, or the crew has ended. */
  async answer(board: Rows, inquiry: Inquiry): Promise<boolean> {
    const jobs = inquiry.jobs(this.members.length);
    if (jobs.length === 0 || this.isEnded) return false;
    let isSettled = false;
    let settle = (): void => {};
    const graceEnded = new Promise<"late">((resolve) => {
      settle = () => setTimeout(resolve, MILLISECONDS_OF_GRACE, "late");
    });
    const work = async ({ remote, broken }: Member, job: Job): Promise<void> => {
      const found = await Promise.race([remote.answer(board, job), broken]);
      if (isSettled || !inquiry.take(job, found)) return;
      isSettled = true;
      settle();
    };
    await this.ready();
    await Promise.all(
      this.members.map(async (member, index) => {
        if ((await Promise.race([work(member, jobs[index] as Job), graceEnded])) !== "late") return;
        // Ending a worker is the only way to stop it.
        member.stop();
        if (!this.isEnded) this.members[index] = this.hire();
      }),
    );
    return true;
  }

  end(): void {
    this.isEnded = true;
    for (const member of this.members) member.stop();
  }

  private hire(): Member {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => typeof data === "number" && this.onNodes(data));
    const handle = connect<Helper>(worker);
    const loaded = Promise.race([handle.remote.load(), handle.broken]);
    // A failure is told once there is a job to do.
    loaded.catch(() => {});
    return { ...handle, loaded };
  }
}
