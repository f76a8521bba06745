/** The analysis board: a list of boards and a cursor, so that any change can be undone. */

import { computed, signal } from "@preact/signals";
import { readText } from "../board/text";
import {
  type FollowedTurn,
  gameOfTurns,
  type Move,
  type Origin,
  type Place,
  type Reading,
  type Rows,
  type SavedGame,
  type Step,
  slide,
} from "../library";
import { originFor } from "../play/usual";
import { remembered } from "../store/remembered";
import { DEFAULTS, settings } from "../store/settings";
import { t } from "../words";

interface Entry {
  board: Rows;
  /** The score that came with a pasted board. */
  score?: string;
  /** The move that led here, if that was no edit. */
  move?: Move;
  /** The tile that came after that move. */
  came?: Omit<FollowedTurn, "move">;
}

const EXAMPLE: Rows = [
  [2, 0, 4, 2],
  [4, 16, 8, 32],
  [32, 64, 8, 2],
  [1024, 512, 256, 4],
];

const line = remembered<{ entries: Entry[]; at: number }>("analysis 1", {
  entries: [{ board: EXAMPLE }],
  at: 0,
});
export const terms = remembered<Pick<Origin, "rules" | "odds">>("analysis terms 1", {
  rules: settings.value.rules,
  odds: "",
});
/** The move to play out. */
export const step = signal<Step | null>(null);
/** What the reader said of the latest pasted board. */
export const reading = signal<Reading | null>(null);

export const current = computed(() => line.value.entries[line.value.at] ?? { board: EXAMPLE });
export const awaitsTile = computed(() => current.value.move !== undefined && !current.value.came);

function push(entry: Entry, replacesCurrent = false): void {
  const entries = [...line.value.entries.slice(0, line.value.at + (replacesCurrent ? 0 : 1)), entry];
  step.value = null;
  reading.value = null;
  line.value = { entries, at: entries.length - 1 };
}

export function canGo(offset: number): boolean {
  return line.value.entries[line.value.at + offset] !== undefined;
}

export function goBy(offset: number): void {
  if (!canGo(offset)) return;
  step.value = null;
  line.value = { ...line.value, at: line.value.at + offset };
}

export function setBoard(board: Rows): void {
  push({ board });
}

/** Takes the first board of a text, or throws the library's message. */
export function pasteBoard(text: string): void {
  const found = readText(text);
  const [{ error, boards }, first] = [found, found.boards[0]];
  if (error || !first) throw new Error(`${error?.line ? `${t().line(error.line)}: ` : ""}${error?.message}`);
  push({ board: first.board, score: first.score ?? undefined });
  if (first.rules) terms.value = { rules: first.rules, odds: "" };
  reading.value = { ...found, boards: [first], hasMore: boards.length > 1 };
}

function withCell(board: Rows, { row, col }: Place, value: number): Rows {
  return board.map((values, index) => (index === row ? values.with(col, value) : values));
}

export function setCell(place: Place, value: number): void {
  setBoard(withCell(current.value.board, place, value));
}

/** Whether the move changed the board. */
export function makeMove(move: Move): boolean {
  const slid = slide(current.value.board, move);
  if (!slid?.moved) return false;
  push({ board: slid.board, move });
  step.value = slid.step;
  return true;
}

/** Places the tile that came after the move, in place of any that was put there before. */
export function placeTile(place: Place, value: number): void {
  const { board, move, came } = current.value;
  const cleared = came ? withCell(board, came.place, 0) : board;
  push({ board: withCell(cleared, place, value), move, came: { place, value } }, true);
}

/** The entry from which whole turns lead to this one, and those turns. */
function followed(): [Entry, FollowedTurn[]] {
  const { entries, at } = line.value;
  const past = entries.slice(0, at + (awaitsTile.value ? 0 : 1));
  const first = past.findLastIndex((entry) => !entry.came);
  const turns = past.slice(first + 1).flatMap(({ move, came }) => (move && came ? [{ move, ...came }] : []));
  return [past[first] ?? current.value, turns];
}

export const followedTurns = computed(() => followed()[1].length);

export function originAt({ board, score = "0" }: Entry): Origin {
  return { ...originFor(DEFAULTS), ...terms.value, start: { board, score } };
}

export function followedGame(): SavedGame {
  const [first, turns] = followed();
  return gameOfTurns(originAt(first), turns);
}
