/** What is laid over the board at a win, and at the end. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Sitting } from "../library";
import { dailyLink } from "../links";
import { listGames } from "../store/games";
import { Button } from "../ui/Button";
import { address, copy } from "../ui/share";
import { useTask } from "../ui/useTask";
import { grouped, t } from "../words";
import { start } from "./current";
import { dailyRecord } from "./Daily";
import { hand, type Shown } from "./game";
import { randomSeed } from "./usual";

/** It takes no input, so play goes on under it. */
export function Victory({ shown }: { shown: Shown }): JSX.Element | null {
  const [wins, setWins] = useState({ count: 0, had: shown.game.tally.won });
  const { won } = shown.game.tally;
  // Moves that come fast are shown as one, so the winning move itself may never be.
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

export function Ending({ shown, onReview }: { shown: Shown; onReview(): void }): JSX.Element {
  const { origin, tally } = shown.game;
  const again = (): void => start(Sitting.start({ ...origin, seed: randomSeed(), start: null }));
  return (
    <div class="ending">
      <div>
        <h2>{t().gameOver}</h2>
        <p>
          {tally.won ? t().wonWith(origin.target, grouped(tally.score)) : t().points(grouped(tally.score))}
        </p>
        <div class="actions">
          <Button kind="primary" label={t().reviewGame} onClick={onReview} />
          <Button label={t().newGame} onClick={again} />
          <ShareDaily shown={shown} />
        </div>
      </div>
    </div>
  );
}

/** For a daily game that is won or over. */
export function ShareDaily({
  shown: { game, facts },
  onShared,
}: {
  shown: Shown;
  onShared?(): void;
}): JSX.Element | null {
  // Read beforehand, since a browser lets a page copy only right after a tap.
  const listed = useTask(listGames, [facts.daily]).value;
  const date = facts.daily;
  if (!date || !listed || !(game.tally.won || game.tally.over)) return null;
  const share = (): Promise<void> => {
    const { streak } = dailyRecord(listed.games, date);
    // To delete a try does not make the next one the first.
    const { tries } = dailyRecord([...listed.games, ...listed.deleted], date);
    const earlier = tries.filter((other) => (other.startedAt ?? 0) < (game.startedAt ?? 0));
    return copy(`${hand().sitting.dailyResult(earlier.length + 1, streak)}\n${address(dailyLink(date))}`);
  };
  return <Button icon="share" label={t().copyResult} onClick={() => share().then(onShared)} />;
}
