import type { JSX } from "preact";
import { dailyResult } from "../daily/game";
import { challengeLink } from "../links";
import { useApp } from "../state";
import type { DatedGame } from "../store/database";
import { Button } from "../ui/controls";
import { useTask } from "../ui/task";
import { formatNumber, t } from "../words";
import { resultOf } from "./rivals";

interface Props {
  game: DatedGame;
  isPrimary?: boolean;
  onShared?(): void;
}

/** Shares a game's tiles and its result. If the game answers a challenge, the link shows both results. */
export function ChallengeButton({ game, isPrimary, onShared }: Props): JSX.Element {
  const { store, rivals, notices } = useApp();
  const rival = rivals.of(game);
  // Made beforehand, since a browser lets a page share only right after a tap.
  const daily = useTask(() => dailyResult(store, game), [game]);
  const share = async (): Promise<void> => {
    const own = resultOf(game);
    const score = formatNumber(own.score);
    const call = rival ? t().answerText(score, formatNumber(rival.score)) : t().challengeText(score);
    const lead = daily.value ? `${daily.value}\n${t().canYouBeatIt}` : call;
    await notices.share(challengeLink(game.origin, own, rival), lead);
    onShared?.();
  };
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
