/** The page's own words. The coach's sentences and the readers' errors come from the library. */

import { signal } from "@preact/signals";
import {
  clock,
  type Facts,
  type LanguageCode,
  type Listing,
  marksText,
  type Origin,
  type Tally,
} from "../library";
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

/** A date such as `2027-01-31` in words, with its year unless that is this one. */
export function formatDay(day: string): string {
  const year = day.startsWith(`${new Date().getUTCFullYear()}`) ? undefined : "numeric";
  const parts = { year, month: "short", day: "numeric", weekday: "long", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString(language.value, parts);
}

export function weekday(day: string): string {
  return new Date(day).toLocaleDateString(language.value, { weekday: "short", timeZone: "UTC" });
}

/** Names the odds and the target too, if they are not the standard ones. */
export function rulesName({ rules, odds, target }: Origin, facts: Facts): string {
  const name = rules === "classic" ? t().rulesNames.classic : t().rulesNames.thirds;
  return [name, !facts.hasUsualOdds && odds, !facts.hasUsualTarget && t().toTarget(target)]
    .filter(Boolean)
    .join(", ");
}

/** The moves, the playing time and any help. */
export function tallyNotes({ turns, milliseconds, marks }: Tally): string[] {
  return [t().moves(turns), milliseconds === null ? "" : clock(milliseconds), marksText(marks)].filter(
    Boolean,
  );
}

export function setupName(origin: Origin, facts: Facts): string {
  return `${facts.rows}×${facts.cols} ${rulesName(origin, facts)}`;
}

export function rankingName({ origin, tally, facts }: Listing & { facts: Facts }): string {
  const apart = facts.isFromElsewhere ? t().playedElsewhere : tally.marks !== 0 && t().assisted;
  return [setupName(origin, facts), apart].filter(Boolean).join(", ");
}
