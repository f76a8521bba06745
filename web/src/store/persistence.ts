import { signal } from "@preact/signals";

/** Whether the browser has promised not to clear the store when it is short of room. */
export const isPersistent = signal(false);

// Over plain HTTP there is none.
const storage: StorageManager | undefined = navigator.storage;

function note(answer: Promise<boolean> | undefined): void {
  answer?.then(
    (is) => {
      isPersistent.value = is;
    },
    () => {},
  );
}

note(storage?.persisted());

export function askToPersist(): void {
  if (!isPersistent.peek()) note(storage?.persist());
}
