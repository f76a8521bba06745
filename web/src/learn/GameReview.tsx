import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Comment, TurningPoint } from "../../wasm/engine";
import { Board, type BoardState } from "../board/Board";
import { ask } from "../engine/client";
import { reviewOpened } from "../files/opening";
import { saveRecord } from "../files/saving";
import { facts, type SavedGame, Sitting } from "../library";
import { boardLink, gameLink } from "../links";
import { start } from "../play/current";
import { Button, IconButton } from "../ui/Button";
import { notify } from "../ui/notices";
import { Stepper } from "../ui/Stepper";
import { copyLink } from "../ui/share";
import { useKeys } from "../ui/useKeys";
import { useTask } from "../ui/useTask";
import { Failure, Waiting } from "../ui/Waiting";
import { grouped, t } from "../words";
import { setupName } from "../words/games";
import { compared, type View, ViewChoice } from "./Comparison";
import { Plot } from "./Plot";
import type { Reviewed } from "./Review";
import { review, reviewStored } from "./reviews";
import { Summary } from "./Summary";

/** The board after so many turns, with the next move under review. */
interface Cursor {
  turns: number;
  view: View;
  /** Whether it was reached by one move on, which is then played out. */
  isStep?: boolean;
}

/** The latest review, so that to come back to it is to go on where one was. */
let visited: { key: string; cursor?: Cursor | null; kept?: Uint8Array } = { key: "" };

function visit({ origin, history, tally }: SavedGame): typeof visited {
  const key = `${JSON.stringify(origin)} ${tally.turns} ${history}`;
  if (visited.key !== key) visited = { key };
  return visited;
}

export function GameReview({ game, replay, stored }: Reviewed): JSX.Element {
  const length = game.tally.turns;
  const memory = useMemo(() => visit(game), [game]);
  const reviewing = useTask(
    (goOn) => (stored ? reviewStored(stored, goOn) : review(game, goOn, memory.kept)),
    [],
  );
  const report = reviewing.value;

  const at = ({ turn, cause }: TurningPoint): Cursor => ({
    turns: turn - 1,
    view: cause === "luck" ? "played" : "before",
  });
  const gravest = report?.turningPoints[0];
  const [chosen, choose] = useState(memory.cursor ?? null);
  memory.cursor = chosen;
  memory.kept = report?.kept ?? memory.kept;
  const { turns, view, isStep } = chosen ?? (gravest ? at(gravest) : { turns: length, view: "before" });
  const seek = (to: number): void => choose({ turns: to, view: "before", isStep: to === turns + 1 });

  const commenting = useTask(() => ask((engine) => engine.comment(game, turns + 1)), [turns]);
  const comment = commenting.value;
  const moment = useMemo(() => replay.after(turns), [replay, turns]);
  const state = useMemo((): BoardState => {
    const plain = { board: moment.board, step: isStep ? moment.step : null };
    if (!comment) return plain;
    const state = { ...plain, ...compared(moment.board, comment, view) };
    if (view !== "played") return state;
    const { board, step } = replay.after(turns + 1);
    return { board, step, marked: comment.luck && step?.spawn ? [step.spawn] : state.marked };
  }, [replay, moment, comment, turns, view, isStep]);

  const earlier = report?.mistakes.findLast((turn) => turn - 1 < turns);
  const later = report?.mistakes.find((turn) => turn - 1 > turns);
  const [back, on] = [earlier, later].map((turn) => () => turn !== undefined && seek(turn - 1)) as [
    () => void,
    () => void,
  ];
  useKeys({ b: back, n: on });
  useEffect(() => () => replay.free(), [replay]);

  const share = (): unknown => {
    const link = gameLink(game);
    return link ? copyLink(link) : notify({ text: t().tooLongForLink });
  };
  const jump = (point: TurningPoint): void => {
    choose(at(point));
    document.querySelector("main")?.scrollTo(0, 0);
  };

  return (
    <div class="stage">
      <div class="stage-head">
        <div class="heading">
          <h1>{report?.headline ?? t().screens.review}</h1>
          <p class="faint small">
            {t().points(grouped(game.tally.score))} · {setupName(game.origin, facts(game))}
          </p>
        </div>
        <div class="plot-slot">
          {report ? (
            <Plot report={report} turns={turns} onSeek={seek} />
          ) : (
            <Waiting task={reviewing} label={t().reviewing} />
          )}
        </div>
      </div>
      <div class="stage-board">
        <Board {...state} />
      </div>
      <div class="stage-panel">
        <Stepper at={turns} length={length} onSeek={seek} isLong>
          <IconButton
            icon="flagBack"
            label={t().earlierMistake}
            isOff={earlier === undefined}
            onClick={back}
          />
          <IconButton icon="flagOn" label={t().nextMistake} isOff={later === undefined} onClick={on} />
        </Stepper>
        <div class="card comment">
          <div aria-live="polite">
            <p class="faint small">
              {turns < length ? t().moveOf(turns + 1, length) : t().lastBoard} ·{" "}
              {t().points(grouped(moment.score))}
            </p>
            {comment && <Sentences comment={comment} />}
          </div>
          {comment && (
            <ViewChoice comment={comment} view={view} onChange={(view) => choose({ turns, view })} />
          )}
          {report && <Failure task={commenting} />}
        </div>
        <div class="actions">
          <Button
            kind="primary"
            label={t().tryFromHere}
            isOff={turns === length && game.tally.over}
            onClick={() => start(Sitting.branch(game, turns))}
          />
          <a class="button" href={boardLink(moment.board, game.origin)}>
            {t().screens.analyse}
          </a>
        </div>
        {report && <Summary report={report} game={game} onJump={jump} />}
        <div class="actions">
          <Button icon="share" label={t().copyLink} onClick={share} />
          <Button icon="download" label={t().downloadRecord} onClick={() => saveRecord(game)} />
          {!stored && <Button icon="plus" label={t().keepGame} onClick={() => keepLinked(game)} />}
        </div>
      </div>
    </div>
  );
}

/** A link's game is most often a friend's, so it joins one's own only when that is asked for. */
async function keepLinked(game: SavedGame): Promise<void> {
  notify({ text: t().keptUnderLearn });
  await reviewOpened(game);
}

function Sentences({ comment }: { comment: Comment }): JSX.Element {
  const { grade, headline, why, cost, thought, luck } = comment;
  return (
    <>
      <p class={`headline ${grade.name}`}>{headline}</p>
      {why && <p>{why}</p>}
      {cost && <p class="faint">{cost}</p>}
      {thought && <p class="faint">{thought}</p>}
      {luck && <p class="luck">{luck}</p>}
    </>
  );
}
