/** The daily puzzle, and its solution. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { DailyPuzzle, PuzzleView, SolutionStep } from "../../wasm/solver";
import { Board } from "../board/Board";
import { ArrowPad, MoveInput } from "../board/MoveInput";
import { spokenBoard, spokenStep } from "../board/text";
import { type Attempt, type Move, puzzleStreak, slide } from "../library";
import { checkLink, dailyPuzzleLink } from "../links";
import { Confetti } from "../play/Moment";
import { href } from "../route";
import { useApp } from "../state";
import { Button, Fault } from "../ui/controls";
import { QuestionDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Stepper } from "../ui/Stepper";
import { Failure } from "../ui/task";
import { useKeys } from "../ui/useKeys";
import { formatDay, t } from "../words";
import { dayAt } from "./game";
import { usePuzzle } from "./usePuzzle";
import "./daily.css";

export function Puzzle(): JSX.Element {
  const { query, isLink } = useApp().router.route.peek();
  const [isExplained, setExplained] = useState(false);
  const { setting, view } = usePuzzle(() => {
    if (isLink) checkLink(query);
    return query.get("day") || dayAt(Date.now());
  });
  if (!setting.value || !view) {
    return (
      <div class="page">
        <h1>{t().screens.puzzle}</h1>
        {setting.error === null ? <progress aria-label={t().thinking} /> : <Failure task={setting} />}
      </div>
    );
  }
  if (isExplained && view.solution) {
    return <Solution task={view.task} steps={view.solution} onClose={() => setExplained(false)} />;
  }
  return <Trying puzzle={setting.value} view={view} onExplain={() => setExplained(true)} />;
}

function Head({ task, children }: { task: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="stage-head">
      <h1>{task}</h1>
      <div class="heading faint small">{children}</div>
    </div>
  );
}

interface TryingProps {
  puzzle: DailyPuzzle;
  view: PuzzleView;
  onExplain(): void;
}

function Trying({ puzzle, view, onExplain }: TryingProps): JSX.Element {
  const { attempts, notices } = useApp();
  const { firstBoard, moves, length, result } = view;
  const day = puzzle.day();
  /** The try as the latest move on this screen left it. Only such a move is animated. */
  const [justPlayed, setJustPlayed] = useState<string | null>(null);
  const [isAsking, setAsking] = useState(false);
  const slid = useMemo(() => slide(firstBoard, moves), [moves]);
  const board = slid?.board ?? firstBoard;
  const outcome = attempts.of(day)?.outcome;
  const isOutOfMoves = moves.length >= length;

  const keep = (attempt: Attempt | undefined): void => attempts.add(attempt ? [attempt] : []);
  const move = (direction: Move): void => {
    const attempt = puzzle.play(attempts.all.peek(), direction, Date.now());
    const made = attempt?.tries.at(-1);
    const next = made && slide(firstBoard, made);
    keep(attempt);
    if (made) setJustPlayed(made);
    if (next) notices.announce(spokenStep(next.step, next.board));
    else if (!isOutOfMoves && !outcome) notices.announce(t().nothingMoves(t().directions[direction]));
  };
  const tryAgain = (): void => {
    setJustPlayed(null);
    keep(puzzle.tryAgain(attempts.all.peek()));
  };
  const giveUp = (): void => {
    keep(puzzle.giveUp(attempts.all.peek(), Date.now()));
    onExplain();
  };
  useKeys({ enter: outcome ? onExplain : tryAgain, b: () => notices.announce(spokenBoard(board)) });
  const streak = outcome === "solved" ? puzzleStreak(day, attempts.all.value) : 0;

  return (
    <div class="stage daily-puzzle">
      <Head task={view.task}>
        <span>{formatDay(day)}</span>
        <span>{t().tryOf(view.tryNumber, view.tries)}</span>
      </Head>
      <MoveInput class="stage-board" onMove={move}>
        <Board board={board} step={justPlayed === moves ? slid?.step : null}>
          {outcome === "solved" && justPlayed === moves && <Confetti />}
        </Board>
      </MoveInput>
      <div class="stage-panel">
        <Slots view={view} />
        <p role="status" class={`puzzle-status ${outcome === "solved" ? "headline best" : ""}`}>
          {view.status} {streak > 0 && t().streak(streak)}
        </p>
        {result ? (
          <div class="actions">
            <SharePuzzle day={day} result={result} />
            <Button label={t().solution} onClick={onExplain} />
          </div>
        ) : (
          <>
            {isOutOfMoves ? (
              <Button kind="primary" label={t().nextTry} onClick={tryAgain} />
            ) : (
              <div class="puzzle-tools">
                <ArrowPad onMove={move} isAlwaysShown />
                <Button label={t().nextTry} isOff={!view.canTryAgain} onClick={tryAgain} />
              </div>
            )}
            <Button kind="link" label={t().giveUp} onClick={() => setAsking(true)} />
          </>
        )}
        {!attempts.isSaved.value && <Fault>{t().puzzlesNotSaved}</Fault>}
        {result && (
          <a class="link" href={href("daily")}>
            {t().morePuzzles}
          </a>
        )}
      </div>
      {isAsking && (
        <QuestionDialog
          title={t().giveUp}
          text={t().giveUpNote}
          answers={[{ label: t().showSolution, run: giveUp }]}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

export function SharePuzzle({ day, result }: { day: string; result: string }): JSX.Element {
  const { notices } = useApp();
  const share = (): Promise<void> => notices.share(dailyPuzzleLink(day), result);
  return <Button kind="primary" icon="share" label={t().shareResult} onClick={share} />;
}

/** A place for each move of the try. Those that are known to be right are filled in, and a wrong one is dashed. */
function Slots({ view: { length, moves, knownMoves } }: { view: PuzzleView }): JSX.Element {
  const slot = (_: unknown, index: number) => {
    const move = moves[index] as Move | undefined;
    const isRight = index < knownMoves;
    const isWrong = index === knownMoves && moves.length >= length;
    const words = [
      move ? t().directions[move] : t().blank,
      isRight && t().rightMove,
      isWrong && t().wrongMove,
    ];
    return (
      <li key={index} class={isRight ? "right" : isWrong ? "wrong" : move && "made"}>
        {move && <Icon name={move} />}
        <span class="unseen">{words.filter(Boolean).join(", ")}</span>
      </li>
    );
  };
  return (
    <ol class="slots" aria-label={t().sequence}>
      {Array.from({ length }, slot)}
    </ol>
  );
}

function Solution(props: { task: string; steps: SolutionStep[]; onClose(): void }): JSX.Element {
  const { task, steps, onClose } = props;
  const [{ at, isStep }, setCursor] = useState({ at: 0, isStep: false });
  const { board, pieces, move, text } = steps[at] as SolutionStep;
  const step = useMemo(() => {
    const before = steps[at - 1];
    return isStep && before?.move ? slide(before.board, before.move)?.step : null;
  }, [at, isStep]);
  useKeys({ escape: onClose });
  return (
    <div class="stage daily-puzzle">
      <Head task={task}>
        <span>{move ? t().moveOf(at, steps.length - 2) : t().solution}</span>
        <Button kind="link" label={t().backToResult} onClick={onClose} />
      </Head>
      <div class="stage-board">
        <Board board={board} step={step} marked={pieces} arrows={move ? [{ move }] : []} />
      </div>
      <div class="stage-panel">
        <Stepper
          at={at}
          length={steps.length - 1}
          onSeek={(to) => setCursor({ at: to, isStep: to === at + 1 })}
        />
        <p role="status" class="card reply">
          {text}
        </p>
      </div>
    </div>
  );
}
