/** Files that the page hands to the person. */

import { Replay, type SavedGame } from "../library";
import { appleMode } from "../offline";
import { hand } from "../play/game";
import { exportBackup } from "../store/backup";
import { notice, notify } from "../ui/notices";
import { t } from "../words";

export function saveRecord(game: SavedGame): Promise<void> {
  return save(
    new File([new Replay(game).record()], `tilt2048-${game.tally.score}.txt`, { type: "text/plain" }),
  );
}

export async function exportEverything(): Promise<void> {
  notify({ text: t().exporting, stays: true });
  const { text, games, isWhole } = await exportBackup(hand().stored);
  const name = `tilt2048-${isWhole ? "" : "partial-"}backup-${new Date().toISOString().slice(0, 10)}.json`;
  const told = isWhole ? t().exported(games) : t().exportedPart(games);
  notify({ text: told, stays: !isWhole, isError: !isWhole });
  await save(new File([text], name, { type: "application/json" }), told);
}

/** `told` is what the page has said of the file. */
async function save(file: File, told = ""): Promise<void> {
  if (appleMode !== "installed" || !navigator.canShare?.({ files: [file] })) return download(file);
  if (await share(file)) return;
  // The sheet opens only right after a tap, and the file may have taken longer than that to make.
  const run = async (): Promise<unknown> => (await share(file)) || download(file);
  notify({ text: `${told} ${t().fileIsReady}`, action: { label: t().saveFile, run }, stays: true });
}

/** False if the sheet would not open. */
async function share(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    const wasClosed = error instanceof Error && error.name === "AbortError";
    if (wasClosed) notice.value = null;
    return wasClosed;
  }
}

function download(file: File): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
