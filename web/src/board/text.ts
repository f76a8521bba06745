import { type LineMessage, type Reading, type Rows, readBoards } from "../library";
import { t } from "../words";

export function readText(text: string, asExponents = false): Reading {
  return readBoards(new TextEncoder().encode(text), asExponents);
}

export function faultIn({ line, message }: LineMessage): Error {
  return new Error(line ? `${t().line(line)}: ${message}` : message);
}

/** The judge's format. */
export function boardText(board: Rows): string {
  const [rows, cols] = [board.length, board[0]?.length];
  return [rows === cols ? rows : `${rows}x${cols}`, ...board.map((row) => row.join(" "))].join("\n");
}
