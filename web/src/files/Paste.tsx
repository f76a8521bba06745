/** The fields into which boards and games are pasted. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { boardText, readText } from "../board/text";
import type { SavedGame } from "../library";
import { type LineMessage, type Reading, readRecord } from "../reader";
import { useApp } from "../state";
import { Button, type FieldProps, TextArea } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { messageOf } from "../ui/notices";
import { t } from "../words";
import { keepAndReview } from "./opening";

/** A field for boards, with the reader's notes. It offers a button if the text holds exponents or a game. */
export function BoardField({ reading, ...field }: FieldProps & { reading: Reading | null }): JSX.Element {
  const tiles = reading?.suggestsExponents ? withTiles(field.value) : null;
  return (
    <>
      <TextArea {...field} />
      {reading?.isGame ? <PastedGame text={field.value} /> : <ReadingNotes reading={reading} />}
      {tiles && <Button label={t().readAsExponents} onClick={() => field.onChange(tiles)} />}
    </>
  );
}

/** The boards written again with tiles for exponents; null if that would lose one. */
function withTiles(text: string): string | null {
  const { boards, error, hasMore } = readText(text, true);
  return error || hasMore ? null : boards.map(({ board }) => boardText(board)).join("\n");
}

const MOST_NOTES = 3;

function Message({ message, line, text }: LineMessage): JSX.Element {
  return (
    <>
      {line === null ? message : `${t().line(line)}: ${message}`}
      {text && <code>{text}</code>}
    </>
  );
}

/** What the library's reader refused, skipped or guessed. */
export function ReadingNotes({ reading }: { reading: Reading | null }): JSX.Element {
  return (
    <div role="status" class="reading-notes">
      {reading?.error && (
        <p class="fault">
          <Message {...reading.error} />
        </p>
      )}
      {reading?.notes.slice(0, MOST_NOTES).map((note) => (
        <p key={note} class="faint small">
          <Message {...note} />
        </p>
      ))}
      {reading?.hasMore && <p class="faint small">{t().onlyFirstBoards(reading.boards.length)}</p>}
    </div>
  );
}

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
function PastedGame({ text }: { text: string }): JSX.Element {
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
        onClick={() => game && app.notices.attempt(t().cannotReview, () => keepAndReview(app, game))}
      />
    </>
  );
}
