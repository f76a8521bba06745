/** Boards as text: reading them, writing them, and describing them to a screen reader. */

import { type LineMessage, type Reading, type Rows, readBoards, type Step } from "../library";
import { t } from "../words";

export function readText(text: string, asExponents = false): Reading {
  return readBoards(text, asExponents);
}

export function readingError({ line, message }: LineMessage): Error {
  return new Error(line ? `${t().line(line)}: ${message}` : message);
}

/** The judge's format. */
export function boardText(board: Rows): string {
  const [rows, cols] = [board.length, board[0]?.length];
  return [rows === cols ? rows : `${rows}x${cols}`, ...board.map((row) => row.join(" "))].join("\n");
}

/** A large board may have hundreds of merges in a move. */
const MOST_MERGES_SPOKEN = 4;

export function spokenBoard(board: Rows): string {
  const row = (values: number[], index: number): string =>
    t().spokenRow(index + 1, values.map((value) => value || t().blank).join(", "));
  return board.map(row).join(" ");
}

/** `board` is the one after the step. */
export function spokenStep({ move, motions, spawn }: Step, board: Rows): string {
  const merges = motions.filter((motion) => motion.merged).filter((_, index) => index % 2 === 0);
  const sentences = [t().spokenMove(t().directions[move])];
  if (merges.length > MOST_MERGES_SPOKEN) sentences.push(t().spokenMerges(merges.length));
  else
    sentences.push(...merges.map(({ to }) => t().spokenMerge(board[to.row]?.[to.col] ?? 0, t().place(to))));
  if (spawn) sentences.push(t().spokenSpawn(board[spawn.row]?.[spawn.col] ?? 0, t().place(spawn)));
  return sentences.join(" ");
}
