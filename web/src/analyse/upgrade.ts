/** Version 1 of the analysis board was a list of boards that only the tab kept. */

import type { Move, Place, Rows } from "../library";
import { takeFromTab } from "../store/webStorage";
import { makeMove, placeTile, setBoard } from "./analysis";
import type { Terms } from "./line";

interface Entry {
  board: Rows;
  score?: string;
  move?: Move;
  came?: { place: Place; value: number };
}

/** Follows again what a tab held when it was updated, which stores its games. */
export function upgradeAnalysis(): void {
  const entries = takeFromTab<{ entries: Entry[] }>("analysis 1")?.entries ?? [];
  const terms = takeFromTab<Terms>("analysis terms 1") ?? undefined;
  // The first is the example.
  for (const { board, score, move, came } of entries.length > 1 ? entries : []) {
    if (move) makeMove(move);
    else setBoard(board, terms, score);
    if (came) placeTile(came.place, came.value);
  }
}
