import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Move, Place, Rows, Step } from "../library";
import { Icon } from "../ui/Icon";
import "./board.css";
import { useApp } from "../state";
import { Cells } from "./Cells";
import { placed, Tiles } from "./Tiles";

export interface Arrow {
  move: Move;
  /** A faulty move is drawn hollow, so that colour alone never tells it from a good one. */
  isFaulty?: boolean;
}

export interface BoardState {
  board: Rows;
  /** The move that led here, which is animated once. */
  step?: Step | null;
  marked?: Place[];
  arrows?: Arrow[];
}

interface Props extends BoardState {
  onCell?: (place: Place) => void;
  /** Laid over the board. */
  children?: ComponentChildren;
}

/** State in, events out. It fills the element around it. */
export function Board({ board, step, marked = [], arrows = [], onCell, children }: Props): JSX.Element {
  const steps = useRef(0);
  const played = useApp().settings.speed.value === "off" ? null : (step ?? null);
  // New elements for each move, so that one never waits for the animation of the last.
  const tiles = useMemo(
    () => <Tiles key={played ? steps.current++ : -1} board={board} step={played} />,
    [board, played],
  );
  return (
    <div class="board-area">
      <div class="board" style={{ "--rows": board.length, "--cols": board[0]?.length }}>
        <Cells board={board} marked={marked} onCell={onCell} />
        <div class="layer" aria-hidden="true">
          {tiles}
          {marked.map(({ row, col }) => (
            <div key={`${row} ${col}`} class="ring" style={placed({ row, col })} />
          ))}
          {arrows.map(({ move, isFaulty }) => (
            <div key={move} class={`arrow ${move}${isFaulty ? " faulty" : ""}`}>
              <Icon name={move} />
            </div>
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}
