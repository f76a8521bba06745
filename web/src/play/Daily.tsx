/** The daily game: starting it, its tries and streak, and sharing its result. */

import type { JSX } from "preact";
import { dailyAt, dailyOrigin, Sitting, streak } from "../library";
import { dailyLink } from "../links";
import { type AppState, useApp } from "../state";
import type { ListedGame } from "../store/games";
import { listGames } from "../store/games";
import { Button } from "../ui/Button";
import { fullUrl } from "../ui/sharing";
import { useTask } from "../ui/useTask";
import { t } from "../words";
import type { Snapshot } from "./game";

/** The tries at a day's game, and the streak of days up to it. */
export function dailyRecord(games: ListedGame[], date: string): { tries: ListedGame[]; streak: number } {
  const dailies = games.filter((game) => game.facts.daily);
  const started = Float64Array.from(dailies, (game) => (game.startedAt ?? 0) / 1000);
  return {
    tries: dailies.filter((game) => game.facts.daily === date),
    streak: streak(date, dailies, started),
  };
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
  const record = useTask(async () => dailyRecord((await listGames(app.store)).games, date), [date]).value;
  const latest = record?.tries[0];
  const play = (): Promise<void> => startDaily(app, date, latest?.tally.over).then(onClose);
  return (
    <section class="aside">
      <Button
        icon="calendar"
        label={!latest ? t().playDaily : latest.tally.over ? t().retryDaily : t().resumeDaily}
        onClick={play}
      />
      <p class="faint small">
        {t().dailyNote} {record && record.streak > 0 && t().streak(record.streak)}
      </p>
    </section>
  );
}

/** Copies the result of a daily game that is won or over. */
export function ShareDaily({ shown, onShared }: { shown: Snapshot; onShared?(): void }): JSX.Element | null {
  const { game, facts } = shown;
  const { store, current, sharing } = useApp();
  // Read beforehand, since a browser lets a page copy only right after a tap.
  const listed = useTask(() => listGames(store), [facts.daily]).value;
  const date = facts.daily;
  if (!date || !listed || !(game.tally.won || game.tally.over)) return null;
  const share = (): Promise<void> => {
    const { streak } = dailyRecord(listed.games, date);
    // To delete a try does not make the next one the first.
    const { tries } = dailyRecord([...listed.games, ...listed.deleted], date);
    const earlier = tries.filter((other) => (other.startedAt ?? 0) < (game.startedAt ?? 0));
    const result = current.game.sitting.dailyResult(earlier.length + 1, streak);
    return sharing.copy(`${result}\n${fullUrl(dailyLink(date))}`);
  };
  return <Button icon="share" label={t().copyResult} onClick={() => share().then(onShared)} />;
}
