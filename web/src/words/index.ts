/** The page's own words. The coach's sentences and the readers' errors come from the library. */

import { signal } from "@preact/signals";
import type { Facts, LanguageCode, Origin } from "../library";
import { en, type Words } from "./en";
import { ko } from "./ko";

/** The language that `t` speaks. `main.tsx` keeps it in step with the settings. */
export const language = signal<LanguageCode>("en");

export function t(): Words {
  return { en, ko }[language.value];
}

/** English and Korean both write 1,024. */
export const formatNumber = new Intl.NumberFormat("en", { signDisplay: "negative" }).format;

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function formatDate(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language.value, { year, month: "short", day: "numeric" });
}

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

export function rankingName({ origin, facts }: { origin: Origin; facts: Facts }): string {
  const apart = facts.isFromElsewhere ? t().playedElsewhere : facts.marks && t().assisted;
  return [setupName(origin, facts), apart].filter(Boolean).join(", ");
}
