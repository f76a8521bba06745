/** Taking games into the store, and out of it. */

import { signal } from "@preact/signals";
import type { SavedGame } from "../library";
import { chunksFrom, type GameRow, TABLES, withDatabase } from "./database";
import { loadGame, loadGames, type StoredGame } from "./games";
import { holds, isFromElsewhere } from "./history";
import { newSlot, saveGame } from "./store";

export const DAYS_TO_RESTORE = 30;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** Grows when games come or go while a list of them may be shown. */
export const listChanges = signal(0);

/** Stores a game that was played elsewhere, unless it is here already or has gone on here. */
export async function keep(game: SavedGame): Promise<StoredGame> {
  const origin = JSON.stringify(game.origin);
  const { found } = await loadGames((row) => JSON.stringify(row.origin) === origin);
  found.sort((a, b) => a.game.tally.turns - b.game.tally.turns);
  const later = found.find(
    (stored) => stored.game.tally.turns >= game.tally.turns && holds(stored.game, game),
  );
  const earlier = found.findLast((stored) => isFromElsewhere(stored.game) && holds(game, stored.game));
  const dates = { startedAt: earlier?.game.startedAt ?? Date.now(), playedAt: Date.now() };
  const { slot, game: chosen } = later ?? { slot: earlier?.slot ?? newSlot(), game: { ...game, ...dates } };
  const kept = { ...chosen, times: chosen.times ?? game.times ?? earlier?.game.times, deletedAt: undefined };
  await saveGame(slot, kept);
  return { slot, game: kept };
}

export async function setDeleted(id: string, isDeleted: boolean): Promise<void> {
  const stored = await loadGame(id);
  if (stored) await saveGame(stored.slot, { ...stored.game, deletedAt: isDeleted ? Date.now() : undefined });
  listChanges.value++;
}

/** Removes for good what was deleted long ago, and games in which nobody has made a move since then. */
export async function sweep(idInHand: string): Promise<void> {
  const longAgo = Date.now() - DAYS_TO_RESTORE * DAY_MILLISECONDS;
  const isStale = ({ id, startedAt, playedAt, deletedAt }: GameRow): boolean =>
    id !== idInHand && (deletedAt ? deletedAt < longAgo : startedAt === null && playedAt < longAgo);
  const rows = await withDatabase((database) => database.getAll("games"));
  for (const { id } of rows.filter(isStale)) {
    await withDatabase(async (database) => {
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
