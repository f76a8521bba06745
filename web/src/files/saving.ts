/** Files that the user saves: records and backups. */

import { Replay, type SavedGame } from "../library";
import { appleMode } from "../offline";
import type { AppState } from "../state";
import { exportBackup } from "../store/backup";
import type { Notices } from "../ui/notices";
import { t } from "../words";

export function saveRecord(notices: Notices, game: SavedGame): Promise<void> {
  const name = `tilt2048-${game.tally.score}.txt`;
  return save(notices, new File([new Replay(game).record()], name, { type: "text/plain" }));
}

export async function exportEverything(app: AppState): Promise<void> {
  const { current, notices } = app;
  notices.show({ text: t().exporting, stays: true });
  const { text, games, isWhole } = await exportBackup(app, current.game.stored);
  const name = `tilt2048-${isWhole ? "" : "partial-"}backup-${new Date().toISOString().slice(0, 10)}.json`;
  const summary = isWhole ? t().exported(games) : t().exportedPart(games);
  notices.show({ text: summary, stays: !isWhole, isError: !isWhole });
  await save(notices, new File([text], name, { type: "application/json" }), summary);
}

/** Downloads the file, or in Apple's installed app opens the share sheet. `summary` describes the file. */
async function save(notices: Notices, file: File, summary = ""): Promise<void> {
  if (appleMode !== "installed" || !navigator.canShare?.({ files: [file] })) return download(file);
  if (await share(notices, file)) return;
  // The sheet opens only right after a tap, and the file may have taken longer than that to make.
  const run = async (): Promise<unknown> => (await share(notices, file)) || download(file);
  notices.show({ text: `${summary} ${t().fileIsReady}`, action: { label: t().saveFile, run }, stays: true });
}

/** Returns false if the sheet would not open. */
async function share(notices: Notices, file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    const wasClosed = error instanceof Error && error.name === "AbortError";
    if (wasClosed) notices.toast.value = null;
    return wasClosed;
  }
}

function download(file: File): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
