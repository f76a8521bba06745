import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { boardText } from "../board/text";
import { chooseFile } from "../files/opening";
import { BoardField } from "../files/Paste";
import { boardOf, puzzleLink, useLink } from "../links";
import { useApp } from "../state";
import { Button, Fault, Field, Select } from "../ui/controls";
import { t } from "../words";
import { Answer, ByHand } from "./Answer";
import { longestSide, PuzzleStage } from "./PuzzleStage";
import "./solve.css";

/** The longest side of a puzzle that is offered for play by hand. */
const SMALL_SIDE = 8;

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
  const { puzzle, notices } = app;
  const { text, moves, which } = puzzle.form.value;
  const [first, count] = [puzzle.board.value, puzzle.reading.value?.boards.length ?? 0];
  const setMoves = (moves: string): void => puzzle.change({ moves });
  const share = (): unknown => first && notices.copyLink(puzzleLink(first, moves.trim()));
  const submit = (event: Event): void => {
    event.preventDefault();
    void puzzle.solve();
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
          <Field label={t().mostMoves} isNumeric value={moves} onChange={setMoves} />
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
          <Fault>
            {t().cannotSolve}: {puzzle.search.value.error}
          </Fault>
        )}
        <div class="actions">
          <button type="submit" class="button primary" aria-disabled={!first}>
            {t().solve}
          </button>
          {first && longestSide(first) <= SMALL_SIDE && (
            <Button label={t().tryByHand} onClick={() => puzzle.solve({ isByHand: true })} />
          )}
        </div>
      </form>
      <div class="actions">
        <Button icon="open" label={t().openFile} onClick={() => chooseFile(app, "boards")} />
        <Button icon="share" label={t().copyLink} isOff={!first} onClick={share} />
      </div>
    </PuzzleStage>
  );
}
