import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dailyResult } from "../daily/game";
import { challengeLink } from "../links";
import { useApp } from "../state";
import type { DatedGame } from "../store/database";
import { hasResult } from "../store/games";
import { Button } from "../ui/controls";
import { useTask } from "../ui/task";
import { formatNumber, t } from "../words";
import { followsSeed, type Result, resultOf } from "./rivals";

interface Props {
  game: DatedGame;
  /** The challenge that the game answers. The link then shows both results. */
  rival?: Result;
  isPrimary?: boolean;
  onShared?(): void;
}

/** Shares a game's tiles and its result. It is left out before there is one, and for tiles from elsewhere. */
export function ChallengeButton({ game, rival, isPrimary, onShared }: Props): JSX.Element | null {
  const { store, notices } = useApp();
  const isFair = useMemo(() => hasResult(game) && followsSeed(game), [game]);
  // Made beforehand, since a browser lets a page share only right after a tap.
  const daily = useTask(() => dailyResult(store, game), [game]);
  const share = async (): Promise<void> => {
    const own = resultOf(game);
    const score = formatNumber(own.score);
    const answer = rival && t().answerText(score, formatNumber(rival.score));
    const lead = daily.value
      ? `${daily.value}\n${answer ?? t().canYouBeatIt}`
      : (answer ?? t().challengeText(score));
    await notices.share(challengeLink(game.origin, own, rival), lead);
    onShared?.();
  };
  if (!isFair) return null;
  return (
    <Button
      icon="share"
      kind={isPrimary ? "primary" : undefined}
      label={rival ? t().sendBack : t().challengeFriend}
      isOff={daily.value === undefined && daily.error === null}
      onClick={share}
    />
  );
}
