/** What a review says of the whole game. */

import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Habit, Report, TurningPoint } from "../../wasm/engine";
import { type SavedGame, topic } from "../library";
import { href } from "../route";
import { useApp } from "../state";
import { Bars } from "../ui/Bars";
import { Button, Card } from "../ui/controls";
import { t } from "../words";

/** The curve's points, in a box of 100 by 100. */
function curve(plot: number[]): string {
  const heights = [plot[0] ?? 1, ...plot];
  return heights
    .map((outlook, step) => `${(100 * step) / (plot.length || 1)},${100 - 100 * outlook}`)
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

/** A game's outlook from move to move, with its turning points. It is also a slider. */
export function Plot({ report, turns, onSeek }: PlotProps): JSX.Element {
  const { outlooks, plot, turningPoints, outlookNote } = report;
  const points = useMemo(() => curve(plot), [plot]);
  const { length } = outlooks;
  const left = (turn: number): string => `${(100 * Math.min(turn, length)) / (length || 1)}%`;
  const height = (turn: number): number => plot[Math.floor(((turn - 1) * plot.length) / length)] ?? 0;
  const outlook = plot.length > 0 && `${t().outlook} ${outlooks[Math.max(turns - 1, 0)]}`;
  const lefts = turningPoints.map(({ turn }) => left(turn));
  return (
    <div class="stack tight">
      <div class={outlook ? "plot" : "plot bare"}>
        <div aria-hidden="true">
          {outlook && (
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
              <polygon points={`0,100 ${points} 100,100`} />
              <polyline points={points} />
            </svg>
          )}
          <span class="cursor" style={{ left: left(turns + 1) }} />
          {turningPoints.map(({ turn, cause }, place) => (
            <Fragment key={turn}>
              <span
                class={`point dot ${cause}`}
                style={{ left: left(turn), bottom: `${100 * height(turn)}%` }}
              />
              <span class={`point ${cause}`} style={{ left: labelLeft(lefts, place) }}>
                {place + 1}
              </span>
            </Fragment>
          ))}
        </div>
        <input
          type="range"
          min={0}
          max={length}
          value={turns}
          aria-label={t().plot}
          aria-valuetext={[t().moves(turns), outlook].filter(Boolean).join(", ")}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
      </div>
      {outlook && (
        <p class="small">
          <strong>{outlook}.</strong> <span class="faint">{outlookNote}.</span>
        </p>
      )}
    </div>
  );
}

/** What decided the game, and the one habit to work on. */
export function Story({ report: { story, habit } }: { report: Report }): JSX.Element {
  return (
    <div class="story">
      <p class="headline">{story}</p>
      {habit && (
        <p>
          {t().workOn(habit.reason)} <a href={href("lesson", { topic: habit.topic })}>{t().takeLesson}</a>
        </p>
      )}
    </div>
  );
}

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
      <Card title={report.headline}>
        <p class="faint small">{report.accuracyNote}</p>
        <Bars bars={report.grades.map(([{ name, text }, count]) => ({ label: text, count, grade: name }))} />
      </Card>
      {report.habit && (
        <Card title={t().whatToPractise}>
          <HabitNote habit={report.habit} />
          {report.cards.length > 0 && (
            <Button label={t().drillThese} onClick={() => router.go(href("drill"), game)} />
          )}
        </Card>
      )}
    </>
  );
}

export function HabitNote({ habit, note }: { habit: Habit; note?: string }): JSX.Element {
  return (
    <div class="habit">
      <p class="headline">
        {habit.reason} <span class="faint">{note}</span>
      </p>
      <p>
        {habit.remedy}{" "}
        <a href={href("lesson", { topic: habit.topic })}>{t().lessonOn(topic(habit.topic)?.title ?? "")}</a>
      </p>
    </div>
  );
}
