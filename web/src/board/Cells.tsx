import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Place, Rows } from "../library";
import { t } from "../words";

const STEPS: Partial<Record<string, Place>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

interface Props {
  board: Rows;
  marked: Place[];
  onCell?: (place: Place) => void;
}

/** The empty cells under the tiles, and the table that a screen reader reads. */
export function Cells({ board, marked, onCell }: Props): JSX.Element {
  const [wanted, setWanted] = useState<Place>({ row: 0, col: 0 });
  // The cells are one stop for Tab, and the arrows move within them.
  const stop = board[wanted.row]?.[wanted.col] === undefined ? { row: 0, col: 0 } : wanted;

  const moveFocus = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const row = event.currentTarget.closest("table")?.rows[stop.row + step.row];
    row?.cells[stop.col + step.col]?.querySelector("button")?.focus();
  };

  const cell = (value: number, place: Place): JSX.Element => {
    const isMarked = marked.some(({ row, col }) => row === place.row && col === place.col);
    const text = `${value || t().blank}${isMarked ? `, ${t().marked}` : ""}`;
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
