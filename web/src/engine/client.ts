/** The engine and the coach, which run in a worker. */

import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { SettingsStore } from "../store/settings";
import { language, t } from "../words";
import { connect, type WorkerHandle } from "../workers";
import type { Engine } from "./worker";

const BYTES_WITHOUT_TABLE = 60e6;

/** Takes the share of the work that is done. Returns false if the result is no longer wanted. */
export type OnProgress = (share: number) => boolean;

export class EngineNotLoaded extends Error {}
export class NetworkNotLoaded extends EngineNotLoaded {}

export class EngineClient {
  readonly isLoaded = signal(false);
  /** How many questions it has answered. */
  readonly answers = signal(0);
  private loading: Promise<WorkerHandle<Engine>> | null = null;
  private openQuestions = 0;

  constructor(private readonly settings: SettingsStore) {}

  /** After a failure, the next call tries again. */
  load(): Promise<WorkerHandle<Engine>> {
    this.loading ??= this.start();
    return this.loading;
  }

  async ask<T>(question: (engine: Remote<Engine>) => Promise<T>): Promise<T> {
    const worker = await this.load();
    void worker.remote.setLanguage(language.peek());
    void worker.remote.setEngineView(this.settings.value.view === "engine");
    this.openQuestions++;
    try {
      const answer = await question(worker.remote);
      this.answers.value++;
      return answer;
    } catch (error) {
      if (error instanceof Error && error.name === "NetworkNotLoaded") {
        throw new NetworkNotLoaded(t().engineNotLoaded, { cause: error });
      }
      // A WebAssembly module that has trapped, as when memory runs out, cannot be used again.
      if (error instanceof Error && error.name === "RuntimeError") this.stop(worker);
      throw error;
    } finally {
      this.openQuestions--;
    }
  }

  /** Ends an idle engine that holds a small board's table, since WebAssembly memory never shrinks. */
  async freeMemory(): Promise<void> {
    const worker = this.isLoaded.peek() && (await this.load());
    const hasTable = worker && (await worker.remote.bytes()) > BYTES_WITHOUT_TABLE;
    if (hasTable && this.openQuestions === 0) this.stop(worker);
  }

  private async start(): Promise<WorkerHandle<Engine>> {
    const worker = connect<Engine>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    try {
      await Promise.race([worker.remote.load(), worker.broken]);
    } catch (cause) {
      this.stop(worker);
      throw new EngineNotLoaded(t().engineNotLoaded, { cause });
    }
    this.isLoaded.value = true;
    return worker;
  }

  private stop(worker: WorkerHandle<Engine>): void {
    worker.stop();
    this.loading = null;
    this.isLoaded.value = false;
  }
}
