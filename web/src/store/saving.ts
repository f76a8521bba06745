/** Writing. What cannot be written stays here, is still listed and exported, and is tried again. */

import { signal } from "@preact/signals";
import type { IDBPTransaction } from "idb";
import type { Card } from "../../wasm/engine";
import type { SavedGame } from "../library";
import { CHUNK_BYTES, chunksFrom, type Database, type GameRow, type Schema, withDatabase } from "./database";
import { remembered } from "./remembered";

/** A move waits no longer than this to be saved before it is shown. */
const PATIENCE_MILLISECONDS = 500;

export type Trouble = "slow" | "full" | "newer" | "refused";
/** Why the latest changes are not saved. */
export const trouble = signal<Trouble | null>(null);

export interface DatedGame extends SavedGame, Pick<GameRow, "startedAt" | "playedAt"> {}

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

function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const idInThisTab = remembered("game 1", "");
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

/** Deletes a game in which no move was made, unless another tab has made one. */
export function discard(slot: Slot): void {
  unsavedGames.delete(slot);
  const remove = async (database: Database): Promise<void> => {
    const { store, done } = database.transaction("games", "readwrite");
    const removed = store
      .get(slot.id)
      .then((row) => (row?.startedAt === null ? store.delete(slot.id) : undefined));
    await Promise.all([removed, done]);
  };
  // One that stays behind is never listed.
  writing = writing.then(() => withDatabase(remove)).catch(() => {});
}

export async function allSaved(): Promise<boolean> {
  await flush();
  return unsavedGames.size + unsavedCards.size === 0;
}

let writing = Promise.resolve();
/** The write that has not begun, which every change until then shares. */
let next: Promise<void> | null = null;

function flush(): Promise<void> {
  if (!next) {
    const write = writing.then(() => {
      next = null;
      return withDatabase(writeAll).then(
        () => report(null),
        (error: unknown) => report(troubleOf(error)),
      );
    });
    writing = write;
    next = patiently(write);
  }
  return trouble.peek() ? Promise.resolve() : next;
}

function patiently(write: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(report(trouble.peek() ?? "slow")), PATIENCE_MILLISECONDS);
    void write.then(() => resolve(clearTimeout(timer)));
  });
}

function report(cause: Trouble | null): void {
  trouble.value = cause;
}

function troubleOf(error: unknown): Trouble {
  const name = error instanceof Error ? error.name : "";
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "refused";
}

const WRITTEN = ["games", "turns", "cards", "state"] as const;
type Transaction = IDBPTransaction<Schema, typeof WRITTEN, "readwrite">;

async function writeAll(database: Database): Promise<void> {
  const [games, cards] = [[...unsavedGames], [...unsavedCards]];
  const transaction = database.transaction(WRITTEN, "readwrite");
  const writes = Promise.all([
    Promise.all(games.map(([slot, game]) => writeGame(transaction, slot, game))),
    ...cards.map(async ([key, card]) => transaction.objectStore("cards").put(card, key)),
  ]).catch((error: unknown) => {
    // A request that throws does not end its transaction, which would then save half a game.
    if (error instanceof Error && error.name !== "AbortError" && !transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  const [written, done] = await Promise.allSettled([writes, transaction.done]);
  if (written.status === "rejected") throw written.reason;
  if (done.status === "rejected") throw done.reason;

  for (const settle of written.value[0]) settle();
  for (const [key, card] of cards) if (unsavedCards.get(key) === card) unsavedCards.delete(key);
}

/** Returns what to do once the transaction is complete. */
async function writeGame(transaction: Transaction, slot: Slot, game: DatedGame): Promise<() => void> {
  const [games, turns] = [transaction.objectStore("games"), transaction.objectStore("turns")];
  const row = await games.get(slot.id);
  const isAsKnown = row?.revision === slot.revision;
  const id = row && !isAsKnown ? newId() : slot.id;
  const { history, ...rest } = game;
  const revision = slot.revision + 1;

  const requests: Promise<unknown>[] = [];
  // Its failure is the transaction's too, and is told from there.
  const request = (made: Promise<unknown>): number => requests.push(made.catch(() => {}));
  const first = isAsKnown ? Math.floor(sharedLength(slot.history, history) / CHUNK_BYTES) : 0;
  const count = Math.ceil(history.length / CHUNK_BYTES);
  for (let chunk = first; chunk < count; chunk++) {
    request(turns.put(history.slice(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES), [id, chunk]));
  }
  if (history.length < slot.history.length) request(turns.delete(chunksFrom(id, count)));
  request(games.put({ ...rest, id, revision, length: history.length }));
  if (slot.isCurrent) request(transaction.objectStore("state").put(id, "current"));
  await Promise.all(requests);

  return () => {
    const isFork = id !== slot.id;
    Object.assign(slot, { id, revision, history });
    if (unsavedGames.get(slot) === game) unsavedGames.delete(slot);
    if (slot.isCurrent) idInThisTab.value = id;
    if (isFork) slot.onFork?.();
    announcements.postMessage({ id, revision });
  };
}

export function sharedLength(a: Uint8Array, b: Uint8Array): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
