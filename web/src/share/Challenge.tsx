/** What a friend's link opens: a result to beat, or two results side by side. */

import type { JSX } from "preact";
import { facts, type Listing, Sitting } from "../library";
import { challengeOf, openLink } from "../links";
import { href } from "../route";
import { type AppState, useApp } from "../state";
import type { DatedGame } from "../store/database";
import { listGames, loadGame, triesAt } from "../store/games";
import { Button, Fault } from "../ui/controls";
import { useTask } from "../ui/task";
import { formatDay, formatNumber, setupName, t } from "../words";
import { ChallengeButton } from "./ChallengeButton";
import { type Result, resultOf } from "./rivals";
import { GameEnd, Versus, verdict } from "./Versus";

interface Opened {
  /** The game before its first move. */
  start: Listing;
  rival: Result;
  own: Result | null;
  /** The finished game here that `own` is from, unless the link brought it. */
  answer: DatedGame | null;
}

async function open({ store, rivals }: AppState, query: URLSearchParams): Promise<Opened> {
  const { origin, from, to } = challengeOf(query);
  const start = Sitting.start(origin).save();
  if (to) return { start, rival: from, own: to, answer: null };
  const finished = triesAt(start, (await listGames(store)).games).find(({ tally }) => tally.over);
  const answer = (finished && (await loadGame(store, finished.id))?.game) ?? null;
  if (answer) rivals.set(start, from);
  return { start, rival: from, own: answer && resultOf(answer), answer };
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

function Invitation({ start, rival, own, answer }: Opened): JSX.Element {
  const { current, rivals } = useApp();
  const about = facts(start);
  const accept = (): Promise<void> => {
    rivals.set(start, rival);
    return current.playTiles(start.origin);
  };
  return (
    <div class="page challenge">
      <h1>{own ? verdict(own, rival) : t().canYouBeat(formatNumber(rival.score))}</h1>
      <div class="challenge-games">
        {own ? <Versus own={own} rival={rival} /> : <GameEnd name={t().friend} result={rival} />}
      </div>
      <div class="stack">
        {!own && <p>{t().challengeNote}</p>}
        <div class="actions">
          {answer && <ChallengeButton game={answer} isPrimary />}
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
