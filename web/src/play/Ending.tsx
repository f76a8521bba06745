/** What is laid over the board at a win, and at the end. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { randomSeed, Sitting } from "../library";
import { useApp } from "../state";
import { Button } from "../ui/controls";
import { formatNumber, t } from "../words";
import { ShareDaily } from "./Daily";
import type { Snapshot } from "./game";

/** The message of a win takes no input, so play goes on under it. */
export function Victory({ shown }: { shown: Snapshot }): JSX.Element | null {
  const [wins, setWins] = useState({ count: 0, had: shown.game.tally.won });
  const { won } = shown.game.tally;
  // Fast moves are shown as one, so this cannot wait to see the winning move itself.
  const hasMoved = shown.step !== null;
  useEffect(
    () => setWins(({ count, had }) => ({ count: won && !had && hasMoved ? count + 1 : count, had: won })),
    [won, hasMoved],
  );
  if (wins.count === 0 || !won) return null;
  return (
    <p key={wins.count} class="victory" role="status">
      {t().youMade(shown.game.origin.target)}
    </p>
  );
}

export function Ending({ shown, onReview }: { shown: Snapshot; onReview(): void }): JSX.Element {
  const { current } = useApp();
  const { origin, tally } = shown.game;
  const score = formatNumber(tally.score);
  const again = (): void => current.start(Sitting.start({ ...origin, seed: randomSeed(), start: null }));
  return (
    <div class="ending">
      <div>
        <h2>{t().gameOver}</h2>
        <p>{tally.won ? t().wonWith(origin.target, score) : t().points(score)}</p>
        <div class="actions">
          <Button kind="primary" label={t().reviewGame} onClick={onReview} />
          <Button label={t().newGame} onClick={again} />
          <ShareDaily shown={shown} />
        </div>
      </div>
    </div>
  );
}
