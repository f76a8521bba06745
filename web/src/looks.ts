import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { settings } from "./store/settings";
import { language } from "./words";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = media("(prefers-color-scheme: dark)");
const prefersStillness = media("(prefers-reduced-motion: reduce)");

const theme = computed(() => {
  const chosen = settings.value.theme;
  return chosen !== "auto" ? chosen : prefersDark.value ? "dark" : "light";
});

export const speed = computed(() => {
  const chosen = settings.value.speed;
  return chosen !== "auto" ? chosen : prefersStillness.value ? "off" : "normal";
});

/** Keeps the document in the chosen theme, speed and language. */
export function applyLooks(): void {
  const root = document.documentElement;
  effect(() => {
    root.dataset.theme = theme.value;
    root.dataset.speed = speed.value;
    root.lang = language.value;
    const colour = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  });
}
