/** The analysis board: a list of lines and a cursor, so that any change can be undone. */

import { computed, signal } from "@preact/signals";
import { faultIn, readText } from "../board/text";
import { assumedRules, type Move, type Place, type Reading, type Rows, type Step, slide } from "../library";
import { loadGame, type StoredGame } from "../store/games";
import { sharedLength } from "../store/history";
import { newId, newSlot, saveGame, unsavedGames, watchSaves } from "../store/store";
import { remembered } from "../store/webStorage";
import { notify } from "../ui/notices";
import { t } from "../words";
import { gameOf, type Line, lengthOf, lineOf, newLine, type Terms, viewOf, withMove, withTile } from "./line";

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
  if (line.value.turns > 0) notify({ text: t().followedEnds, action: { label: t().undo, run: undo } });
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
  changeGame(copy);
}

/** Goes on following a stored game. */
export async function follow(id: string): Promise<void> {
  const stored = await loadGame(id);
  const resumed = stored && lineOf(stored);
  if (!resumed) throw new Error(t().noSuchGame);
  known.set(id, stored);
  const at = lines.value.findIndex((other) => other.id === id);
  if (at < 0) push(resumed);
  else show(lines.value.with(at, resumed), at);
}

function changeGame(changed: Line): void {
  change({ ...changed, playedAt: Date.now() });
  if (changed.history) store(line.value);
}

function replace(id: string, replacement: (old: Line) => Line): void {
  desk.value = { ...desk.value, lines: lines.value.map((old) => (old.id === id ? replacement(old) : old)) };
}

/** Each line's game as this tab last read or wrote it. */
const known = new Map<string, StoredGame>();

function store(followed: Line): void {
  const { id, startedAt, playedAt } = followed;
  const [slot, before, played] = [known.get(id)?.slot ?? newSlot(id), known.get(id)?.game, gameOf(followed)];
  const times = before?.times?.slice(0, sharedLength(before.history, played.history) >> 1);
  const game = { ...played, times, startedAt, playedAt };
  known.set(id, { slot, game });
  slot.onFork = () => {
    known.delete(id);
    known.set(slot.id, { slot, game });
    replace(id, (old) => ({ ...old, id: slot.id }));
    notify({ text: t().forked });
  };
  void saveGame(slot, game);
}

/** Another tab or an import may have changed a line's game, or a tab been killed before it was saved. */
async function reconcile(id: string): Promise<void> {
  const stored = await loadGame(id);
  const own = lines.peek().find((other) => other.id === id);
  if (!own || (stored && unsavedGames.has(stored.slot))) return;
  if (!stored || stored.game.playedAt < own.playedAt) return store(own);
  known.set(id, stored);
  if (stored.game.deletedAt) replace(id, (old) => newLine(viewOf(old).board, old));
  else if (stored.game.playedAt > own.playedAt) replace(id, (old) => lineOf(stored) ?? old);
}

/** Keeps each followed game on the board the same as in the store. */
export function watchFollowedGames(): void {
  // Where the store cannot be read, the next change finds any other version and keeps both.
  const check = (id: string): unknown => reconcile(id).catch(() => {});
  for (const { id, history } of lines.peek()) if (history) check(id);
  watchSaves(({ id, revision }) => {
    const isNews = revision !== known.get(id)?.slot.revision;
    if (isNews && lines.peek().some((other) => other.id === id)) check(id);
  });
}
