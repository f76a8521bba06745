/** The daily game: its date, its streak and its result. */

import { dailyAt, facts, Sitting, streak } from "../library";
import type { DatedGame } from "../store/database";
import { type ListedGame, listGames } from "../store/games";
import type { Store } from "../store/store";

export const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** The date in UTC, or that of some days ago. */
export function today(daysAgo = 0): string {
  return dailyAt((Date.now() - daysAgo * DAY_MILLISECONDS) / 1000) ?? "";
}

/** The days in a row, up to today, whose daily game was completed. */
export function dailyStreak(games: ListedGame[]): number {
  return streak(today(), dailies(games));
}

/** Only these are given to the library, because converting each game takes time. */
function dailies(games: ListedGame[]): ListedGame[] {
  return games.filter((game) => game.facts.daily);
}

/** Today's latest try, and the latest one that has a result. */
export function todaysTries(games: ListedGame[]): { latest?: ListedGame; completed?: ListedGame } {
  const date = today();
  const tries = games.filter((game) => game.facts.daily === date);
  return { latest: tries[0], completed: tries.find(({ tally }) => tally.won || tally.over) };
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
