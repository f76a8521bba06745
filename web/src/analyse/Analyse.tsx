import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Steering } from "../board/MoveInput";
import { spokenStep } from "../board/spoken";
import { ask } from "../engine/client";
import { type Move, type Place, Sitting } from "../library";
import { boardLink, boardOf, originOf, useLink } from "../links";
import { start } from "../play/current";
import { randomSeed } from "../play/usual";
import { go, href } from "../route";
import { CHOICES } from "../store/settings";
import { Button, IconButton } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { announce, showError } from "../ui/notices";
import { ReadingNotes } from "../ui/ReadingNotes";
import { copyLink } from "../ui/share";
import { useKeys } from "../ui/useKeys";
import { useTask } from "../ui/useTask";
import { Waiting } from "../ui/Waiting";
import { t } from "../words";
import "./analyse.css";
import * as analysis from "./analysis";
import { BoardDialog } from "./BoardDialog";
import { lengthOf, originAt } from "./line";
import { Palette } from "./Palette";
import { Prospects } from "./Prospects";

const LARGEST_BY_TAPS = 2 ** 17;

function move(direction: Move): void {
  // A move on a board that lacks its new tile would end the game that is followed.
  if (analysis.line.peek().pending) {
    announce(t().placeTheTile);
    return;
  }
  const step = analysis.makeMove(direction) && analysis.step.peek();
  if (!step) announce(t().nothingMoves(t().directions[direction]));
  else announce(spokenStep(step, analysis.view.peek().board));
}

function attempt(what: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    showError(what, error);
  }
}

function openLink(query: URLSearchParams): void {
  const [rules, odds] = [query.get("rules") ?? analysis.assumedTerms().rules, query.get("odds") ?? ""];
  // The library checks the rules and the odds as a game starts.
  Sitting.start({ ...originOf(new URLSearchParams(), "0"), rules, odds }).free();
  analysis.setBoard(boardOf(query), { rules: rules.trim().toLowerCase(), odds: odds.trim() });
}

interface NewTile {
  place: Place;
  value: number;
}

export function Analyse(): JSX.Element {
  const [line, view] = [analysis.line.value, analysis.view.value];
  const [{ rules, odds }, { board, came }] = [line, view];
  const awaitsTile = line.pending !== null;
  const followedTurns = lengthOf(line);
  // One that would drop later turns waits for an answer.
  const [doubtful, setDoubtful] = useState<NewTile | null>(null);
  // With no tile chosen, a tap doubles what is on the cell.
  const [brush, setBrush] = useState<number | null>(null);
  const [isDialogOpen, setDialogOpen] = useState(false);
  const shape = `${board.length} ${board[0]?.length}`;
  const advising = useTask(
    async () => ({ shape, advice: await ask((engine) => engine.advise(board, rules, odds)) }),
    [board, rules, odds],
  );
  // The last figures stay for the moment that the next take, but another size can take seconds.
  const advice = advising.error === null && advising.latest?.shape === shape && advising.latest.advice;
  const best = !awaitsTile && advising.value?.advice.best;

  useLink(openLink);
  useKeys({ u: analysis.undo, r: analysis.redo });
  useEffect(() => {
    const paste = ({ clipboardData, target }: ClipboardEvent): void => {
      if (target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement) return;
      attempt(t().badBoard, () => analysis.pasteBoard(clipboardData?.getData("text") ?? ""));
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  const placeTile = (place: Place, value: number): void => {
    if (analysis.laterTurns.peek() > 0) setDoubtful({ place, value });
    else attempt(t().cannotFollow, () => analysis.placeTile(place, value));
  };
  const tap = (place: Place): void => {
    const value = board[place.row]?.[place.col] ?? 0;
    const isOnNewTile = came?.row === place.row && came.col === place.col;
    const mayBeNewTile = view.move && (value === 0 || isOnNewTile);
    if (mayBeNewTile && (brush === 2 || brush === 4)) placeTile(place, brush);
    else if (brush !== null) analysis.setCell(place, brush === value ? 0 : brush);
    else if (mayBeNewTile) placeTile(place, value === 2 ? 4 : 2);
    // While a game is followed, a stray tap changes no other tile.
    else if (!view.move) analysis.setCell(place, value >= LARGEST_BY_TAPS ? 0 : 2 * value || 2);
  };
  const follow = (direction: Move): void => {
    setBrush(null);
    attempt(t().badBoard, () => move(direction));
  };
  const instruction =
    brush !== null
      ? t().tapToSet(brush)
      : awaitsTile
        ? t().placeTheTile
        : came
          ? t().tapForFour
          : t().tapToDouble;

  return (
    <div class="stage">
      <div class="stage-head heading crowded">
        <h1>{t().screens.analyse}</h1>
        <div class="actions">
          <IconButton icon="undo" label={t().undo} isOff={!analysis.canUndo.value} onClick={analysis.undo} />
          <IconButton icon="redo" label={t().redo} isOff={!analysis.canRedo.value} onClick={analysis.redo} />
          <Button label={t().newBoard} onClick={() => setDialogOpen(true)} />
        </div>
      </div>
      <Steering class="stage-board" onMove={follow}>
        <Board
          board={board}
          step={analysis.step.value}
          arrows={best ? [{ move: best }] : []}
          marked={came ? [came] : []}
          onCell={tap}
        />
      </Steering>
      <div class="stage-panel">
        <Palette brush={brush} onChange={setBrush} />
        <p role="status" class={awaitsTile ? "instruction urgent" : "instruction"}>
          {instruction}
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
          onChange={analysis.setRules}
        />
        <div class="actions">
          <Button
            label={t().playFromHere}
            onClick={() =>
              attempt(t().cannotStartGame, () =>
                start(Sitting.start({ ...originAt(view, line), seed: randomSeed() })),
              )
            }
          />
          <Button
            icon="share"
            label={t().copyLink}
            onClick={() => copyLink(boardLink(board, { rules, odds }))}
          />
          {followedTurns > 0 && (
            <Button
              label={t().reviewFollowed(followedTurns)}
              onClick={() => go(href("review", { game: line.id }))}
            />
          )}
        </div>
      </div>
      {isDialogOpen && <BoardDialog onClose={() => setDialogOpen(false)} />}
      {doubtful && <DropOrKeep tile={doubtful} onClose={() => setDoubtful(null)} />}
    </div>
  );
}

function DropOrKeep({ tile, onClose }: { tile: NewTile; onClose(): void }): JSX.Element {
  const answer = (placeTile: typeof analysis.placeTile) => (): void => {
    onClose();
    attempt(t().cannotFollow, () => placeTile(tile.place, tile.value));
  };
  return (
    <Dialog title={t().changeFollowed} onClose={onClose}>
      <p>{t().changeFollowedTold(analysis.laterTurns.value)}</p>
      <div class="actions">
        <Button label={t().cancel} onClick={onClose} />
        <Button label={t().dropLater} onClick={answer(analysis.placeTile)} />
        <Button kind="primary" label={t().keepBoth} onClick={answer(analysis.placeTileInCopy)} />
      </div>
    </Dialog>
  );
}
