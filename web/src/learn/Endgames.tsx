/** Choosing an endgame, and practising it against its exact table. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Ending, MoveChance, Scene } from "../../wasm/engine";
import { Board, type BoardState } from "../board/Board";
import { ArrowPad, MoveInput } from "../board/MoveInput";
import { spokenBoard } from "../board/text";
import { type Move, randomSeed } from "../library";
import { href } from "../route";
import { useApp } from "../state";
import { CHOICES } from "../store/settings";
import { Button, Choice, Fault, Select } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { useTask, Waiting } from "../ui/task";
import { useKeys } from "../ui/useKeys";
import { t } from "../words";

const MOVES: Move[] = ["L", "U", "D", "R"];

export function Endgames(): JSX.Element {
  const { engine, router } = useApp();
  const { query } = router.route.peek();
  const listing = useTask(() => engine.ask((remote) => remote.endings()), []);
  const isAsked = ({ formation, goal }: Ending): boolean =>
    formation === query.get("formation") && `${goal}` === query.get("goal");
  const ending = listing.value?.find(isAsked);
  const rules = CHOICES.rules.find((rules) => rules === query.get("rules")) ?? "classic";
  if (ending) return <Solving ending={ending} rules={rules} />;
  return (
    <div class="page">
      <h1>{t().screens.endgames}</h1>
      {listing.value && query.has("formation") && <Fault>{t().noSuchEndgame}</Fault>}
      {listing.value ? <Picker endings={listing.value} /> : <Waiting task={listing} label={t().thinking} />}
    </div>
  );
}

function Picker({ endings }: { endings: Ending[] }): JSX.Element | null {
  const { settings } = useApp();
  const titles = new Map(endings.map((it) => [it.formation, it.formationTitle]));
  const [form, setForm] = useState({
    formation: endings[0]?.formation,
    level: 1,
    rules: settings.value.rules,
  });
  const levels = endings.filter(({ formation }) => formation === form.formation);
  const ending = levels[form.level];
  if (!ending) return null;
  const { formation, goal, board } = ending;
  return (
    <div class="card">
      <p>{t().endgamesNote}</p>
      <Select
        label={t().formation}
        value={formation}
        options={[...titles]}
        onChange={(formation) => setForm({ ...form, formation })}
      />
      <Choice
        label={t().tileToMake}
        value={`${form.level}`}
        options={levels.map(({ goal }, level) => [`${level}`, `${goal}`])}
        onChange={(level) => setForm({ ...form, level: Number(level) })}
      />
      <Choice
        label={t().rules}
        value={form.rules}
        options={CHOICES.rules.map((rules) => [rules, t().rulesNames[rules]])}
        onChange={(rules) => setForm({ ...form, rules })}
      />
      <a class="button primary" href={href("endgames", { formation, goal: `${goal}`, rules: form.rules })}>
        {t().start}
      </a>
      <div class="formation">
        <Board board={board} />
      </div>
    </div>
  );
}

function Solving({ ending: { formation, goal }, rules }: { ending: Ending; rules: string }): JSX.Element {
  const { engine } = useApp();
  const solving = useTask(
    () => engine.ask((remote) => remote.startPractice(formation, goal, rules, Number(randomSeed()))),
    [],
  );
  if (solving.value) return <Rounds start={solving.value} />;
  return (
    <div class="page">
      <h1>{t().screens.endgames}</h1>
      <Waiting task={solving} label={t().solvingEndgame} />
    </div>
  );
}

interface Shown extends BoardState {
  scene: Scene;
  text: string;
  /** The chances to show: of the board before the last move, or in a hint, of this one. */
  moves: MoveChance[];
  isFaulty?: boolean;
}

function atStart(scene: Scene): Shown {
  return { scene, board: scene.board, marked: scene.locked, text: scene.task, moves: [] };
}

function Rounds({ start }: { start: Scene }): JSX.Element {
  const { engine, store, notices } = useApp();
  const [shown, show] = useState(atStart(start));
  const queue = useRef(Promise.resolve());
  useEffect(() => notices.announce(`${start.task} ${spokenBoard(start.board)}`), []);

  /** Each step waits for the last one's answer. */
  const inTurn = (step: () => Promise<void> | void): void => {
    queue.current = queue.current.then(step).catch((error: unknown) => notices.showError(t().failed, error));
  };
  const play = (move: Move): void =>
    inTurn(async () => {
      const verdict = await engine.ask((remote) => remote.playInPractice(move, Date.now() / 1000));
      if (!verdict) return notices.announce(t().nothingMoves(t().directions[move]));
      const { scene, step, card } = verdict;
      if (card) await store.saveCard(card);
      const text = [verdict.text, card && t().keptForDrills, step && t().chancesWere]
        .filter(Boolean)
        .join(" ");
      show((last) =>
        step
          ? { scene, step, text, board: scene.board, moves: last.scene.moves, isFaulty: card !== null }
          : { ...atStart(scene), text, isFaulty: true },
      );
    });
  const hint = (): void =>
    inTurn(async () => {
      await engine.ask((remote) => remote.hintInPractice());
      show((last) => {
        const { scene } = last;
        const best = scene.moves.find(({ isBest }) => isBest)?.move;
        if (!best) return last;
        const text = `${t().bestMove(t().directions[best])}.`;
        return { scene, text, board: scene.board, moves: scene.moves, arrows: [{ move: best }] };
      });
    });
  const again = (): void =>
    inTurn(async () => {
      const scene = await engine.ask((remote) => remote.beginRound());
      if (scene) show(atStart(scene));
      if (scene) notices.announce(spokenBoard(scene.board));
    });

  const { scene, text, moves, isFaulty, ...state } = shown;
  const isOver = scene.moves.length === 0;
  useKeys({ n: again, ...(isOver ? { enter: again } : { i: hint }) });
  return (
    <div class="stage lesson">
      <div class="stage-head">
        <div class="heading">
          <h1>{scene.title}</h1>
        </div>
        <p class="endgame-figures">
          <span>
            {t().bestChance} <b>{scene.chance}</b>
          </span>
          <span>
            {t().matched} <b>{scene.matchRate ?? "–"}</b>
          </span>
        </p>
      </div>
      <MoveInput class="stage-board" onMove={play}>
        <Board {...state} />
      </MoveInput>
      <div class="stage-panel">
        <div role="status" class={`card reply ${isFaulty && !isOver ? "refused" : ""}`}>
          <p>{isOver ? `${scene.task} ${text}` : text}</p>
          {moves.length > 0 && <Chances moves={moves} />}
        </div>
        {isOver ? (
          <>
            <Button kind="primary" label={t().newStart} onClick={again} />
            <p>{scene.result}</p>
          </>
        ) : (
          <div class="lesson-tools with-start">
            <ArrowPad onMove={play} isAlwaysShown />
            <Button kind="square" icon="hint" label={t().hint} onClick={hint} />
            <Button kind="square" icon="plus" label={t().newStart} onClick={again} />
          </div>
        )}
      </div>
    </div>
  );
}

function Chances({ moves }: { moves: MoveChance[] }): JSX.Element {
  const inOrder = moves.toSorted((a, b) => MOVES.indexOf(a.move) - MOVES.indexOf(b.move));
  return (
    <ul class="chances">
      {inOrder.map(({ move, chance, isBest }) => (
        <li key={move} class={isBest ? "is-best" : undefined}>
          <Icon name={move} />
          <span class="unseen">{t().directions[move]} </span>
          {chance}
        </li>
      ))}
    </ul>
  );
}
