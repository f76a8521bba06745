/** A line, as in chess, is a board that was set and the moves followed from it. It is immutable. */

import {
  facts,
  followTurn,
  gameOfHistory,
  type Move,
  type Origin,
  type Place,
  Replay,
  type Rows,
  type SavedGame,
  slide,
} from "../library";
import { newId } from "../store/database";
import type { StoredGame } from "../store/games";
import { fromBase64, toBase64 } from "../store/history";
import { DEFAULTS } from "../store/settings";

export type Rules = Pick<Origin, "rules" | "odds">;

/** `docs/formats.md` gives a line's stored form, which is a promise. */
export interface Line extends Omit<Origin, "size" | "start"> {
  board: Rows;
  score: string;
  /** The ID under which its game is stored, from its first turn on. */
  id: string;
  startedAt: number;
  playedAt: number;
  /** Every turn that was followed, as in a backup. */
  history: string;
  /** How many of those turns lead to what is shown. */
  turns: number;
  /** A move after those turns, whose new tile is awaited. */
  pending: Move | null;
  /** The cells that are still to be typed in, or that a screenshot left in doubt. */
  unknown?: Place[];
}

/** What a line shows. */
interface View {
  board: Rows;
  score: string;
  /** The move that led here, and where its new tile came if that is known yet. */
  move: Move | null;
  spawn: Place | null;
}

export function newLine(board: Rows, { rules, odds }: Rules, score = "0"): Line {
  const origin = { board, score, rules, odds, target: DEFAULTS.target, seed: "0" };
  return { ...origin, id: newId(), startedAt: Date.now(), playedAt: 0, history: "", turns: 0, pending: null };
}

/** The line at the end of a stored game. Null for a seeded game, which has no set board. */
export function lineOf({ slot: { id }, game }: StoredGame): Line | null {
  const { origin, tally, history, startedAt, playedAt } = game;
  const { start, size, ...terms } = origin;
  const odds = facts(game).hasUsualOdds ? "" : terms.odds;
  const course = { history: toBase64(history), turns: tally.turns, pending: null };
  return start && { ...start, ...terms, odds, ...course, id, startedAt: startedAt ?? playedAt, playedAt };
}

export function lengthOf(line: Line): number {
  return fromBase64(line.history).length / 2;
}

export function originAt({ board, score }: Pick<View, "board" | "score">, line: Line): Origin {
  const { rules, odds, target, seed } = line;
  return { size: DEFAULTS.size, rules, odds, target, seed, start: { board, score } };
}

export function gameOf(line: Line): SavedGame {
  return gameOfHistory(originAt(line, line), fromBase64(line.history));
}

function viewAfter(line: Line, turns: number): View {
  // A board on its own may be one that no game can start from.
  if (turns === 0) return { board: line.board, score: line.score, move: null, spawn: null };
  const replay = new Replay(gameOf(line));
  const { board, score, step } = replay.after(turns);
  replay.free();
  return { board, score: `${BigInt(score)}`, move: step?.move ?? null, spawn: step?.spawn ?? null };
}

export function viewOf(line: Line): View {
  const view = viewAfter(line, line.turns);
  const slid = line.pending && slide(view.board, line.pending);
  return slid ? { ...view, board: slid.board, move: line.pending, spawn: null } : view;
}

/** The move that was last undone is made again with its tile, as in a game. */
export function withMove(line: Line, move: Move): Line {
  const isRedo = line.turns < lengthOf(line) && viewAfter(line, line.turns + 1).move === move;
  return isRedo ? { ...line, turns: line.turns + 1 } : { ...line, pending: move };
}

/** Gives the latest move this new tile, in place of any other, and drops the turns after it. */
export function withTile(line: Line, place: Place, value: number): Line {
  const { move } = viewOf(line);
  if (!move) return line;
  const before = line.pending ? line.turns : line.turns - 1;
  const earlier = fromBase64(line.history).subarray(0, 2 * before);
  const { history } = followTurn(originAt(line, line), earlier, { move, place, value });
  return { ...line, history: toBase64(history), turns: before + 1, pending: null };
}
