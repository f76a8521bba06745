/** What stands above and below the board of a game. */

import type { JSX } from "preact";
import type { Advice } from "../../wasm/engine";
import { type Listing, randomSeed, rank, Sitting } from "../library";
import { useApp } from "../state";
import { listGames } from "../store/games";
import { Button, IconButton } from "../ui/controls";
import { useTask } from "../ui/task";
import { formatNumber, percent, rulesName, t } from "../words";
import type { Snapshot } from "./game";

export function ScoreBoxes({ shown: { game, facts, step } }: { shown: Snapshot }): JSX.Element {
  const { current, store } = useApp();
  const { id } = current.game.slot;
  // The best of the other games that this one is ranked with.
  const { value: best = 0 } = useTask(async () => {
    const others = (await listGames(store)).games.filter((other) => other.id !== id);
    const ranking = rank<Listing>([game, ...others]).find(({ games }) => games.includes(game));
    return ranking?.games.find((other) => other !== game)?.tally.score;
  }, [id, facts.marks === ""]);
  const { score, turns } = game.tally;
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
        <dt>{facts.marks ? t().bestAssisted : t().best}</dt>
        <dd>{formatNumber(Math.max(best, score))}</dd>
      </div>
    </dl>
  );
}

interface RulesLineProps {
  shown: Snapshot;
  onChange(): void;
  confirm(title: string, run: () => void): unknown;
}

/** Names the game's rules, and offers the original ones. */
export function RulesLine({ shown: { game, facts }, onChange, confirm }: RulesLineProps): JSX.Element {
  const { current, settings } = useApp();
  const isOriginal = game.origin.rules === "classic" && facts.hasUsualOdds;
  const useOriginal = (): void => {
    const original = { rules: "classic", odds: "" } as const;
    settings.change(original);
    current.start(Sitting.start({ ...game.origin, ...original, seed: randomSeed(), start: null }));
  };
  return (
    <div class="rules-line">
      <p>
        <strong>{facts.daily ? t().dailyOf(facts.daily) : rulesName(game.origin, facts)}</strong>
        <span>{t().foursAre(percent(facts.chanceOfFour))}</span>
      </p>
      {isOriginal ? (
        <Button kind="link" label={t().change} onClick={onChange} />
      ) : (
        <Button kind="link" label={t().useOriginal} onClick={() => confirm(t().useOriginal, useOriginal)} />
      )}
    </div>
  );
}

/** What the coach says. It lies over the scores, so that the board keeps its size and place. */
export function Speech({ text, isWarning }: { text?: string; isWarning: boolean }): JSX.Element {
  return (
    <div aria-live="assertive">{text && <p class={isWarning ? "speech warning" : "speech"}>{text}</p>}</div>
  );
}

/** The line under the board. */
export function Status({ shown }: { shown: Snapshot }): JSX.Element {
  const { assistant, liveCoach, engine } = useApp();
  const { hint, autoplay, movesPerSecond } = assistant;
  const { game, facts, board } = shown;
  const asked = hint.value?.shown === shown ? hint.value : null;
  const isWaiting = !engine.isLoaded.value && (asked || autoplay.value || liveCoach.isOn.value);
  const warning = liveCoach.warningFor(board);
  const hinted = asked && (asked.advice ? hintText(asked.advice) : t().thinking);
  const news = isWaiting
    ? t().loadingEngine
    : (hinted ?? (warning && t().insist(t().directions[warning.move])));
  const summary = [t().moves(game.tally.turns), facts.clock, facts.marks].filter(Boolean).join(" · ");
  const usual = game.tally.turns > 0 ? summary : t().howToPlay(game.origin.target);
  const idle = liveCoach.isOn.value && !facts.marks ? t().coachIsOn : usual;
  return (
    <div class="status">
      <p role="status" class="headline">
        {news}
      </p>
      {!news && <p class="faint">{idle}</p>}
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
