import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Toast } from "../Banners";
import { Board } from "../board/Board";
import { ArrowPad, MoveInput } from "../board/MoveInput";
import { spokenBoard, spokenStep } from "../board/text";
import { dayAt } from "../daily/game";
import { dailyOrigin, type Move, randomSeed, Sitting } from "../library";
import { handoverOf, originOf, useLink } from "../links";
import { href } from "../route";
import { ShareGame } from "../share/ShareGame";
import { type AppState, useApp } from "../state";
import { listGames, originKey } from "../store/games";
import { keepGame } from "../store/merge";
import { Button, SettingsLink } from "../ui/controls";
import { Dialog, type Question, QuestionDialog } from "../ui/Dialog";
import { useTask } from "../ui/task";
import { useKeys } from "../ui/useKeys";
import { t } from "../words";
import { Ending } from "./Ending";
import type { Snapshot } from "./game";
import { KeyList } from "./KeyList";
import { Moment } from "./Moment";
import { NewGame } from "./NewGame";
import { Aim, bestsOf, ScoreBoxes, Speech, Status } from "./Panels";
import { Today } from "./Today";
import "./play.css";

/** From this many moves on, a tap that would mark the game is confirmed first. */
const LONG_GAME = 50;
/** Faster autoplay leaves no time to slide. */
const FASTEST_ANIMATED = 8;

async function startFromLink(app: AppState, query: URLSearchParams): Promise<void> {
  const date = query.get("daily");
  if (date !== null)
    return app.current.playTiles(dailyOrigin(date || dayAt(Date.now())), { showsFinished: true });
  if (query.has("began")) return takeOver(app, query);
  const sitting = Sitting.start(originOf(query, randomSeed()));
  const own = app.current.game.sitting.save();
  // A link that is opened again goes back to its game, unless that is over.
  if (own.tally.over || originKey(own) !== originKey(sitting.save())) app.current.start(sitting);
}

/** Goes on with a game that another device has handed over. */
async function takeOver({ store, current, notices }: AppState, query: URLSearchParams): Promise<void> {
  const { startedAt, playedAt, ...game } = handoverOf(query);
  const kept = await keepGame(store, game, { startedAt, playedAt });
  await current.game.refresh();
  await current.resume(kept.slot.id);
  // The other device may have made again the very moves that were undone here.
  const missing = current.game.slot.id === kept.slot.id ? game.tally.turns - kept.game.tally.turns : 0;
  for (let made = 0; made < missing; made++) current.game.redo();
  if (kept.game.tally.turns > game.tally.turns) notices.show({ text: t().wentOnHere(game.tally.turns) });
}

export function Play(): JSX.Element {
  const app = useApp();
  const { current, assistant, liveCoach, notices, router, store } = app;
  const { hint, autoplay, movesPerSecond } = assistant;
  const shown = current.game.shown.value;
  const { board, step, undone, facts, game } = shown;
  const { turns, over, score, marks } = game.tally;
  const [dialog, setDialog] = useState<"new" | "share" | "keys" | Question | null>(null);
  const close = (): void => setDialog(null);
  /** The finished game whose card has been put aside. */
  const [dismissed, setDismissed] = useState<Snapshot | null>(null);
  const { id } = current.game.slot;
  const games = useTask(() => listGames(store), [id, over, store.listChanges.value]).latest?.games;
  const bests = useMemo(
    () =>
      games &&
      bestsOf(
        game,
        games.filter((other) => other.id !== id),
      ),
    [games, id, marks === 0],
  );
  // Its streaks go through every daily game and puzzle, so a move does not draw it again.
  const today = useMemo(() => <Today games={games ?? []} />, [games]);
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
  const open = (name: "new" | "share") => (): void => {
    stopAutoplay();
    setDialog(name);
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
    n: open("new"),
    v: review,
    b: () => notices.announce(spokenBoard(board)),
    "?": () => setDialog("keys"),
  });

  const confirmHelp = (title: string, run: () => unknown): (() => unknown) => {
    const question = { title, text: t().helpMarksGame, answers: [{ label: t().goAhead, run }] };
    return turns >= LONG_GAME && !over && marks === 0 ? () => setDialog(question) : run;
  };
  const offerToShare = (text: string): void =>
    notices.show({ text, action: { label: t().share, run: open("share") } });
  const hasCard = over && dismissed !== shown;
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
          <ScoreBoxes shown={shown} best={bests?.score ?? 0} />
        </div>
        <div class="aim-line">
          <Aim shown={shown} />
          <Button kind="primary" label={t().newShort} onClick={open("new")} />
          <SettingsLink />
        </div>
        <Speech text={advice?.why ?? warning?.text} isWarning={!advice} />
      </div>
      <div class="play-board" style={{ "--shape": (facts.cols + 0.1) / (facts.rows + 0.1) }}>
        <Board
          board={board}
          step={isTooFastToAnimate ? null : step}
          arrows={arrows}
          marked={(advice ?? warning)?.marked}
        >
          <Moment key={current.game} shown={shown} bests={bests} onGreat={offerToShare} />
        </Board>
      </div>
      <div class="play-bottom stack tight">
        <Status shown={shown} onResult={over && !hasCard ? () => setDismissed(null) : undefined} />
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
          <Button icon="share" label={t().share} onClick={open("share")} />
        </div>
      </div>
      {today}
      {hasCard && (
        <Ending key={shown} {...{ shown, bests }} onReview={review} onClose={() => setDismissed(shown)} />
      )}
      <Toast />
      {dialog === "share" && <ShareGame game={game} onClose={close} />}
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
