/** Reading. What could not be saved is read as if it had been. */

import type { Card } from "../../wasm/engine";
import { type Facts, facts } from "../library";
import { type Database, type DatedGame, type GameRow, readGame, TABLES, withDatabase } from "./database";
import { cardKey, type Slot, unsavedCards, unsavedGames } from "./store";

/** Reads are kept short, so that a slow one is not taken for a lost connection. */
const GAMES_IN_A_READ = 100;

export interface StoredGame {
  slot: Slot;
  game: DatedGame;
}

export interface ListedGame extends GameRow {
  facts: Facts;
}

export interface Found<T> {
  found: T[];
  /** False if the store could not be read, so that these are only what this tab holds. */
  isWhole: boolean;
}

export interface Games {
  /** The latest first. */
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

function unsaved(id: string): StoredGame | undefined {
  const [slot, game] = [...unsavedGames].findLast(([slot]) => slot.id === id) ?? [];
  return slot && game && { slot, game };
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

export async function loadGame(id: string): Promise<StoredGame | null> {
  return unsaved(id) ?? (await withDatabase((database) => readGames(database, [id])))[0] ?? null;
}

/** The game that any tab played last. */
export async function loadCurrent(): Promise<StoredGame | null> {
  return loadGame((await withDatabase((database) => database.get("state", "current"))) ?? "");
}

/** Every game in which a move was made, sound or not, with its moves. `isWanted` narrows them. */
export async function loadGames(isWanted = (_: GameRow): boolean => true): Promise<Found<StoredGame>> {
  const read = async (): Promise<StoredGame[]> => {
    const rows = await withDatabase((database) => database.getAll("games"));
    const ids = rows.filter(isWanted).map((row) => row.id);
    const games: StoredGame[] = [];
    for (let first = 0; first < ids.length; first += GAMES_IN_A_READ) {
      const some = ids.slice(first, first + GAMES_IN_A_READ);
      games.push(...(await withDatabase((database) => readGames(database, some))));
    }
    return games;
  };
  // One that is saved during the reading would be in neither place.
  const early = [...unsavedGames];
  const { found, isWhole } = await find(read());
  const games = new Map(found.map((stored) => [stored.slot.id, stored]));
  for (const [slot, game] of [...early, ...unsavedGames]) {
    if (isWanted(rowOf(slot, game))) games.set(slot.id, { slot, game });
  }
  return { found: [...games.values()].filter(({ game }) => game.startedAt !== null), isWhole };
}

function rowOf({ id, revision }: Slot, { history, times, ...listing }: DatedGame): GameRow {
  return { ...listing, id, revision, length: history.length };
}

/** Every game in which a move was made. */
export async function listGames(): Promise<Games> {
  const { found, isWhole } = await find(withDatabase((database) => database.getAll("games")));
  const byId = new Map(found.map((row) => [row.id, row]));
  for (const [slot, game] of unsavedGames) byId.set(slot.id, rowOf(slot, game));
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

export async function listCards(): Promise<Found<Card>> {
  const { found, isWhole } = await find(withDatabase((database) => database.getAll("cards")));
  const cards = new Map([...found.map((card) => [cardKey(card), card] as const), ...unsavedCards]);
  return { found: [...cards.values()], isWhole };
}
