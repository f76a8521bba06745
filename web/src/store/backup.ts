/** Everything in one file. `docs/formats.md` gives its form, which is a promise. */

import type { Remote } from "comlink";
import { t } from "../words";
import type { Attempts } from "./attempts";
import { listCards, loadGames, type StoredGame } from "./games";
import { toBase64 } from "./history";
import { place, withMerger } from "./merge";
import type { SettingsStore } from "./settings";
import { cardKey, type Store } from "./store";
import type { Merger } from "./worker";

interface Stores {
  store: Store;
  settings: SettingsStore;
  attempts: Attempts;
}

export interface Imported {
  /** Games that are new here, or have gone on. */
  added: number;
  /** Games that were here already. */
  known: number;
  /** Why each of the rest was left out. */
  faults: string[];
  /** The ID under which the backup's current game is stored here. */
  currentId: string | undefined;
  isWhole: boolean;
}

/**
 * An export is the way out when something is wrong, so it needs no download and checks no game. The
 * current game is included even if the store does not answer.
 */
export async function exportBackup({ store, settings, attempts }: Stores, current: StoredGame) {
  const [stored, cards] = await Promise.all([loadGames(store), listCards(store)]);
  const { id } = current.slot;
  const isMissing = current.game.startedAt !== null && !stored.found.some(({ slot }) => slot.id === id);
  const games = [...stored.found, ...(isMissing ? [current] : [])]
    .filter(({ game }) => !game.deletedAt)
    .map(({ slot, game }) => ({ id: slot.id, ...game, history: toBase64(game.history) }));
  const isWhole = stored.isWhole && cards.isWhole;
  const backup = {
    format: "tilt2048 backup",
    version: 2,
    partial: isWhole ? undefined : true,
    settings: settings.value,
    current: games.some((game) => game.id === id) ? id : null,
    games,
    cards: cards.found,
    puzzles: attempts.all.value,
  };
  return { text: `${JSON.stringify(backup)}\n`, games: games.length, isWhole };
}

/** Merges a backup into the store. It throws unless all of the store can be read and written. */
export function importBackup(stores: Stores, text: string): Promise<Imported> {
  return withMerger((merger) => importWith(merger, stores, text));
}

async function importWith(
  merger: Remote<Merger>,
  { store, settings, attempts }: Stores,
  text: string,
): Promise<Imported> {
  const backup = await merger.readBackup(text);
  if (!(await store.allSaved())) throw new Error(t().importNeedsStore);
  const [here, cards] = await Promise.all([loadGames(store), listCards(store)]);
  if (!here.isWhole || !cards.isWhole) throw new Error(t().importNeedsStore);

  const places = await place(merger, backup.games, here.found);
  const added = places.filter(({ isKnown }) => !isKnown);
  const newCards = await merger.mergeCards(backup.cards, cards.found);
  for (const { slot, game } of added) void store.saveGame(slot, game);
  for (const card of newCards) void store.saveCard(card);
  // A slow write goes on. One that has failed must not hold up the saving of later moves.
  if (!(await store.allSaved()) && store.saveError.peek() !== "slow") {
    for (const { slot } of added) store.unsavedGames.delete(slot);
    for (const card of newCards) store.unsavedCards.delete(cardKey(card));
    await store.allSaved();
    throw new Error(t().importNeedsStore);
  }
  settings.import(Object.fromEntries(backup.settings));
  attempts.add(backup.puzzles);

  return {
    added: added.length,
    known: places.length - added.length,
    faults: backup.faults,
    currentId: places[backup.current ?? -1]?.slot.id,
    isWhole: !backup.isPartial,
  };
}
