/** The app's state. `main.tsx` makes it once, and components get it from `useApp`. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Analysis } from "./analyse/analysis";
import type { EngineClient } from "./engine/client";
import type { Reviews } from "./learn/reviews";
import type { Offline } from "./offline";
import type { Assistant } from "./play/assistant";
import type { CurrentGame } from "./play/current";
import type { Router } from "./route";
import type { Puzzle } from "./solve/puzzle";
import type { SettingsStore } from "./store/settings";
import type { Store } from "./store/store";
import type { Notices } from "./ui/notices";
import type { Sharing } from "./ui/sharing";

export interface AppState {
  router: Router;
  notices: Notices;
  sharing: Sharing;
  settings: SettingsStore;
  store: Store;
  offline: Offline;
  engine: EngineClient;
  current: CurrentGame;
  assistant: Assistant;
  reviews: Reviews;
  analysis: Analysis;
  puzzle: Puzzle;
}

export const AppContext = createContext<AppState | null>(null);

export function useApp(): AppState {
  const app = useContext(AppContext);
  if (!app) throw new Error("useApp is called outside AppContext");
  return app;
}
