/** What a friend's link opens: a result to beat, or two results side by side. */

import type { JSX } from "preact";
import { facts, type Listing, Sitting } from "../library";
import { challengeOf, openLink } from "../links";
import { href } from "../route";
import { type AppState, useApp } from "../state";
import type { DatedGame } from "../store/database";
import { bestResult, listGames, loadGame, triesAt } from "../store/games";
import { Button, Fault } from "../ui/controls";
import { useTask } from "../ui/task";
import { formatDay, formatNumber, setupName, t } from "../words";
import { ChallengeButton } from "./ChallengeButton";
import { type Result, resultOf } from "./rivals";
import { GameEnd, Versus, verdict } from "./Versus";

interface Opened {
  /** The game before its first move. */
  start: Listing;
  from: Result;
  /** The result that the link answers, unless that is the player's own. Others may see an answer too. */
  other: Result | null;
  own: Result | null;
  /** The finished game here that `own` is from, if it is still to be sent back. */
  answer: DatedGame | null;
}

async function open({ store }: AppState, query: URLSearchParams): Promise<Opened> {
  const { origin, from, to } = challengeOf(query);
  const start = Sitting.start(origin).save();
  const tries = triesAt(start, (await listGames(store)).games);
  if (to) {
    const isOwn = tries.some((game) => isResultOf(to, game));
    return { start, from, other: isOwn ? null : to, own: isOwn ? to : null, answer: null };
  }
  const finished = bestResult(tries.filter((game) => game.tally.over && !isResultOf(from, game)));
  const answer = (finished && (await loadGame(store, finished.id))?.game) ?? null;
  return { start, from, other: null, own: answer && resultOf(answer), answer };
}

function isResultOf({ score, turns }: Result, { tally }: Listing): boolean {
  return tally.score === score && tally.turns === turns;
}

export function Challenge(): JSX.Element {
  const app = useApp();
  const { query } = app.router.route.peek();
  const { value, error } = useTask(() => openLink(app.notices, query, () => open(app, query)), []);
  if (value) return <Invitation {...value} />;
  return (
    <div class="page">
      <h1>{t().screens.challenge}</h1>
      {error !== null && (
        <>
          <Fault>
            {t().badLink}: {error}
          </Fault>
          <a href={href("play")}>{t().screens.play}</a>
        </>
      )}
    </div>
  );
}

function Invitation({ start, from, other, own, answer }: Opened): JSX.Element {
  const { current, rivals } = useApp();
  const about = facts(start);
  const toBeat = other && other.score > from.score ? other : from;
  const accept = (): Promise<void> => {
    rivals.set(start, toBeat);
    return current.playTiles(start.origin);
  };
  const games = (): JSX.Element => {
    if (own) return <Versus left={own} right={from} />;
    if (other) return <Versus left={other} right={from} names={t().challengeAndAnswer} />;
    return <GameEnd name={t().friendsLastBoard} result={from} />;
  };
  return (
    <div class="page challenge">
      <h1>
        <span class="brand">2048</span>{" "}
        {own ? verdict(own, from) : t().canYouBeat(formatNumber(toBeat.score))}
      </h1>
      <div class="challenge-games">{games()}</div>
      <div class="stack">
        {!own && <p>{t().challengeNote}</p>}
        <div class="actions">
          {answer && <ChallengeButton game={answer} rival={from} isPrimary />}
          <Button
            kind={answer ? undefined : "primary"}
            label={own ? t().playTilesAgain : t().playTiles}
            onClick={accept}
          />
        </div>
        <p class="faint small">
          {about.daily ? t().dailyOf(formatDay(about.daily)) : setupName(start.origin, about)}
        </p>
      </div>
    </div>
  );
}
