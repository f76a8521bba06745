/** Boards as text: reading them, writing them, and describing them to a screen reader. */

import type { Motion, Place, Rows, Step } from "../library";
import { type LineMessage, type Reading, readBoards } from "../reader";
import { t } from "../words";

export function readText(text: string, asExponents = false): Reading {
  return readBoards(text, asExponents);
}

export function readingError({ line, message }: LineMessage): Error {
  return new Error(line ? `${t().line(line)}: ${message}` : message);
}

/** Writes a board in the judge's format. */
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

/** Two tiles move into each of these cells, one after the other in `motions`. */
export function mergedCells(motions: Motion[]): Place[] {
  return motions.filter(({ merged }) => merged).flatMap(({ to }, index) => (index % 2 === 0 ? [to] : []));
}

/** `board` is the one after the step. */
export function spokenStep({ move, motions, spawn }: Step, board: Rows): string {
  const merges = mergedCells(motions);
  const tileAt = ({ row, col }: Place): number => board[row]?.[col] ?? 0;
  const sentences = [t().spokenMove(t().directions[move])];
  if (merges.length > MOST_MERGES_SPOKEN) sentences.push(t().spokenMerges(merges.length));
  else sentences.push(...merges.map((cell) => t().spokenMerge(tileAt(cell), t().place(cell))));
  if (spawn) sentences.push(t().spokenSpawn(tileAt(spawn), t().place(spawn)));
  return sentences.join(" ");
}
