/** What the games of one ranking add up to. */

import type { JSX } from "preact";
import { tileColours, tileText } from "../board/Board";
import type { Ranking } from "../library";
import { useApp } from "../state";
import type { ListedGame } from "../store/games";
import { Chart } from "../ui/Chart";
import { Card } from "../ui/controls";
import { useTask, Waiting } from "../ui/task";
import { formatNumber, percent, t } from "../words";

interface Props {
  ranking: Ranking<ListedGame>;
}

export function Totals({ ranking: { games, finished, won, meanScore } }: Props): JSX.Element {
  const figures = [
    [t().games, formatNumber(games.length)],
    [t().finished, formatNumber(finished)],
    [t().won, `${formatNumber(won)} (${percent(won / games.length)})`],
    [t().meanScore, formatNumber(meanScore)],
  ];
  return (
    <dl class="figures">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt class="faint small">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function TilesReached({ ranking: { games, tiles } }: Props): JSX.Element {
  return (
    <Card title={t().tilesReached}>
      <table class="reached">
        <thead>
          <tr>
            {[t().tile, t().reachedIn, t().fewestMoves, t().bestTime].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tiles.map(({ tile, games: count, fewestTurns, bestTime }) => (
            <tr key={tile}>
              <th scope="row">
                <span class="chip" style={tileColours(tile)}>
                  {tileText(tile)}
                </span>
              </th>
              <td>
                {percent(count / games.length)} <span class="faint">({formatNumber(count)})</span>
                <span class="bar" style={{ width: percent(count / games.length) }} />
              </td>
              <td>{fewestTurns === null ? "–" : formatNumber(fewestTurns)}</td>
              <td>{bestTime ?? "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

export function ScoreOverTime({ ranking: { scores } }: Props): JSX.Element {
  const best = scores.reduce((best, score) => Math.max(best, score), 0);
  return (
    <Card title={t().scoreOverTime}>
      {scores.length > 1 ? (
        <Chart values={scores} range={[0, best]} format={formatNumber} />
      ) : (
        <p class="faint">{t().needsTwoGames}</p>
      )}
    </Card>
  );
}

export function AccuracyOverTime({ ranking: { games } }: Props): JSX.Element | null {
  const { reviews } = useApp();
  const trending = useTask(
    async (onProgress) => reviews.trendOf(await reviews.countedGames(games), onProgress),
    [games],
  );
  const trend = trending.value?.trend;
  if (trending.value && !trend) return null;
  const tens = trend?.accuracies.map((accuracy) => Math.min(Math.floor(accuracy / 10), 9)) ?? [];
  const range: [number, number] = [10 * Math.min(...tens), 10 * Math.max(...tens) + 10];
  return (
    <Card title={t().accuracyOverTime}>
      {trend ? <p>{trend.sentence}</p> : <Waiting task={trending} label={t().reviewing} />}
      {trend && trend.accuracies.length > 1 && (
        <Chart values={trend.accuracies} range={range} format={(value) => percent(value / 100)} />
      )}
    </Card>
  );
}
