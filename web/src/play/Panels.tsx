/** What stands above and below the board of a game. */

import type { JSX } from "preact";
import type { Advice } from "../../wasm/engine";
import { type Listing, rank, type Tally } from "../library";
import { useApp } from "../state";
import { Button, IconButton } from "../ui/controls";
import { formatDay, formatNumber, percent, t, tallyNotes } from "../words";
import type { Snapshot } from "./game";

export type Bests = Pick<Tally, "score" | "maxTile">;

/** The best of the other games that this one is ranked with. */
export function bestsOf(game: Listing, others: Listing[]): Bests {
  const ranked = rank([game, ...others]).find(({ games }) => games.includes(game))?.games ?? [];
  const tallies = ranked.filter((other) => other !== game).map(({ tally }) => tally);
  const maxTile = tallies.reduce((most, tally) => Math.max(most, tally.maxTile), 0);
  return { score: tallies[0]?.score ?? 0, maxTile };
}

export function ScoreBoxes({ shown: { game, step }, best }: { shown: Snapshot; best: number }): JSX.Element {
  const { score, turns, marks } = game.tally;
  return (
    <dl class="score-boxes">
      <div>
        <dt>{t().score}</dt>
        <dd>
          <span class="score">{formatNumber(score)}</span>
          {step && step.gained > 0 && (
            <span key={turns} class="gain" aria-hidden="true">
              +{step.gained}
            </span>
          )}
        </dd>
      </div>
      <div>
        <dt>{marks ? t().bestAssisted : t().best}</dt>
        <dd>{formatNumber(Math.max(best, score))}</dd>
      </div>
    </dl>
  );
}

/** What the player is after: a friend's score, the day's game, or the target. */
export function Aim({ shown: { game, facts } }: { shown: Snapshot }): JSX.Element {
  const { origin, tally } = game;
  const rival = useApp().rivals.of(game);
  const lines = (): [aim: string, note: string | false] => {
    if (rival) {
      const lead = formatNumber(Math.abs(tally.score - rival.score));
      return [
        t().beat(formatNumber(rival.score)),
        tally.score > rival.score ? t().aheadBy(lead) : t().toGo(lead),
      ];
    }
    if (facts.daily) return [t().dailyGame, formatDay(facts.daily)];
    const isOriginal = origin.rules === "classic" && facts.hasUsualOdds;
    const aim = tally.won ? t().nowMake(`${2 * tally.maxTile}`) : t().aim(origin.target);
    return [aim, !isOriginal && t().foursAre(percent(facts.chanceOfFour))];
  };
  const [aim, note] = lines();
  return (
    <p class="aim">
      <strong>{aim}</strong> {note && <span>{note}</span>}
    </p>
  );
}

/** What the coach says. It lies over the scores, so that the board keeps its size and place. */
export function Speech({ text, isWarning }: { text?: string; isWarning: boolean }): JSX.Element {
  return (
    <div aria-live="assertive">{text && <p class={isWarning ? "speech warning" : "speech"}>{text}</p>}</div>
  );
}

/** The line under the board. `onResult` brings back the card of a finished game. */
export function Status({ shown, onResult }: { shown: Snapshot; onResult?(): void }): JSX.Element {
  const { assistant, liveCoach, engine } = useApp();
  const { hint, autoplay, movesPerSecond } = assistant;
  const { game, board } = shown;
  const asked = hint.value?.shown === shown ? hint.value : null;
  const isWaiting =
    !engine.isLoaded.value && (asked ? !asked.advice : autoplay.value || liveCoach.isOn.value);
  const warning = liveCoach.warningFor(board);
  const hinted = asked && (asked.advice ? hintText(asked.advice) : t().thinking);
  const news = isWaiting
    ? t().loadingEngine
    : (hinted ?? (warning && t().insist(t().directions[warning.move])));
  const usual = game.tally.turns > 0 ? tallyNotes(game.tally).join(" · ") : t().howToPlay;
  const idle = liveCoach.isOn.value && game.tally.marks === 0 ? t().coachIsOn : usual;
  return (
    <div class="status">
      <p role="status" class="headline">
        {news}
      </p>
      {!news && <p class="faint">{idle}</p>}
      {onResult && <Button kind="link" label={t().showResult} onClick={onResult} />}
      {!news && autoplay.value && (
        <div class="pace">
          <IconButton icon="minus" label={t().slower} onClick={() => assistant.changePace(1 / 2)} />
          <output>{t().perSecond(movesPerSecond.value)}</output>
          <IconButton icon="plus" label={t().faster} onClick={() => assistant.changePace(2)} />
        </div>
      )}
    </div>
  );
}

function hintText({ advice, basis, moves }: Advice): string {
  const prospect = moves.find(({ move }) => move === advice);
  if (!prospect) return t().stuck;
  const { move, danger } = prospect;
  const parts = [
    t().bestMove(t().directions[move]),
    danger.share > 0 && t().dangerOf(danger.text),
    basis === "heuristic" && t().ruleOfThumb,
  ];
  return parts.filter(Boolean).join(" · ");
}
