/** The card at the end of a game. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { tileColours, tileText } from "../board/Board";
import { ChallengeButton } from "../share/ChallengeButton";
import { resultOf } from "../share/rivals";
import { Versus, verdict } from "../share/Versus";
import { useApp } from "../state";
import { rowOf } from "../store/database";
import { Button, IconButton } from "../ui/controls";
import { useTask } from "../ui/task";
import { useKeys } from "../ui/useKeys";
import { formatNumber, t } from "../words";
import type { Snapshot } from "./game";
import type { Bests } from "./Panels";
import "./ending.css";

interface Props {
  shown: Snapshot;
  bests?: Bests;
  onReview(): void;
  /** Puts the card aside, to show the board. */
  onClose(): void;
}

export function Ending({ shown, bests, onReview, onClose }: Props): JSX.Element {
  const app = useApp();
  const { game } = shown;
  const { origin, tally } = game;
  const rival = app.rivals.of(game);
  const own = useMemo(() => rival && resultOf(game), [game, rival]);
  const isBest = bests && bests.score > 0 && tally.score > bests.score;
  const feats = [tally.won && t().youMade(origin.target), isBest && t().newBestScore]
    .filter(Boolean)
    .join(" ");
  useKeys({ escape: onClose });
  return (
    <div class="ending-slot">
      <section class="ending" aria-label={t().gameOver}>
        <h2>{own && rival ? verdict(own, rival) : t().gameOver}</h2>
        <IconButton icon="close" label={t().seeBoard} onClick={onClose} />
        {own && rival ? (
          <Versus left={own} right={rival} />
        ) : (
          <div class="final-score">
            <span class="chip" style={tileColours(tally.maxTile)}>
              {tileText(tally.maxTile)}
            </span>
            <p>
              <strong>{t().points(formatNumber(tally.score))}</strong>
              <span class={feats ? "streak small" : "faint small"}>{feats || t().moves(tally.turns)}</span>
            </p>
          </div>
        )}
        <CoachLine shown={shown} />
        <div class="actions">
          <ChallengeButton game={game} rival={rival} isPrimary={Boolean(rival)} />
          <Button label={t().reviewGame} onClick={onReview} />
          <Button
            kind={rival ? undefined : "primary"}
            label={t().newGame}
            onClick={() => app.current.startNext()}
          />
        </div>
      </section>
    </div>
  );
}

/** What decided the game, if it is one that shows how the player plays. */
function CoachLine({ shown }: { shown: Snapshot }): JSX.Element | null {
  const { current, reviews } = useApp();
  const { value: story, error } = useTask(async (onProgress) => {
    const { stored } = current.game;
    const counted = await reviews.countedGames([{ ...rowOf(stored.slot, stored.game), facts: shown.facts }]);
    return counted.length > 0 && (await reviews.reviewStored(stored, onProgress))?.story;
  }, []);
  if (story === false) return null;
  return (
    <p class="coach-line" role="status">
      <span class={story ? undefined : "faint"}>{story ?? error ?? t().coachIsLooking}</span>
    </p>
  );
}
