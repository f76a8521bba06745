import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { boardText } from "../board/text";
import { chooseFile } from "../files/opening";
import { BoardField } from "../files/Paste";
import { boardOf, puzzleLink, useLink } from "../links";
import { href } from "../route";
import { useApp } from "../state";
import { Button, Fault, Field, Select } from "../ui/controls";
import { t } from "../words";
import { Answer, ByHand } from "./Answer";
import { longestSide, PuzzleStage } from "./PuzzleStage";
import "./solve.css";

/** The longest side of a puzzle that is offered for play by hand. */
const SMALL_SIDE = 8;

/** The form, the answer and the try by hand each have an address, so that Back goes between them. */
export function Solve(): JSX.Element {
  const { puzzle, engine, router } = useApp();
  const { screen } = router.route.peek();
  const [first, found] = [puzzle.board.value, puzzle.search.value];
  useLink((query) => puzzle.replace(boardText(boardOf(query)), query.get("moves") ?? "5"));
  useEffect(() => void engine.freeMemory(), []);
  useLayoutEffect(() => {
    if (screen !== "answer" && screen !== "by-hand") return;
    puzzle.note({ screen });
    // A reload ends a search that is running.
    if (!puzzle.search.peek()) void puzzle.solve();
  }, []);
  if (screen === "solve" || !first || !found || found.state === "failed") return <Form />;
  if (screen === "by-hand" && found.state === "done" && found.best)
    return <ByHand first={first} best={found.best} />;
  // Whoever wanted to find the moves by hand is not shown those of a search that was stopped.
  if (found.state === "stopped" && (screen === "by-hand" || !found.best)) return <Form />;
  return <Answer first={first} search={found} />;
}

function Form(): JSX.Element {
  const app = useApp();
  const { puzzle, notices, router } = app;
  const { text, moves, which } = puzzle.form.value;
  const [first, count] = [puzzle.board.value, puzzle.reading.value?.boards.length ?? 0];
  useEffect(() => puzzle.prepare(), []);
  const setMoves = (moves: string): void => puzzle.change({ moves });
  const share = (): unknown => first && notices.copyLink(puzzleLink(first, moves.trim()));
  const show = (screen: "answer" | "by-hand"): void => {
    if (!first) return;
    const state = puzzle.search.peek()?.state;
    if (state !== "done" && state !== "running") void puzzle.solve();
    router.go(href(screen));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    show("answer");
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
            <Button label={t().tryByHand} onClick={() => show("by-hand")} />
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
