/** Starting the workers of the engine and the solver. */

import { type Remote, wrap } from "comlink";
import { t } from "./words";

export interface WorkerHandle<T> {
  remote: Remote<T>;
  /** Rejects if the worker's script cannot be loaded, in which case no call would ever return. */
  broken: Promise<never>;
  stop(): void;
}

export function connect<T>(worker: Worker): WorkerHandle<T> {
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (event) => reject(new Error(event.message ?? t().notLoaded)));
  });
  return { remote: wrap<T>(worker), broken, stop: () => worker.terminate() };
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
