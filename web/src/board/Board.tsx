import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Move, Place, Rows, Step } from "../library";
import { useApp } from "../state";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import "./board.css";

interface Arrow {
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
  /** Cells that get a question mark. */
  unknown?: Place[];
  onCell?: (place: Place) => void;
  /** Laid over the board. */
  children?: ComponentChildren;
}

/** Draws a board as large as the element around it allows. It holds no game of its own. */
export function Board({
  board,
  step,
  marked = [],
  unknown = [],
  arrows = [],
  onCell,
  children,
}: Props): JSX.Element {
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
        <Cells board={board} marked={marked} unknown={unknown} onCell={onCell} />
        <div class="layer" aria-hidden="true">
          {tiles}
          {unknown.map(({ row, col }) => (
            <div key={`${row} ${col} ?`} class="unknown" style={placed({ row, col })} />
          ))}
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

const FOCUS_STEPS: Partial<Record<string, Place>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/** The empty cells under the tiles, and the table that a screen reader reads. */
function Cells({ board, marked = [], unknown = [], onCell }: Props): JSX.Element {
  const [wanted, setWanted] = useState<Place>({ row: 0, col: 0 });
  // The cells are one stop for Tab, and the arrows move within them.
  const stop = board[wanted.row]?.[wanted.col] === undefined ? { row: 0, col: 0 } : wanted;

  const moveFocus = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = FOCUS_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const row = event.currentTarget.closest("table")?.rows[stop.row + step.row];
    row?.cells[stop.col + step.col]?.querySelector("button")?.focus();
  };

  const cell = (value: number, place: Place) => {
    const isHere = ({ row, col }: Place): boolean => row === place.row && col === place.col;
    const words = [
      value || t().blank,
      unknown.some(isHere) && t().unknown,
      marked.some(isHere) && t().marked,
    ];
    const text = words.filter(Boolean).join(", ");
    if (!onCell) return <span class="unseen">{text}</span>;
    return (
      <button
        type="button"
        aria-label={`${t().place(place)}: ${text}`}
        tabIndex={place.row === stop.row && place.col === stop.col ? 0 : -1}
        onClick={() => onCell(place)}
        onFocus={() => setWanted(place)}
        onKeyDown={moveFocus}
        // A click does not take the focus, so the arrow keys still make moves.
        onMouseDown={(event) => event.preventDefault()}
      />
    );
  };

  return (
    <table class="cells" aria-label={t().board}>
      <tbody>
        {board.map((values, row) => (
          <tr key={row}>
            {values.map((value, col) => (
              <td key={col}>{cell(value, { row, col })}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Larger tiles look like this one. */
const LAST_COLOUR = 17;
/** The size of a tile's text as a share of the pitch, for one to five characters. */
const TEXT_SIZES = [0.43, 0.43, 0.35, 0.28, 0.23];

/** A number of more than five digits is written in 1024s: 128K is 131072. */
export function tileText(value: number): string {
  if (value < 100_000) return `${value}`;
  const power = Math.floor(Math.log2(value) / 10);
  return `${value / 1024 ** power}${" KMGTP"[power]}`;
}

export function tileColours(value: number): CSSProperties {
  const exponent = Math.min(Math.round(Math.log2(value)), LAST_COLOUR);
  return { background: `var(--face${exponent})`, color: `var(--digits${exponent}, var(--ink))` };
}

function placed({ row, col }: Place): { gridArea: string } {
  return { gridArea: `${row + 1} / ${col + 1}` };
}

function tile(value: number, at: Place, motion = "", from = at): JSX.Element {
  const text = tileText(value);
  const style = { ...placed(at), ...tileColours(value), "--text-size": TEXT_SIZES[text.length - 1] };
  const way = from !== at && { "--dy": from.row - at.row, "--dx": from.col - at.col };
  return (
    <div key={`${from.row} ${from.col} ${motion}`} class={`tile ${motion}`} style={{ ...style, ...way }}>
      {text}
    </div>
  );
}

function Tiles({ board, step }: { board: Rows; step: Step | null }): JSX.Element {
  const keyOf = ({ row, col }: Place): string => `${row} ${col}`;
  const arrivals = new Map(step?.motions.map((motion) => [keyOf(motion.to), motion]));
  const halves = step?.motions.filter((motion) => motion.merged) ?? [];
  const draw = (value: number, at: Place) => {
    const arrival = arrivals.get(keyOf(at));
    if (!arrival) return tile(value, at, step ? "appears" : "");
    if (arrival.merged) return tile(value, at, "pops");
    return tile(value, at, keyOf(arrival.from) === keyOf(at) ? "" : "slides", arrival.from);
  };
  return (
    <>
      {halves.map(({ value, from, to }) => tile(value, to, "slides half", from))}
      {board.flatMap((values, row) => values.map((value, col) => value > 0 && draw(value, { row, col })))}
    </>
  );
}
