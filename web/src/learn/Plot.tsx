import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Report } from "../../wasm/engine";
import { t } from "../words";

const MOST_POINTS = 400;

/** In a box of 100 by 100. Of the moves that share a point it takes the lowest, since dips are what matter. */
function outline(healths: number[]): string {
  const stride = Math.ceil(healths.length / MOST_POINTS);
  const points = [`0,${100 - 100 * (healths[0] ?? 1)}`];
  for (let first = 0; first < healths.length; first += stride) {
    const moves = healths.slice(first, first + stride);
    points.push(`${(100 * (first + moves.length)) / healths.length},${100 - 100 * Math.min(...moves)}`);
  }
  return points.join(" ");
}

interface Props {
  report: Report;
  turns: number;
  onSeek(turns: number): void;
}

/** A game's health from move to move. It is also a slider. */
export function Plot({ report: { healths, turningPoints }, turns, onSeek }: Props): JSX.Element {
  const points = useMemo(() => outline(healths), [healths]);
  const left = (turn: number): string => `${(100 * Math.min(turn, healths.length)) / (healths.length || 1)}%`;
  const health = healths[Math.min(turns, healths.length - 1)] ?? 1;
  return (
    <div class="plot">
      <div aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points} 100,100`} />
          <polyline points={points} />
        </svg>
        <span class="axis">
          {t().health} {Math.round(100 * health)}
        </span>
        <span class="cursor" style={{ left: left(turns + 1) }} />
        {turningPoints
          .map(({ turn, cause }, index) => (
            <span
              key={turn}
              class={`point ${cause}`}
              style={{ left: left(turn), "--health": healths[turn - 1] }}
            >
              {index + 1}
            </span>
          ))
          .reverse()}
      </div>
      <input
        type="range"
        min={0}
        max={healths.length}
        value={turns}
        aria-label={t().plot}
        aria-valuetext={`${t().moves(turns)}, ${t().health} ${Math.round(100 * health)}`}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
