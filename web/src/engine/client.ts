/** The engine and the coach, which run in a worker. */

import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import { language, t } from "../words";
import { type Started, started } from "../workers";
import type { Engine } from "./worker";

const BYTES_WITHOUT_TABLE = 60e6;

export const isEngineLoaded = signal(false);

let loading: Promise<Started<Engine>> | null = null;
let openQuestions = 0;

/** After a failure, the next call tries again. */
export function loadEngine(): Promise<Started<Engine>> {
  loading ??= load();
  return loading;
}

async function load(): Promise<Started<Engine>> {
  const worker = started<Engine>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  try {
    await Promise.race([worker.remote.load(), worker.broken]);
  } catch (cause) {
    drop(worker);
    throw new Error(t().engineNotLoaded, { cause });
  }
  isEngineLoaded.value = true;
  return worker;
}

function drop(worker: Started<Engine>): void {
  worker.stop();
  loading = null;
  isEngineLoaded.value = false;
}

export async function ask<T>(question: (engine: Remote<Engine>) => Promise<T>): Promise<T> {
  const worker = await loadEngine();
  void worker.remote.setLanguage(language.peek());
  openQuestions++;
  try {
    return await question(worker.remote);
  } catch (error) {
    // A module that has trapped, as for want of memory, is in no state to go on.
    if (error instanceof Error && error.name === "RuntimeError") drop(worker);
    throw error;
  } finally {
    openQuestions--;
  }
}

/** Ends an idle engine that has grown by a table, since a module gives back no memory otherwise. */
export async function makeRoom(): Promise<void> {
  const worker = isEngineLoaded.peek() && (await loadEngine());
  if (worker && (await worker.remote.bytes()) > BYTES_WITHOUT_TABLE && openQuestions === 0) drop(worker);
}
