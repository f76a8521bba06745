/** A move beside the better one, as a review and a drill both show it. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Comment } from "../../wasm/engine";
import type { BoardState } from "../board/Board";
import { type Rows, slide } from "../library";
import { Choice } from "../ui/controls";
import { t } from "../words";
import type { View } from "./reviews";

const MILLISECONDS_A_FEARED_TURN = 1300;

/** The board to show in a view. The feared line is played out a turn at a time. */
export function useCompared(board: Rows, comment: Comment | undefined, view: View): BoardState {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (view !== "feared") return;
    const timer = setInterval(() => setTurn((turn) => turn + 1), MILLISECONDS_A_FEARED_TURN);
    return () => {
      clearInterval(timer);
      setTurn(0);
    };
  }, [view, comment]);
  const shown = Math.min(turn, (comment?.feared.length ?? 0) - 1);
  return useMemo(
    () => (comment ? compared(board, comment, view, shown) : { board }),
    [board, comment, view, shown],
  );
}

function compared(board: Rows, comment: Comment, view: View, fearedTurn: number): BoardState {
  const { played, better } = comment;
  const feared = view === "feared" && comment.feared[fearedTurn];
  if (feared) return { ...feared, marked: feared.step.spawn ? [feared.step.spawn] : [] };
  const move = (view === "played" || view === "better") && comment[view];
  const slid = move && slide(board, move);
  if (slid)
    return { ...slid, marked: view === "better" ? comment.markedAfterBetter : comment.markedAfterPlayed };
  const arrows = better ? [{ move: played, isFaulty: true }, { move: better }] : [{ move: played }];
  return { board, arrows, marked: comment.markedBefore };
}

interface Props {
  comment: Comment;
  view: View;
  onChange(view: View): void;
}

export function ViewChoice({ comment: { played, better, feared }, view, onChange }: Props): JSX.Element {
  const options: [View, string][] = [
    ["before", t().before],
    ["played", t().played(t().directions[played])],
  ];
  if (feared.length > 0) options.push(["feared", t().feared]);
  if (better) options.push(["better", t().better(t().directions[better])]);
  return (
    <div class="stack tight">
      <Choice label={t().showBoard} hidesLabel value={view} options={options} onChange={onChange} />
      {view === "feared" && <p class="faint small">{feared.map(({ caption }) => caption).join(" → ")}</p>}
    </div>
  );
}
