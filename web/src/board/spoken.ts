/** Boards and moves in words, for a screen reader. */

import type { Rows, Step } from "../library";
import { t } from "../words";

/** A large board may have hundreds. */
const MOST_MERGES_TOLD = 4;

export function spokenBoard(board: Rows): string {
  const row = (values: number[], index: number): string =>
    t().spokenRow(index + 1, values.map((value) => value || t().blank).join(", "));
  return board.map(row).join(" ");
}

/** `board` is the one after the step. */
export function spokenStep({ move, motions, spawn }: Step, board: Rows): string {
  const merges = motions.filter((motion) => motion.merged).filter((_, index) => index % 2 === 0);
  const sentences = [t().spokenMove(t().directions[move])];
  if (merges.length > MOST_MERGES_TOLD) sentences.push(t().spokenMerges(merges.length));
  else
    sentences.push(...merges.map(({ to }) => t().spokenMerge(board[to.row]?.[to.col] ?? 0, t().place(to))));
  if (spawn) sentences.push(t().spokenSpawn(board[spawn.row]?.[spawn.col] ?? 0, t().place(spawn)));
  return sentences.join(" ");
}
