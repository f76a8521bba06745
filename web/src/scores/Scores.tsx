import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Ranking, rank } from "../library";
import { DAYS_TO_RESTORE, type ListedGame, listGamesWithMilestones } from "../store/games";
import { Card, Select, SettingsLink } from "../ui/controls";
import { rankingName, t } from "../words";
import { canResume, GameList, ListFaults, useGames } from "./GameList";
import { AccuracyOverTime, ScoreOverTime, TilesReached, Totals } from "./Statistics";
import "./scores.css";

export function Scores(): JSX.Element {
  const listing = useGames(listGamesWithMilestones);
  const { games = [], deleted = [], damaged = 0, isWhole } = listing.latest ?? {};
  return (
    <div class="page">
      <div class="heading">
        <h1>{t().screens.scores}</h1>
        <SettingsLink />
      </div>
      <ListFaults listing={listing} />
      {damaged > 0 && <p class="fault">{t().damagedGames(damaged)}</p>}
      {games.length > 0 ? <Rankings games={games} /> : isWhole && <p class="card faint">{t().noGamesYet}</p>}
      {deleted.length > 0 && (
        <details class="card">
          <summary>{t().deletedGames(deleted.length)}</summary>
          <p class="faint small">{t().deletedNote(DAYS_TO_RESTORE)}</p>
          <GameList games={deleted} />
        </details>
      )}
    </div>
  );
}

function Rankings({ games }: { games: ListedGame[] }): JSX.Element {
  const all = useMemo(() => rank(games), [games]);
  const nameOf = (ranking?: Ranking<ListedGame>): string =>
    ranking?.games[0] ? rankingName(ranking.games[0]) : "";
  const latest = all.find((ranking) => ranking.games.some((game) => game === games[0]));
  // The choice is kept by name, since a ranking goes when its last game is deleted.
  const [chosen, choose] = useState(nameOf(latest));
  const ranking = all.find((ranking) => nameOf(ranking) === chosen) ?? latest;
  const unfinished = games.filter(canResume);
  return (
    <>
      <section class="card">
        <Select
          label={t().games}
          value={nameOf(ranking)}
          options={all.map(nameOf).map((name) => [name, name])}
          onChange={choose}
        />
        {ranking && <Totals ranking={ranking} />}
        <p class="faint small">{t().assistedNote}</p>
      </section>
      {ranking && (
        <>
          <TilesReached ranking={ranking} />
          <ScoreOverTime ranking={ranking} />
          <AccuracyOverTime ranking={ranking} />
        </>
      )}
      <Card title={t().bestGames}>
        <GameList key={nameOf(ranking)} games={ranking?.games ?? []} isRanked />
      </Card>
      {unfinished.length > 0 && (
        <Card title={t().unfinishedGames}>
          <GameList games={unfinished} />
        </Card>
      )}
    </>
  );
}
