/** The analysis board: a list of lines and a cursor, so that any change can be undone. */

import { computed, signal } from "@preact/signals";
import { faultIn, readText } from "../board/text";
import { assumedRules, type Move, type Place, type Reading, type Rows, type Step, slide } from "../library";
import { fromBase64 } from "../store/base64";
import { remembered } from "../store/remembered";
import { newId, newSlot, type Slot, saveGame } from "../store/saving";
import { notify } from "../ui/notices";
import { t } from "../words";
import { gameOf, type Line, lengthOf, newLine, type Terms, viewOf, withMove, withTile } from "./line";

/** Undo goes no further back. The games of older lines are in the store. */
const MOST_LINES = 100;

const EXAMPLE: Rows = [
  [2, 0, 4, 2],
  [4, 16, 8, 32],
  [32, 64, 8, 2],
  [1024, 512, 256, 4],
];

/** For a board that brings none. */
export function assumedTerms(): Terms {
  return { rules: assumedRules(), odds: "" };
}

const desk = remembered<{ lines: Line[]; at: number }>("analysis 2", { lines: [], at: 0 }, "browser");
const example = computed(() => newLine(EXAMPLE, assumedTerms()));
const lines = computed(() => (desk.value.lines.length > 0 ? desk.value.lines : [example.value]));

export const line = computed(() => lines.value[desk.value.at] ?? example.value);
export const view = computed(() => viewOf(line.value));
/** The turns that a new tile here would drop. */
export const laterTurns = computed(() => lengthOf(line.value) - line.value.turns);
/** The move to play out. */
export const step = signal<Step | null>(null);
/** What the reader said of the latest pasted board. */
export const reading = signal<Reading | null>(null);

function show(shown: Line[], at: number): void {
  step.value = null;
  reading.value = null;
  desk.value = { lines: shown, at };
}

function change(changed: Line): void {
  show(lines.value.with(desk.value.at, changed), desk.value.at);
}

function push(next: Line): void {
  const kept = [...lines.value.slice(0, desk.value.at + 1), next].slice(-MOST_LINES);
  show(kept, kept.length - 1);
}

export const canUndo = computed(
  () => line.value.pending !== null || line.value.turns > 0 || desk.value.at > 0,
);
const canRedoTurn = computed(() => !line.value.pending && laterTurns.value > 0);
export const canRedo = computed(() => canRedoTurn.value || desk.value.at < lines.value.length - 1);

export function undo(): void {
  const { pending, turns } = line.value;
  if (pending) change({ ...line.value, pending: null });
  else if (turns > 0) change({ ...line.value, turns: turns - 1 });
  else if (canUndo.value) show(lines.value, desk.value.at - 1);
}

export function redo(): void {
  if (canRedoTurn.value) change({ ...line.value, turns: line.value.turns + 1 });
  else if (canRedo.value) show(lines.value, desk.value.at + 1);
}

export function setBoard(board: Rows, terms = assumedTerms(), score?: string): void {
  push(newLine(board, terms, score));
}

/** Takes the first board of a text, or throws the library's message. */
export function pasteBoard(text: string): void {
  const found = readText(text);
  if (found.error) throw faultIn(found.error);
  for (const first of found.boards.slice(0, 1)) {
    setBoard(first.board, first, first.score ?? undefined);
    reading.value = { ...found, boards: [first], hasMore: found.boards.length > 1 };
  }
}

export function setCell({ row, col }: Place, value: number): void {
  const { board } = view.value;
  setBoard(
    board.map((values, index) => (index === row ? values.with(col, value) : values)),
    line.value,
  );
}

export function setRules(rules: string): void {
  changeGame({ ...line.value, rules, odds: "" });
}

/** Whether the move changed the board. */
export function makeMove(move: Move): boolean {
  const slid = slide(view.value.board, move);
  if (!slid?.moved) return false;
  change(withMove(line.value, move));
  step.value = slid.step;
  return true;
}

/** Drops any later turns. */
export function placeTile(place: Place, value: number): void {
  changeGame(withTile(line.value, place, value));
}

/** Leaves the game as it is, and goes on in a copy. */
export function placeTileInCopy(place: Place, value: number): void {
  const copy = { ...withTile(line.value, place, value), id: newId(), startedAt: Date.now() };
  change({ ...line.value, pending: null });
  push(copy);
  store(copy, "");
}

function changeGame(changed: Line): void {
  const { history } = line.value;
  change(changed);
  if (changed.history) store(changed, history);
}

const slots = new Map<string, Slot>();

/** `known` is the history that this tab last stored, perhaps before a reload. */
function store(followed: Line, known: string): void {
  const { id, startedAt } = followed;
  const slot = slots.get(id) ?? { ...newSlot(id), history: fromBase64(known) };
  slots.set(id, slot);
  slot.onFork = () => {
    slots.delete(id);
    slots.set(slot.id, slot);
    const renamed = lines.value.map((other) => (other.id === id ? { ...other, id: slot.id } : other));
    desk.value = { ...desk.value, lines: renamed };
    notify({ text: t().forked });
  };
  void saveGame(slot, { ...gameOf(followed), startedAt, playedAt: Date.now() });
}
