/** What a review says of the whole game. */

import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Habit, Report, TurningPoint } from "../../wasm/engine";
import type { SavedGame } from "../library";
import { href } from "../route";
import { useApp } from "../state";
import { Bars } from "../ui/Bars";
import { Button, Card } from "../ui/controls";
import { t } from "../words";

/** The curve's points, in a box of 100 by 100. */
function curve(outline: number[]): string {
  const heights = [outline[0] ?? 1, ...outline];
  return heights
    .map((health, step) => `${(100 * step) / (outline.length || 1)},${100 - 100 * health}`)
    .join(" ");
}

/** The CSS `left` of a turning point's number. It shifts left as far as needed not to cover later ones. */
function labelLeft(lefts: string[], place: number): string {
  const limits = lefts.slice(place).map((left, between) => `${left} - ${between} * var(--spacing)`);
  return `max(${place} * var(--spacing), min(${limits.join(", ")}))`;
}

interface PlotProps {
  report: Report;
  turns: number;
  onSeek(turns: number): void;
}

/** A game's health from move to move. It is also a slider. */
export function Plot({ report: { healths, outline, turningPoints }, turns, onSeek }: PlotProps): JSX.Element {
  const points = useMemo(() => curve(outline), [outline]);
  const left = (turn: number): string => `${(100 * Math.min(turn, healths.length)) / (healths.length || 1)}%`;
  const health = healths[Math.min(turns, healths.length - 1)] ?? 1;
  const inOrder = turningPoints
    .map((point, index) => ({ ...point, rank: index + 1 }))
    .sort((a, b) => a.turn - b.turn);
  const lefts = inOrder.map(({ turn }) => left(turn));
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
        {inOrder.map(({ turn, cause, rank }, place) => (
          <Fragment key={turn}>
            <span
              class={`point dot ${cause}`}
              style={{ left: left(turn), bottom: `${100 * (healths[turn - 1] ?? 0)}%` }}
            />
            <span class={`point ${cause}`} style={{ left: labelLeft(lefts, place) }}>
              {rank}
            </span>
          </Fragment>
        ))}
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

const MOST_HABITS = 3;

interface SummaryProps {
  report: Report;
  game: SavedGame;
  onJump(point: TurningPoint): void;
}

export function Summary({ report, game, onJump }: SummaryProps): JSX.Element {
  const { router } = useApp();
  return (
    <>
      <Card title={t().turningPoints}>
        {report.turningPoints.length === 0 && <p class="faint">{t().noTurningPoint}</p>}
        <ol class="rows">
          {report.turningPoints.map((point, index) => (
            <li key={point.turn}>
              <button type="button" class="row" onClick={() => onJump(point)}>
                <span class={`point ${point.cause}`}>{index + 1}</span>
                <span class="grow">{point.gist}</span>
                <span class="faint">{t().moveNumber(point.turn)}</span>
              </button>
            </li>
          ))}
        </ol>
      </Card>
      <Card title={t().skillAndLuck}>
        <p>{report.skillAndLuck}</p>
        <Bars bars={report.grades.map(([{ name, text }, count]) => ({ label: text, count, grade: name }))} />
        <p class="faint small">
          {t().healthNote} {report.basis}
        </p>
      </Card>
      {report.cards.length > 0 && (
        <Card title={t().whatToPractise}>
          <Habits habits={report.habits} />
          <Button label={t().drillThese} onClick={() => router.go(href("drill"), game)} />
        </Card>
      )}
    </>
  );
}

export function Habits({ habits }: { habits: Habit[] }): JSX.Element {
  return (
    <dl class="stack habits">
      {habits.slice(0, MOST_HABITS).map(({ reason, advice, count }) => (
        <div key={reason}>
          <dt class="headline">
            {reason} <span class="faint">{t().times(count)}</span>
          </dt>
          <dd>{advice}</dd>
        </div>
      ))}
    </dl>
  );
}
