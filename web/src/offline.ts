/** The service worker, updates, and installing. */

import { signal } from "@preact/signals";
import { allSaved } from "./store/store";
import { notify } from "./ui/notices";
import { t } from "./words";

const { standalone } = navigator as { standalone?: boolean };
/**
 * Only Apple's browsers say this. Their installed app has a store of its own, and no way back from a
 * download.
 */
export const appleMode = standalone === undefined ? null : standalone ? "installed" : "browser";

export const worksOffline = signal(false);
/** Asks the browser to install the app, where it offers that. */
export const install = signal<(() => void) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  install.value = () => {
    install.value = null;
    void (event as Event & { prompt(): Promise<void> }).prompt();
  };
});

export async function keepForOffline(): Promise<void> {
  // A page that is served over plain HTTP has none, and a private window may refuse it.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  const registration = import.meta.env.PROD && (await workers?.register("sw.js").catch(() => null));
  if (!workers || !registration) return;

  const offerUpdate = (): void => {
    const { waiting } = registration;
    if (!waiting || !workers.controller) return;
    const run = (): void => waiting.postMessage({ type: "SKIP_WAITING" });
    notify({ text: t().updateReady, action: { label: t().update, run }, stays: true });
  };
  const watchInstall = (): void => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerUpdate();

  worksOffline.value = workers.controller !== null;
  workers.addEventListener("controllerchange", async () => {
    const isUpdate = worksOffline.value;
    worksOffline.value = true;
    // The old release's files are gone now, but a game that only this tab holds comes first.
    if (isUpdate && (await allSaved())) location.reload();
  });
}
