import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { boardText } from "../board/text";
import { makeRoom } from "../engine/client";
import { BoardField } from "../files/BoardField";
import { chooseFile } from "../files/opening";
import type { Rows } from "../library";
import { boardOf, puzzleLink, useLink } from "../links";
import { Button } from "../ui/Button";
import { Field, Select } from "../ui/Field";
import { copyLink } from "../ui/share";
import { t } from "../words";
import { Answer } from "./Answer";
import { ByHand } from "./ByHand";
import { PuzzleStage } from "./PuzzleStage";
import {
  board,
  changePuzzle,
  isByHand,
  puzzle,
  reading,
  replacePuzzle,
  search,
  setPuzzle,
  solve,
} from "./puzzle";
import "./solve.css";

/** The longest side of a puzzle that is offered for play by hand. */
const SMALL_SIDE = 8;

function isSmall(board: Rows): boolean {
  return Math.max(board.length, board[0]?.length ?? 0) <= SMALL_SIDE;
}

function openLink(query: URLSearchParams): void {
  replacePuzzle(boardText(boardOf(query)), query.get("moves") ?? "5");
}

export function Solve(): JSX.Element {
  useLink(openLink);
  useEffect(() => void makeRoom(), []);
  const [first, found] = [board.value, search.value];
  if (first && found?.state === "done" && found.best && isByHand.value)
    return <ByHand first={first} best={found.best} />;
  if (first && found && found.state !== "failed") return <Answer first={first} search={found} />;
  return <Form />;
}

function Form(): JSX.Element {
  const { text, moves, which } = puzzle.value;
  const [first, count] = [board.value, reading.value?.boards.length ?? 0];
  const begin = (byHand: boolean): void => {
    isByHand.value = byHand;
    void solve();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    begin(false);
  };
  return (
    <PuzzleStage state={first && { board: first }} isForm>
      <form class="card" onSubmit={submit}>
        <p>{t().puzzleTold}</p>
        <BoardField
          reading={reading.value}
          label={t().pastePuzzle}
          placeholder={"3\n2 2 2\n4 4 4\n8 8 8"}
          value={text}
          onChange={setPuzzle}
        />
        <div class="fields">
          <Field
            label={t().mostMoves}
            isNumeric
            value={moves}
            onChange={(moves) => changePuzzle({ moves })}
          />
          {count > 1 && (
            <Select
              label={t().board}
              value={`${which}`}
              options={Array.from({ length: count }, (_, index) => [`${index}`, `${index + 1} / ${count}`])}
              onChange={(index) => changePuzzle({ which: Number(index) })}
            />
          )}
        </div>
        {search.value?.error && (
          <p class="fault" role="alert">
            {t().cannotSolve}: {search.value.error}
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
        <Button icon="open" label={t().openFile} onClick={() => chooseFile("boards")} />
        <Button
          icon="share"
          label={t().copyLink}
          isOff={!first}
          onClick={() => first && copyLink(puzzleLink(first, moves.trim()))}
        />
      </div>
    </PuzzleStage>
  );
}
