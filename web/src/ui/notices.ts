/** Messages that belong to no screen: the toast, announcements for a screen reader, and copied text. */

import { signal } from "@preact/signals";
import type { Router } from "../route";
import { formatNumber, t } from "../words";

interface Notice {
  text: string;
  action?: { label: string; run(): void };
  /** It is shown until it is closed or replaced, and not just for a few seconds. */
  stays?: boolean;
  isError?: boolean;
}

const MILLISECONDS_SHOWN = 8000;
/** Some chat programs cut a message here. */
const CHAT_CHARACTERS = 2000;

export class Notices {
  readonly toast = signal<Notice | null>(null);
  readonly announcement = signal({ text: "", count: 0 });
  /** A text that the browser refused to copy. A dialog shows it, for the user to copy. */
  readonly uncopied = signal<string | null>(null);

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

  /** Runs an action. If it fails, the error is shown after the words `failure`. */
  async attempt(failure: string, action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.showError(failure, error);
    }
  }

  /** Copies the address of a place in the app, after any `lead`. */
  async copyLink(fragment: string, lead = ""): Promise<void> {
    const text = lead + location.origin + location.pathname + fragment;
    try {
      await navigator.clipboard.writeText(text);
      const isLong = text.length > CHAT_CHARACTERS;
      this.show({ text: isLong ? t().copiedLong(formatNumber(text.length)) : t().copied });
    } catch {
      this.uncopied.value = text;
    }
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
