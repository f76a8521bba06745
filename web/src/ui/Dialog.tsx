import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { Button, IconButton } from "./controls";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog is open for as long as it is drawn. The focus starts on Close, so that no stray key confirms. */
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

export interface Question {
  title: string;
  text: string;
  /** The last answer is the one that is advised. Cancel is always offered too. */
  answers: { label: string; run(): unknown }[];
}

export function QuestionDialog({
  title,
  text,
  answers,
  onClose,
}: Question & { onClose(): void }): JSX.Element {
  const button = ({ label, run }: Question["answers"][number], index: number) => {
    const answer = (): void => {
      onClose();
      run();
    };
    const kind = index === answers.length - 1 ? "primary" : undefined;
    return <Button key={label} kind={kind} label={label} onClick={answer} />;
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="actions">
        <Button label={t().cancel} onClick={onClose} />
        {answers.map(button)}
      </div>
    </Dialog>
  );
}
