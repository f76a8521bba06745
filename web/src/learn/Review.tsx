import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Comment, TurningPoint } from "../../wasm/engine";
import { Board, type BoardState } from "../board/Board";
import { keepAndReview } from "../files/opening";
import { saveRecord } from "../files/saving";
import { facts, Replay, type SavedGame, Sitting } from "../library";
import { boardLink, gameLink, gameOf, openLink } from "../links";
import { href } from "../route";
import { ChallengeButton } from "../share/ChallengeButton";
import { resultOf } from "../share/rivals";
import { useApp } from "../state";
import { hasResult, loadGame, type StoredGame } from "../store/games";
import type { Store } from "../store/store";
import { Button, Fault } from "../ui/controls";
import { Stepper } from "../ui/Stepper";
import { Failure, useTask, Waiting } from "../ui/task";
import { useKeys } from "../ui/useKeys";
import { formatNumber, setupName, t } from "../words";
import { useCompared, ViewChoice } from "./Comparison";
import { Plot, Story, Summary } from "./Report";
import type { Cursor } from "./reviews";
import "./learn.css";

interface Reviewed {
  game: SavedGame;
  replay: Replay;
  /** Null for a game that came in a link. */
  stored: StoredGame | null;
}

async function find(store: Store, query: URLSearchParams): Promise<Reviewed> {
  const id = query.get("game");
  const stored = id === null ? null : await loadGame(store, id);
  const game = stored?.game ?? (query.has("seed") ? gameOf(query) : null);
  if (!game) throw new Error(t().noSuchGame);
  return { game, replay: new Replay(game), stored };
}

export function Review(): JSX.Element {
  const { router, store, notices } = useApp();
  const { query, isLink } = router.route.peek();
  const load = (): Promise<Reviewed> => find(store, query);
  const { value, error } = useTask(() => (isLink ? openLink(notices, query, load) : load()), []);
  if (value) return <GameReview {...value} />;
  return (
    <div class="page">
      <h1>{t().screens.review}</h1>
      {error !== null && (
        <>
          <Fault>
            {t().cannotReview}: {error}
          </Fault>
          <a href={href("learn")}>{t().yourGames}</a>
        </>
      )}
    </div>
  );
}

function GameReview({ game, replay, stored }: Reviewed): JSX.Element {
  const app = useApp();
  const { reviews, engine, current, notices, rivals } = app;
  const length = game.tally.turns;
  const bookmark = useMemo(() => reviews.bookmarkFor(game), [reviews, game]);
  const reviewing = useTask(
    (onProgress) =>
      stored ? reviews.reviewStored(stored, onProgress) : reviews.review(game, onProgress, bookmark.kept),
    [],
  );
  const report = reviewing.value;

  const at = ({ turn, cause }: Omit<TurningPoint, "gist">): Cursor => ({
    turns: turn - 1,
    view: cause === "luck" ? "played" : "before",
  });
  const told = report?.turningPoints.find(({ turn }) => turn === report.storyTurn);
  const opening = report?.storyTurn
    ? { turn: report.storyTurn, cause: told?.cause ?? "move" }
    : report?.turningPoints[0];
  const [chosen, choose] = useState(bookmark.cursor ?? null);
  bookmark.cursor = chosen;
  bookmark.kept = report?.kept ?? bookmark.kept;
  const { turns, view, isStep } = chosen ?? (opening ? at(opening) : { turns: length, view: "before" });
  const seek = (to: number): void => choose({ turns: to, view: "before", isStep: to === turns + 1 });

  const commenting = useTask(() => engine.ask((remote) => remote.comment(game, turns + 1)), [turns]);
  const comment = commenting.value;
  const moment = useMemo(() => replay.after(turns), [replay, turns]);
  const compared = useCompared(moment.board, comment, view);
  const state = useMemo((): BoardState => {
    const plain = { board: moment.board, step: isStep ? moment.step : null };
    const state = { ...plain, ...compared };
    if (!comment || view !== "played") return state;
    const { board, step } = replay.after(turns + 1);
    return { board, step, marked: comment.luck && step?.spawn ? [step.spawn] : state.marked };
  }, [replay, moment, comment, compared, turns, view, isStep]);

  // Mistakes are numbered from 1.
  const earlier = report?.mistakes.findLast((turn) => turn - 1 < turns);
  const later = report?.mistakes.find((turn) => turn - 1 > turns);
  const back = (): unknown => earlier && seek(earlier - 1);
  const on = (): unknown => later && seek(later - 1);
  useKeys({ b: back, n: on });
  useEffect(() => () => replay.free(), [replay]);

  const share = (): unknown => {
    const link = gameLink(game);
    return link ? notices.copyLink(link) : notices.show({ text: t().tooLongForLink });
  };
  // A link's game is most often a friend's, so it joins one's own only when that is asked for.
  const keep = (): Promise<void> =>
    notices.attempt(t().failed, () => keepAndReview(app, game, t().keptUnderLearn));
  const offersTiles = useMemo(() => !stored && replay.followsSeed(), [stored, replay]);
  const playTiles = (): Promise<void> => {
    if (hasResult(game)) rivals.set(game, resultOf(game));
    return current.playTiles(game.origin);
  };
  const jump = (point: TurningPoint): void => {
    choose(at(point));
    document.querySelector("main")?.scrollTo(0, 0);
  };

  return (
    <div class="stage review">
      <div class="stage-head">
        <h1 class="unseen">{t().screens.review}</h1>
        {report ? <Story report={report} /> : <Waiting task={reviewing} label={t().reviewing} />}
      </div>
      <div class="stage-board">
        <Board {...state} />
      </div>
      <div class="stage-panel">
        <div class="card comment">
          {comment && (
            <ViewChoice comment={comment} view={view} onChange={(view) => choose({ turns, view })} />
          )}
          <div aria-live="polite">
            {comment && <Sentences comment={comment} />}
            <p class="faint small">
              {turns < length ? t().moveOf(turns + 1, length) : t().lastBoard} ·{" "}
              {t().points(formatNumber(moment.score))}
            </p>
          </div>
          {report && <Failure task={commenting} />}
        </div>
        <Stepper at={turns} length={length} onSeek={seek} isLong>
          <Button
            kind="stacked"
            icon="first"
            label={t().mistake}
            spoken={t().earlierMistake}
            isOff={!earlier}
            onClick={back}
          />
          <Button
            kind="stacked"
            icon="last"
            label={t().mistake}
            spoken={t().nextMistake}
            isOff={!later}
            onClick={on}
          />
        </Stepper>
        {report && <Plot report={report} turns={turns} onSeek={seek} />}
        <div class="actions">
          {offersTiles && <Button kind="primary" label={t().playTiles} onClick={playTiles} />}
          <Button
            kind={offersTiles ? undefined : "primary"}
            label={t().tryFromHere}
            isOff={turns === length && game.tally.over}
            onClick={() => current.start(Sitting.branch(game, turns))}
          />
          <a class="button" href={boardLink(moment.board, game.origin)}>
            {t().analyseBoard}
          </a>
        </div>
        {report && <Summary report={report} game={game} onJump={jump} />}
        <p class="faint small">
          {t().points(formatNumber(game.tally.score))} · {setupName(game.origin, facts(game))}
        </p>
        <div class="actions">
          {stored && <ChallengeButton game={stored.game} />}
          <Button icon="share" label={t().copyLink} onClick={share} />
          <Button icon="download" label={t().downloadRecord} onClick={() => saveRecord(notices, game)} />
          {!stored && <Button icon="plus" label={t().keepGame} onClick={keep} />}
        </div>
      </div>
    </div>
  );
}

function Sentences({ comment }: { comment: Comment }): JSX.Element {
  const { grade, headline, why, cost, thought, luck } = comment;
  return (
    <>
      <p class={`headline ${grade?.name ?? ""}`}>{headline}</p>
      {why && <p>{why}</p>}
      {cost && <p class="faint">{cost}</p>}
      {thought && <p class="faint">{thought}</p>}
      {luck && <p class="luck">{luck}</p>}
    </>
  );
}
