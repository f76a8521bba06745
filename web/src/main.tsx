import "./styles/themes.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { upgradeAnalysis } from "./analyse/analysis";
import { acceptDrops, acceptPastedScreenshots, takeSharedScreenshot } from "./files/opening";
import { reader } from "./reader";
import { AppContext, makeState } from "./state";
import { purgeOldGames } from "./store/games";
import { SettingsStore } from "./store/settings";
import { messageOf } from "./ui/notices";
import { dropStrayTaps } from "./ui/strayTaps";
import { language, t } from "./words";
import { allowOwnWorkers } from "./workers";

async function start(): Promise<void> {
  allowOwnWorkers();
  dropStrayTaps();
  const settings = new SettingsStore();
  effect(() => applySettings(settings));
  const app = await makeState(settings);
  const { notices, analysis, engine, offline, store, current } = app;

  addEventListener("error", (event) => notices.showError(t().failed, event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => notices.showError(t().failed, event.reason));
  acceptDrops(app);
  acceptPastedScreenshots(app);
  render(
    <AppContext.Provider value={app}>
      <App />
    </AppContext.Provider>,
    document.body,
  );
  upgradeAnalysis(analysis);
  analysis.syncWithStore();
  void takeSharedScreenshot(app);
  // The rest comes in the order of need, and before the service worker, which would otherwise fetch it a
  // second time. If a part fails, a screen that needs it tries again.
  await engine.start().catch(() => {});
  await Promise.allSettled([reader.load(), engine.load()]);
  void offline.keepStored(engine.isLoaded);
  // If this fails, the next visit tries again.
  await purgeOldGames(store, current.game.slot.id).catch(() => {});
}

function applySettings(settings: SettingsStore): void {
  const root = document.documentElement;
  root.dataset.theme = settings.theme.value;
  root.dataset.speed = settings.speed.value;
  root.lang = language.value = settings.language.value;
  const colour = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

start().catch((error: unknown) =>
  render(
    <main class="page">
      <h1>{t().cannotStart}</h1>
      <p>{t().needs}</p>
      <p class="faint">{messageOf(error)}</p>
    </main>,
    document.body,
  ),
);
