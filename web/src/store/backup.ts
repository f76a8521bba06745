/** Everything in one file. `docs/formats.md` gives its form, which is a promise. */

import type { Card } from "../../wasm/engine";
import { Sitting } from "../library";
import { messageOf } from "../ui/notices";
import { t } from "../words";
import type { DatedGame } from "./database";
import { listCards, loadGames, type StoredGame } from "./games";
import { fromBase64, toBase64 } from "./history";
import { type Incoming, merge } from "./merge";
import type { Settings, SettingsStore } from "./settings";
import { cardKey, type Store } from "./store";

const FORMAT = "tilt2048 backup";
const VERSION = 2;

interface BackupGame extends Omit<DatedGame, "history"> {
  id: string;
  history: string;
}

interface Backup {
  format: typeof FORMAT;
  version: number;
  /** The store could not be read, so this holds only what one tab had. */
  partial?: true;
  settings: Settings;
  /** The ID of the current game. Version 1 does not say. */
  current?: string | null;
  games: BackupGame[];
  cards: Card[];
}

interface Imported {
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

/** The current game is included even if the store does not answer. */
export async function exportBackup(store: Store, settings: Settings, current: StoredGame) {
  const [stored, cards] = await Promise.all([loadGames(store), listCards(store)]);
  const { id } = current.slot;
  const isMissing = current.game.startedAt !== null && !stored.found.some(({ slot }) => slot.id === id);
  const games = [...stored.found, ...(isMissing ? [current] : [])]
    .filter(({ game }) => !game.deletedAt)
    .map(({ slot, game }) => ({ id: slot.id, ...game, history: toBase64(game.history) }));
  const isWhole = stored.isWhole && cards.isWhole;
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    partial: isWhole ? undefined : true,
    settings,
    current: games.some((game) => game.id === id) ? id : null,
    games,
    cards: cards.found,
  };
  return { text: `${JSON.stringify(backup)}\n`, games: games.length, isWhole };
}

/** Whether a text claims to be a backup. It may still be damaged. */
export function isBackup(text: string): boolean {
  return text.includes(`"${FORMAT}"`);
}

/** Merges a backup into the store. It throws unless all of the store can be read and written. */
export async function importBackup(store: Store, settings: SettingsStore, text: string): Promise<Imported> {
  const backup = parse(text);
  if (!(await store.allSaved())) throw new Error(t().importNeedsStore);
  const [here, cards] = await Promise.all([loadGames(store), listCards(store)]);
  if (!here.isWhole || !cards.isWhole) throw new Error(t().importNeedsStore);

  const faults: string[] = [];
  const incoming = backup.games.flatMap((entry, index) => {
    try {
      return [checked(entry)];
    } catch (error) {
      faults.push(`${t().gameNumber(index + 1)}: ${messageOf(error)}`);
      return [];
    }
  });
  const places = merge(incoming, here.found);
  const added = places.filter(({ isKnown }) => !isKnown);
  for (const { slot, game } of added) void store.saveGame(slot, game);
  const newCards: Card[] = [];
  const dues = new Map(cards.found.map((card) => [cardKey(card), card.due ?? 0]));
  for (const [index, card] of backup.cards.entries()) {
    if (!isCard(card)) faults.push(t().badCard(index + 1));
    else if (card.due > (dues.get(cardKey(card)) ?? 0)) newCards.push(card);
  }
  for (const card of newCards) void store.saveCard(card);
  // A slow write goes on. One that has failed must not hold up the saving of later moves.
  if (!(await store.allSaved()) && store.saveError.peek() !== "slow") {
    for (const { slot } of added) store.unsavedGames.delete(slot);
    for (const card of newCards) store.unsavedCards.delete(cardKey(card));
    await store.allSaved();
    throw new Error(t().importNeedsStore);
  }
  settings.import(backup.settings);

  const latest = incoming.toSorted((a, b) => b.game.playedAt - a.game.playedAt)[0];
  const current = backup.current === undefined ? latest?.id : backup.current;
  return {
    added: added.length,
    known: places.length - added.length,
    faults,
    currentId: places.find(({ id }) => id === current)?.slot.id,
    isWhole: !backup.partial,
  };
}

function parse(text: string): Backup {
  let backup: Backup;
  try {
    backup = JSON.parse(text);
  } catch (error) {
    throw new Error(`${t().backupDamaged} (${messageOf(error)})`);
  }
  if (backup.version > VERSION) throw new Error(t().fromNewerRelease);
  const isSound = backup.version >= 1 && Array.isArray(backup.games) && Array.isArray(backup.cards);
  if (!isSound) throw new Error(t().backupDamaged);
  return backup;
}

/** Has the library replay the game, and throws if it is damaged. */
function checked({ id, origin, tally, history, times, startedAt, playedAt }: BackupGame): Incoming {
  const isTime = (time: unknown): boolean => typeof time === "number" && !Number.isNaN(+new Date(time));
  if (typeof id !== "string" || !isTime(playedAt) || !(startedAt === null || isTime(startedAt))) {
    throw new Error(t().noIdOrTime);
  }
  const sitting = Sitting.resume({ origin, tally, history: fromBase64(history), times });
  const game = sitting.save();
  sitting.free();
  return { id, game: { ...game, startedAt: startedAt ?? playedAt, playedAt } };
}

function isCard(card: Partial<Card> | null): card is Card & { due: number } {
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.every(Number.isSafeInteger);
  return (
    Array.isArray(card?.board) &&
    card.board.every(isRow) &&
    typeof card.odds === "string" &&
    Number.isSafeInteger(card.streak) &&
    Number.isFinite(card.due)
  );
}
