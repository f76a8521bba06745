/** The IndexedDB database. `docs/formats.md` gives its form, which is a promise. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Card } from "../../wasm/engine";
import type { Listing, SavedGame } from "../library";
import { t } from "../words";

const VERSION = 2;
/** For the first and the second attempt. */
const TIMEOUT_MILLISECONDS = [2000, 4000] as const;

/** In Unix milliseconds. */
export interface Dates {
  /** The time of its first move. */
  startedAt: number | null;
  playedAt: number;
  /** A deleted game can be restored until it is purged. */
  deletedAt?: number;
}

export interface DatedGame extends SavedGame, Dates {}

/** A game without its moves. */
export interface GameRow extends Listing, Dates {
  id: string;
  /** Grows with each save, so that a tab sees when another has played on. */
  revision: number;
  /** The bytes of its history. */
  length: number;
}

interface Schema extends DBSchema {
  games: { key: string; value: GameRow };
  /** A game's history in chunks, so that a move rewrites little of a long game. */
  turns: { key: [id: string, chunk: number]; value: Uint8Array };
  /** A game's thinking times, if it has any. */
  times: { key: string; value: NonNullable<SavedGame["times"]> };
  cards: { key: string; value: Card };
  /** Only a cache. */
  reviews: { key: string; value: { revision: number; kept: Uint8Array } };
  state: { key: "current"; value: string };
}

export type Database = IDBPDatabase<Schema>;

export const TABLES = ["games", "turns", "times", "cards", "reviews", "state"] as const;
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof TABLES, Mode>;

export const CHUNK_BYTES = 512;

export function chunksFrom(id: string, first: number): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, Number.POSITIVE_INFINITY]);
}

/** Its moves are not checked here: the library does that when it is given them. */
export async function readGame(
  transaction: Transaction<"readonly" | "readwrite">,
  { id, origin, tally, startedAt, playedAt, deletedAt }: GameRow,
): Promise<DatedGame> {
  const [chunks, times] = await Promise.all([
    transaction.objectStore("turns").getAll(chunksFrom(id, 0)),
    transaction.objectStore("times").get(id),
  ]);
  const history = Uint8Array.from(chunks.flatMap((chunk) => [...chunk]));
  return { origin, tally, history, times, startedAt, playedAt, deletedAt };
}

export class Connection {
  private opened: Promise<Database> | null = null;

  /**
   * iOS loses the connection of a page in the background, with an error or in silence. So work that
   * fails is done again on a new connection, and must be safe to repeat.
   */
  run<T>(work: (database: Database) => Promise<T>): Promise<T> {
    const [first, second] = TIMEOUT_MILLISECONDS;
    return this.attempt(work, first).catch(() => this.attempt(work, second));
  }

  private async attempt<T>(work: (database: Database) => Promise<T>, milliseconds: number): Promise<T> {
    this.opened ??= this.open();
    const used = this.opened;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new DOMException(t().storeIsSilent, "TimeoutError")), milliseconds);
    });
    try {
      return await Promise.race([used.then(work), timeout]);
    } catch (error) {
      if (this.opened === used) this.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private async open(): Promise<Database> {
    return openDB<Schema>("tilt2048", VERSION, {
      upgrade(database) {
        for (const name of TABLES.filter((name) => !database.objectStoreNames.contains(name))) {
          database.createObjectStore(name, { keyPath: name === "games" ? "id" : null });
        }
      },
      // A newer release in another tab wants to migrate it.
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
  }

  private close(): void {
    this.opened?.then(
      (database) => database.close(),
      () => {},
    );
    this.opened = null;
  }
}
