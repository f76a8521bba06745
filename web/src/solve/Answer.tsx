/** A puzzle's answer, which is shown or is left for the user to find. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Solution } from "../../wasm/solver";
import { type BoardState, tileColours } from "../board/Board";
import { ArrowPad } from "../board/MoveInput";
import { mergedCells, spokenStep } from "../board/text";
import { type Move, type Rows, slide } from "../library";
import { href } from "../route";
import { useApp } from "../state";
import { Button } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { Stepper } from "../ui/Stepper";
import { useKeys } from "../ui/useKeys";
import { formatNumber, t } from "../words";
import { PuzzleStage } from "./PuzzleStage";
import type { Search } from "./puzzle";

export function Answer({ first, search }: { first: Rows; search: Search }): JSX.Element {
  const { puzzle, notices } = useApp();
  const mostMoves = Number(puzzle.form.value.moves);
  const { state, best, milliseconds } = search;
  const { at } = puzzle.work.value;
  const [isStep, setStep] = useState(false);
  const seek = (to: number): void => {
    setStep(to === at + 1);
    puzzle.note({ at: to });
  };
  const spoken = state !== "running" && best && `${best.maxTile}. ${verdict(best, mostMoves)}`;
  useEffect(() => {
    if (spoken) notices.announce(spoken);
  }, [spoken]);
  const moves = state === "running" ? "" : (best?.moves ?? "");
  const slid = useMemo(() => slide(first, moves.slice(0, at)), [first, moves, at]);
  const shown = useMemo((): BoardState => {
    if (!slid) return { board: first };
    const { board, step } = slid;
    return {
      board,
      step: isStep ? step : null,
      marked: mergedCells(step.motions),
      arrows: [{ move: step.move }],
    };
  }, [first, slid, isStep]);
  const effort = t().effort(formatNumber(best?.nodes ?? 0), (milliseconds / 1000).toFixed(1));

  if (state === "running" || !best) {
    return (
      <PuzzleStage state={shown}>
        <div class="card">
          <label class="waiting stack tight">
            <span>{t().searching}</span>
            <progress />
          </label>
          <p role="status">{best && t().bounds(best.maxTile, best.upperBound)}</p>
          <p class="faint small">{effort}</p>
          <Button label={t().cancel} onClick={() => puzzle.cancel()} />
        </div>
      </PuzzleStage>
    );
  }
  const outcome = slid?.step.gained ? t().merged(formatNumber(slid.step.gained)) : t().noMerge;
  const answer = (
    <div class="answer">
      <strong class="chip" style={best.maxTile > 0 ? tileColours(best.maxTile) : {}}>
        {best.maxTile}
      </strong>
      <p>{verdict(best, mostMoves)}</p>
    </div>
  );
  return (
    <PuzzleStage state={shown} lead={answer}>
      {moves && (
        <>
          <Stepper at={at} length={moves.length} onSeek={seek} />
          <div class="card reasons" aria-live="polite">
            <p class="headline">
              {slid ? `${t().moveOf(at, moves.length)}: ${t().directions[slid.step.move]}` : t().firstBoard}
            </p>
            {slid?.remarks.map(paragraph)}
            <p class="faint">{slid ? outcome : t().mergeRules}</p>
          </div>
          <Sequence moves={moves} at={at} onSeek={seek} />
        </>
      )}
      <p class="faint small">
        {moves && `${moves} · `}
        {effort}
      </p>
    </PuzzleStage>
  );
}

function Sequence({
  moves,
  at,
  onSeek,
}: {
  moves: string;
  at: number;
  onSeek(to: number): void;
}): JSX.Element {
  return (
    <ol class="sequence" aria-label={t().sequence}>
      {[...(moves as Iterable<Move>)].map((move, index) => (
        <li key={index}>
          <button
            type="button"
            aria-label={`${t().moveNumber(index + 1)}: ${t().directions[move]}`}
            aria-current={index + 1 === at ? "step" : undefined}
            onClick={() => onSeek(index + 1)}
          >
            <Icon name={move} />
          </button>
        </li>
      ))}
    </ol>
  );
}

function paragraph(text: string): JSX.Element {
  return <p key={text}>{text}</p>;
}

function verdict({ maxTile, upperBound, moves, isShortest }: Solution, mostMoves: number): string {
  if (upperBound === 0) return t().noTiles;
  if (maxTile < upperBound) return t().unproven(upperBound);
  const way = moves === "" ? t().noMoveNeeded : isShortest ? t().shortest(moves.length) : t().maybeLonger;
  return `${t().largestWithin(mostMoves)} ${way}`;
}

/** The user looks for moves that make the solver's tile. */
export function ByHand({ first, best }: { first: Rows; best: Solution }): JSX.Element {
  const { puzzle, notices, router } = useApp();
  const most = Number(puzzle.form.value.moves);
  const moves = puzzle.work.value.byHand;
  const [isStep, setStep] = useState(false);
  const show = (byHand: string, isStep: boolean): void => {
    setStep(isStep);
    puzzle.note({ byHand });
  };
  const slid = useMemo(() => slide(first, moves), [first, moves]);
  const isMade = slid?.maxTile === best.maxTile;

  const move = (direction: Move): void => {
    const moves = puzzle.work.peek().byHand;
    if (moves.length >= most || slide(first, moves)?.maxTile === best.maxTile) return;
    const next = slide(first, moves + direction);
    if (next?.moved) show(moves + direction, true);
    notices.announce(
      next?.moved ? spokenStep(next.step, next.board) : t().nothingMoves(t().directions[direction]),
    );
  };
  const keep = (count: number): void => show(moves.slice(0, count), false);
  useKeys({ u: () => keep(-1) });

  const outcome = (): string => {
    if (best.moves === "") return t().nothingToMake(best.maxTile);
    if (isMade)
      return moves.length > best.moves.length
        ? t().madeLonger(moves.length, best.moves.length)
        : t().madeBest(moves.length);
    return moves.length >= most ? t().outOfMoves(slid?.maxTile ?? 0) : t().movesLeft(most - moves.length);
  };
  return (
    <PuzzleStage state={{ board: slid?.board ?? first, step: isStep ? slid?.step : null }} onMove={move}>
      <div class="card reasons">
        <h2>{t().makeWithin(best.maxTile, most)}</h2>
        <p role="status" class={`headline ${isMade ? "best" : moves.length >= most ? "blunder" : ""}`}>
          {outcome()}
        </p>
        {slid?.remarks.map(paragraph)}
      </div>
      <ArrowPad onMove={move} isAlwaysShown />
      <div class="actions">
        <Button icon="undo" label={t().undo} isOff={moves === ""} onClick={() => keep(-1)} />
        <Button label={t().restart} isOff={moves === ""} onClick={() => keep(0)} />
        <Button label={t().showAnswer} onClick={() => router.go(href("answer"))} />
      </div>
    </PuzzleStage>
  );
}
