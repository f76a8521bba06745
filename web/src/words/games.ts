/** What a kind of game is called. */

import type { Facts, Origin } from "../library";
import type { ListedGame } from "../store/games";
import { t } from ".";

/** Names the odds and the target too, if they are not the standard ones. */
export function rulesName({ rules, odds, target }: Origin, facts: Facts): string {
  const name = rules === "classic" ? t().rulesNames.classic : t().rulesNames.thirds;
  return [name, !facts.hasUsualOdds && odds, !facts.hasUsualTarget && t().toTarget(target)]
    .filter(Boolean)
    .join(", ");
}

export function setupName(origin: Origin, facts: Facts): string {
  return `${facts.rows}×${facts.cols} ${rulesName(origin, facts)}`;
}

export function rankingName({ origin, facts }: ListedGame): string {
  const apart = facts.isFromElsewhere ? t().playedElsewhere : facts.marks && t().assisted;
  return [setupName(origin, facts), apart].filter(Boolean).join(", ");
}
