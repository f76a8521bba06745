/** Where the user is. It is all in the fragment, which a browser sends nowhere. */

import { signal } from "@preact/signals";
import type { SavedGame } from "./library";

const SCREENS = [
  "play",
  "daily",
  "puzzle",
  "challenge",
  "learn",
  "lesson",
  "review",
  "drill",
  "endgames",
  "analyse",
  "solve",
  "answer",
  "by-hand",
  "scores",
  "settings",
] as const;
export type Screen = (typeof SCREENS)[number];

/** Whether a screen is the solver's form, or shows what it found. */
export function isSolving(screen: Screen): boolean {
  return screen === "solve" || screen === "answer" || screen === "by-hand";
}

export interface Route {
  screen: Screen;
  query: URLSearchParams;
  /** Whether the fragment holds more than a screen's name. A cut link may have an empty query. */
  isLink: boolean;
  /** The game to drill. The browser's history keeps it. */
  game: SavedGame | null;
  /** Counts the navigations, so that a screen starts afresh at each. */
  visit: number;
}

/** Only a plain game can start without the library's readers, which makes a first visit quicker. */
export function needsReader({ screen, isLink }: Route): boolean {
  return screen !== "play" || isLink;
}

function readRoute(visit: number): Route {
  const [, name, query] = /^#\/?([^?]*)(\?.*)?$/s.exec(location.hash) ?? [];
  const screen = SCREENS.find((screen) => screen === name);
  return {
    screen: screen ?? "play",
    query: new URLSearchParams(query),
    isLink: query !== undefined || Boolean(name && !screen),
    game: history.state?.game ?? null,
    visit,
  };
}

export function href(screen: Screen, query: Record<string, string> = {}): string {
  // These need no escape in a fragment, and a board reads better without.
  const text = `${new URLSearchParams(query)}`.replace(/%2C|%2F|%3A/g, decodeURIComponent);
  return `#/${screen}${text && `?${text}`}`;
}

/** The whole address of a place in the app. */
export function address(fragment: string): string {
  return location.origin + location.pathname + fragment;
}

export class Router {
  readonly route = signal(readRoute(0));

  constructor() {
    addEventListener("popstate", () => this.update());
  }

  go(target: string, game: SavedGame | null = null): void {
    history.pushState({ game }, "", target);
    this.update();
  }

  /** Drops a link that has been acted on, so that a reload does not act on it again. */
  forgetQuery(): void {
    history.replaceState(null, "", href(this.route.peek().screen));
    // The route is changed in place, so that the screen is not drawn again.
    this.route.peek().isLink = false;
  }

  private update(): void {
    this.route.value = readRoute(this.route.peek().visit + 1);
  }
}
