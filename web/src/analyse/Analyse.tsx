import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { MoveInput } from "../board/MoveInput";
import { spokenStep } from "../board/text";
import { chooseFile } from "../files/opening";
import { ReadingNotes } from "../files/Paste";
import { type Move, type Place, randomSeed, Sitting } from "../library";
import { boardLink, boardOf, originOf, useLink } from "../links";
import { href } from "../route";
import { useApp } from "../state";
import { CHOICES } from "../store/settings";
import { Button, Choice, IconButton } from "../ui/controls";
import { type Question, QuestionDialog } from "../ui/Dialog";
import { useTask } from "../ui/task";
import { useKeys } from "../ui/useKeys";
import { t } from "../words";
import { Answer } from "./Answer";
import { type Analysis, defaultRules } from "./analysis";
import { Keypad } from "./Keypad";
import { type Line, lengthOf, originAt } from "./line";
import { BoardDialog, Invitation, ScreenshotProgress } from "./NewBoard";
import { Prospects } from "./Prospects";
import "./analyse.css";

function setFromLink(analysis: Analysis, query: URLSearchParams): void {
  const [rules, odds] = [query.get("rules") ?? defaultRules().rules, query.get("odds") ?? ""];
  // The library checks the rules and the odds as a game starts.
  Sitting.start({ ...originOf(new URLSearchParams(), "0"), rules, odds }).free();
  analysis.setBoard(boardOf(query), { rules: rules.trim().toLowerCase(), odds: odds.trim() });
}

export function Analyse(): JSX.Element {
  const { analysis, router, notices } = useApp();
  // A review's link asks to compare all the moves.
  const [isComparing, setComparing] = useState(router.route.peek().isLink);
  useLink((query) => setFromLink(analysis, query));
  useEffect(() => {
    const paste = ({ clipboardData, target }: ClipboardEvent): void => {
      if (target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement) return;
      void notices.attempt(t().badBoard, () => analysis.pasteBoard(clipboardData?.getData("text") ?? ""));
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  return analysis.hasBoard ? <Stage isComparing={isComparing} onComparing={setComparing} /> : <Invitation />;
}

interface StageProps {
  isComparing: boolean;
  onComparing(isComparing: boolean): void;
}

function Stage({ isComparing, onComparing }: StageProps): JSX.Element {
  const app = useApp();
  const { analysis, engine, current, router, notices } = app;
  const [line, view] = [analysis.line.value, analysis.view.value];
  const [{ rules, odds, unknown = [] }, { board, spawn }] = [line, view];
  const awaitsTile = line.pending !== null;
  const followedTurns = lengthOf(line);
  const [question, setQuestion] = useState<Question | null>(null);
  const [isDialogOpen, setDialogOpen] = useState(false);
  // A tap picks a cell of one line, so any change to the board ends that choice.
  const [picked, setPicked] = useState<{ line: Line; place: Place } | null>(null);
  const isReading = analysis.screenshot.value !== null;
  const asked = picked?.line === line ? picked.place : unknown[0];
  const isComplete = !awaitsTile && unknown.length === 0;
  const advising = useTask(
    async () => (isComplete ? engine.ask((remote) => remote.advise(board, rules, odds)) : undefined),
    [board, rules, odds, isComplete],
  );
  const best = !asked && !isReading && advising.value?.advice;
  const [undo, redo] = [() => analysis.undo(), () => analysis.redo()];
  useKeys({ u: undo, r: redo });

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
    // A tap on the new tile switches it between 2 and 4, and one on an empty cell moves it there.
    const newTile = (spawn && board[spawn.row]?.[spawn.col]) ?? 2;
    if (view.move && (value === 0 || isOnNewTile)) placeTile(place, isOnNewTile ? 6 - value : newTile);
    else if (!awaitsTile) setPicked({ line, place });
  };
  /** Makes the move if it can, and returns what a screen reader should say. */
  const move = (direction: Move): string => {
    // A move on a board that lacks its new tile would end the game that is followed.
    if (analysis.line.peek().pending) return t().placeTheTile;
    if (analysis.line.peek().unknown?.length) return t().finishTheBoard;
    const step = analysis.makeMove(direction);
    return step ? spokenStep(step, analysis.view.peek().board) : t().nothingMoves(t().directions[direction]);
  };
  const follow = (direction: Move): void => {
    void notices.attempt(t().badBoard, () => notices.announce(move(direction)));
  };
  const play = (): void => current.start(Sitting.start({ ...originAt(view, line), seed: randomSeed() }));
  const share = (): Promise<void> => notices.copyLink(boardLink(board, line));
  const review = (): void => router.go(href("review", { game: line.id }));
  const nextStep = (): JSX.Element => {
    if (asked && !isReading)
      return (
        <Keypad
          place={asked}
          onKey={(value) => analysis.setCell(asked, value)}
          onCancel={asked === unknown[0] ? undefined : () => setPicked(null)}
        />
      );
    return (
      <div role="status" class="advised stack tight">
        {isReading ? (
          <ScreenshotProgress />
        ) : awaitsTile ? (
          <p class="instruction">{t().placeTheTile}</p>
        ) : (
          <Answer task={advising} tip={spawn ? t().tapForFour : t().howToFollow} onMove={follow} />
        )}
      </div>
    );
  };

  return (
    <div class="stage best-move">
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
          marked={[asked ?? spawn ?? []].flat()}
          unknown={unknown}
          onCell={tap}
        />
      </MoveInput>
      <div class="stage-panel">
        {nextStep()}
        <Button icon="picture" label={t().nextScreenshot} onClick={() => chooseFile(app, "screenshots")} />
        <ReadingNotes reading={analysis.reading.value} />
        {advising.value?.advice && (
          <details open={isComparing} onToggle={({ currentTarget }) => onComparing(currentTarget.open)}>
            <summary>{t().analyseBoard}</summary>
            <div class="card">
              <Prospects advice={advising.value} onMove={follow} />
            </div>
          </details>
        )}
        <Choice
          label={odds ? `${t().rules} (${odds})` : t().rules}
          value={rules}
          options={CHOICES.rules.map((rules) => [rules, t().rulesNames[rules]])}
          onChange={(rules) => analysis.setRules(rules)}
        />
        <div class="actions">
          <Button
            label={t().playFromHere}
            isOff={unknown.length > 0}
            onClick={() => notices.attempt(t().cannotStartGame, play)}
          />
          <Button icon="share" label={t().copyLink} isOff={unknown.length > 0} onClick={share} />
          {followedTurns > 0 && <Button label={t().reviewFollowed(followedTurns)} onClick={review} />}
        </div>
      </div>
      {isDialogOpen && <BoardDialog onClose={() => setDialogOpen(false)} />}
      {question && <QuestionDialog {...question} onClose={() => setQuestion(null)} />}
    </div>
  );
}
