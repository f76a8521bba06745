import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Answer, Card, Round } from "../../wasm/engine";
import { Board } from "../board/Board";
import { ArrowPad, Steering } from "../board/MoveInput";
import { spokenBoard } from "../board/spoken";
import { ask } from "../engine/client";
import type { Move, Rows } from "../library";
import { randomSeed } from "../play/usual";
import { href, route } from "../route";
import { listCards, listGames } from "../store/games";
import { settings } from "../store/settings";
import { cardKey, saveCard, trouble } from "../store/store";
import { Button } from "../ui/Button";
import { announce } from "../ui/notices";
import { useKeys } from "../ui/useKeys";
import { type GoOn, useTask } from "../ui/useTask";
import { Waiting } from "../ui/Waiting";
import { t } from "../words";
import { compared, type View, ViewChoice } from "./Comparison";
import { judgeable, review, reviewAll, telling } from "./reviews";

const BOARDS_IN_A_ROUND = 10;

/** The mistakes of the game that came with the route, or else of the latest games. */
async function cards(goOn: GoOn): Promise<Card[]> {
  const { game } = route.peek();
  const [{ found: known, isWhole }, listed] = await Promise.all([listCards(), listGames()]);
  // Where storing is refused, a banner says so, and this tab's games are all that there are.
  if (!(isWhole && listed.isWhole) && trouble.peek() !== "refused") throw new Error(t().storeUnreadable);
  if (game) {
    const streaks = new Map(known.map((card) => [cardKey(card), card.streak]));
    const mistakes = (await review(game, goOn))?.cards ?? [];
    return mistakes.map((card) => ({ ...card, streak: streaks.get(cardKey(card)) ?? 0 }));
  }
  const games = telling(await judgeable(listed.games)).reverse();
  const { reports } = await reviewAll(
    games.map(({ id }) => id),
    goOn,
  );
  return [...known, ...reports.flatMap((report) => report.cards)];
}

export function Drill(): JSX.Element {
  const starting = useTask(async (goOn) => {
    const deck = await cards(goOn);
    if (!goOn(1)) return null;
    return ask(async (engine) => {
      const [{ rules }, now] = [settings.peek(), Date.now() / 1000];
      const isEngines = await engine.startDrill(deck, rules, BOARDS_IN_A_ROUND, now, Number(randomSeed()));
      return { isEngines, round: await engine.round() };
    });
  }, []);
  const { round, isEngines = false } = starting.value ?? {};
  if (round) return <Rounds first={round} isEngines={isEngines} onAgain={starting.retry} />;
  return (
    <div class="page">
      <h1>{t().screens.drill}</h1>
      <Waiting task={starting} label={t().findingMistakes} />
    </div>
  );
}

interface Props {
  first: Round;
  isEngines: boolean;
  onAgain(): void;
}

function Rounds({ first, isEngines, onAgain }: Props): JSX.Element {
  const [round, setRound] = useState(first);
  if (round.question)
    return (
      <Question key={round} round={round} board={round.question} isEngines={isEngines} onNext={setRound} />
    );
  return (
    <div class="page">
      <h1>{t().screens.drill}</h1>
      <section class="card">
        <h2>{t().roundDone}</h2>
        <p role="status">{round.sentence}</p>
        <div class="actions">
          <Button kind="primary" label={t().anotherRound} onClick={onAgain} />
          <a class="button" href={href("play")}>
            {t().screens.play}
          </a>
        </div>
      </section>
    </div>
  );
}

interface QuestionProps {
  round: Round;
  board: Rows;
  isEngines: boolean;
  onNext(round: Round): void;
}

function Question({ round, board, isEngines, onNext }: QuestionProps): JSX.Element {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [view, setView] = useState<View>("before");
  const isAnswered = useRef(false);
  const state = useMemo(
    () => (answer ? compared(board, answer.comment, view) : { board }),
    [board, answer, view],
  );
  useEffect(() => announce(`${t().findTheMove} ${spokenBoard(board)}`), [board]);

  const attempt = async (move: Move): Promise<void> => {
    if (isAnswered.current) return;
    isAnswered.current = true;
    const given = await ask((engine) => engine.answer(move, Date.now() / 1000));
    isAnswered.current = given !== undefined;
    if (!given) return announce(t().nothingMoves(t().directions[move]));
    await saveCard(given.card);
    setAnswer(given);
  };
  const next = async (): Promise<void> => onNext((await ask((engine) => engine.round())) ?? round);
  useKeys(answer ? { enter: next } : {});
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
      <Steering class="stage-board" onMove={attempt}>
        <Board {...state} />
      </Steering>
      <div class="stage-panel">
        <div class="card">
          <div aria-live="polite">
            <p class={`headline ${answer ? (answer.isRight ? "best" : "blunder") : ""}`}>
              {answer ? answer.story : t().findTheMove}
            </p>
          </div>
          {!answer && <p class="faint small">{isEngines ? t().fromEngine : t().fromYourGames}</p>}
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
