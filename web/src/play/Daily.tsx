/** The daily game: starting it, its tries and streak, and sharing its result. */

import type { JSX } from "preact";
import { dailyAt, dailyOrigin, Sitting, streak } from "../library";
import { dailyLink } from "../links";
import { type AppState, useApp } from "../state";
import { type ListedGame, listGames } from "../store/games";
import { Button } from "../ui/controls";
import { useTask } from "../ui/task";
import { t } from "../words";
import type { Snapshot } from "./game";

/** The days in a row, up to a date, whose daily game was completed. */
export function dailyStreak(games: ListedGame[], date: string): number {
  return streak(date, dailies(games));
}

/** Only these are given to the library, because converting each game takes time. */
function dailies(games: ListedGame[]): ListedGame[] {
  return games.filter((game) => game.facts.daily);
}

export function today(): string {
  return dailyAt(Date.now() / 1000) ?? "";
}

/** Resumes the latest try at a day's game, if there is one and `isAnotherTry` is not set. */
export async function startDaily(app: AppState, date: string, isAnotherTry = false): Promise<void> {
  const { store, current } = app;
  const sitting = Sitting.start(dailyOrigin(date));
  const { seed } = sitting.save().origin;
  const tried = (await listGames(store)).games.find((game) => game.facts.daily && game.origin.seed === seed);
  return tried && !isAnotherTry ? current.resume(tried.id) : current.start(sitting);
}

export function PlayDaily({ onClose }: { onClose(): void }): JSX.Element {
  const app = useApp();
  const date = today();
  const games = useTask(() => listGames(app.store), [date]).value?.games ?? [];
  const [latest, days] = [games.find((game) => game.facts.daily === date), dailyStreak(games, date)];
  const play = (): Promise<void> => startDaily(app, date, latest?.tally.over).then(onClose);
  return (
    <section class="aside stack tight">
      <Button
        icon="calendar"
        label={!latest ? t().playDaily : latest.tally.over ? t().retryDaily : t().resumeDaily}
        onClick={play}
      />
      <p class="faint small">
        {t().dailyNote} {days > 0 && t().streak(days)}
      </p>
    </section>
  );
}

/** Copies the result of a daily game that is won or over. */
export function ShareDaily({ shown, onShared }: { shown: Snapshot; onShared?(): void }): JSX.Element | null {
  const { game, facts } = shown;
  const { store, current, notices } = useApp();
  // Read beforehand, since a browser lets a page copy only right after a tap.
  const listed = useTask(() => listGames(store), [facts.daily]).value;
  const date = facts.daily;
  if (!date || !listed || !(game.tally.won || game.tally.over)) return null;
  const share = (): Promise<void> => {
    const [games, deleted] = [dailies(listed.games), dailies(listed.deleted)];
    const result = current.game.sitting.dailyResult(game.startedAt ?? 0, games, deleted);
    return notices.copyLink(dailyLink(date), `${result}\n`);
  };
  return <Button icon="share" label={t().copyResult} onClick={() => share().then(onShared)} />;
}
