import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { ArrowPad, Steering } from "../board/MoveInput";
import { spokenBoard, spokenStep } from "../board/spoken";
import type { Move } from "../library";
import { useLink } from "../links";
import { go, href } from "../route";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { announce } from "../ui/notices";
import { useKeys } from "../ui/useKeys";
import { t } from "../words";
import {
  autoplay,
  changePace,
  hint,
  movesPerSecond,
  showHint,
  stopAutoplay,
  toggleAutoplay,
} from "./assistant";
import { Ending, Victory } from "./Ending";
import { hand } from "./game";
import { KeyList } from "./KeyList";
import { NewGame } from "./NewGame";
import "./play.css";
import { startFromLink } from "./current";
import { RulesLine } from "./RulesLine";
import { ScoreBoxes } from "./ScoreBoxes";
import { Status } from "./Status";

/** From this many moves on, a tap that would mark or replace the game is confirmed first. */
const LONG_GAME = 50;
/** Faster autoplay leaves no time to slide. */
const FASTEST_ANIMATED = 8;

interface Question {
  title: string;
  text: string;
  run(): unknown;
}

function move(direction: Move): void {
  stopAutoplay();
  if (!hand().play(direction)) announce(t().nothingMoves(t().directions[direction]));
}

function undo(): void {
  stopAutoplay();
  announce(hand().undo() ? t().undone : t().nothingToUndo);
}

function redo(): void {
  stopAutoplay();
  if (!hand().redo()) announce(t().nothingToRedo);
}

function review(): void {
  go(href("review", { game: hand().slot.id }));
}

export function Play(): JSX.Element {
  const shown = hand().shown.value;
  const { board, step, undone, facts, game } = shown;
  const [dialog, setDialog] = useState<"new" | "keys" | Question | null>(null);
  const close = (): void => setDialog(null);
  const openNewGame = (): void => {
    stopAutoplay();
    setDialog("new");
  };

  useLink(startFromLink);
  useEffect(() => stopAutoplay, []);
  useEffect(() => {
    if (!shown.step || autoplay.peek()) return;
    const { tally } = shown.game;
    const news = tally.over ? t().gameOver : "";
    announce(`${spokenStep(shown.step, shown.board)} ${t().score} ${tally.score}. ${news}`);
  }, [shown]);
  useKeys({
    u: undo,
    backspace: undo,
    r: redo,
    i: showHint,
    p: toggleAutoplay,
    "+": () => changePace(2),
    "=": () => changePace(2),
    "-": () => changePace(1 / 2),
    n: openNewGame,
    v: review,
    b: () => announce(spokenBoard(board)),
    "?": () => setDialog("keys"),
  });

  const isLong = game.tally.turns >= LONG_GAME && !game.tally.over;
  const helping = (title: string, run: () => unknown): (() => unknown) =>
    isLong && !facts.marks ? () => setDialog({ title, text: t().helpMarksGame, run }) : run;
  const replacing = (title: string, run: () => unknown): unknown =>
    isLong ? setDialog({ title, text: t().gameWillBeKept, run }) : run();
  const best = hint.value?.shown === shown ? hint.value.advice?.best : null;
  const isRushing = autoplay.value && movesPerSecond.value > FASTEST_ANIMATED;

  return (
    <Steering class="play" onMove={move}>
      <div class="play-top">
        <div class="play-head">
          <h1 class="logo">2048</h1>
          <ScoreBoxes shown={shown} />
        </div>
        <RulesLine shown={shown} onChange={openNewGame} confirm={replacing} />
      </div>
      <div class="play-board" style={{ "--shape": (facts.cols + 0.1) / (facts.rows + 0.1) }}>
        <Board board={board} step={isRushing ? null : step} arrows={best ? [{ move: best }] : []}>
          {game.tally.over ? <Ending shown={shown} onReview={review} /> : <Victory shown={shown} />}
        </Board>
      </div>
      <div class="play-bottom">
        <Status shown={shown} />
        <ArrowPad onMove={move} />
        <div class="tools">
          <Button
            kind="tool"
            icon="undo"
            label={t().undo}
            isOff={game.tally.turns === 0}
            onClick={helping(t().undo, undo)}
          />
          <Button kind="tool" icon="redo" label={t().redo} isOff={undone === null} onClick={redo} />
          <Button
            kind="tool"
            icon="hint"
            label={t().hint}
            isOff={game.tally.over}
            onClick={helping(t().hint, showHint)}
          />
          <Button
            kind="tool"
            icon={autoplay.value ? "pause" : "play"}
            label={autoplay.value ? t().stop : t().autoplay}
            isOff={game.tally.over}
            onClick={autoplay.value ? stopAutoplay : helping(t().autoplay, toggleAutoplay)}
          />
          <Button kind="tool" icon="plus" label={t().newShort} onClick={openNewGame} />
        </div>
      </div>
      {dialog === "new" && <NewGame onClose={close} />}
      {dialog === "keys" && (
        <Dialog title={t().keys} onClose={close}>
          <KeyList />
        </Dialog>
      )}
      {dialog instanceof Object && <Confirmation question={dialog} onClose={close} />}
    </Steering>
  );
}

function Confirmation({ question, onClose }: { question: Question; onClose(): void }): JSX.Element {
  const confirm = (): void => {
    onClose();
    question.run();
  };
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.text}</p>
      <div class="actions">
        <Button label={t().cancel} onClick={onClose} />
        <Button kind="primary" label={t().goAhead} onClick={confirm} />
      </div>
    </Dialog>
  );
}
