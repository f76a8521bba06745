import { type Remote, wrap } from "comlink";
import { t } from "./words";

export interface Started<T> {
  remote: Remote<T>;
  /** Rejects if the worker's script cannot be loaded, in which case no call would ever return. */
  broken: Promise<never>;
  stop(): void;
}

export function started<T>(worker: Worker): Started<T> {
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (event) => reject(new Error(event.message ?? t().notLoaded)));
  });
  return { remote: wrap<T>(worker), broken, stop: () => worker.terminate() };
}
