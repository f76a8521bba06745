/** Where the user is. It is all in the fragment, which a browser sends nowhere. */

import { signal } from "@preact/signals";
import type { SavedGame } from "./library";

const SCREENS = ["play", "learn", "review", "drill", "analyse", "solve", "scores", "settings"] as const;
export type Screen = (typeof SCREENS)[number];

export interface Route {
  screen: Screen;
  query: URLSearchParams;
  /** Whether the fragment holds more than a screen's name. A link that is cut may have no field left. */
  isLink: boolean;
  /** The game to drill. The browser's history keeps it. */
  game: SavedGame | null;
  /** Differs for each arrival. */
  visit: number;
}

let visits = 0;

function here(): Route {
  const [, name, query] = /^#\/?([^?]*)(\?.*)?$/s.exec(location.hash) ?? [];
  const screen = SCREENS.find((screen) => screen === name);
  return {
    screen: screen ?? "play",
    query: new URLSearchParams(query),
    isLink: query !== undefined || Boolean(name && !screen),
    game: history.state?.game ?? null,
    visit: visits++,
  };
}

export const route = signal(here());

addEventListener("popstate", () => {
  route.value = here();
});

export function href(screen: Screen, query: Record<string, string> = {}): string {
  // These need no escape in a fragment, and a board reads better without.
  const text = `${new URLSearchParams(query)}`.replace(/%2C|%2F|%3A/g, decodeURIComponent);
  return `#/${screen}${text && `?${text}`}`;
}

export function go(target: string, game: SavedGame | null = null): void {
  history.pushState({ game }, "", target);
  route.value = here();
}

/** Drops a link that has been acted on, so that a reload does not act on it again. */
export function forgetQuery(): void {
  history.replaceState(null, "", href(route.peek().screen));
  // The screen stays as it is, so nothing needs to hear of this.
  route.peek().isLink = false;
}
