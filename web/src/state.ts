/** The app's state. It is made once, and components get it from `useApp`. */

import { effect, type ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Analysis } from "./analyse/analysis";
import { minuteClock } from "./daily/game";
import { EngineClient, EngineNotLoaded } from "./engine/client";
import { Reviews } from "./learn/reviews";
import { loadLibrary, setLanguage } from "./library";
import { Offline } from "./offline";
import { Assistant } from "./play/assistant";
import { CurrentGame } from "./play/current";
import { LiveCoach } from "./play/liveCoach";
import { reader } from "./reader";
import { needsReader, Router } from "./route";
import { Rivals } from "./share/rivals";
import { Puzzle } from "./solve/puzzle";
import { Attempts } from "./store/attempts";
import type { SettingsStore } from "./store/settings";
import { Store } from "./store/store";
import { Notices } from "./ui/notices";
import { language } from "./words";

export interface AppState {
  router: Router;
  notices: Notices;
  settings: SettingsStore;
  store: Store;
  /** Whatever shows the date reads this, so that it is drawn again when the day changes. */
  now: ReadonlySignal<number>;
  attempts: Attempts;
  rivals: Rivals;
  offline: Offline;
  engine: EngineClient;
  current: CurrentGame;
  assistant: Assistant;
  liveCoach: LiveCoach;
  reviews: Reviews;
  analysis: Analysis;
  puzzle: Puzzle;
}

export async function makeState(settings: SettingsStore): Promise<AppState> {
  const router = new Router();
  const notices = new Notices(router);
  const store = new Store();
  const offline = new Offline(store, notices);
  const engine = new EngineClient(settings);
  engine.isLoaded.subscribe((isLoaded) => isLoaded && notices.withdraw(EngineNotLoaded));
  engine.answers.subscribe(() => notices.withdraw(EngineNotLoaded));
  const library = loadLibrary().then(() => void effect(() => setLanguage(language.value)));
  // Each costs a round trip or two, so they are asked for now. Whatever needs one tells of a failure.
  if (needsReader(router.route.peek())) reader.load().catch(() => {});
  engine.start().catch(() => {});
  const current = await CurrentGame.load({ router, notices, settings, store }, library);
  const assistant = new Assistant(current, engine, notices);
  const liveCoach = new LiveCoach(current, engine, settings, notices);
  const reviews = new Reviews(store, engine);
  const analysis = new Analysis(store, notices);
  const puzzle = new Puzzle(notices);
  return {
    router,
    notices,
    settings,
    store,
    now: minuteClock(),
    attempts: new Attempts(),
    rivals: new Rivals(),
    offline,
    engine,
    current,
    assistant,
    liveCoach,
    reviews,
    analysis,
    puzzle,
  };
}

export const AppContext = createContext<AppState | null>(null);

export function useApp(): AppState {
  const app = useContext(AppContext);
  if (!app) throw new Error("useApp is called outside AppContext");
  return app;
}
