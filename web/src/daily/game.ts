/** The daily game: its date, its streak and its result. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { dailyAt, facts, Sitting, streak } from "../library";
import type { DatedGame } from "../store/database";
import { bestResult, type ListedGame, listGames } from "../store/games";
import type { Store } from "../store/store";

/** The time, which is read again each minute and whenever the app comes back to the front. */
export function minuteClock(): ReadonlySignal<number> {
  const now = signal(Date.now());
  const tick = (): void => {
    now.value = Date.now();
  };
  setInterval(tick, 60_000);
  document.addEventListener("visibilitychange", tick);
  return now;
}

/** The date in UTC at a time in Unix milliseconds. */
export function dayAt(time: number): string {
  return dailyAt(time / 1000) ?? "";
}

/** The days in a row, up to a date, whose daily game was completed. */
export function dailyStreak(games: ListedGame[], day: string): number {
  return streak(day, dailies(games));
}

/** Only these are given to the library, because converting each game takes time. */
function dailies(games: ListedGame[]): ListedGame[] {
  return games.filter((game) => game.facts.daily);
}

/** A day's latest try, and the best one that has a result. */
export function dailyTries(
  games: ListedGame[],
  day: string,
): { latest?: ListedGame; completed?: ListedGame } {
  const tries = games.filter((game) => game.facts.daily === day);
  return { latest: tries[0], completed: bestResult(tries) };
}

/** The lines to share, if this is a daily game that is won or over. */
export async function dailyResult(store: Store, game: DatedGame): Promise<string | null> {
  if (!facts(game).daily) return null;
  const { games, deleted } = await listGames(store);
  const sitting = Sitting.resume(game);
  const result = sitting.dailyResult(game.startedAt ?? 0, dailies(games), dailies(deleted));
  sitting.free();
  return result ?? null;
}
