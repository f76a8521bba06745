import { effect, type Signal, signal } from "@preact/signals";

/** A signal that outlasts a reload of this tab, where the browser allows it. */
export function remembered<T>(name: string, first: T): Signal<T> {
  const key = `tilt2048 ${name}`;
  const state = signal(first);
  try {
    state.value = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? first;
  } catch {
    // It starts afresh.
  }
  effect(() => {
    const text = JSON.stringify(state.value);
    try {
      sessionStorage.setItem(key, text);
    } catch {
      // It lasts until the reload.
    }
  });
  return state;
}
