import { type Signal, signal } from "@preact/signals";

const STORES = {
  tab: ["sessionStorage"],
  // Each tab keeps its own, and a new tab starts with the latest of any.
  browser: ["sessionStorage", "localStorage"],
} as const;

/** A signal that outlasts a reload of this tab, or the tab itself, where the browser allows it. */
export function storedSignal<T>(name: string, first: T, lifetime: keyof typeof STORES = "tab"): Signal<T> {
  const key = `tilt2048 ${name}`;
  const stores = STORES[lifetime];
  const recalled = stores.map((store) =>
    unlessRefused(() => JSON.parse(window[store].getItem(key) ?? "null")),
  );
  const state = signal<T>(recalled.find((value) => value !== null) ?? first);
  const write = (value: T, to: readonly (typeof stores)[number][]): void => {
    for (const store of to) unlessRefused(() => window[store].setItem(key, JSON.stringify(value)));
  };
  let last = state.peek();
  // A value that came from another tab is copied to this one, so that their later changes stay apart.
  if (last !== first) write(last, STORES.tab);
  state.subscribe((value) => {
    if (value !== last) write(value, stores);
    last = value;
  });
  return state;
}

/** A list in local storage, which all tabs share. */
export class SharedList<T> {
  readonly items: Signal<T[]>;
  /** False if the browser refused the latest change, which then lasts only as long as the page. */
  readonly isSaved = signal(true);
  private readonly key: string;

  constructor(name: string) {
    this.key = `tilt2048 ${name}`;
    this.items = signal(this.read());
    addEventListener("storage", ({ key }) => {
      if (key === this.key) this.items.value = this.read();
    });
  }

  update(change: (items: T[]) => T[]): void {
    // A page that was frozen in the background has not heard of other tabs' changes.
    this.items.value = change(this.isSaved.peek() ? this.read() : this.items.peek());
    const text = JSON.stringify(this.items.peek());
    this.isSaved.value = unlessRefused(() => localStorage.setItem(this.key, text)) !== null;
  }

  private read(): T[] {
    const stored: unknown = unlessRefused(() => JSON.parse(localStorage.getItem(this.key) ?? "[]"));
    return Array.isArray(stored) ? stored : [];
  }
}

/** Reads and removes a value that an older release kept for this tab. */
export function takeFromTab<T>(name: string): T | null {
  const key = `tilt2048 ${name}`;
  return unlessRefused(() => {
    const text = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return JSON.parse(text ?? "null");
  });
}

function unlessRefused<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}
