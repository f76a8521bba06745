import type { JSX } from "preact";
import { rankings } from "../library";
import { listGames } from "../store/games";
import { useTask } from "../ui/useTask";
import { grouped, t } from "../words";
import { hand, type Shown } from "./game";

export function ScoreBoxes({ shown: { game, facts, step } }: { shown: Shown }): JSX.Element {
  const { id } = hand().slot;
  // The best of the other games that this one is ranked with.
  const { value: best = 0 } = useTask(async () => {
    const games = [game, ...(await listGames()).games.filter((other) => other.id !== id)];
    const ranking = rankings(games).find((ranking) => ranking.games.includes(0));
    return games[ranking?.games.find((place) => place !== 0) ?? -1]?.tally.score;
  }, [id, facts.marks === ""]);
  const { score, turns } = game.tally;
  return (
    <dl class="score-boxes">
      <div>
        <dt>{t().score}</dt>
        <dd>
          <span class="score">{grouped(score)}</span>
          {step && step.gained > 0 && (
            <span key={turns} class="gain" aria-hidden="true">
              +{step.gained}
            </span>
          )}
        </dd>
      </div>
      <div>
        <dt>{facts.marks ? t().bestAssisted : t().best}</dt>
        <dd>{grouped(Math.max(best, score))}</dd>
      </div>
    </dl>
  );
}
