import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { tileColour } from "../board/Tiles";
import { type Ranked, rankings } from "../library";
import { today } from "../play/starting";
import { type ListedGame, listGames } from "../store/reading";
import { Bars } from "../ui/Bars";
import { Select } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { Failure } from "../ui/Waiting";
import { grouped, percent, t } from "../words";
import { rankingName } from "../words/games";
import { dailyRecord } from "./daily";
import { GameList } from "./GameList";
import "./scores.css";

export function Scores(): JSX.Element {
  const listing = useTask(listGames, []);
  const { games, damaged = 0 } = listing.value ?? {};
  return (
    <div class="page">
      <h1>{t().screens.scores}</h1>
      <Failure task={listing} />
      {damaged > 0 && <p class="fault">{t().damagedGames(damaged)}</p>}
      {games?.length === 0 ? <p class="card faint">{t().noGamesYet}</p> : games && <Rankings games={games} />}
    </div>
  );
}

function Rankings({ games }: { games: ListedGame[] }): JSX.Element {
  const all = useMemo(() => rankings(games), [games]);
  const [chosen, choose] = useState(all.findIndex((ranking) => ranking.games.includes(0)));
  const gamesOf = (ranking?: Ranked): ListedGame[] =>
    ranking?.games.flatMap((place) => games[place] ?? []) ?? [];
  const ranking = all[chosen];
  const unfinished = games.filter((game) => !game.tally.over);
  const { streak } = dailyRecord(games, today());
  return (
    <>
      <section class="card">
        <Select
          label={t().games}
          value={`${chosen}`}
          options={all.map(gamesOf).map(([game], index) => [`${index}`, game ? rankingName(game) : ""])}
          onChange={(index) => choose(Number(index))}
        />
        {ranking && <Statistics ranking={ranking} />}
        <p class="faint small">
          {t().assistedTold} {streak > 0 && t().streak(streak)}
        </p>
      </section>
      <section class="card">
        <h2>{t().bestGames}</h2>
        <GameList key={chosen} games={gamesOf(ranking)} isRanked />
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

function Statistics({
  ranking: { games, finished, won, meanScore, gamesByMaxTile },
}: {
  ranking: Ranked;
}): JSX.Element {
  const figures = [
    [t().games, grouped(games.length)],
    [t().finished, grouped(finished)],
    [t().won, `${grouped(won)} (${percent(won / games.length)})`],
    [t().meanScore, grouped(meanScore)],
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
