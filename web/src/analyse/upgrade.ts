/** Version 1 of the analysis board was a list of boards that only the tab kept. */

import type { Move, Place, Rows } from "../library";
import { takeFromTab } from "../store/webStorage";
import type { Analysis } from "./analysis";
import type { Rules } from "./line";

interface Entry {
  board: Rows;
  score?: string;
  move?: Move;
  came?: { place: Place; value: number };
}

/** Replays what the tab held before the app was updated, so that its games are stored. */
export function upgradeAnalysis(analysis: Analysis): void {
  const entries = takeFromTab<{ entries: Entry[] }>("analysis 1")?.entries ?? [];
  const terms = takeFromTab<Rules>("analysis terms 1") ?? undefined;
  // The first is the example.
  for (const { board, score, move, came } of entries.length > 1 ? entries : []) {
    if (move) analysis.makeMove(move);
    else analysis.setBoard(board, terms, score);
    if (came) analysis.placeTile(came.place, came.value);
  }
}
