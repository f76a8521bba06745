/** Messages that belong to no screen: the toast, and announcements for a screen reader. */

import { signal } from "@preact/signals";
import type { Router } from "../route";

interface Notice {
  text: string;
  action?: { label: string; run(): void };
  /** It is shown until it is closed or replaced, and not just for a few seconds. */
  stays?: boolean;
  isError?: boolean;
}

const MILLISECONDS_SHOWN = 8000;

export class Notices {
  readonly toast = signal<Notice | null>(null);
  readonly announcement = signal({ text: "", count: 0 });

  constructor(router: Router) {
    // An error is about the screen that it came on.
    router.route.subscribe(() => {
      if (this.toast.peek()?.isError) this.close();
    });
  }

  show(notice: Notice): void {
    this.toast.value = notice;
    if (!notice.stays) setTimeout(() => this.toast.value === notice && this.close(), MILLISECONDS_SHOWN);
  }

  showError(what: string, error: unknown): void {
    this.show({ text: `${what}: ${messageOf(error)}`, stays: true, isError: true });
  }

  close(): void {
    this.toast.value = null;
  }

  announce(text: string): void {
    this.announcement.value = { text, count: this.announcement.peek().count + 1 };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
