import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chooseFile } from "../files/opening";
import { PasteGame } from "../files/Paste";
import { rank } from "../library";
import { href } from "../route";
import { GameList, ListFaults, useGames } from "../scores/GameList";
import { useApp } from "../state";
import type { ListedGame } from "../store/games";
import { Button, Card, Select } from "../ui/controls";
import { useTask, Waiting } from "../ui/task";
import { rankingName, t } from "../words";
import { Schedule } from "./Drill";
import { Ladder } from "./Ladder";
import { HabitNote } from "./Report";

const MOST_HABITS = 2;

export function Learn(): JSX.Element {
  const app = useApp();
  const listing = useGames();
  const { latest } = listing;
  // “No games yet” would be untrue of a store that cannot be read.
  const games = latest && (latest.isWhole || latest.games.length > 0) ? latest.games : null;
  const [isPasting, setPasting] = useState(false);
  return (
    <div class="page">
      <h1>{t().screens.learn}</h1>
      <ListFaults listing={listing} />
      <Card title={t().lessons}>{listing.latest && <Ladder games={games ?? []} />}</Card>
      <Card title={t().progress}>{games && <Progress games={games} />}</Card>
      <Card title={t().screens.drill}>
        <p>{t().drillNote}</p>
        <Schedule />
        <a class="button" href={href("drill")}>
          {t().startDrill}
        </a>
      </Card>
      <Card title={t().screens.endgames}>
        <p>{t().endgamesNote}</p>
        <a class="button" href={href("endgames")}>
          {t().pickEndgame}
        </a>
      </Card>
      <Card title={t().reviewAGame}>
        {games && <GameList games={games} />}
        <div class="actions">
          <Button icon="open" label={t().openRecord} onClick={() => chooseFile(app, "games")} />
          <Button label={t().pasteGame} onClick={() => setPasting(true)} />
        </div>
        {isPasting && <PasteGame onClose={() => setPasting(false)} />}
      </Card>
    </div>
  );
}

/** Only games that can fairly be compared are plotted together. */
function Progress({ games }: { games: ListedGame[] }): JSX.Element {
  const { reviews } = useApp();
  const [chosen, choose] = useState(0);
  const trending = useTask(
    async (onProgress) => {
      const counted = await Promise.all(rank(games).map((ranking) => reviews.countedGames(ranking.games)));
      const groups = counted.filter((group) => group.length > 0);
      const group = groups[chosen] ?? groups[0];
      return { groups, ...(group && (await reviews.trendOf(group, onProgress))) };
    },
    [chosen, games],
  );
  const groups = trending.latest?.groups ?? [];
  const { trend, damaged } = trending.value ?? {};
  return (
    <>
      {groups.length > 1 && (
        <Select
          label={t().games}
          value={`${chosen < groups.length ? chosen : 0}`}
          options={groups.map(([game], index) => [`${index}`, game ? rankingName(game) : ""])}
          onChange={(index) => choose(Number(index))}
        />
      )}
      {!trending.value && <Waiting task={trending} label={t().reviewing} />}
      {trending.value && !trend && <p class="faint">{t().noProgressYet}</p>}
      {trend && (
        <>
          <p>{trend.sentence}</p>
          <ol class="trend" aria-label={t().accuracies}>
            {trend.accuracies.map((accuracy, index) => (
              <li key={index} style={{ height: `${Math.max(accuracy, 20)}%` }}>
                {Math.round(accuracy)}
              </li>
            ))}
          </ol>
          {trend.habits.slice(0, MOST_HABITS).map(([habit, count]) => (
            <HabitNote key={habit.reason} habit={habit} note={t().madeIn(count, trend.accuracies.length)} />
          ))}
        </>
      )}
      {damaged ? <p class="fault">{t().damagedGames(damaged)}</p> : null}
    </>
  );
}
