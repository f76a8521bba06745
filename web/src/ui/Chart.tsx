import type { JSX } from "preact";
import { t } from "../words";

/** The line is the mean of this many games, or of more in a long history. */
const SMOOTHED = 5;

interface Props {
  /** A figure for each of two or more games, the earliest first. */
  values: number[];
  /** The figures at the foot and the top of the chart. */
  range: [low: number, high: number];
  format(value: number): string;
}

/** A dot for each game, and a line through their running mean. */
export function Chart({ values, range: [low, high], format }: Props): JSX.Element {
  const x = (index: number): number => (100 * index) / (values.length - 1);
  const y = (value: number): number => 100 - (100 * (value - low)) / (high - low || 1);
  const smoothed = Math.max(SMOOTHED, Math.round(values.length / 20));
  const meanAt = (index: number): number => {
    const latest = values.slice(Math.max(index + 1 - smoothed, 0), index + 1);
    return latest.reduce((sum, value) => sum + value) / latest.length;
  };
  const spoken = t().latestFigures(values.slice(-10).map(format).join("; "));
  return (
    <figure class="chart small">
      <div class="chart-axis faint" aria-hidden="true">
        <span>{format(high)}</span>
        <span>{format(low)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={spoken}>
        <polyline points={values.map((_, index) => `${x(index)},${y(meanAt(index))}`).join(" ")} />
        <path d={values.map((value, index) => `M${x(index)} ${y(value)}v0.01`).join("")} />
      </svg>
      <figcaption class="faint">{t().chartNote(values.length, smoothed)}</figcaption>
    </figure>
  );
}
