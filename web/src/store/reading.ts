/** Reading. What could not be saved is read as if it had been. */

import type { Card } from "../../wasm/engine";
import { type Facts, facts } from "../library";
import { chunksFrom, type Database, type GameRow, withDatabase } from "./database";
import {
  cardKey,
  type DatedGame,
  idInThisTab,
  type Slot,
  trouble,
  unsavedCards,
  unsavedGames,
} from "./saving";

export interface StoredGame {
  slot: Slot;
  game: DatedGame;
}

export interface ListedGame extends GameRow {
  facts: Facts;
}

/** Where saving is off, the page says so already, and goes on with what it holds. */
async function read<T>(work: (database: Database) => Promise<T>, otherwise: T): Promise<T> {
  try {
    return await withDatabase(work);
  } catch (error) {
    if (trouble.peek()) return otherwise;
    throw error;
  }
}

/** The game that this tab had before a reload, or else the one that any tab played last. */
export async function loadCurrent(): Promise<StoredGame | null> {
  const own = await loadGame(idInThisTab.peek());
  return own ?? loadGame((await read((database) => database.get("state", "current"), undefined)) ?? "");
}

/** Its moves are not checked here: the library does that when it is given them. */
export async function loadGame(id: string): Promise<StoredGame | null> {
  for (const [slot, game] of unsavedGames) if (slot.id === id) return { slot, game };
  return read(async (database) => {
    const transaction = database.transaction(["games", "turns"]);
    const [row, chunks] = await Promise.all([
      transaction.objectStore("games").get(id),
      transaction.objectStore("turns").getAll(chunksFrom(id, 0)),
      transaction.done,
    ]);
    if (!row) return null;
    const { revision, origin, tally, startedAt, playedAt } = row;
    const history = Uint8Array.from(chunks.flatMap((chunk) => [...chunk]));
    return {
      slot: { id, revision, history, isCurrent: false },
      game: { origin, tally, history, startedAt, playedAt },
    };
  }, null);
}

/** Every game in which a move was made, sound or not. */
export async function gameRows(): Promise<GameRow[]> {
  const stored = await read((database) => database.getAll("games"), []);
  const rows = new Map(stored.map((row) => [row.id, row]));
  for (const [{ id }, { history, ...game }] of unsavedGames) {
    rows.set(id, { ...game, id, revision: 0, length: history.length });
  }
  return [...rows.values()].filter((row) => row.startedAt !== null);
}

/** The latest first, and how many are left out because they cannot be read. */
export async function listGames(): Promise<{ games: ListedGame[]; damaged: number }> {
  const rows = await gameRows();
  const games = rows.flatMap((row) => {
    try {
      return Number.isFinite(row.playedAt) ? [{ ...row, facts: facts(row) }] : [];
    } catch {
      return [];
    }
  });
  return { games: games.sort((a, b) => b.playedAt - a.playedAt), damaged: rows.length - games.length };
}

export async function listCards(): Promise<Card[]> {
  const stored = await read((database) => database.getAll("cards"), []);
  return [...new Map([...stored.map((card) => [cardKey(card), card] as const), ...unsavedCards]).values()];
}
