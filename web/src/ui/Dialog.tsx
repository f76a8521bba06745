import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { IconButton } from "./controls";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** It is open for as long as it is drawn. The focus starts on Close, so that no stray key confirms. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <div class="heading">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t().close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
