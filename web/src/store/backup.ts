/** Everything in one file. `docs/formats.md` gives its form, which is a promise. */

import type { Card } from "../../wasm/engine";
import { Sitting } from "../library";
import { messageOf } from "../ui/notices";
import { t } from "../words";
import { fromBase64, toBase64 } from "./base64";
import { gameRows, listCards, loadGame, type StoredGame } from "./reading";
import { cardKey, type DatedGame, newSlot, type Slot, saveCard, saveGame, sharedLength } from "./saving";
import { adoptSettings, type Settings, settings } from "./settings";

const FORMAT = "tilt2048 backup";
const VERSION = 1;

interface BackupGame extends Omit<DatedGame, "history"> {
  id: string;
  history: string;
}

interface Backup {
  format: typeof FORMAT;
  version: number;
  settings: Settings;
  games: BackupGame[];
  cards: Card[];
}

export interface Imported {
  added: number;
  /** Games that were here already. */
  known: number;
  /** Why each of the rest was left out. */
  faults: string[];
}

async function allGames(): Promise<StoredGame[]> {
  const games = await Promise.all((await gameRows()).map((row) => loadGame(row.id)));
  return games.filter((game) => game !== null);
}

export async function exportBackup(): Promise<string> {
  const games = await allGames();
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    settings: settings.value,
    games: games.map(({ slot, game }) => ({ id: slot.id, ...game, history: toBase64(game.history) })),
    cards: await listCards(),
  };
  return `${JSON.stringify(backup)}\n`;
}

/** Whether a text sets out to be one, sound or not. */
export function isBackup(text: string): boolean {
  return text.includes(`"${FORMAT}"`);
}

/** It adds to what is here. A game is replaced only by one that goes on from it. */
export async function importBackup(text: string): Promise<Imported> {
  const backup = parse(text);
  const imported: Imported = { added: 0, known: 0, faults: [] };
  const here = new Map<string, StoredGame[]>();
  for (const stored of await allGames()) {
    const origin = JSON.stringify(stored.game.origin);
    here.set(origin, [...(here.get(origin) ?? []), stored]);
  }
  const saves: Promise<void>[] = [];
  for (const [index, entry] of backup.games.entries()) {
    try {
      const game = checked(entry);
      const slot = placeFor(entry.id, game, here.get(JSON.stringify(game.origin)) ?? []);
      if (slot) saves.push(saveGame(slot, game));
      imported[slot ? "added" : "known"]++;
    } catch (error) {
      imported.faults.push(`${t().gameNumber(index + 1)}: ${messageOf(error)}`);
    }
  }
  const dues = new Map((await listCards()).map((card) => [cardKey(card), card.due ?? 0]));
  for (const [index, card] of backup.cards.entries()) {
    if (!isCard(card)) imported.faults.push(t().badCard(index + 1));
    else if (card.due > (dues.get(cardKey(card)) ?? 0)) saves.push(saveCard(card));
  }
  adoptSettings(backup.settings);
  await Promise.all(saves);
  return imported;
}

function parse(text: string): Backup {
  let backup: Backup;
  try {
    backup = JSON.parse(text);
  } catch (error) {
    throw new Error(`${t().backupDamaged} (${messageOf(error)})`);
  }
  if (backup.version > VERSION) throw new Error(t().fromNewerRelease);
  const isWhole = backup.version === VERSION && Array.isArray(backup.games) && Array.isArray(backup.cards);
  if (!isWhole) throw new Error(t().backupDamaged);
  return backup;
}

/** As the library finds it on playing its moves. */
function checked({ id, origin, tally, history, startedAt, playedAt }: BackupGame): DatedGame {
  const isTime = (time: unknown): boolean => typeof time === "number" && !Number.isNaN(+new Date(time));
  if (typeof id !== "string" || !isTime(playedAt) || !(startedAt === null || isTime(startedAt))) {
    throw new Error(t().noIdOrTime);
  }
  const sitting = Sitting.resume({ origin, tally, history: fromBase64(history) });
  const game = sitting.save();
  sitting.free();
  return { ...game, startedAt: startedAt ?? playedAt, playedAt };
}

/** Null if one of the games of the same origin holds all of this one. */
function placeFor(id: string, game: DatedGame, alike: StoredGame[]): Slot | null {
  const holds = (later: DatedGame, earlier: DatedGame): boolean =>
    later.startedAt === earlier.startedAt &&
    later.playedAt >= earlier.playedAt &&
    sharedLength(earlier.history, later.history) === earlier.history.length;
  const isSame = (a: DatedGame, b: DatedGame): boolean => holds(a, b) && holds(b, a);
  const own = alike.find(({ slot }) => slot.id === id);
  if ((own && holds(own.game, game)) || alike.some((other) => isSame(other.game, game))) return null;
  // A new slot whose ID is taken gets another when it is written.
  return own && holds(game, own.game) ? own.slot : newSlot(own ? undefined : id);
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
