import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Solution } from "../../wasm/solver";
import { ArrowPad } from "../board/MoveInput";
import { spokenStep } from "../board/text";
import { type Move, type Rows, slide } from "../library";
import { useApp } from "../state";
import { Button } from "../ui/Button";
import { useKeys } from "../ui/useKeys";
import { t } from "../words";
import { PuzzleStage, Remarks } from "./PuzzleStage";

/** The user looks for moves that make the solver's tile. */
export function ByHand({ first, best }: { first: Rows; best: Solution }): JSX.Element {
  const { puzzle, notices } = useApp();
  const most = Number(puzzle.form.value.moves);
  const tried = useSignal({ moves: "", isStep: false });
  const { moves, isStep } = tried.value;
  const slid = useMemo(() => slide(first, moves), [first, moves]);
  const isMade = slid?.maxTile === best.maxTile;

  const move = (direction: Move): void => {
    const { moves } = tried.peek();
    if (moves.length >= most || slide(first, moves)?.maxTile === best.maxTile) return;
    const next = slide(first, moves + direction);
    if (next?.moved) tried.value = { moves: moves + direction, isStep: true };
    notices.announce(
      next?.moved ? spokenStep(next.step, next.board) : t().nothingMoves(t().directions[direction]),
    );
  };
  const keep = (count: number): void => {
    tried.value = { moves: moves.slice(0, count), isStep: false };
  };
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
      <div class="card">
        <h2>{t().makeWithin(best.maxTile, most)}</h2>
        <p role="status" class={`headline ${isMade ? "best" : moves.length >= most ? "blunder" : ""}`}>
          {outcome()}
        </p>
        {slid && <Remarks slid={slid} />}
      </div>
      <ArrowPad onMove={move} isAlwaysShown />
      <div class="actions">
        <Button icon="undo" label={t().undo} isOff={moves === ""} onClick={() => keep(-1)} />
        <Button label={t().restart} isOff={moves === ""} onClick={() => keep(0)} />
        <Button
          label={t().showAnswer}
          onClick={() => {
            puzzle.isByHand.value = false;
          }}
        />
      </div>
    </PuzzleStage>
  );
}
