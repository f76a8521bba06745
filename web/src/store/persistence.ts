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

let hasAsked = false;

/** Firefox asks the person, over the board. So this is for the end of a game, and once in a visit. */
export function askOnceToPersist(): void {
  if (!hasAsked) askToPersist();
  hasAsked = true;
}

export function askToPersist(): void {
  if (!isPersistent.peek()) note(storage?.persist());
}
