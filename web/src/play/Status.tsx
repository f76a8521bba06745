import type { JSX } from "preact";
import type { Advice } from "../../wasm/engine";
import { isEngineLoaded } from "../engine/client";
import { IconButton } from "../ui/Button";
import { t } from "../words";
import { autoplay, changePace, hint, movesPerSecond } from "./assistant";
import type { Shown } from "./game";

/** The line under the board. */
export function Status({ shown }: { shown: Shown }): JSX.Element {
  const { game, facts } = shown;
  const asked = hint.value?.shown === shown ? hint.value : null;
  const isWaiting = !isEngineLoaded.value && (asked || autoplay.value);
  const news = isWaiting ? t().loadingEngine : asked && (asked.advice ? told(asked.advice) : t().thinking);
  const course = [t().moves(game.tally.turns), facts.clock, facts.marks].filter(Boolean).join(" · ");
  return (
    <div class="status">
      <p role="status">{news}</p>
      {!news && <p class="faint">{game.tally.turns > 0 ? course : t().howToPlay(game.origin.target)}</p>}
      {!news && autoplay.value && (
        <div class="pace">
          <IconButton icon="minus" label={t().slower} onClick={() => changePace(1 / 2)} />
          <output>{t().perSecond(movesPerSecond.value)}</output>
          <IconButton icon="plus" label={t().faster} onClick={() => changePace(2)} />
        </div>
      )}
    </div>
  );
}

function told({ best, basis, goal, moves }: Advice): string {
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
