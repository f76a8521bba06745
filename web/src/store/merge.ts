/** Takes games in among the stored ones. The library decides which are the same. */

import type { Remote } from "comlink";
import type { KeptGame, SavedGame } from "../library";
import { borrow } from "../workers";
import { newId, newSlot } from "./database";
import { isSound, loadGames, originKey, type StoredGame } from "./games";
import type { Store } from "./store";
import type { Merger } from "./worker";

/** An incoming game's slot, and what that is to hold. */
export interface Placed extends StoredGame {
  /** The slot has every move of the incoming game already, and stays as it is. */
  isKnown: boolean;
}

export function keptOf({ slot, game }: StoredGame): KeptGame {
  return { id: slot.id, game, startedAt: game.startedAt, playedAt: game.playedAt };
}

/** Lends the library's merging for some work. */
export function withMerger<T>(work: (merger: Remote<Merger>) => Promise<T>): Promise<T> {
  return borrow(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }), work);
}

/** A game that was deleted here is restored. A new one keeps its ID, if that is free. */
export async function place(
  merger: Remote<Merger>,
  incoming: KeptGame[],
  stored: StoredGame[],
): Promise<Placed[]> {
  const origins = new Set(incoming.map(({ game }) => originKey(game)));
  const isDeleted = ({ game }: StoredGame): number => Number(Boolean(game.deletedAt));
  const here = stored
    .filter(({ game }) => origins.has(originKey(game)) && isSound(game))
    .sort((a, b) => isDeleted(a) - isDeleted(b));
  const takenIds = new Set(["", ...stored.map(({ slot }) => slot.id)]);
  return (await merger.mergeGames(incoming, here.map(keptOf))).map(
    ({ placement, kept: { id, game, startedAt, playedAt } }) => {
      const old = placement.kind === "new" ? undefined : here[placement.index];
      if (old && placement.kind === "known") {
        return { slot: old.slot, game: { ...old.game, deletedAt: undefined }, isKnown: !old.game.deletedAt };
      }
      const slot = old?.slot ?? newSlot(takenIds.has(id) ? newId() : id);
      takenIds.add(slot.id);
      return { slot, game: { ...game, startedAt: startedAt ?? playedAt, playedAt }, isKnown: false };
    },
  );
}

/** Stores one game from a file or a link. If a stored game has all its moves, that one is returned. */
export async function keepGame(
  store: Store,
  game: SavedGame,
  dates = { startedAt: Date.now(), playedAt: Date.now() },
): Promise<Placed> {
  const [placed] = (await withMerger(async (merger) => {
    const { found } = await loadGames(store, (row) => originKey(row) === originKey(game));
    return place(merger, [{ id: "", game, ...dates }], found);
  })) as [Placed];
  if (!placed.isKnown) await store.saveGame(placed.slot, placed.game);
  return placed;
}
