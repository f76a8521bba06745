/** Loading, listing and deleting games. What could not be saved is read as if it had been. */

import type { Card } from "../../wasm/engine";
import { type Facts, facts, type SavedGame } from "../library";
import {
  chunksFrom,
  type Database,
  type DatedGame,
  type GameRow,
  newSlot,
  readGame,
  rowOf,
  type Slot,
  TABLES,
} from "./database";
import { canReplace, isFromElsewhere } from "./history";
import { cardKey, type Store } from "./store";

/** Reads are kept short, so that a slow one is not taken for a lost connection. */
const GAMES_IN_A_READ = 100;
export const DAYS_TO_RESTORE = 30;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

export interface StoredGame {
  slot: Slot;
  game: DatedGame;
}

export interface ListedGame extends GameRow {
  facts: Facts;
}

interface Found<T> {
  found: T[];
  /** False if the store could not be read, so that these are only what this tab holds. */
  isWhole: boolean;
}

export interface Games {
  /** The latest game comes first. */
  games: ListedGame[];
  deleted: ListedGame[];
  /** How many are left out because they cannot be read. */
  damaged: number;
  isWhole: boolean;
}

async function find<T>(reading: Promise<T[]>): Promise<Found<T>> {
  try {
    return { found: await reading, isWhole: true };
  } catch {
    return { found: [], isWhole: false };
  }
}

async function readGames(database: Database, ids: string[]): Promise<StoredGame[]> {
  const transaction = database.transaction(TABLES);
  const read = async (id: string): Promise<StoredGame[]> => {
    const row = await transaction.objectStore("games").get(id);
    if (!row) return [];
    const game = await readGame(transaction, row);
    return [{ slot: { id, revision: row.revision, history: game.history, isCurrent: false }, game }];
  };
  const [games] = await Promise.all([Promise.all(ids.map(read)), transaction.done]);
  return games.flat();
}

export async function loadGame(store: Store, id: string): Promise<StoredGame | null> {
  const [slot, game] = [...store.unsavedGames].findLast(([slot]) => slot.id === id) ?? [];
  if (slot && game) return { slot, game };
  return (await store.connection.run((database) => readGames(database, [id])))[0] ?? null;
}

/** Loads the game that any tab played last. */
export async function loadCurrent(store: Store): Promise<StoredGame | null> {
  return loadGame(store, (await store.connection.run((database) => database.get("state", "current"))) ?? "");
}

/** Loads every wanted game in which a move was made, with its moves. Damaged games are included. */
export async function loadGames(
  store: Store,
  isWanted = (_: GameRow): boolean => true,
): Promise<Found<StoredGame>> {
  const read = async (): Promise<StoredGame[]> => {
    const rows = await store.connection.run((database) => database.getAll("games"));
    const ids = rows.filter(isWanted).map((row) => row.id);
    const games: StoredGame[] = [];
    for (let first = 0; first < ids.length; first += GAMES_IN_A_READ) {
      const some = ids.slice(first, first + GAMES_IN_A_READ);
      games.push(...(await store.connection.run((database) => readGames(database, some))));
    }
    return games;
  };
  // A game that is saved during the read could be missed both there and among the unsaved ones.
  const early = [...store.unsavedGames];
  const { found, isWhole } = await find(read());
  const games = new Map(found.map((stored) => [stored.slot.id, stored]));
  for (const [slot, game] of [...early, ...store.unsavedGames]) {
    if (isWanted(rowOf(slot, game))) games.set(slot.id, { slot, game });
  }
  return { found: [...games.values()].filter(({ game }) => game.startedAt !== null), isWhole };
}

/** Every game in which a move was made. */
export async function listGames(store: Store): Promise<Games> {
  const { found, isWhole } = await find(store.connection.run((database) => database.getAll("games")));
  const byId = new Map(found.map((row) => [row.id, row]));
  for (const [slot, game] of store.unsavedGames) byId.set(slot.id, rowOf(slot, game));
  const rows = [...byId.values()].filter((row) => row.startedAt !== null);
  const sound = rows.flatMap((row) => {
    try {
      return Number.isFinite(row.playedAt) ? [{ ...row, facts: facts(row) }] : [];
    } catch {
      return [];
    }
  });
  sound.sort((a, b) => b.playedAt - a.playedAt);
  return {
    games: sound.filter((game) => !game.deletedAt),
    deleted: sound.filter((game) => game.deletedAt),
    damaged: rows.length - sound.length,
    isWhole,
  };
}

export async function listCards(store: Store): Promise<Found<Card>> {
  const { found, isWhole } = await find(store.connection.run((database) => database.getAll("cards")));
  const cards = new Map([...found.map((card) => [cardKey(card), card] as const), ...store.unsavedCards]);
  return { found: [...cards.values()], isWhole };
}

/** Stores a game that was played elsewhere. If a stored game has all its moves, that one is returned. */
export async function keepGame(store: Store, game: SavedGame): Promise<StoredGame> {
  const origin = JSON.stringify(game.origin);
  const { found } = await loadGames(store, (row) => JSON.stringify(row.origin) === origin);
  found.sort((a, b) => a.game.tally.turns - b.game.tally.turns);
  const later = found.find(
    (stored) => stored.game.tally.turns >= game.tally.turns && canReplace(stored.game, game),
  );
  const earlier = found.findLast((stored) => isFromElsewhere(stored.game) && canReplace(game, stored.game));
  const dates = { startedAt: earlier?.game.startedAt ?? Date.now(), playedAt: Date.now() };
  const { slot, game: chosen } = later ?? { slot: earlier?.slot ?? newSlot(), game: { ...game, ...dates } };
  const kept = { ...chosen, times: chosen.times ?? game.times ?? earlier?.game.times, deletedAt: undefined };
  await store.saveGame(slot, kept);
  return { slot, game: kept };
}

export async function setDeleted(store: Store, id: string, isDeleted: boolean): Promise<void> {
  const stored = await loadGame(store, id);
  const deletedAt = isDeleted ? Date.now() : undefined;
  if (stored) await store.saveGame(stored.slot, { ...stored.game, deletedAt });
  store.listChanges.value++;
}

/** Removes for good the games that were deleted long ago, and old games that have no move. */
export async function purgeOldGames(store: Store, currentId: string): Promise<void> {
  const longAgo = Date.now() - DAYS_TO_RESTORE * DAY_MILLISECONDS;
  const isStale = ({ id, startedAt, playedAt, deletedAt }: GameRow): boolean =>
    id !== currentId && (deletedAt ? deletedAt < longAgo : startedAt === null && playedAt < longAgo);
  const rows = await store.connection.run((database) => database.getAll("games"));
  for (const { id } of rows.filter(isStale)) {
    await store.connection.run(async (database) => {
      const transaction = database.transaction(TABLES, "readwrite");
      const remove = async (): Promise<void> => {
        // Another tab may have restored it meanwhile.
        const row = await transaction.objectStore("games").get(id);
        if (!row || !isStale(row)) return;
        await Promise.all([
          ...(["games", "times", "reviews"] as const).map((name) => transaction.objectStore(name).delete(id)),
          transaction.objectStore("turns").delete(chunksFrom(id, 0)),
        ]);
      };
      await Promise.all([remove(), transaction.done]);
    });
  }
}

export function inOrderOfPlay(games: ListedGame[]): ListedGame[] {
  return games.toSorted((a, b) => a.playedAt - b.playedAt);
}
