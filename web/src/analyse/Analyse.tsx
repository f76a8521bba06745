import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { MoveInput } from "../board/MoveInput";
import { spokenStep } from "../board/text";
import { ReadingNotes } from "../files/Paste";
import { type Move, type Place, randomSeed, Sitting } from "../library";
import { boardLink, boardOf, originOf, useLink } from "../links";
import { href } from "../route";
import { useApp } from "../state";
import { CHOICES } from "../store/settings";
import { Button, Choice, IconButton } from "../ui/controls";
import { type Question, QuestionDialog } from "../ui/Dialog";
import { useTask, Waiting } from "../ui/task";
import { useKeys } from "../ui/useKeys";
import { t } from "../words";
import { type Analysis, defaultRules } from "./analysis";
import { BoardDialog, Palette } from "./Editing";
import { lengthOf, originAt } from "./line";
import { Prospects } from "./Prospects";
import "./analyse.css";

const LARGEST_BY_TAPS = 2 ** 17;

function setFromLink(analysis: Analysis, query: URLSearchParams): void {
  const [rules, odds] = [query.get("rules") ?? defaultRules().rules, query.get("odds") ?? ""];
  // The library checks the rules and the odds as a game starts.
  Sitting.start({ ...originOf(new URLSearchParams(), "0"), rules, odds }).free();
  analysis.setBoard(boardOf(query), { rules: rules.trim().toLowerCase(), odds: odds.trim() });
}

export function Analyse(): JSX.Element {
  const { analysis, engine, current, router, notices } = useApp();
  const [line, view] = [analysis.line.value, analysis.view.value];
  const [{ rules, odds }, { board, spawn }] = [line, view];
  const awaitsTile = line.pending !== null;
  const followedTurns = lengthOf(line);
  const [question, setQuestion] = useState<Question | null>(null);
  // With no tile chosen, a tap doubles what is on the cell.
  const [brush, setBrush] = useState<number | null>(null);
  const [isDialogOpen, setDialogOpen] = useState(false);
  const shape = `${board.length} ${board[0]?.length}`;
  const advising = useTask(
    async () => ({ shape, advice: await engine.ask((remote) => remote.advise(board, rules, odds)) }),
    [board, rules, odds],
  );
  // The old figures stay until the new ones come, except for a new size, which can take seconds.
  const advice = advising.error === null && advising.latest?.shape === shape && advising.latest.advice;
  const best = !awaitsTile && advising.value?.advice.advice;

  useLink((query) => setFromLink(analysis, query));
  const [undo, redo] = [() => analysis.undo(), () => analysis.redo()];
  useKeys({ u: undo, r: redo });
  useEffect(() => {
    const paste = ({ clipboardData, target }: ClipboardEvent): void => {
      if (target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement) return;
      void notices.attempt(t().badBoard, () => analysis.pasteBoard(clipboardData?.getData("text") ?? ""));
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  const placeTile = (place: Place, value: number): unknown => {
    const drop = (): unknown => notices.attempt(t().cannotFollow, () => analysis.placeTile(place, value));
    const keep = (): unknown =>
      notices.attempt(t().cannotFollow, () => analysis.placeTileInCopy(place, value));
    const laterTurns = analysis.laterTurns.peek();
    if (laterTurns === 0) return drop();
    const answers = [
      { label: t().dropLater, run: drop },
      { label: t().keepBoth, run: keep },
    ];
    return setQuestion({ title: t().changeFollowed, text: t().changeFollowedNote(laterTurns), answers });
  };
  const tap = (place: Place): void => {
    const value = board[place.row]?.[place.col] ?? 0;
    const isOnNewTile = spawn?.row === place.row && spawn.col === place.col;
    const mayBeNewTile = view.move && (value === 0 || isOnNewTile);
    if (mayBeNewTile && (brush === 2 || brush === 4)) placeTile(place, brush);
    else if (brush !== null) analysis.setCell(place, brush === value ? 0 : brush);
    else if (mayBeNewTile) placeTile(place, value === 2 ? 4 : 2);
    // While a game is followed, a stray tap changes no other tile.
    else if (!view.move) analysis.setCell(place, value >= LARGEST_BY_TAPS ? 0 : 2 * value || 2);
  };
  /** Makes the move if it can, and returns what a screen reader should say. */
  const move = (direction: Move): string => {
    // A move on a board that lacks its new tile would end the game that is followed.
    if (analysis.line.peek().pending) return t().placeTheTile;
    const step = analysis.makeMove(direction);
    return step ? spokenStep(step, analysis.view.peek().board) : t().nothingMoves(t().directions[direction]);
  };
  const follow = (direction: Move): void => {
    setBrush(null);
    void notices.attempt(t().badBoard, () => notices.announce(move(direction)));
  };
  const play = (): void => current.start(Sitting.start({ ...originAt(view, line), seed: randomSeed() }));
  const share = (): Promise<void> => notices.copyLink(boardLink(board, line));
  const review = (): void => router.go(href("review", { game: line.id }));
  const instruction = (): string => {
    if (brush !== null) return t().tapToSet(brush);
    if (awaitsTile) return t().placeTheTile;
    return spawn ? t().tapForFour : t().tapToDouble;
  };

  return (
    <div class="stage">
      <div class="stage-head heading crowded">
        <h1>{t().screens.analyse}</h1>
        <div class="actions">
          <IconButton icon="undo" label={t().undo} isOff={!analysis.canUndo} onClick={undo} />
          <IconButton icon="redo" label={t().redo} isOff={!analysis.canRedo} onClick={redo} />
          <Button label={t().newBoard} onClick={() => setDialogOpen(true)} />
        </div>
      </div>
      <MoveInput class="stage-board" onMove={follow}>
        <Board
          board={board}
          step={analysis.step.value}
          arrows={best ? [{ move: best }] : []}
          marked={spawn ? [spawn] : []}
          onCell={tap}
        />
      </MoveInput>
      <div class="stage-panel">
        <Palette brush={brush} onChange={setBrush} />
        <p role="status" class={awaitsTile ? "instruction urgent" : "instruction"}>
          {instruction()}
        </p>
        <ReadingNotes reading={analysis.reading.value} />
        {!awaitsTile && (
          <div class="card">
            {advice ? (
              <Prospects advice={advice} onMove={follow} />
            ) : (
              <Waiting task={advising} label={t().thinking} />
            )}
          </div>
        )}
        <Choice
          label={odds ? `${t().rules} (${odds})` : t().rules}
          value={rules}
          options={CHOICES.rules.map((rules) => [rules, t().rulesNames[rules]])}
          onChange={(rules) => analysis.setRules(rules)}
        />
        <div class="actions">
          <Button label={t().playFromHere} onClick={() => notices.attempt(t().cannotStartGame, play)} />
          <Button icon="share" label={t().copyLink} onClick={share} />
          {followedTurns > 0 && <Button label={t().reviewFollowed(followedTurns)} onClick={review} />}
        </div>
      </div>
      {isDialogOpen && <BoardDialog onClose={() => setDialogOpen(false)} />}
      {question && <QuestionDialog {...question} onClose={() => setQuestion(null)} />}
    </div>
  );
}
