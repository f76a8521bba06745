import type { JSX } from "preact";
import type { Habit, Report, TurningPoint } from "../../wasm/engine";
import type { SavedGame } from "../library";
import { href } from "../route";
import { useApp } from "../state";
import { Bars } from "../ui/Bars";
import { Button } from "../ui/Button";
import { t } from "../words";

const MOST_HABITS = 3;

interface Props {
  report: Report;
  game: SavedGame;
  onJump(point: TurningPoint): void;
}

export function Summary({ report, game, onJump }: Props): JSX.Element {
  const { router } = useApp();
  return (
    <>
      <section class="card">
        <h2>{t().turningPoints}</h2>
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
      </section>
      <section class="card">
        <h2>{t().skillAndLuck}</h2>
        <p>{report.skillAndLuck}</p>
        <Bars bars={report.grades.map(([{ name, text }, count]) => ({ label: text, count, tone: name }))} />
        <p class="faint small">
          {t().healthNote} {report.basis}
        </p>
      </section>
      {report.cards.length > 0 && (
        <section class="card">
          <h2>{t().whatToPractise}</h2>
          <Habits habits={report.habits} />
          <Button label={t().drillThese} onClick={() => router.go(href("drill"), game)} />
        </section>
      )}
    </>
  );
}

export function Habits({ habits }: { habits: Habit[] }): JSX.Element {
  return (
    <dl class="habits">
      {habits.slice(0, MOST_HABITS).map(({ reason, advice, count }) => (
        <div key={reason}>
          <dt>
            {reason} <span class="faint">{t().times(count)}</span>
          </dt>
          <dd>{advice}</dd>
        </div>
      ))}
    </dl>
  );
}
