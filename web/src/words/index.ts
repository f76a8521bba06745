/** The page's own words. The coach's sentences and the readers' errors come from the library. */

import { computed } from "@preact/signals";
import type { LanguageCode } from "../library";
import { settings } from "../store/settings";
import { en, type Words } from "./en";
import { ko } from "./ko";

export const language = computed((): LanguageCode => {
  const chosen = settings.value.language;
  if (chosen !== "auto") return chosen;
  const known = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
  return known?.startsWith("ko") ? "ko" : "en";
});

export function t(): Words {
  return { en, ko }[language.value];
}

export function grouped(number: number): string {
  return `${number}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function dated(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language.value, { year, month: "short", day: "numeric" });
}
