/** What the page tells the user apart from any screen. */

import { signal } from "@preact/signals";
import { route } from "../route";

export interface Notice {
  text: string;
  action?: { label: string; run(): void };
  /** Until it is closed, or another takes its place. */
  stays?: boolean;
  isError?: boolean;
}

const MILLISECONDS_SHOWN = 8000;

export const notice = signal<Notice | null>(null);
/** For screen readers only. */
export const announcement = signal({ text: "", count: 0 });

// An error is about the screen that it came on.
route.subscribe(() => {
  if (notice.peek()?.isError) notice.value = null;
});

export function notify(shown: Notice): void {
  notice.value = shown;
  if (shown.stays) return;
  setTimeout(() => {
    if (notice.value === shown) notice.value = null;
  }, MILLISECONDS_SHOWN);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function showError(what: string, error: unknown): void {
  notify({ text: `${what}: ${messageOf(error)}`, stays: true, isError: true });
}

export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}
