/** The game in hand. A change is made at once, so that no input waits, and shown once it is saved. */

import { signal } from "@preact/signals";
import { type Facts, facts, type Move, type Position, Sitting, type Step } from "../library";
import { askToPersist } from "../store/persistence";
import { loadCurrent, loadGame, type StoredGame } from "../store/reading";
import {
  type DatedGame,
  discard,
  newSlot,
  type Slot,
  saveGame,
  unsavedGames,
  watchSaves,
} from "../store/saving";
import { notify, showError } from "../ui/notices";
import { t } from "../words";
import { usualSitting } from "./usual";

/** Play starts without the stored game if the store is silent for this long. */
const PATIENCE_MILLISECONDS = 5000;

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
    dates: Pick<DatedGame, "startedAt" | "playedAt"> = { startedAt: null, playedAt: Date.now() },
  ) {
    this.game = { ...sitting.save(), startedAt: dates.startedAt, playedAt: dates.playedAt };
    this.shown = signal(this.snapshot());
    this.claim(slot);
  }

  static resume({ slot, game }: StoredGame): Hand {
    return new Hand(Sitting.resume(game), slot, game);
  }

  /** A game that goes on from a review has moves before it has begun. */
  get hasBegun(): boolean {
    return this.game.startedAt !== null;
  }

  /** Whether the move changed the board. */
  play(move: Move): boolean {
    const now = performance.now();
    const step = this.sitting.play(move, now - (this.lastMoveAt ?? now));
    if (!step) return false;
    if (this.lastMoveAt === null) askToPersist();
    this.lastMoveAt = now;
    this.game = { ...this.game, startedAt: this.game.startedAt ?? Date.now() };
    void this.commit(step);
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

  /** Makes this the game that the next visit resumes. */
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
        if (!stored || !isIdle || stored.slot.revision <= slot.revision) return;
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

  private claim(slot: Slot): void {
    this.slot = Object.assign(slot, { isCurrent: true, onFork: () => notify({ text: t().forked }) });
  }

  private snapshot(step: Step | null = null): Shown {
    return { ...this.sitting.position(), game: this.game, facts: facts(this.game), step };
  }

  private commit(step: Step | null): Promise<void> {
    const change = ++this.changes;
    this.game = { ...this.game, ...this.sitting.save(), playedAt: Date.now() };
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

/** The game that was in hand stays in the store, if a move was made in it. */
export function takeUp(next: Hand): void {
  const last = held.peek();
  if (last && last.slot.id === next.slot.id) return;
  if (last) last.slot.isCurrent = false;
  if (last?.hasBegun === false) discard(last.slot);
  held.value = next;
  void next.save();
}

/** The store is read while the library loads. */
export async function takeUpLatest(library: Promise<void>): Promise<void> {
  const reading = loadCurrent();
  const silence = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, null));
  // A store that cannot be read cannot be written either, and the first save says so.
  const [stored] = await Promise.all([Promise.race([reading, silence]).catch(() => null), library]);
  try {
    held.value = stored && Hand.resume(stored);
  } catch (error) {
    showError(t().gameDamaged, error);
  }
  if (!held.value) takeUp(new Hand(usualSitting()));

  watchSaves(({ id, revision }) => {
    if (id === hand().slot.id && revision > hand().slot.revision) void hand().refresh();
  });
  document.addEventListener("visibilitychange", () => hand().refresh());
}
