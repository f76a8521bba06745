/** The service worker, updates, and installing. */

import { signal } from "@preact/signals";
import type { Store } from "./store/store";
import type { Notices } from "./ui/notices";
import { t } from "./words";

const { standalone } = navigator as { standalone?: boolean };
/**
 * This is null except in Apple's browsers. An app that they install has a store of its own, and offers
 * no way back once it shows a downloaded file.
 */
export const appleMode = standalone === undefined ? null : standalone ? "installed" : "browser";

export class Offline {
  /** Whether the app is stored for use offline. */
  readonly isReady = signal(false);
  /** Asks the browser to install the app, where it offers that. */
  readonly install = signal<(() => void) | null>(null);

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

  async register(): Promise<void> {
    // A page that is served over plain HTTP has none, and a private window may refuse it.
    const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
    const registration = import.meta.env.PROD && (await workers?.register("sw.js").catch(() => null));
    if (!workers || !registration) return;

    const offerUpdate = (): void => {
      const { waiting } = registration;
      if (!waiting || !workers.controller) return;
      const run = (): void => waiting.postMessage({ type: "SKIP_WAITING" });
      this.notices.show({ text: t().updateReady, action: { label: t().update, run }, stays: true });
    };
    const watchInstall = (): void => registration.installing?.addEventListener("statechange", offerUpdate);
    registration.addEventListener("updatefound", watchInstall);
    watchInstall();
    offerUpdate();

    this.isReady.value = workers.controller !== null;
    workers.addEventListener("controllerchange", async () => {
      const isUpdate = this.isReady.value;
      this.isReady.value = true;
      // The old release's files are gone, so the page reloads, unless that would lose an unsaved game.
      if (isUpdate && (await this.store.allSaved())) location.reload();
    });
  }
}
