/** The IndexedDB database. `docs/formats.md` gives its form, which is a promise. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Card } from "../../wasm/engine";
import { canReplace, type Listing, type SavedGame } from "../library";
import { t } from "../words";
import { isSameHistory, sharedLength } from "./history";

const VERSION = 2;
/** How long the first and the second attempt at any work may take. */
const TIMEOUT_MILLISECONDS = [2000, 4000] as const;

/** When a game was played, in Unix milliseconds. */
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
  /** How many bytes its history has. */
  length: number;
}

/** A game's place in the database, and what this tab knows to be there. */
export interface Slot {
  id: string;
  revision: number;
  history: Uint8Array;
  /** Makes it the game that the next visit resumes. */
  isCurrent: boolean;
  /** Called when another tab had changed the game, so that this one was saved under a new ID. */
  onFork?: () => void;
}

export function newSlot(id = newId()): Slot {
  return { id, revision: 0, history: new Uint8Array(), isCurrent: false };
}

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

interface Schema extends DBSchema {
  games: { key: string; value: GameRow };
  /** A game's history in chunks, so that a move rewrites little of a long game. */
  turns: { key: [id: string, chunk: number]; value: Uint8Array };
  /** A game's thinking times, if it has any. */
  times: { key: string; value: NonNullable<SavedGame["times"]> };
  cards: { key: string; value: Card };
  /** A cache of reviews, which can be made again. */
  reviews: { key: string; value: { revision: number; kept: Uint8Array } };
  state: { key: "current"; value: string };
}

export type Database = IDBPDatabase<Schema>;

export const TABLES = ["games", "turns", "times", "cards", "reviews", "state"] as const;
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof TABLES, Mode>;

const CHUNK_BYTES = 512;

export function chunksFrom(id: string, first: number): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, Number.POSITIVE_INFINITY]);
}

/** The game's moves are not checked here: the library does that when it is given them. */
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

export function rowOf({ id, revision }: Pick<Slot, "id" | "revision">, game: DatedGame): GameRow {
  const { history, times, ...listing } = game;
  return { ...listing, id, revision, length: history.length };
}

/** If another tab has played on differently, the game is forked: it is written under a new ID. */
export async function writeGame(
  transaction: Transaction<"readwrite">,
  slot: Slot,
  game: DatedGame,
): Promise<{ id: string; revision: number; isFork: boolean }> {
  const [games, turns] = [transaction.objectStore("games"), transaction.objectStore("turns")];
  const { history, times } = game;
  const row = await games.get(slot.id);
  const isAsKnown = row?.revision === slot.revision && row.length === slot.history.length;
  const changed = row && !isAsKnown && (await readGame(transaction, row));
  const isFork = changed && !canReplace(game, changed) && !isSameHistory(changed.history, slot.history);
  const id = isFork ? newId() : slot.id;
  const revision = Math.max(slot.revision, row?.revision ?? 0) + 1;

  const requests: Promise<unknown>[] = [];
  // A request that fails makes the transaction fail, which reports it.
  const request = (made: Promise<unknown>): number => requests.push(made.catch(() => {}));
  const kept = isAsKnown ? sharedLength(slot.history, history) : 0;
  const count = Math.ceil(history.length / CHUNK_BYTES);
  for (let chunk = Math.floor(kept / CHUNK_BYTES); chunk < count; chunk++) {
    request(turns.put(history.slice(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES), [id, chunk]));
  }
  if (row && history.length < row.length) request(turns.delete(chunksFrom(id, count)));
  const timesTable = transaction.objectStore("times");
  request(times ? timesTable.put(times, id) : timesTable.delete(id));
  request(games.put(rowOf({ id, revision }, game)));
  if (slot.isCurrent) request(transaction.objectStore("state").put(id, "current"));
  await Promise.all(requests);

  return { id, revision, isFork: Boolean(isFork) };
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
    this.opened?.then((database) => database.close()).catch(() => {});
    this.opened = null;
  }
}
