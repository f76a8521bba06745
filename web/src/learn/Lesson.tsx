import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Stand } from "../../wasm/engine";
import { Board, type BoardState } from "../board/Board";
import { ArrowPad, MoveInput } from "../board/MoveInput";
import { spokenBoard } from "../board/text";
import { type Move, type Rows, randomSeed, type Topic, topic } from "../library";
import { href } from "../route";
import { useApp } from "../state";
import { Button, Card, Fault } from "../ui/controls";
import { useTask, Waiting } from "../ui/task";
import { useKeys } from "../ui/useKeys";
import { t } from "../words";

export function Lesson(): JSX.Element {
  const found = topic(useApp().router.route.peek().query.get("topic") ?? "");
  if (found) return <LessonOn topic={found} />;
  return (
    <div class="page">
      <h1>{t().screens.lesson}</h1>
      <Fault>{t().noSuchLesson}</Fault>
      <a href={href("learn")}>{t().allLessons}</a>
    </div>
  );
}

function LessonOn({ topic: { name, title, idea, next } }: { topic: Topic }): JSX.Element {
  const { engine, settings, router } = useApp();
  const starting = useTask(() => engine.ask((remote) => remote.startLesson(name, Number(randomSeed()))), []);
  const [stand, setStand] = useState<Stand | null>(null);
  const following = next === null ? undefined : topic(next);
  const begin = (): void => setStand(starting.value ?? null);
  const playCoached = (): void => {
    settings.change({ coach: "live" });
    router.go(href("play"));
  };
  useKeys(stand ? {} : { enter: begin });
  if (stand?.board) {
    const finish = (): void => settings.change({ [`lesson ${name}`]: "done" });
    return (
      <Task key={stand.done} {...{ title, stand }} start={stand.board} onNext={setStand} onFinish={finish} />
    );
  }
  return (
    <div class="page">
      <h1>{title}</h1>
      {stand ? (
        <Card title={t().lessonDone}>
          <p role="status">{stand.result}</p>
          <p class="faint">{idea}</p>
          <div class="actions">
            {following && (
              <a class="button primary" href={href("lesson", { topic: following.name })}>
                {t().nextLesson(following.title)}
              </a>
            )}
            <Button kind={following ? undefined : "primary"} label={t().playCoached} onClick={playCoached} />
            <a class="button" href={href("learn")}>
              {t().allLessons}
            </a>
          </div>
        </Card>
      ) : (
        <div class="card">
          <p>{idea}</p>
          <p class="faint small">{t().lessonNote}</p>
          {starting.value ? (
            <Button kind="primary" label={t().start} onClick={begin} />
          ) : (
            <Waiting task={starting} label={t().thinking} />
          )}
        </div>
      )}
    </div>
  );
}

interface TaskProps {
  title: string;
  stand: Stand;
  start: Rows;
  onNext(stand: Stand): void;
  /** Called at the last move of the last board. */
  onFinish(): void;
}

/** What is shown after a move or a hint. `next` is there once the board is done. */
interface Shown extends BoardState {
  text?: string;
  next?: Stand;
}

function Task({ title, stand, start, onNext, onFinish }: TaskProps): JSX.Element {
  const { engine, notices } = useApp();
  const [shown, show] = useState<Shown>({ board: start });
  // Each move waits for the last one's answer, and none is made once the board is done.
  const turn = useRef(Promise.resolve(true));
  useEffect(() => notices.announce(`${stand.task} ${spokenBoard(start)}`), []);

  const answer = async (move: Move): Promise<boolean> => {
    const reply = await engine.ask((remote) => remote.playInLesson(move));
    if (!reply) {
      show(({ board }) => ({ board, text: t().nothingMoves(t().directions[move]) }));
      return true;
    }
    const arrows = reply.step ? [] : [{ move, isFaulty: true }];
    show({ ...reply, arrows, next: reply.endsBoard ? reply.stand : undefined });
    if (reply.stand.board === null) onFinish();
    return !reply.endsBoard;
  };
  const play = (move: Move): void => {
    const failed = (error: unknown): boolean => {
      notices.showError(t().failed, error);
      return true;
    };
    turn.current = turn.current.then((isOpen) => isOpen && answer(move).catch(failed));
  };
  const hint = async (): Promise<void> => {
    if (!(await turn.current)) return;
    const found = await engine.ask((remote) => remote.adviseInLesson());
    if (!found?.advice) return;
    const { advice: move, marked, why } = found;
    show(({ board }) => ({
      board,
      marked,
      arrows: [{ move }],
      text: `${t().bestMove(t().directions[move])}. ${why}`,
    }));
  };
  const { next, text, ...state } = shown;
  useKeys(next ? { enter: () => onNext(next) } : { i: hint });
  const done = (next ?? stand).done;
  const isRefused = state.arrows?.some(({ isFaulty }) => isFaulty);

  return (
    <div class="stage lesson">
      <div class="stage-head">
        <div class="heading">
          <h1>{title}</h1>
          <p class="faint small">{t().boardOf(stand.done + 1, stand.length)}</p>
        </div>
        <progress aria-label={title} value={done} max={stand.length} />
        <p class="headline">{stand.task}</p>
      </div>
      <MoveInput class="stage-board" onMove={play}>
        <Board {...state} />
      </MoveInput>
      <div class="stage-panel">
        <p role="status" class={`card reply ${isRefused ? "refused" : ""}`}>
          {text ?? <span class="faint">{t().howToMove}</span>}
        </p>
        {next ? (
          <Button kind="primary" label={t().next} onClick={() => onNext(next)} />
        ) : (
          <div class="lesson-tools">
            <ArrowPad onMove={play} isAlwaysShown />
            <Button kind="square" icon="hint" label={t().hint} onClick={hint} />
          </div>
        )}
      </div>
    </div>
  );
}
