import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { ArrowPad, MoveInput } from "../board/MoveInput";
import { spokenBoard, spokenStep } from "../board/text";
import { type Move, randomSeed, Sitting } from "../library";
import { originOf, useLink } from "../links";
import { href } from "../route";
import { type AppState, useApp } from "../state";
import { Button } from "../ui/controls";
import { Dialog, type Question, QuestionDialog } from "../ui/Dialog";
import { useKeys } from "../ui/useKeys";
import { t } from "../words";
import { startDaily, today } from "./Daily";
import { Ending, Victory } from "./Ending";
import { KeyList } from "./KeyList";
import { NewGame } from "./NewGame";
import { RulesLine, ScoreBoxes, Speech, Status } from "./Panels";
import "./play.css";

/** From this many moves on, a tap that would mark or replace the game is confirmed first. */
const LONG_GAME = 50;
/** Faster autoplay leaves no time to slide. */
const FASTEST_ANIMATED = 8;

async function startFromLink(app: AppState, query: URLSearchParams): Promise<void> {
  const date = query.get("daily");
  if (date !== null) return startDaily(app, date || today());
  const sitting = Sitting.start(originOf(query, randomSeed()));
  const [asked, { origin, tally }] = [sitting.save().origin, app.current.game.sitting.save()];
  // A link that is opened again goes back to its game, unless that is over.
  if (tally.over || JSON.stringify(asked) !== JSON.stringify(origin)) app.current.start(sitting);
}

export function Play(): JSX.Element {
  const app = useApp();
  const { current, assistant, liveCoach, notices, router } = app;
  const { hint, autoplay, movesPerSecond } = assistant;
  const shown = current.game.shown.value;
  const { board, step, undone, facts, game } = shown;
  const { turns, over, score } = game.tally;
  const [dialog, setDialog] = useState<"new" | "keys" | Question | null>(null);
  const close = (): void => setDialog(null);
  const showHint = (): void => liveCoach.afterMoves(() => void assistant.showHint());
  const isCoached = liveCoach.isOn.value;
  const toggleCoach = (): void => liveCoach.toggle();
  const toggleAutoplay = (): Promise<void> => assistant.toggleAutoplay();
  const stopAutoplay = (): void => assistant.stopAutoplay();
  const move = (direction: Move): void => {
    stopAutoplay();
    liveCoach.consider(direction, () => {
      if (!current.game.play(direction)) notices.announce(t().nothingMoves(t().directions[direction]));
    });
  };
  const undo = (): void => {
    stopAutoplay();
    liveCoach.afterMoves(() => notices.announce(current.game.undo() ? t().undone : t().nothingToUndo));
  };
  const redo = (): void => {
    stopAutoplay();
    liveCoach.afterMoves(() => current.game.redo() || notices.announce(t().nothingToRedo));
  };
  const review = (): void => router.go(href("review", { game: current.game.slot.id }));
  const openNewGame = (): void => {
    stopAutoplay();
    setDialog("new");
  };

  useLink((query) => startFromLink(app, query));
  useEffect(() => stopAutoplay, []);
  useEffect(() => {
    if (isCoached) liveCoach.prepare();
  }, [isCoached, app.engine.isLoaded.value]);
  useEffect(() => {
    if (!step || autoplay.peek()) return;
    notices.announce(`${spokenStep(step, board)} ${t().score} ${score}. ${over ? t().gameOver : ""}`);
  }, [shown]);
  useKeys({
    u: undo,
    backspace: undo,
    r: redo,
    i: showHint,
    c: toggleCoach,
    p: toggleAutoplay,
    "+": () => assistant.changePace(2),
    "=": () => assistant.changePace(2),
    "-": () => assistant.changePace(1 / 2),
    n: openNewGame,
    v: review,
    b: () => notices.announce(spokenBoard(board)),
    "?": () => setDialog("keys"),
  });

  const isLong = turns >= LONG_GAME && !over;
  const ask = (title: string, text: string, run: () => unknown): void =>
    setDialog({ title, text, answers: [{ label: t().goAhead, run }] });
  const confirmHelp = (title: string, run: () => unknown): (() => unknown) =>
    isLong && !facts.marks ? () => ask(title, t().helpMarksGame, run) : run;
  const confirmNewGame = (title: string, run: () => unknown): unknown =>
    isLong ? ask(title, t().gameWillBeKept, run) : run();
  const advice = hint.value?.shown === shown ? hint.value.advice : null;
  const warning = liveCoach.warningFor(board);
  const arrows = [
    ...(warning ? [{ move: warning.move, isFaulty: true }] : []),
    ...(advice?.advice && advice.advice !== warning?.move ? [{ move: advice.advice }] : []),
  ];
  const isTooFastToAnimate = autoplay.value && movesPerSecond.value > FASTEST_ANIMATED;

  return (
    <MoveInput class="play" onMove={move}>
      <div class="play-top stack tight">
        <div class="play-head">
          <h1 class="logo">2048</h1>
          <ScoreBoxes shown={shown} />
        </div>
        <RulesLine shown={shown} onChange={openNewGame} confirm={confirmNewGame} />
        <Speech text={advice?.why ?? warning?.text} isWarning={!advice} />
      </div>
      <div class="play-board" style={{ "--shape": (facts.cols + 0.1) / (facts.rows + 0.1) }}>
        <Board
          board={board}
          step={isTooFastToAnimate ? null : step}
          arrows={arrows}
          marked={(advice ?? warning)?.marked}
        >
          {over ? <Ending shown={shown} onReview={review} /> : <Victory shown={shown} />}
        </Board>
      </div>
      <div class="play-bottom stack tight">
        <Status shown={shown} />
        <ArrowPad onMove={move} />
        <div class="tools">
          <Button icon="undo" label={t().undo} isOff={turns === 0} onClick={confirmHelp(t().undo, undo)} />
          <Button icon="redo" label={t().redo} isOff={undone === null} onClick={redo} />
          <Button icon="hint" label={t().hint} isOff={over} onClick={confirmHelp(t().hint, showHint)} />
          <Button
            icon="coach"
            label={t().coach}
            isPressed={isCoached}
            onClick={isCoached ? toggleCoach : confirmHelp(t().liveCoach, toggleCoach)}
          />
          <Button
            icon={autoplay.value ? "pause" : "run"}
            label={autoplay.value ? t().stop : t().autoplay}
            isOff={over}
            onClick={autoplay.value ? stopAutoplay : confirmHelp(t().autoplay, toggleAutoplay)}
          />
          <Button icon="plus" label={t().newShort} onClick={openNewGame} />
        </div>
      </div>
      {dialog === "new" && <NewGame onClose={close} />}
      {dialog === "keys" && (
        <Dialog title={t().keys} onClose={close}>
          <KeyList />
        </Dialog>
      )}
      {dialog instanceof Object && <QuestionDialog {...dialog} onClose={close} />}
    </MoveInput>
  );
}
