/** The engine and the coach, which run in a worker. */

import { signal } from "@preact/signals";
import { type Remote, transfer } from "comlink";
import openingUrl from "../../../src/ai/network/built_in/4x4-opening.net?url";
import moduleUrl from "../../wasm/engine_bg.wasm?url";
import type { SettingsStore } from "../store/settings";
import { language, t } from "../words";
import { connect, type WorkerHandle } from "../workers";
import type { Engine } from "./worker";

/** Takes the share of the work that is done. Returns false if the result is no longer wanted. */
export type OnProgress = (share: number) => boolean;

export class EngineNotLoaded extends Error {}
/** The engine has come, but not the network for some size other than 4×4. */
export class NetworkNotLoaded extends EngineNotLoaded {}

/** The low priority lets what play needs come first. */
async function bytesAt(url: string): Promise<ArrayBuffer> {
  return (await fetch(url, { priority: "low" })).arrayBuffer();
}

export class EngineClient {
  /** Whether all of the network for 4×4 has come. Hints on early boards need less. */
  readonly isLoaded = signal(false);
  /** How many questions it has answered. */
  readonly answers = signal(0);
  private starting: Promise<WorkerHandle<Engine>> | null = null;
  private openQuestions = 0;

  constructor(private readonly settings: SettingsStore) {}

  /** Gets the engine and the opening of its network. After a failure, the next call tries again. */
  start(): Promise<WorkerHandle<Engine>> {
    this.starting ??= this.startWorker();
    return this.starting;
  }

  /** Gets the rest of the network too. */
  async load(): Promise<void> {
    await this.call((engine) => engine.loadNetwork());
    this.isLoaded.value = true;
  }

  async ask<T>(question: (engine: Remote<Engine>) => Promise<T>): Promise<T> {
    // If this fails, the question fails too, or it does not need the network.
    if (!this.isLoaded.peek()) this.load().catch(() => {});
    const answer = await this.call(question);
    this.answers.value++;
    return answer;
  }

  private async call<T>(question: (engine: Remote<Engine>) => Promise<T>): Promise<T> {
    const worker = await this.start();
    void worker.remote.setLanguage(language.peek());
    void worker.remote.setEngineView(this.settings.value.view === "engine");
    this.openQuestions++;
    try {
      return await Promise.race([question(worker.remote), worker.broken]);
    } catch (error) {
      if (error instanceof Error && error.name === "NetworkNotLoaded") {
        throw new NetworkNotLoaded(t().engineNotLoaded, { cause: error });
      }
      if (error instanceof Error && error.name === "EngineNotLoaded") {
        throw new EngineNotLoaded(t().engineNotLoaded, { cause: error });
      }
      // A WebAssembly module that has trapped, as when memory runs out, cannot be used again.
      if (error instanceof Error && error.name === "RuntimeError") this.stop(worker);
      throw error;
    } finally {
      this.openQuestions--;
    }
  }

  /** Ends an idle engine that holds a table of perfect play, since WebAssembly memory never shrinks. */
  async freeMemory(): Promise<void> {
    if (!this.starting) return;
    // A download that is under way would count as an open question.
    await this.load().catch(() => {});
    const worker = await this.starting?.catch(() => null);
    const hasTable = worker && (await worker.remote.hasBuiltTable());
    if (hasTable && this.openQuestions === 0) this.stop(worker);
  }

  private async startWorker(): Promise<WorkerHandle<Engine>> {
    const worker = connect<Engine>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    try {
      // The worker could ask for these only once its own script had come.
      const files = await Promise.race([
        Promise.all([bytesAt(moduleUrl), bytesAt(openingUrl)]),
        worker.broken,
      ]);
      await Promise.race([worker.remote.load(transfer(files, files)), worker.broken]);
    } catch (cause) {
      this.stop(worker);
      throw new EngineNotLoaded(t().engineNotLoaded, { cause });
    }
    return worker;
  }

  private stop(worker: WorkerHandle<Engine>): void {
    worker.stop();
    this.starting = null;
    this.isLoaded.value = false;
  }
}
