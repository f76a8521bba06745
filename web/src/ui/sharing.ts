import { signal } from "@preact/signals";
import { formatNumber, t } from "../words";
import type { Notices } from "./notices";

/** Some chat programs cut a message here. */
const CHAT_CHARACTERS = 2000;

export class Sharing {
  /** A text that the browser refused to copy. A dialog shows it, for the user to copy. */
  readonly uncopied = signal<string | null>(null);

  constructor(private readonly notices: Notices) {}

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      const isLong = text.length > CHAT_CHARACTERS;
      this.notices.show({ text: isLong ? t().copiedLong(formatNumber(text.length)) : t().copied });
    } catch {
      this.uncopied.value = text;
    }
  }

  copyLink(fragment: string): Promise<void> {
    return this.copy(fullUrl(fragment));
  }
}

export function fullUrl(fragment: string): string {
  return location.origin + location.pathname + fragment;
}
