/** How two versions of a game stand to each other. */

import type { SavedGame } from "../library";

/** As `docs/formats.md` gives it. The library would refuse to say for a damaged game. */
const MARK_OF_ELSEWHERE = 16;

export function isFromElsewhere({ tally }: SavedGame): boolean {
  return (tally.marks & MARK_OF_ELSEWHERE) !== 0;
}

export function sharedLength(a: Uint8Array, b: Uint8Array): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export function isSameHistory(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && sharedLength(a, b) === a.length;
}

/** Whether `later` can take the place of `earlier`, with no move and no rank lost. */
export function holds(later: SavedGame, earlier: SavedGame): boolean {
  const losesRank = earlier.tally.over && earlier.tally.marks === 0 && later.tally.marks !== 0;
  return !losesRank && sharedLength(earlier.history, later.history) === earlier.history.length;
}
