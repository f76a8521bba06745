/** A game in play. A change is made at once, so that no input waits, and is shown once it is saved. */

import { type Signal, signal } from "@preact/signals";
import { canReplace, type Facts, facts, type Move, type Position, Sitting, type Step } from "../library";
import { type DatedGame, type Dates, newSlot, type Slot } from "../store/database";
import { loadGame, type StoredGame } from "../store/games";
import type { Store } from "../store/store";
import type { Notices } from "../ui/notices";
import { t } from "../words";

export interface GameContext {
  store: Store;
  notices: Notices;
  /** The ID of the game that this tab resumes after a reload. */
  tabGameId: Signal<string>;
}

export interface Snapshot extends Position {
  game: DatedGame;
  facts: Facts;
  step: Step | null;
}

export class Game {
  readonly shown;
  /** Counts the changes, shown or not. */
  changes = 0;
  private changesShown = 0;
  /** Resolves once the latest change is shown. */
  settled = Promise.resolve();
  private latest: DatedGame;
  private isRefreshing = false;

  constructor(
    private readonly context: GameContext,
    public sitting: Sitting,
    public slot: Slot = newSlot(),
    dates: Dates = { startedAt: null, playedAt: Date.now() },
  ) {
    this.latest = { ...sitting.save(), startedAt: dates.startedAt, playedAt: dates.playedAt };
    this.shown = signal(this.snapshot());
  }

  /** Whether the player has moved. A game that branches from a review starts with moves already. */
  get hasBegun(): boolean {
    return this.latest.startedAt !== null;
  }

  /** The game with every change, even those that are not shown yet. */
  get stored(): StoredGame {
    return { slot: this.slot, game: this.latest };
  }

  /** Whether the move changed the board. */
  play(move: Move): boolean {
    const step = this.sitting.play(move, performance.now());
    if (!step) return false;
    this.latest = { ...this.latest, startedAt: this.latest.startedAt ?? Date.now() };
    void this.commit(step);
    if (this.latest.tally.over) this.context.store.askOnceToPersist();
    return true;
  }

  undo(): boolean {
    const undone = this.sitting.undo();
    if (undone === "nothing") return false;
    if (undone === "in-copy") {
      this.slot.isCurrent = false;
      this.makeCurrent(newSlot());
      this.context.notices.show({ text: t().playingOnInCopy });
    }
    void this.commit(null);
    return true;
  }

  redo(): boolean {
    const { undone } = this.sitting.position();
    return undone !== null && this.play(undone);
  }

  /** Saves a mark that has been put on the sitting, and resolves once that is done. */
  saveMarks(): Promise<void> {
    return this.commit(null);
  }

  save(): Promise<void> {
    return this.context.store.saveGame(this.slot, this.latest);
  }

  /** Catches up with what another tab has played, unless this one has moved meanwhile. */
  async refresh(): Promise<void> {
    if (this.isRefreshing || document.hidden) return;
    this.isRefreshing = true;
    try {
      for (;;) {
        const { changes, slot } = this;
        const stored = await loadGame(this.context.store, slot.id);
        const isIdle = changes === this.changes && !this.context.store.unsavedGames.has(slot);
        if (!stored || !isIdle || stored.slot.revision === slot.revision) return;
        // Revisions start again in a store that was cleared, and filled from a backup.
        if (stored.slot.revision < slot.revision && !canReplace(stored.game, this.latest)) return;
        if (!slot.isCurrent) return;
        this.sitting = Sitting.resume(stored.game);
        this.sitting.waitFrom(performance.now());
        this.latest = stored.game;
        this.makeCurrent(stored.slot);
        this.changesShown = ++this.changes;
        this.shown.value = this.snapshot();
      }
    } catch {
      // Nothing is lost: the next save finds the other tab's moves, and forks the game.
    } finally {
      this.isRefreshing = false;
    }
  }

  /** This tab will resume the game in this slot. From its next save on, so will a new tab. */
  makeCurrent(slot: Slot): void {
    const onFork = (): void => {
      if (slot.isCurrent) this.context.tabGameId.value = slot.id;
      this.context.notices.show({ text: t().forked });
    };
    this.slot = Object.assign(slot, { isCurrent: true, onFork });
    this.context.tabGameId.value = slot.id;
  }

  private snapshot(step: Step | null = null): Snapshot {
    return { ...this.sitting.position(), game: this.latest, facts: facts(this.latest), step };
  }

  private commit(step: Step | null): Promise<void> {
    const change = ++this.changes;
    if (this.slot.isCurrent) this.context.tabGameId.value = this.slot.id;
    this.latest = { ...this.sitting.save(), startedAt: this.latest.startedAt, playedAt: Date.now() };
    const next = this.snapshot(step);
    this.settled = this.save().then(() => {
      if (change < this.changesShown) return;
      this.changesShown = change;
      this.shown.value = next;
    });
    return this.settled;
  }
}
