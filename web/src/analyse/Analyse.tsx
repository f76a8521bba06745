import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Steering } from "../board/Steering";
import { spokenStep } from "../board/spoken";
import { ask } from "../engine/client";
import { type Move, type Place, Sitting } from "../library";
import { boardLink, boardOf, originOf, useLink } from "../links";
import { start } from "../play/starting";
import { go, href } from "../route";
import { CHOICES } from "../store/settings";
import { Button, IconButton } from "../ui/Button";
import { Choice } from "../ui/Choice";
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
import { Palette } from "./Palette";
import { Prospects } from "./Prospects";

const LARGEST_BY_TAPS = 2 ** 17;

function move(direction: Move): void {
  // A move on a board that lacks its new tile would end the game that is followed.
  if (analysis.awaitsTile.peek()) {
    announce(t().placeTheTile);
    return;
  }
  const step = analysis.makeMove(direction) && analysis.step.peek();
  if (!step) announce(t().nothingMoves(t().directions[direction]));
  else announce(spokenStep(step, analysis.current.peek().board));
}

function attempt(what: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    showError(what, error);
  }
}

function openLink(query: URLSearchParams): void {
  const { rules, odds } = originOf(query);
  // The library checks the rules and the odds as a game starts.
  Sitting.start({ ...originOf(new URLSearchParams(), "0"), rules, odds }).free();
  analysis.setBoard(boardOf(query));
  analysis.terms.value = { rules: rules.trim().toLowerCase(), odds: odds.trim() };
}

export function Analyse(): JSX.Element {
  const entry = analysis.current.value;
  const { board, came } = entry;
  const { rules, odds } = analysis.terms.value;
  const awaitsTile = analysis.awaitsTile.value;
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
  useKeys({ u: () => analysis.goBy(-1), r: () => analysis.goBy(1) });
  useEffect(() => {
    const paste = ({ clipboardData, target }: ClipboardEvent): void => {
      if (target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement) return;
      attempt(t().badBoard, () => analysis.pasteBoard(clipboardData?.getData("text") ?? ""));
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  const tap = (place: Place): void => {
    const value = board[place.row]?.[place.col] ?? 0;
    const isOnNewTile = came?.place.row === place.row && came.place.col === place.col;
    const mayBeNewTile = entry.move && (value === 0 || isOnNewTile);
    if (mayBeNewTile && (brush === 2 || brush === 4)) analysis.placeTile(place, brush);
    else if (brush !== null) analysis.setCell(place, brush === value ? 0 : brush);
    else if (mayBeNewTile) analysis.placeTile(place, value === 2 ? 4 : 2);
    // While a game is followed, a stray tap changes no other tile.
    else if (!entry.move) analysis.setCell(place, value >= LARGEST_BY_TAPS ? 0 : 2 * value || 2);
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
          <IconButton
            icon="undo"
            label={t().undo}
            isOff={!analysis.canGo(-1)}
            onClick={() => analysis.goBy(-1)}
          />
          <IconButton
            icon="redo"
            label={t().redo}
            isOff={!analysis.canGo(1)}
            onClick={() => analysis.goBy(1)}
          />
          <Button label={t().newBoard} onClick={() => setDialogOpen(true)} />
        </div>
      </div>
      <Steering class="stage-board" onMove={follow}>
        <Board
          board={board}
          step={analysis.step.value}
          arrows={best ? [{ move: best }] : []}
          marked={came && [came.place]}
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
          onChange={(rules) => {
            analysis.terms.value = { rules, odds: "" };
          }}
        />
        <div class="actions">
          <Button
            label={t().playFromHere}
            onClick={() => attempt(t().cannotStartGame, () => start(Sitting.start(analysis.originAt(entry))))}
          />
          <Button
            icon="share"
            label={t().copyLink}
            onClick={() => copyLink(boardLink(board, { rules, odds }))}
          />
          {analysis.followedTurns.value > 0 && (
            <Button
              label={t().reviewFollowed(analysis.followedTurns.value)}
              onClick={() => attempt(t().cannotReview, () => go(href("review"), analysis.followedGame()))}
            />
          )}
        </div>
      </div>
      {isDialogOpen && <BoardDialog onClose={() => setDialogOpen(false)} />}
    </div>
  );
}
