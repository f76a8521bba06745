import { streak } from "../library";
import type { ListedGame } from "../store/games";

/** The tries at a day's game, and the streak of days up to it. */
export function dailyRecord(games: ListedGame[], date: string): { tries: ListedGame[]; streak: number } {
  const dailies = games.filter((game) => game.facts.daily);
  const started = Float64Array.from(dailies, (game) => (game.startedAt ?? 0) / 1000);
  return {
    tries: dailies.filter((game) => game.facts.daily === date),
    streak: streak(date, dailies, started),
  };
}
