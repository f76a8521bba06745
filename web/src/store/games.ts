/** Loading, listing and deleting games. What could not be saved is read as if it had been. */

import type { Card } from "../../wasm/engine";
import { type Facts, facts, type Listing, Replay, type SavedGame, Sitting } from "../library";
import {
  chunksFrom,
  type Database,
  type DatedGame,
  type GameRow,
  readGame,
  rowOf,
  type Slot,
  TABLES,
} from "./database";
import { cardKey, type Store } from "./store";

/** Reads are kept short, so that a slow one is not taken for a lost connection. */
const GAMES_IN_A_READ = 100;
export const DAYS_TO_RESTORE = 30;
export const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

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

/** Games with the same key began alike, and get the same tiles. */
export function originKey({ origin }: Pick<Listing, "origin">): string {
  return JSON.stringify(origin);
}

/** The games that were played here from this start, in the order of `games`. */
export function triesAt(start: Listing, games: ListedGame[]): ListedGame[] {
  const { hasSetStart } = facts(start);
  // A game that branched from a review has the same start, but may hold another's moves.
  const isTry = ({ facts }: ListedGame): boolean =>
    !facts.isFromElsewhere && facts.hasSetStart === hasSetStart;
  return games.filter((game) => originKey(game) === originKey(start) && isTry(game));
}

/** Whether a game is won or over, and so has a result to share. */
export function hasResult({ tally }: Listing): boolean {
  return tally.won || tally.over;
}

export function bestResult(games: ListedGame[]): ListedGame | undefined {
  return games.filter(hasResult).sort((a, b) => b.tally.score - a.tally.score)[0];
}

/** Whether the library finds that the game's moves lead to its score. */
export function isSound(game: SavedGame): boolean {
  try {
    new Replay(game).free();
    return true;
  } catch {
    return false;
  }
}

/** As `listGames`, and replays the games of older releases to find their milestones. */
export async function listGamesWithMilestones(store: Store): Promise<Games> {
  const listed = await listGames(store);
  const old = new Map(listed.games.filter((game) => game.facts.mayLackMilestones).map((it) => [it.id, it]));
  const loaded = old.size > 0 ? (await loadGames(store, ({ id }) => old.has(id))).found : [];
  for (const { slot, game } of loaded.filter(({ game }) => isSound(game))) {
    const sitting = Sitting.resume(game);
    Object.assign(old.get(slot.id) ?? {}, { tally: sitting.save().tally });
    sitting.free();
  }
  return listed;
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
