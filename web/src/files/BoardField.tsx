import type { ComponentProps, JSX } from "preact";
import { boardText, readText } from "../board/text";
import type { Reading } from "../library";
import { Button } from "../ui/Button";
import { TextArea } from "../ui/Field";
import { ReadingNotes } from "../ui/ReadingNotes";
import { t } from "../words";
import { PastedGame } from "./PasteGame";

type Props = ComponentProps<typeof TextArea> & { reading: Reading | null };

/** A field for boards, with the reader's notes, and a way on where it holds exponents or a game. */
export function BoardField({ reading, ...field }: Props): JSX.Element {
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
