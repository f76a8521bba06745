/** The page's own words. The coach's sentences and the readers' errors come from the library. */

import { signal } from "@preact/signals";
import type { LanguageCode } from "../library";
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
