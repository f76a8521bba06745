import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { tileColours } from "../board/Board";
import { type Ranking, rank } from "../library";
import { dailyStreak, today } from "../play/Daily";
import { DAYS_TO_RESTORE, type ListedGame } from "../store/games";
import { Bars } from "../ui/Bars";
import { Card, Select } from "../ui/controls";
import { formatNumber, percent, rankingName, t } from "../words";
import { canResume, GameList, ListFaults, useGames } from "./GameList";
import "./scores.css";

export function Scores(): JSX.Element {
  const listing = useGames();
  const { games = [], deleted = [], damaged = 0, isWhole } = listing.latest ?? {};
  return (
    <div class="page">
      <h1>{t().screens.scores}</h1>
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
  const streak = dailyStreak(games, today());
  return (
    <>
      <section class="card">
        <Select
          label={t().games}
          value={nameOf(ranking)}
          options={all.map(nameOf).map((name) => [name, name])}
          onChange={choose}
        />
        {ranking && <Statistics ranking={ranking} />}
        <p class="faint small">
          {t().assistedNote} {streak > 0 && t().streak(streak)}
        </p>
      </section>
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

function Statistics({ ranking }: { ranking: Ranking<ListedGame> }): JSX.Element {
  const { games, finished, won, meanScore, gamesByMaxTile } = ranking;
  const figures = [
    [t().games, formatNumber(games.length)],
    [t().finished, formatNumber(finished)],
    [t().won, `${formatNumber(won)} (${percent(won / games.length)})`],
    [t().meanScore, formatNumber(meanScore)],
  ];
  const bars = gamesByMaxTile.toReversed().map(([tile, count]) => ({
    label: `${tile}`,
    count,
    figure: `${count} (${percent(count / games.length)})`,
    colours: tileColours(tile),
  }));
  return (
    <>
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt class="faint small">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <h2>{t().largestTile}</h2>
      <Bars bars={bars} />
    </>
  );
}
