import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { tileColour } from "../board/Board";
import { type Ranked, rankings } from "../library";
import { dailyStreak, today } from "../play/Daily";
import { DAYS_TO_RESTORE, type ListedGame } from "../store/games";
import { Bars } from "../ui/Bars";
import { Select } from "../ui/controls";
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
  const all = useMemo(() => rankings(games), [games]);
  const gamesOf = (ranking?: Ranked): ListedGame[] =>
    ranking?.games.flatMap((place) => games[place] ?? []) ?? [];
  const nameOf = (ranking?: Ranked): string => gamesOf(ranking).slice(0, 1).map(rankingName).join();
  const latest = all.find((ranking) => ranking.games.includes(0));
  // By name, since a ranking goes when its last game is deleted.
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
      <section class="card">
        <h2>{t().bestGames}</h2>
        <GameList key={nameOf(ranking)} games={gamesOf(ranking)} isRanked />
      </section>
      {unfinished.length > 0 && (
        <section class="card">
          <h2>{t().unfinishedGames}</h2>
          <GameList games={unfinished} />
        </section>
      )}
    </>
  );
}

function Statistics({ ranking }: { ranking: Ranked }): JSX.Element {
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
    tone: tileColour(tile),
  }));
  return (
    <>
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <h2>{t().largestTile}</h2>
      <Bars bars={bars} />
    </>
  );
}
