import type { JSX } from "preact";
import type { Place, Rows, Step } from "../library";

/** Larger tiles look like this one. */
const LAST_COLOUR = 17;

/** A number of more than five digits is written in 1024s: 128K is 131072. */
export function tileText(value: number): string {
  if (value < 100_000) return `${value}`;
  const power = Math.floor(Math.log2(value) / 10);
  return `${value / 1024 ** power}${" KMGTP"[power]}`;
}

export function tileColour(value: number): string {
  return `t${Math.min(Math.round(Math.log2(value)), LAST_COLOUR)}`;
}

export function placed({ row, col }: Place): { gridArea: string } {
  return { gridArea: `${row + 1} / ${col + 1}` };
}

function tile(value: number, at: Place, motion = "", from = at): JSX.Element {
  const text = tileText(value);
  const way = from !== at && { "--dy": from.row - at.row, "--dx": from.col - at.col };
  return (
    <div
      key={`${from.row} ${from.col} ${motion}`}
      class={`tile ${tileColour(value)} digits${text.length} ${motion}`}
      style={{ ...placed(at), ...way }}
    >
      {text}
    </div>
  );
}

export function Tiles({ board, step }: { board: Rows; step: Step | null }): JSX.Element {
  const keyOf = ({ row, col }: Place): string => `${row} ${col}`;
  const arrivals = new Map(step?.motions.map((motion) => [keyOf(motion.to), motion]));
  const halves = step?.motions.filter((motion) => motion.merged) ?? [];
  const draw = (value: number, at: Place): JSX.Element => {
    const arrival = arrivals.get(keyOf(at));
    if (!arrival) return tile(value, at, step ? "appears" : "");
    if (arrival.merged) return tile(value, at, "pops");
    return tile(value, at, keyOf(arrival.from) === keyOf(at) ? "" : "slides", arrival.from);
  };
  return (
    <div class="tiles">
      {halves.map(({ value, from, to }) => tile(value, to, "slides half", from))}
      {board.flatMap((values, row) =>
        values.flatMap((value, col) => (value ? [draw(value, { row, col })] : [])),
      )}
    </div>
  );
}
