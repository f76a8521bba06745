import type { JSX } from "preact";
import { rankings } from "../library";
import { useApp } from "../state";
import { listGames } from "../store/games";
import { useTask } from "../ui/useTask";
import { formatNumber, t } from "../words";
import type { Snapshot } from "./game";

export function ScoreBoxes({ shown: { game, facts, step } }: { shown: Snapshot }): JSX.Element {
  const { current, store } = useApp();
  const { id } = current.game.slot;
  // The best of the other games that this one is ranked with.
  const { value: best = 0 } = useTask(async () => {
    const games = [game, ...(await listGames(store)).games.filter((other) => other.id !== id)];
    const ranking = rankings(games).find((ranking) => ranking.games.includes(0));
    return games[ranking?.games.find((place) => place !== 0) ?? -1]?.tally.score;
  }, [id, facts.marks === ""]);
  const { score, turns } = game.tally;
  return (
    <dl class="score-boxes">
      <div>
        <dt>{t().score}</dt>
        <dd>
          <span class="score">{formatNumber(score)}</span>
          {step && step.gained > 0 && (
            <span key={turns} class="gain" aria-hidden="true">
              +{step.gained}
            </span>
          )}
        </dd>
      </div>
      <div>
        <dt>{facts.marks ? t().bestAssisted : t().best}</dt>
        <dd>{formatNumber(Math.max(best, score))}</dd>
      </div>
    </dl>
  );
}
