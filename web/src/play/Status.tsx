import type { JSX } from "preact";
import type { Advice } from "../../wasm/engine";
import { useApp } from "../state";
import { IconButton } from "../ui/Button";
import { t } from "../words";
import type { Snapshot } from "./game";

/** The line under the board. */
export function Status({ shown }: { shown: Snapshot }): JSX.Element {
  const { assistant, engine } = useApp();
  const { hint, autoplay, movesPerSecond } = assistant;
  const { game, facts } = shown;
  const asked = hint.value?.shown === shown ? hint.value : null;
  const isWaiting = !engine.isLoaded.value && (asked || autoplay.value);
  const news = isWaiting
    ? t().loadingEngine
    : asked && (asked.advice ? hintText(asked.advice) : t().thinking);
  const summary = [t().moves(game.tally.turns), facts.clock, facts.marks].filter(Boolean).join(" · ");
  return (
    <div class="status">
      <p role="status">{news}</p>
      {!news && <p class="faint">{game.tally.turns > 0 ? summary : t().howToPlay(game.origin.target)}</p>}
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

function hintText({ best, basis, goal, moves }: Advice): string {
  const prospect = moves.find(({ move }) => move === best);
  if (!prospect) return t().stuck;
  const { move, chance, danger } = prospect;
  const parts = [
    t().bestMove(t().directions[move]),
    chance && t().chanceOf(goal, chance.text),
    danger.share > 0 && t().dangerOf(danger.text),
    basis === "heuristic" && t().ruleOfThumb,
  ];
  return parts.filter(Boolean).join(" · ");
}
