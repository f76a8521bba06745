/** The analysis board: a list of lines and a cursor, so that any change can be undone. */

import { computed, signal } from "@preact/signals";
import { readingError, readText } from "../board/text";
import { assumedRules, type Move, type Place, type Rows, type Step, slide } from "../library";
import type { Reading } from "../reader";
import { newId, newSlot } from "../store/database";
import { loadGame, type StoredGame } from "../store/games";
import { sharedLength } from "../store/history";
import type { Store } from "../store/store";
import { storedSignal, takeFromTab } from "../store/webStorage";
import type { Notices } from "../ui/notices";
import { t } from "../words";
import { gameOf, type Line, lengthOf, lineOf, newLine, type Rules, viewOf, withMove, withTile } from "./line";
import { readScreenshot } from "./screenshot";

/** Undo goes no further back. The games of older lines are in the store. */
const MOST_LINES = 100;

/** The rules for a board that names none. */
export function defaultRules(): Rules {
  return { rules: assumedRules(), odds: "" };
}

function emptyBoard(side: number): Rows {
  return Array<number[]>(side).fill(Array<number>(side).fill(0));
}

export class Analysis {
  private readonly undoList = storedSignal("analysis 2", { lines: [] as Line[], at: 0 }, "browser");
  private readonly blank = newLine(emptyBoard(4), defaultRules());
  /** The rules for the next screenshot or typed board, which is likely of the same app. */
  private chosenRules = defaultRules();
  /** Each line's game as this tab last read or wrote it. */
  private readonly known = new Map<string, StoredGame>();

  readonly line = computed(() => this.lines[this.at] ?? this.blank);
  readonly view = computed(() => viewOf(this.line.value));
  /** The turns that a new tile here would drop. */
  readonly laterTurns = computed(() => lengthOf(this.line.value) - this.line.value.turns);
  /** The move to animate. */
  readonly step = signal<Step | null>(null);
  /** What the reader said of the latest pasted board. */
  readonly reading = signal<Reading | null>(null);
  /** The screenshot that is being read. */
  readonly screenshot = signal<Blob | null>(null);
  /** What a screenshot showed in each of its unknown cells. These are not stored. */
  readonly cuttings = new WeakMap<Place, ImageData>();

  constructor(
    private readonly store: Store,
    private readonly notices: Notices,
  ) {}

  get hasBoard(): boolean {
    return this.lines.length > 0;
  }

  get canUndo(): boolean {
    return this.line.value.pending !== null || this.line.value.turns > 0 || this.at > 0;
  }

  get canRedo(): boolean {
    return this.canRedoTurn || this.at < this.lines.length - 1;
  }

  undo(): void {
    const line = this.line.value;
    if (line.pending) this.change({ ...line, pending: null });
    else if (line.turns > 0) this.change({ ...line, turns: line.turns - 1 });
    else if (this.canUndo) this.show(this.lines, this.at - 1);
  }

  redo(): void {
    const line = this.line.value;
    if (this.canRedoTurn) this.change({ ...line, turns: line.turns + 1 });
    else if (this.canRedo) this.show(this.lines, this.at + 1);
  }

  setBoard(board: Rows, terms = defaultRules(), score?: string): void {
    this.push(newLine(board, terms, score));
  }

  /** Takes the first board of a text, or throws the library's message. */
  pasteBoard(text: string): void {
    const found = readText(text);
    if (found.error) throw readingError(found.error);
    const [first] = found.boards;
    if (!first) return;
    this.setBoard(first.board, first, first.score ?? undefined);
    this.reading.value = { ...found, boards: [first], hasMore: found.boards.length > 1 };
  }

  /** Of several screenshots that come quickly, the last one counts. */
  async readScreenshot(file: Blob): Promise<void> {
    this.screenshot.value = file;
    try {
      const { board, unsure } = await readScreenshot(file);
      if (this.screenshot.peek() !== file) return;
      for (const { place, cutting } of unsure) this.cuttings.set(place, cutting);
      this.push({ ...newLine(board, this.chosenRules), unknown: unsure.map(({ place }) => place) });
    } finally {
      if (this.screenshot.peek() === file) this.screenshot.value = null;
    }
  }

  typeBoard(side: number): void {
    const board = emptyBoard(side);
    const unknown = board.flatMap((cells, row) => cells.map((_, col) => ({ row, col })));
    this.push({ ...newLine(board, this.chosenRules), unknown });
  }

  /** Takes the unknown cells as they are shown. */
  acceptBoard(): void {
    this.push(newLine(this.view.value.board, this.line.value));
  }

  setCell({ row, col }: Place, value: number): void {
    if (this.line.value.turns > 0) {
      this.notices.show({ text: t().followedEnds, action: { label: t().undo, run: () => this.undo() } });
    }
    const board = this.view.value.board.map((cells, index) =>
      index === row ? cells.with(col, value) : cells,
    );
    const unknown = this.line.value.unknown?.filter((place) => place.row !== row || place.col !== col);
    this.push({ ...newLine(board, this.line.value), ...(unknown?.length && { unknown }) });
  }

  setRules(rules: string): void {
    this.chosenRules = { rules, odds: "" };
    this.changeGame({ ...this.line.value, ...this.chosenRules });
  }

  /** Returns null if the move changes nothing. */
  makeMove(move: Move): Step | null {
    const slid = slide(this.view.value.board, move);
    if (!slid?.moved) return null;
    this.change(withMove(this.line.value, move));
    this.step.value = slid.step;
    return slid.step;
  }

  /** Gives the latest move its new tile, and drops any later turns. */
  placeTile(place: Place, value: number): void {
    this.changeGame(withTile(this.line.value, place, value));
  }

  /** Leaves the game as it is, and goes on in a copy. */
  placeTileInCopy(place: Place, value: number): void {
    const copy = { ...withTile(this.line.value, place, value), id: newId(), startedAt: Date.now() };
    this.change({ ...this.line.value, pending: null });
    this.push(copy);
    this.changeGame(copy);
  }

  /** Goes on following a stored game. */
  async follow(id: string): Promise<void> {
    const stored = await loadGame(this.store, id);
    const resumed = stored && lineOf(stored);
    if (!resumed) throw new Error(t().noSuchGame);
    this.known.set(id, stored);
    const at = this.lines.findIndex((other) => other.id === id);
    if (at < 0) this.push(resumed);
    else this.show(this.lines.with(at, resumed), at);
  }

  /** From now on, keeps each followed game on the board the same as in the store. */
  syncWithStore(): void {
    // If the store cannot be read, the next save finds any other version and keeps both.
    const check = (id: string): unknown => this.reconcile(id).catch(() => {});
    for (const { id, history } of this.lines) if (history) check(id);
    this.store.onSave(({ id, revision }) => {
      const hasChanged = revision !== this.known.get(id)?.slot.revision;
      if (hasChanged && this.lines.some((other) => other.id === id)) check(id);
    });
  }

  private get lines(): Line[] {
    return this.undoList.value.lines;
  }

  private get at(): number {
    return this.undoList.value.at;
  }

  private get canRedoTurn(): boolean {
    return !this.line.value.pending && this.laterTurns.value > 0;
  }

  private show(lines: Line[], at: number): void {
    this.step.value = null;
    this.reading.value = null;
    this.undoList.value = { lines, at };
  }

  private change(changed: Line): void {
    this.show(this.lines.with(this.at, changed), this.at);
  }

  private push(next: Line): void {
    const kept = [...this.lines.slice(0, this.at + 1), next].slice(-MOST_LINES);
    this.show(kept, kept.length - 1);
  }

  private changeGame(changed: Line): void {
    this.change({ ...changed, playedAt: Date.now() });
    if (changed.history) this.save(this.line.value);
  }

  private replace(id: string, replacement: (old: Line) => Line): void {
    const lines = this.lines.map((old) => (old.id === id ? replacement(old) : old));
    this.undoList.value = { lines, at: this.at };
  }

  private save(line: Line): void {
    const { id, startedAt, playedAt } = line;
    const { slot = newSlot(id), game: before } = this.known.get(id) ?? {};
    const played = gameOf(line);
    const times = before?.times?.slice(0, sharedLength(before.history, played.history) >> 1);
    const game = { ...played, times, startedAt, playedAt };
    this.known.set(id, { slot, game });
    slot.onFork = () => {
      this.known.delete(id);
      this.known.set(slot.id, { slot, game });
      this.replace(id, (old) => ({ ...old, id: slot.id }));
      this.notices.show({ text: t().forked });
    };
    void this.store.saveGame(slot, game);
  }

  /** A line and its stored game may differ after an import or a move in another tab. The newer wins. */
  private async reconcile(id: string): Promise<void> {
    const stored = await loadGame(this.store, id);
    const own = this.lines.find((other) => other.id === id);
    if (!own || (stored && this.store.unsavedGames.has(stored.slot))) return;
    if (!stored || stored.game.playedAt < own.playedAt) return this.save(own);
    this.known.set(id, stored);
    if (stored.game.deletedAt) this.replace(id, (old) => newLine(viewOf(old).board, old));
    else if (stored.game.playedAt > own.playedAt) this.replace(id, (old) => lineOf(stored) ?? old);
  }
}

/** Version 1 of the analysis board was a list of these, which only the tab kept. */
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
