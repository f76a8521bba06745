/** Writing. What cannot be written stays here, is still listed and exported, and is tried again. */

import { signal } from "@preact/signals";
import type { Card } from "../../wasm/engine";
import {
  CHUNK_BYTES,
  chunksFrom,
  type Database,
  type DatedGame,
  readGame,
  TABLES,
  type Transaction,
  withDatabase,
} from "./database";
import { holds, isSameHistory, sharedLength } from "./history";

/** A move waits no longer than this to be saved before it is shown. */
const PATIENCE_MILLISECONDS = 500;
const RETRY_MILLISECONDS = 3000;

export type Trouble = "slow" | "full" | "newer" | "refused";
/** Why the latest changes are not saved. */
export const trouble = signal<Trouble | null>(null);

/** A game's place in the database, and what this tab knows to be there. */
export interface Slot {
  id: string;
  revision: number;
  history: Uint8Array;
  /** Makes it the game that the next visit resumes. */
  isCurrent: boolean;
  /** Another tab had changed the game, so this one now has a new ID. */
  onFork?: () => void;
}

export function newSlot(id = newId()): Slot {
  return { id, revision: 0, history: new Uint8Array(), isCurrent: false };
}

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const unsavedGames = new Map<Slot, DatedGame>();
export const unsavedCards = new Map<string, Card>();

const CHANNEL = "tilt2048";
const announcements = new BroadcastChannel(CHANNEL);

/** Hears of each game that any tab saves, this one included. */
export function watchSaves(hear: (saved: Pick<Slot, "id" | "revision">) => void): void {
  new BroadcastChannel(CHANNEL).addEventListener("message", (event) => hear(event.data));
}

addEventListener("beforeunload", (event) => {
  if (trouble.peek() && [...unsavedGames.values()].some((game) => game.startedAt !== null)) {
    event.preventDefault();
  }
});

/** It resolves once the game is saved, or `trouble` says that it is not. */
export function saveGame(slot: Slot, game: DatedGame): Promise<void> {
  unsavedGames.set(slot, game);
  return flush();
}

export function cardKey({ odds, board }: Card): string {
  return `${odds} ${JSON.stringify(board)}`;
}

export function saveCard(card: Card): Promise<void> {
  unsavedCards.set(cardKey(card), card);
  return flush();
}

/** Waits for the store for as long as any write does. */
export async function allSaved(): Promise<boolean> {
  void flush();
  await writing;
  return trouble.peek() === null;
}

let writing = Promise.resolve();
/** The write that has not begun, which every change until then shares. */
let next: Promise<void> | null = null;
let retry: ReturnType<typeof setTimeout> | undefined;

function flush(): Promise<void> {
  if (!next) {
    writing = writing.then(write);
    next = patiently(writing);
  }
  return trouble.peek() ? Promise.resolve() : next;
}

async function write(): Promise<void> {
  next = null;
  clearTimeout(retry);
  try {
    await withDatabase(writeAll);
    trouble.value = null;
  } catch (error) {
    trouble.value = troubleOf(error);
    // The last move of a game has no later one to try again with.
    retry = setTimeout(flush, RETRY_MILLISECONDS);
  }
}

function patiently(write: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      trouble.value ??= "slow";
      resolve();
    }, PATIENCE_MILLISECONDS);
    void write.then(() => resolve(clearTimeout(timer)));
  });
}

function troubleOf(error: unknown): Trouble {
  const causes: Partial<Record<string, Trouble>> = {
    QuotaExceededError: "full",
    VersionError: "newer",
    TimeoutError: "slow",
  };
  return causes[error instanceof Error ? error.name : ""] ?? "refused";
}

/** What to do once the transaction is complete. */
type Settle = () => void;

async function writeAll(database: Database): Promise<void> {
  const transaction = database.transaction(TABLES, "readwrite", { durability: "strict" });
  const writes = writeUnsaved(transaction).catch((error: unknown) => {
    // A request that throws does not end its transaction, which would then save half a game.
    if (error instanceof Error && error.name !== "AbortError" && !transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  const [written, done] = await Promise.allSettled([writes, transaction.done]);
  if (written.status === "rejected") throw written.reason;
  if (done.status === "rejected") throw done.reason;
  for (const settle of written.value) settle();
}

async function writeUnsaved(transaction: Transaction<"readwrite">): Promise<Settle[]> {
  // A write that was given up as silent may yet come first. This waits to see what it has left.
  await transaction.objectStore("state").count();
  return Promise.all([
    ...[...unsavedGames].map(([slot, game]) => writeGame(transaction, slot, game)),
    ...[...unsavedCards].map(async ([key, card]): Promise<Settle> => {
      await transaction.objectStore("cards").put(card, key);
      return () => unsavedCards.get(key) === card && unsavedCards.delete(key);
    }),
  ]);
}

async function writeGame(
  transaction: Transaction<"readwrite">,
  slot: Slot,
  game: DatedGame,
): Promise<Settle> {
  const [games, turns] = [transaction.objectStore("games"), transaction.objectStore("turns")];
  const { history, times, ...listing } = game;
  const row = await games.get(slot.id);
  const isAsKnown = row?.revision === slot.revision && row.length === slot.history.length;
  const changed = row && !isAsKnown && (await readGame(transaction, row));
  const isFork = changed && !holds(game, changed) && !isSameHistory(changed.history, slot.history);
  const id = isFork ? newId() : slot.id;
  const revision = Math.max(slot.revision, row?.revision ?? 0) + 1;

  const requests: Promise<unknown>[] = [];
  // Its failure is the transaction's too, and is told from there.
  const request = (made: Promise<unknown>): number => requests.push(made.catch(() => {}));
  const kept = isAsKnown ? sharedLength(slot.history, history) : 0;
  const count = Math.ceil(history.length / CHUNK_BYTES);
  for (let chunk = Math.floor(kept / CHUNK_BYTES); chunk < count; chunk++) {
    request(turns.put(history.slice(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES), [id, chunk]));
  }
  if (row && history.length < row.length) request(turns.delete(chunksFrom(id, count)));
  const timesTable = transaction.objectStore("times");
  request(times ? timesTable.put(times, id) : timesTable.delete(id));
  request(games.put({ ...listing, id, revision, length: history.length }));
  if (slot.isCurrent) request(transaction.objectStore("state").put(id, "current"));
  await Promise.all(requests);

  return () => {
    Object.assign(slot, { id, revision, history });
    if (unsavedGames.get(slot) === game) unsavedGames.delete(slot);
    if (isFork) slot.onFork?.();
    announcements.postMessage({ id, revision });
  };
}
