import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { grouped, t } from "../words";
import { Dialog } from "./Dialog";
import { notify } from "./notices";

/** Some chat programs cut a message here. */
const CHAT_CHARACTERS = 2000;

/** A text that the browser would not copy. */
const uncopied = signal<string | null>(null);

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ text: text.length > CHAT_CHARACTERS ? t().copiedLong(grouped(text.length)) : t().copied });
  } catch {
    uncopied.value = text;
  }
}

export function address(fragment: string): string {
  return location.origin + location.pathname + fragment;
}

export function copyLink(fragment: string): Promise<void> {
  return copy(address(fragment));
}

export function CopyByHand(): JSX.Element | null {
  if (uncopied.value === null) return null;
  const close = (): void => {
    uncopied.value = null;
  };
  return (
    <Dialog title={t().copyThis} onClose={close}>
      <textarea
        readOnly
        rows={6}
        aria-label={t().copyThis}
        value={uncopied.value}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Dialog>
  );
}
