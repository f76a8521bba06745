import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer, Plan, Round } from "../../wasm/engine";
import { Board } from "../board/Board";
import { ArrowPad, MoveInput } from "../board/MoveInput";
import { spokenBoard } from "../board/text";
import type { OnProgress } from "../engine/client";
import { type Move, type Rows, randomSeed, schedule } from "../library";
import { href } from "../route";
import { type AppState, useApp } from "../state";
import { inOrderOfPlay, listCards, listGames } from "../store/games";
import { Button, Card } from "../ui/controls";
import { useTask, Waiting } from "../ui/task";
import { useKeys } from "../ui/useKeys";
import { t } from "../words";
import { useCompared, ViewChoice } from "./Comparison";
import type { View } from "./reviews";

/** Plans a round from the mistakes of the game that came with the route, or else of the latest games. */
async function plan({ router, store, reviews, settings }: AppState, onProgress: OnProgress): Promise<Plan> {
  const { game } = router.route.peek();
  const [{ found: answered, isWhole }, listed] = await Promise.all([listCards(store), listGames(store)]);
  // Where storing is refused, a banner says so, and this tab's games are all that there are.
  if (!(isWhole && listed.isWhole) && store.saveError.peek() !== "refused")
    throw new Error(t().storeUnreadable);
  const reports = game
    ? [await reviews.review(game, onProgress)]
    : (await reviews.reviewAll((await reviews.countedGames(listed.games)).reverse(), onProgress)).reports;
  const mistakes = reports.flatMap((report) => report?.cards ?? []);
  const games = inOrderOfPlay(listed.games);
  return { answered, mistakes, games, onlyTheseGames: Boolean(game), rules: settings.value.rules };
}

/** What is solved, and what is due. */
export function Schedule(): JSX.Element {
  const { store } = useApp();
  const { value } = useTask(() => listCards(store), []);
  const dues = Float64Array.from(value?.found.flatMap(({ due }) => due ?? []) ?? []);
  return <p class="faint">{value?.isWhole && schedule(dues, Date.now() / 1000)}</p>;
}

export function Drill(): JSX.Element {
  const app = useApp();
  const starting = useTask(async (onProgress) => {
    const planned = await plan(app, onProgress);
    if (!onProgress(1)) return null;
    return app.engine.ask((engine) => engine.startDrill(planned, Date.now() / 1000, Number(randomSeed())));
  }, []);
  const [later, setRound] = useState<Round | null>(null);
  const round = later ?? starting.value;
  const again = (): void => {
    setRound(null);
    starting.retry();
  };
  if (round?.question) return <Question key={round} round={round} board={round.question} onNext={setRound} />;
  return (
    <div class="page">
      <h1>{t().screens.drill}</h1>
      {round ? (
        <Card title={t().roundDone}>
          <p role="status">{round.sentence}</p>
          <Schedule />
          <div class="actions">
            <Button kind="primary" label={t().anotherRound} onClick={again} />
            <a class="button" href={href("play")}>
              {t().screens.play}
            </a>
          </div>
        </Card>
      ) : (
        <Waiting task={starting} label={t().findingMistakes} />
      )}
    </div>
  );
}

function Question({
  round,
  board,
  onNext,
}: {
  round: Round;
  board: Rows;
  onNext(round: Round): void;
}): JSX.Element {
  const { engine, store, notices } = useApp();
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [view, setView] = useState<View>("before");
  const [isSolving, setSolving] = useState(false);
  const isAnswered = useRef(false);
  const state = useCompared(board, answer?.comment, view);
  useEffect(() => notices.announce(`${t().findTheMove} ${round.rule ?? ""} ${spokenBoard(board)}`), [board]);

  const attempt = async (move: Move): Promise<void> => {
    if (isAnswered.current) return;
    isAnswered.current = true;
    setSolving(round.rule !== null);
    const given = await engine.ask((remote) => remote.answer(move, Date.now() / 1000));
    setSolving(false);
    isAnswered.current = given !== undefined;
    if (!given) return notices.announce(t().nothingMoves(t().directions[move]));
    await store.saveCard(given.card);
    setAnswer(given);
  };
  const next = async (): Promise<void> => onNext((await engine.ask((remote) => remote.round())) ?? round);
  useKeys(answer ? { enter: next } : {});
  const source = round.isFromEngine ? t().fromEngine : t().fromYourGames;
  const solved = round.solved + (answer?.isRight ? 1 : 0);

  return (
    <div class="stage">
      <div class="stage-head">
        <div class="heading">
          <h1>{t().screens.drill}</h1>
          <p class="faint small">{t().solvedOf(solved, round.length)}</p>
        </div>
        <progress aria-label={t().screens.drill} value={solved} max={round.length} />
      </div>
      <MoveInput class="stage-board" onMove={attempt}>
        <Board {...state} />
      </MoveInput>
      <div class="stage-panel">
        <div class="card">
          <div aria-live="polite">
            <p class={`headline ${answer ? (answer.isRight ? "best" : "blunder") : ""}`}>
              {answer ? answer.story : t().findTheMove}
            </p>
          </div>
          {!answer && <p class="faint small">{round.rule ?? source}</p>}
          {isSolving && <progress aria-label={t().solvingEndgame} />}
          {answer && <ViewChoice comment={answer.comment} view={view} onChange={setView} />}
        </div>
        {answer ? (
          <Button kind="primary" label={t().next} onClick={next} />
        ) : (
          <ArrowPad onMove={attempt} isAlwaysShown />
        )}
      </div>
    </div>
  );
}
