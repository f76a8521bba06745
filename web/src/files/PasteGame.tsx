import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readRecord, type SavedGame } from "../library";
import { useApp } from "../state";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextArea } from "../ui/Field";
import { messageOf } from "../ui/notices";
import { t } from "../words";
import { keepAndReview } from "./opening";

export function PasteGame({ onClose }: { onClose(): void }): JSX.Element {
  const [text, setText] = useState("");
  return (
    <Dialog title={t().pasteGame} onClose={onClose}>
      <TextArea label={t().recordOrReplay} placeholder="4x4-1_…" value={text} onChange={setText} />
      <PastedGame text={text} />
    </Dialog>
  );
}

function read(text: string): { game?: SavedGame; error?: string } {
  try {
    return text.trim() ? { game: readRecord(text) } : {};
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** A button to review a pasted record or replay, or the reason why it cannot be read. */
export function PastedGame({ text }: { text: string }): JSX.Element {
  const app = useApp();
  const { game, error } = useMemo(() => read(text), [text]);
  return (
    <>
      <div role="status" class="reading-notes">
        {error && <p class="fault">{error}</p>}
      </div>
      <Button
        kind="primary"
        label={t().reviewThisGame}
        isOff={!game}
        onClick={() => game && keepAndReview(app, game)}
      />
    </>
  );
}
