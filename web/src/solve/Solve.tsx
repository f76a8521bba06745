import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { boardText } from "../board/text";
import { chooseFile } from "../files/opening";
import { BoardField } from "../files/Paste";
import type { Rows } from "../library";
import { boardOf, puzzleLink, useLink } from "../links";
import { useApp } from "../state";
import { Button, Field, Select } from "../ui/controls";
import { t } from "../words";
import { Answer, ByHand } from "./Answer";
import { PuzzleStage } from "./PuzzleStage";
import "./solve.css";

/** The longest side of a puzzle that is offered for play by hand. */
const SMALL_SIDE = 8;

function isSmall(board: Rows): boolean {
  return Math.max(board.length, board[0]?.length ?? 0) <= SMALL_SIDE;
}

export function Solve(): JSX.Element {
  const { puzzle, engine } = useApp();
  useLink((query) => puzzle.replace(boardText(boardOf(query)), query.get("moves") ?? "5"));
  useEffect(() => void engine.freeMemory(), []);
  const [first, found] = [puzzle.board.value, puzzle.search.value];
  if (first && found?.state === "done" && found.best && puzzle.isByHand.value)
    return <ByHand first={first} best={found.best} />;
  if (first && found && found.state !== "failed") return <Answer first={first} search={found} />;
  return <Form />;
}

function Form(): JSX.Element {
  const app = useApp();
  const { puzzle, sharing } = app;
  const { text, moves, which } = puzzle.form.value;
  const [first, count] = [puzzle.board.value, puzzle.reading.value?.boards.length ?? 0];
  const begin = (byHand: boolean): void => {
    puzzle.isByHand.value = byHand;
    void puzzle.solve();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    begin(false);
  };
  return (
    <PuzzleStage state={first && { board: first }} isForm>
      <form class="card" onSubmit={submit}>
        <p>{t().puzzleNote}</p>
        <BoardField
          reading={puzzle.reading.value}
          label={t().pastePuzzle}
          placeholder={"3\n2 2 2\n4 4 4\n8 8 8"}
          value={text}
          onChange={(text) => puzzle.change({ text, which: 0 })}
        />
        <div class="fields">
          <Field
            label={t().mostMoves}
            isNumeric
            value={moves}
            onChange={(moves) => puzzle.change({ moves })}
          />
          {count > 1 && (
            <Select
              label={t().board}
              value={`${which}`}
              options={Array.from({ length: count }, (_, index) => [`${index}`, `${index + 1} / ${count}`])}
              onChange={(index) => puzzle.change({ which: Number(index) })}
            />
          )}
        </div>
        {puzzle.search.value?.error && (
          <p class="fault" role="alert">
            {t().cannotSolve}: {puzzle.search.value.error}
          </p>
        )}
        <div class="actions">
          <button type="submit" class="button primary" aria-disabled={!first}>
            {t().solve}
          </button>
          {first && isSmall(first) && <Button label={t().tryByHand} onClick={() => begin(true)} />}
        </div>
      </form>
      <div class="actions">
        <Button icon="open" label={t().openFile} onClick={() => chooseFile(app, "boards")} />
        <Button
          icon="share"
          label={t().copyLink}
          isOff={!first}
          onClick={() => first && sharing.copyLink(puzzleLink(first, moves.trim()))}
        />
      </div>
    </PuzzleStage>
  );
}
