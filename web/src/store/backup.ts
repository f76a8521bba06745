/** Everything in one file. `docs/formats.md` gives its form, which is a promise. */

import type { Card } from "../../wasm/engine";
import { Sitting } from "../library";
import { messageOf } from "../ui/notices";
import { t } from "../words";
import { fromBase64, toBase64 } from "./base64";
import type { DatedGame } from "./database";
import { listCards, loadGames, type StoredGame } from "./games";
import { type Arrival, merge } from "./merge";
import { adoptSettings, type Settings, settings } from "./settings";
import { allSaved, cardKey, saveCard, saveGame, trouble, unsavedCards, unsavedGames } from "./store";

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
  /** The ID of the game in hand. Version 1 does not say. */
  current?: string | null;
  games: BackupGame[];
  cards: Card[];
}

export interface Exported {
  text: string;
  games: number;
  isWhole: boolean;
}

export interface Imported {
  /** Games that are new here, or have gone on. */
  added: number;
  /** Games that were here already. */
  known: number;
  /** Why each of the rest was left out. */
  faults: string[];
  /** The ID here of the game that was in hand there. */
  current: string | undefined;
  isWhole: boolean;
}

/** The game in hand is in it even if the store does not answer. */
export async function exportBackup(inHand: StoredGame): Promise<Exported> {
  const [stored, cards] = await Promise.all([loadGames(), listCards()]);
  const { id } = inHand.slot;
  const isMissing = inHand.game.startedAt !== null && !stored.found.some(({ slot }) => slot.id === id);
  const games = [...stored.found, ...(isMissing ? [inHand] : [])]
    .filter(({ game }) => !game.deletedAt)
    .map(({ slot, game }) => ({ id: slot.id, ...game, history: toBase64(game.history) }));
  const isWhole = stored.isWhole && cards.isWhole;
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    partial: isWhole ? undefined : true,
    settings: settings.value,
    current: games.some((game) => game.id === id) ? id : null,
    games,
    cards: cards.found,
  };
  return { text: `${JSON.stringify(backup)}\n`, games: games.length, isWhole };
}

/** Whether a text sets out to be one, sound or not. */
export function isBackup(text: string): boolean {
  return text.includes(`"${FORMAT}"`);
}

/** It adds to what is here, so it needs all that is here. */
export async function importBackup(text: string): Promise<Imported> {
  const backup = parse(text);
  if (!(await allSaved())) throw new Error(t().importNeedsStore);
  const [here, cards] = await Promise.all([loadGames(), listCards()]);
  if (!here.isWhole || !cards.isWhole) throw new Error(t().importNeedsStore);

  const faults: string[] = [];
  const arrivals = backup.games.flatMap((entry, index) => {
    try {
      return [checked(entry)];
    } catch (error) {
      faults.push(`${t().gameNumber(index + 1)}: ${messageOf(error)}`);
      return [];
    }
  });
  const places = merge(arrivals, here.found);
  const added = places.filter(({ isKnown }) => !isKnown);
  for (const { slot, game } of added) void saveGame(slot, game);
  const newCards: Card[] = [];
  const dues = new Map(cards.found.map((card) => [cardKey(card), card.due ?? 0]));
  for (const [index, card] of backup.cards.entries()) {
    if (!isCard(card)) faults.push(t().badCard(index + 1));
    else if (card.due > (dues.get(cardKey(card)) ?? 0)) newCards.push(card);
  }
  for (const card of newCards) void saveCard(card);
  // A slow write goes on. One that has failed must not hold up the saving of later moves.
  if (!(await allSaved()) && trouble.peek() !== "slow") {
    for (const { slot } of added) unsavedGames.delete(slot);
    for (const card of newCards) unsavedCards.delete(cardKey(card));
    await allSaved();
    throw new Error(t().importNeedsStore);
  }
  adoptSettings(backup.settings);

  const latest = arrivals.toSorted((a, b) => b.game.playedAt - a.game.playedAt)[0];
  const current = backup.current === undefined ? latest?.id : backup.current;
  return {
    added: added.length,
    known: places.length - added.length,
    faults,
    current: places.find(({ id }) => id === current)?.slot.id,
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

/** As the library finds it on playing its moves. */
function checked({ id, origin, tally, history, times, startedAt, playedAt }: BackupGame): Arrival {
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
