/** Files that are opened, dropped or downloaded. */

import { pasteBoard } from "./analyse/analysis";
import { decode, isGame, Replay, readRecord, type SavedGame } from "./library";
import { go, href, route } from "./route";
import { setPuzzle } from "./solve/puzzle";
import { exportBackup, importBackup, isBackup } from "./store/backup";
import { notify, showError } from "./ui/notices";
import { t } from "./words";

const MOST_MEBIBYTES = 64;

/** Takes a backup, a record, a replay or a board to where it belongs. */
export async function openFile(file: File): Promise<void> {
  try {
    if (file.size > MOST_MEBIBYTES << 20) throw new Error(t().fileTooLong(MOST_MEBIBYTES));
    const text = decode(new Uint8Array(await file.arrayBuffer()));
    if (isBackup(text)) {
      const { added, known, faults } = await importBackup(text);
      const faulty = faults[0] === undefined ? "" : ` ${t().notImported(faults.length, faults[0])}`;
      notify({ text: t().imported(added, known) + faulty, stays: faulty !== "" });
      if (added > 0) go(href("scores"));
      return;
    }
    if (isGame(text)) go(href("review"), readRecord(text));
    else if (route.peek().screen === "solve") setPuzzle(text);
    else {
      pasteBoard(text);
      go(href("analyse"));
    }
  } catch (error) {
    showError(t().badFile(file.name), error);
  }
}

export function chooseFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && openFile(input.files[0]));
  input.click();
}

/** Without this a browser would leave the page to show a dropped file. */
export function acceptDrops(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(file);
  });
}

function download(name: string, text: string, type: string): void {
  const url = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function downloadRecord(game: SavedGame): void {
  download(`tilt2048-${game.tally.score}.txt`, new Replay(game).record(), "text/plain");
}

export async function downloadBackup(): Promise<void> {
  const date = new Date().toISOString().slice(0, 10);
  download(`tilt2048-backup-${date}.json`, await exportBackup(), "application/json");
}
