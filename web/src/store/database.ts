/** The IndexedDB database. `docs/formats.md` gives its form, which is a promise. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Card } from "../../wasm/engine";
import type { Listing } from "../library";

const VERSION = 1;

/** A game without its moves. Times are Unix milliseconds. */
export interface GameRow extends Listing {
  id: string;
  /** Grows with each save, so that a tab sees when another has played on. */
  revision: number;
  /** The bytes of its history. */
  length: number;
  /** The time of its first move. */
  startedAt: number | null;
  playedAt: number;
}

export interface Schema extends DBSchema {
  games: { key: string; value: GameRow };
  /** A game's history in chunks, so that a move rewrites little of a long game. */
  turns: { key: [id: string, chunk: number]; value: Uint8Array };
  cards: { key: string; value: Card };
  /** Only a cache. */
  reviews: { key: string; value: { revision: number; kept: Uint8Array } };
  state: { key: "current"; value: string };
}

export type Database = IDBPDatabase<Schema>;

export const CHUNK_BYTES = 512;

export function chunksFrom(id: string, first: number): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, Number.POSITIVE_INFINITY]);
}

let opened: Promise<Database> | null = null;

/** After a failure, the next call opens it afresh. */
export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  opened ??= open();
  const used = opened;
  try {
    return await work(await used);
  } catch (error) {
    if (opened === used) close();
    throw error;
  }
}

async function open(): Promise<Database> {
  return openDB<Schema>("tilt2048", VERSION, {
    upgrade(database) {
      database.createObjectStore("games", { keyPath: "id" });
      for (const name of ["turns", "cards", "reviews", "state"] as const) database.createObjectStore(name);
    },
    // A newer release in another tab wants to migrate it.
    blocking: close,
    terminated: close,
  });
}

function close(): void {
  opened?.then(
    (database) => database.close(),
    () => {},
  );
  opened = null;
}
