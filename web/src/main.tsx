import { render } from "preact";
import "./styles/themes.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import { App } from "./App";
import { watchFollowedGames } from "./analyse/analysis";
import { upgradeAnalysis } from "./analyse/upgrade";
import { loadEngine } from "./engine/client";
import { loadLibrary } from "./library";
import { applyLooks } from "./looks";
import { keepForOffline } from "./offline";
import { hand, takeUpLatest } from "./play/game";
import { sweep } from "./store/keeping";
import { trustOwnScripts } from "./trust";
import { messageOf, showError } from "./ui/notices";
import { dropStrayTaps } from "./ui/strayTaps";
import { t } from "./words";

async function start(): Promise<void> {
  trustOwnScripts();
  applyLooks();
  dropStrayTaps();
  await takeUpLatest(loadLibrary());
  addEventListener("error", (event) => showError(t().failed, event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => showError(t().failed, event.reason));
  render(<App />, document.body);
  upgradeAnalysis();
  watchFollowedGames();
  // In this order the large engine is fetched once, and after all that play needs. A screen that
  // needs it tries again, and tells of a failure.
  await loadEngine().catch(() => {});
  await keepForOffline();
  // The next visit tries again.
  await sweep(hand().slot.id).catch(() => {});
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
