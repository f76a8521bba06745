/** Saving games and cards. What cannot be saved stays in memory, and is tried again. */

import { signal } from "@preact/signals";
import type { Card } from "../../wasm/engine";
import {
  Connection,
  type Database,
  type DatedGame,
  type Slot,
  TABLES,
  type Transaction,
  writeGame,
} from "./database";

/** A move waits no longer than this to be saved before it is shown. */
const SLOW_MILLISECONDS = 500;
const RETRY_MILLISECONDS = 3000;
const CHANNEL = "tilt2048";

type SaveError = "slow" | "full" | "newer" | "refused";

export function cardKey({ odds, board }: Card): string {
  return `${odds} ${JSON.stringify(board)}`;
}

export class Store {
  readonly connection = new Connection();
  readonly unsavedGames = new Map<Slot, DatedGame>();
  readonly unsavedCards = new Map<string, Card>();
  /** Why the latest changes are not saved. */
  readonly saveError = signal<SaveError | null>(null);
  /** Grows when a game is deleted, restored or imported, so that lists are read again. */
  readonly listChanges = signal(0);
  /** Whether the browser has promised not to clear the store when it is short of room. */
  readonly isPersistent = signal(false);
  private hasAskedToPersist = false;
  private readonly channel = new BroadcastChannel(CHANNEL);
  private writing = Promise.resolve();
  /** The write that has not begun yet. Every change until it begins is saved by it. */
  private nextWrite: Promise<void> | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    // Over plain HTTP there is no `navigator.storage`.
    void this.notePersistence(navigator.storage?.persisted());
    addEventListener("beforeunload", (event) => {
      const hasUnsavedMoves = [...this.unsavedGames.values()].some((game) => game.startedAt !== null);
      if (this.saveError.peek() && hasUnsavedMoves) event.preventDefault();
    });
  }

  /** Resolves once the game is saved, or `saveError` says that it is not. */
  saveGame(slot: Slot, game: DatedGame): Promise<void> {
    this.unsavedGames.set(slot, game);
    return this.flush();
  }

  saveCard(card: Card): Promise<void> {
    this.unsavedCards.set(cardKey(card), card);
    return this.flush();
  }

  /** Waits for the write to end, however slow it is. */
  async allSaved(): Promise<boolean> {
    void this.flush();
    await this.writing;
    return this.saveError.peek() === null;
  }

  /** Calls `listener` for each game that any tab saves, this one included. */
  onSave(listener: (saved: Pick<Slot, "id" | "revision">) => void): void {
    new BroadcastChannel(CHANNEL).addEventListener("message", (event) => listener(event.data));
  }

  askToPersist(): void {
    if (!this.isPersistent.peek()) void this.notePersistence(navigator.storage?.persist());
  }

  /** Firefox shows a prompt over the board, so the page asks only once in a visit, when a game ends. */
  askOnceToPersist(): void {
    if (!this.hasAskedToPersist) this.askToPersist();
    this.hasAskedToPersist = true;
  }

  private async notePersistence(answer: Promise<boolean> | undefined): Promise<void> {
    if (await answer?.catch(() => false)) this.isPersistent.value = true;
  }

  private flush(): Promise<void> {
    if (!this.nextWrite) {
      this.writing = this.writing.then(() => this.write());
      this.nextWrite = this.untilDoneOrSlow(this.writing);
    }
    return this.saveError.peek() ? Promise.resolve() : this.nextWrite;
  }

  private untilDoneOrSlow(write: Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.saveError.value ??= "slow";
        resolve();
      }, SLOW_MILLISECONDS);
      void write.then(() => resolve(clearTimeout(timer)));
    });
  }

  private async write(): Promise<void> {
    this.nextWrite = null;
    clearTimeout(this.retry);
    try {
      await this.connection.run((database) => this.writeAll(database));
      // A move that came during this write was shown at once, so the warning holds until the next one.
      if (!this.nextWrite) this.saveError.value = null;
    } catch (error) {
      this.saveError.value = saveErrorOf(error);
      // After a game's last move, no later move would try again.
      this.retry = setTimeout(() => this.flush(), RETRY_MILLISECONDS);
    }
  }

  private async writeAll(database: Database): Promise<void> {
    const transaction = database.transaction(TABLES, "readwrite", { durability: "strict" });
    const writes = this.writeUnsaved(transaction).catch((error: unknown) => {
      // A request that throws does not end its transaction, which would then save half a game.
      if (error instanceof Error && error.name !== "AbortError" && !transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    const [written, done] = await Promise.allSettled([writes, transaction.done]);
    if (written.status === "rejected") throw written.reason;
    if (done.status === "rejected") throw done.reason;
    for (const onCommit of written.value) onCommit();
  }

  /** Returns what must be done for each game and card once the transaction is committed. */
  private async writeUnsaved(transaction: Transaction<"readwrite">): Promise<(() => void)[]> {
    // An earlier write that timed out may still go through. This request waits until it has ended.
    await transaction.objectStore("state").count();
    const { unsavedGames, unsavedCards } = this;
    return Promise.all([
      ...[...unsavedGames].map(async ([slot, game]) => {
        const { id, revision, isFork } = await writeGame(transaction, slot, game);
        return () => {
          Object.assign(slot, { id, revision, history: game.history });
          if (unsavedGames.get(slot) === game) unsavedGames.delete(slot);
          if (isFork) slot.onFork?.();
          this.channel.postMessage({ id, revision });
        };
      }),
      ...[...unsavedCards].map(async ([key, card]) => {
        await transaction.objectStore("cards").put(card, key);
        return () => unsavedCards.get(key) === card && unsavedCards.delete(key);
      }),
    ]);
  }
}

function saveErrorOf(error: unknown): SaveError {
  const causes: Partial<Record<string, SaveError>> = {
    QuotaExceededError: "full",
    VersionError: "newer",
    TimeoutError: "slow",
  };
  return causes[error instanceof Error ? error.name : ""] ?? "refused";
}
