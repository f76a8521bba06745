/** The game in hand. A change is made at once, so that no input waits, and shown once it is saved. */

import { signal } from "@preact/signals";
import { type Facts, facts, type Move, type Position, Sitting, type Step } from "../library";
import type { DatedGame, Dates } from "../store/database";
import { loadCurrent, loadGame, type StoredGame } from "../store/games";
import { holds } from "../store/history";
import { askOnceToPersist } from "../store/persistence";
import { allSaved, newSlot, type Slot, saveGame, unsavedGames, watchSaves } from "../store/store";
import { remembered } from "../store/webStorage";
import { notify, showError } from "../ui/notices";
import { t } from "../words";
import { usualSitting } from "./usual";

const idInThisTab = remembered("game 1", "");

export interface Shown extends Position {
  game: DatedGame;
  facts: Facts;
  step: Step | null;
}

export class Hand {
  readonly shown;
  /** Counts the changes, shown or not. */
  changes = 0;
  private changesShown = 0;
  /** Resolves once the latest change is shown. */
  settled = Promise.resolve();
  private game: DatedGame;
  private lastMoveAt: number | null = null;
  private isRefreshing = false;

  constructor(
    public sitting: Sitting,
    public slot: Slot = newSlot(),
    dates: Dates = { startedAt: null, playedAt: Date.now() },
  ) {
    this.game = { ...sitting.save(), startedAt: dates.startedAt, playedAt: dates.playedAt };
    this.shown = signal(this.snapshot());
  }

  static resume({ slot, game }: StoredGame): Hand {
    return new Hand(Sitting.resume(game), slot, game);
  }

  /** A game that goes on from a review has moves before it has begun. */
  get hasBegun(): boolean {
    return this.game.startedAt !== null;
  }

  /** With every change, shown or not. */
  get stored(): StoredGame {
    return { slot: this.slot, game: this.game };
  }

  /** Whether the move changed the board. */
  play(move: Move): boolean {
    const now = performance.now();
    const step = this.sitting.play(move, now - (this.lastMoveAt ?? now));
    if (!step) return false;
    this.lastMoveAt = now;
    this.game = { ...this.game, startedAt: this.game.startedAt ?? Date.now() };
    void this.commit(step);
    if (this.game.tally.over) askOnceToPersist();
    return true;
  }

  undo(): boolean {
    const undone = this.sitting.undo();
    if (undone === "nothing") return false;
    if (undone === "in-copy") {
      this.slot.isCurrent = false;
      this.claim(newSlot());
      notify({ text: t().playingOnInCopy });
    }
    void this.commit(null);
    return true;
  }

  redo(): boolean {
    const { undone } = this.sitting.position();
    return undone !== null && this.play(undone);
  }

  /** Resolves once the mark is saved. */
  useHint(): Promise<void> {
    this.sitting.useHint();
    return this.commit(null);
  }

  save(): Promise<void> {
    return saveGame(this.slot, this.game);
  }

  /** Follows what another tab has played, unless this one has moved meanwhile. */
  async refresh(): Promise<void> {
    if (this.isRefreshing || document.hidden) return;
    this.isRefreshing = true;
    try {
      for (;;) {
        const { changes, slot } = this;
        const stored = await loadGame(slot.id);
        const isIdle = changes === this.changes && !unsavedGames.has(slot);
        if (!stored || !isIdle || stored.slot.revision === slot.revision) return;
        // Revisions start again in a store that was cleared, and filled from a backup.
        if (stored.slot.revision < slot.revision && !holds(stored.game, this.game)) return;
        if (this !== held.peek()) return;
        this.sitting = Sitting.resume(stored.game);
        this.game = stored.game;
        this.claim(stored.slot);
        this.changesShown = ++this.changes;
        this.shown.value = this.snapshot();
      }
    } catch {
      // The next move here finds the other tab's, and goes on in a copy.
    } finally {
      this.isRefreshing = false;
    }
  }

  /** Makes the game in this slot the one that this tab resumes, and from its next save any new tab. */
  claim(slot: Slot): void {
    const onFork = (): void => {
      if (slot.isCurrent) idInThisTab.value = slot.id;
      notify({ text: t().forked });
    };
    this.slot = Object.assign(slot, { isCurrent: true, onFork });
    idInThisTab.value = slot.id;
  }

  private snapshot(step: Step | null = null): Shown {
    return { ...this.sitting.position(), game: this.game, facts: facts(this.game), step };
  }

  private commit(step: Step | null): Promise<void> {
    const change = ++this.changes;
    if (this.slot.isCurrent) idInThisTab.value = this.slot.id;
    this.game = { ...this.sitting.save(), startedAt: this.game.startedAt, playedAt: Date.now() };
    const next = this.snapshot(step);
    this.settled = this.save().then(() => {
      if (change < this.changesShown) return;
      this.changesShown = change;
      this.shown.value = next;
    });
    return this.settled;
  }
}

const held = signal<Hand | null>(null);

export function hand(): Hand {
  if (!held.value) throw new Error("no game has been taken up");
  return held.value;
}

function hold(next: Hand): void {
  const last = held.peek();
  if (last) last.slot.isCurrent = false;
  next.claim(next.slot);
  held.value = next;
}

/** The game that was in hand stays in the store. */
export function takeUp(next: Hand): void {
  if (held.peek()?.slot.id === next.slot.id) return;
  hold(next);
  void next.save();
}

/** The game that this tab had before a reload, or else the one that any tab played last. */
async function loadLatest(): Promise<StoredGame | null> {
  const unlessDeleted = (stored: StoredGame | null): StoredGame | null =>
    stored?.game.deletedAt ? null : stored;
  return unlessDeleted(await loadGame(idInThisTab.peek())) ?? unlessDeleted(await loadCurrent());
}

function resumeOrStart(stored: StoredGame | null): void {
  try {
    if (stored) {
      hold(Hand.resume(stored));
      return;
    }
  } catch (error) {
    showError(t().gameDamaged, error);
  }
  takeUp(new Hand(usualSitting()));
}

/** A new game stands in. Unless it is played, the stored game comes back when the store does. */
async function waitForStore(): Promise<void> {
  const [id, standIn] = [idInThisTab.peek(), new Hand(usualSitting())];
  hold(standIn);
  idInThisTab.value = id;
  const isWanted = (): boolean => held.peek() === standIn && standIn.changes === 0;
  while (isWanted()) {
    // The write raises the banner that says what is wrong.
    const [stored] = await Promise.all([loadLatest().catch(() => undefined), allSaved()]);
    if (stored !== undefined && isWanted()) resumeOrStart(stored);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

/** The store is read while the library loads. */
export async function takeUpLatest(library: Promise<void>): Promise<void> {
  const [stored] = await Promise.all([loadLatest().catch(() => undefined), library]);
  if (stored === undefined) void waitForStore();
  else resumeOrStart(stored);

  watchSaves(({ id, revision }) => {
    if (id === hand().slot.id && revision !== hand().slot.revision) void hand().refresh();
  });
  document.addEventListener("visibilitychange", () => hand().refresh());
}
