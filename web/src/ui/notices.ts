/** Messages that belong to no screen: the toast, announcements for a screen reader, and copied text. */

import { computed, signal } from "@preact/signals";
import { address, type Router } from "../route";
import { formatNumber, t } from "../words";

interface Notice {
  text: string;
  action?: { label: string; run(): void };
  /** It is shown until it is closed or replaced, and not just for a few seconds. */
  stays?: boolean;
  isBrief?: boolean;
  isError?: boolean;
  cause?: unknown;
}

const MILLISECONDS_SHOWN = 8000;
/** Some chat programs cut a message here. */
const CHAT_CHARACTERS = 2000;

export class Notices {
  readonly toast = signal<Notice | null>(null);
  /** A notice that waits under the passing ones until it is closed. It is worded when it is shown. */
  private readonly standing = signal<(() => Notice) | null>(null);
  readonly shown = computed(() => this.toast.value ?? this.standing.value?.() ?? null);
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
    const shownFor = notice.isBrief ? MILLISECONDS_SHOWN / 2 : MILLISECONDS_SHOWN;
    if (!notice.stays) setTimeout(() => this.toast.value === notice && this.close(), shownFor);
  }

  showError(what: string, error: unknown): void {
    this.show({ text: `${what}: ${messageOf(error)}`, stays: true, isError: true, cause: error });
  }

  showStanding(notice: () => Notice): void {
    this.standing.value = notice;
  }

  /** Takes back an error of this kind, which no longer holds. */
  withdraw(kind: new () => Error): void {
    if (this.toast.peek()?.cause instanceof kind) this.close();
  }

  /** Runs an action. If it fails, the error is shown after the words `failure`. */
  async attempt(failure: string, action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.showError(failure, error);
    }
  }

  /** Sends the address of a place in the app through the share sheet, or else copies it. */
  async share(fragment: string, message = ""): Promise<void> {
    const lead = message && `${message}\n`;
    try {
      // Given a text and an address apart, some apps take only one of them.
      await navigator.share(lead ? { text: lead + address(fragment) } : { url: address(fragment) });
    } catch (error) {
      if (!(error instanceof Error && error.name === "AbortError")) await this.copyLink(fragment, lead);
    }
  }

  /** Copies the address of a place in the app, after any `lead`. */
  async copyLink(fragment: string, lead = ""): Promise<void> {
    const text = lead + address(fragment);
    try {
      await navigator.clipboard.writeText(text);
      const isLong = text.length > CHAT_CHARACTERS;
      this.show(
        isLong ? { text: t().copiedLong(formatNumber(text.length)) } : { text: t().copied, isBrief: true },
      );
    } catch {
      this.uncopied.value = text;
    }
  }

  close(): void {
    if (!this.toast.peek()) this.standing.value = null;
    this.toast.value = null;
  }

  announce(text: string): void {
    this.announcement.value = { text, count: this.announcement.peek().count + 1 };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
