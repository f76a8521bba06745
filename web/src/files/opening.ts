/** Files that are chosen or dropped. */

import { isGame, ownEncoding, readRecord, type SavedGame } from "../library";
import { href } from "../route";
import type { AppState } from "../state";
import { importBackup, isBackup } from "../store/backup";
import { keepGame } from "../store/games";
import { t } from "../words";

const MOST_MEBIBYTES = 64;

/** What the user was asked for. A file that holds no game is read as a board only for "boards". */
type Wanted = "games" | "boards";

async function textOf(file: File): Promise<string> {
  const text = await read(file);
  const own = ownEncoding(text);
  return own ? read(file, own) : text;
}

/** Unlike `file.text()`, a `FileReader` lets a byte-order mark decide the encoding. */
function read(file: File, encoding = "utf-8"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

/** Takes a backup, a record, a replay or a board to where it belongs. */
async function openFile(app: AppState, file: File, wanted: Wanted): Promise<void> {
  const { router, notices, puzzle, analysis } = app;
  await notices.attempt(t().badFile(file.name), async () => {
    if (file.size > MOST_MEBIBYTES << 20) throw new Error(t().fileTooLong(MOST_MEBIBYTES));
    const text = await textOf(file);
    if (isBackup(text)) await openBackup(app, text);
    else if (isGame(text)) await keepAndReview(app, readRecord(text));
    else if (wanted === "games") throw new Error(t().holdsNoGames);
    else if (file.type.startsWith("image/")) throw new Error(t().isPicture);
    else if (router.route.peek().screen === "solve") puzzle.openFile(text);
    else {
      analysis.pasteBoard(text);
      router.go(href("analyse"));
    }
  });
}

export async function keepAndReview({ store, router, notices }: AppState, game: SavedGame): Promise<void> {
  const kept = await keepGame(store, game);
  router.go(href("review", { game: kept.slot.id }));
  if (kept.game.tally.turns > game.tally.turns) notices.show({ text: t().wentOnHere(game.tally.turns) });
}

async function openBackup(app: AppState, text: string): Promise<void> {
  const { store, settings, current, router, notices } = app;
  // The store may have been cleared meanwhile. The current game is saved again, so that the merge sees it.
  await current.game.refresh();
  void current.game.save();
  const { added, known, faults, currentId, isWhole } = await importBackup(store, settings, text);
  store.listChanges.value++;
  const isResumed = currentId !== undefined && (await current.resumeImported(currentId));
  const sentences = [
    t().imported(added, known),
    isResumed && t().importResumed,
    !isWhole && t().backupIsPart,
    faults[0] !== undefined && t().notImported(faults.length, faults[0]),
  ];
  notices.show({ text: sentences.filter(Boolean).join(" "), stays: faults.length > 0 || !isWhole });
  if (isResumed || added > 0) router.go(href(isResumed ? "play" : "scores"));
}

export function chooseFile(app: AppState, wanted: Wanted): void {
  const picker = Object.assign(document.createElement("input"), { id: "picker", type: "file", hidden: true });
  picker.onchange = () => picker.files?.[0] && openFile(app, picker.files[0], wanted);
  // WebKit collects an input that is not in the document, even while its picker is open.
  document.getElementById(picker.id)?.remove();
  document.body.append(picker);
  picker.click();
}

/** Without this a browser would leave the page to show a dropped file. */
export function acceptDrops(app: AppState): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(app, file, app.router.route.peek().screen === "settings" ? "games" : "boards");
  });
}
