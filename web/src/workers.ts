/** Starting and ending workers. */

import { type Remote, wrap } from "comlink";
import type { LanguageCode } from "../wasm/game";
import { language, t } from "./words";

export interface WorkerHandle<T> {
  remote: Remote<T>;
  /** Rejects if the worker's script cannot be loaded, or it is stopped. No call would then ever return. */
  broken: Promise<never>;
  stop(): void;
}

export function connect<T>(worker: Worker): WorkerHandle<T> {
  let fail = (_error: Error): void => {};
  const broken = new Promise<never>((_, reject) => {
    fail = reject;
  });
  // It matters only to a call that is waiting.
  broken.catch(() => {});
  worker.addEventListener("error", (event) => fail(new Error(event.message ?? t().notLoaded)));
  const stop = (): void => {
    worker.terminate();
    fail(new Error(t().notLoaded));
  };
  return { remote: wrap<T>(worker), broken, stop };
}

interface Loadable {
  load(language: LanguageCode): Promise<void>;
}

/** Loads a worker's module for some work. The worker then ends, which frees what a large file took. */
export async function borrow<W extends Loadable, T>(
  worker: Worker,
  work: (remote: Remote<W>) => Promise<T>,
): Promise<T> {
  const { remote, broken, stop } = connect<W>(worker);
  try {
    await Promise.race([(remote as Loadable).load(language.peek()), broken]).catch((cause: unknown) => {
      throw new Error(t().notLoaded, { cause });
    });
    return await work(remote);
  } finally {
    stop();
  }
}

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(url: string): string | null }): unknown;
}

/** The content security policy refuses any string as a script's address. This allows the page's own. */
export function allowOwnWorkers(): void {
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  trustedTypes?.createPolicy("default", {
    createScriptURL: (url) => (new URL(url, location.href).origin === location.origin ? url : null),
  });
}
