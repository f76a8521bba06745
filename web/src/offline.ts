/** The service worker, updates, and installing. */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Store } from "./store/store";
import type { Notices } from "./ui/notices";
import { t } from "./words";

const { standalone } = navigator as { standalone?: boolean };
/**
 * This is null except in Apple's browsers. An app that they install has a store of its own, and offers
 * no way back once it shows a downloaded file.
 */
export const appleMode = standalone === undefined ? null : standalone ? "installed" : "browser";

/** The wait doubles each time, since an attempt may download the whole app. */
const FIRST_RETRY_MILLISECONDS = 15_000;
const LAST_RETRY_MILLISECONDS = 30 * 60_000;

export class Offline {
  /** Whether the app is stored for use offline. */
  readonly isReady = signal(false);
  /** Asks the browser to install the app, where it offers that. */
  readonly install = signal<(() => void) | null>(null);
  /** Loads the new version, once one is ready. */
  readonly update = signal<(() => void) | null>(null);

  constructor(
    private readonly store: Store,
    private readonly notices: Notices,
  ) {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.install.value = () => {
        this.install.value = null;
        void (event as Event & { prompt(): Promise<void> }).prompt();
      };
    });
  }

  /** Stores the app, and keeps trying if its download is cut. */
  async keepStored(isEngineLoaded: ReadonlySignal<boolean>): Promise<void> {
    // A page that is served over plain HTTP has none.
    const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
    if (!workers || !import.meta.env.PROD) return;
    this.isReady.value = workers.controller !== null;
    workers.addEventListener("controllerchange", async () => {
      const isUpdate = this.isReady.value;
      this.isReady.value = true;
      // The old release's files are gone, so the page reloads, unless that would lose an unsaved game.
      if (isUpdate && (await this.store.allSaved())) location.reload();
    });

    let wake = (): void => {};
    addEventListener("online", () => wake());
    // If the engine could be downloaded, the connection is back.
    isEngineLoaded.subscribe((isLoaded) => isLoaded && wake());
    for (let wait = FIRST_RETRY_MILLISECONDS; ; wait = Math.min(2 * wait, LAST_RETRY_MILLISECONDS)) {
      // It is made first, so that a connection that returns during the attempt is not missed.
      const nextChance = new Promise<void>((resolve) => {
        wake = resolve;
      });
      if (await this.register(workers)) return;
      setTimeout(wake, wait);
      await nextChance;
    }
  }

  /** Whether a worker is installed by the end of it. */
  private async register(workers: ServiceWorkerContainer): Promise<boolean> {
    // A private window may refuse it.
    const registration = await workers.register("sw.js").catch(() => null);
    if (!registration) return false;
    const offerUpdate = (): void => {
      const { waiting } = registration;
      if (!waiting || !workers.controller) return;
      const run = (): void => waiting.postMessage({ type: "SKIP_WAITING" });
      this.update.value = run;
      this.notices.showStanding(() => ({ text: t().updateReady, action: { label: t().update, run } }));
    };
    const watchInstall = (): void => registration.installing?.addEventListener("statechange", offerUpdate);
    registration.addEventListener("updatefound", watchInstall);
    watchInstall();
    offerUpdate();

    const { active, waiting, installing } = registration;
    if (active || waiting || !installing) return Boolean(active || waiting);
    await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
    return installing.state !== "redundant";
  }
}
