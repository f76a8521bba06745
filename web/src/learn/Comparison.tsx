/** A move beside the better one, as a review and a drill both show it. */

import type { JSX } from "preact";
import type { Comment } from "../../wasm/engine";
import type { BoardState } from "../board/Board";
import { type Rows, slide } from "../library";
import { Choice } from "../ui/controls";
import { t } from "../words";
import type { View } from "./reviews";

export function compared(board: Rows, comment: Comment, view: View): BoardState {
  const { played, best, grade } = comment;
  const slid = view === "before" ? undefined : slide(board, comment[view]);
  if (slid) return { ...slid, marked: view === "best" ? comment.markedAfterBest : comment.markedAfterPlayed };
  const arrows =
    grade.name === "best" ? [{ move: played }] : [{ move: played, isFaulty: true }, { move: best }];
  return { board, arrows, marked: comment.markedBefore };
}

interface Props {
  comment: Comment;
  view: View;
  onChange(view: View): void;
}

export function ViewChoice({ comment: { played, best, grade }, view, onChange }: Props): JSX.Element {
  const options: [View, string][] = [
    ["before", t().before],
    ["played", t().played(t().directions[played])],
  ];
  if (grade.name !== "best") options.push(["best", t().better(t().directions[best])]);
  return <Choice label={t().showBoard} hidesLabel value={view} options={options} onChange={onChange} />;
}
