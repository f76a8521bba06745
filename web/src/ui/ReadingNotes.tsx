import type { JSX } from "preact";
import type { LineMessage, Reading } from "../library";
import { t } from "../words";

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
