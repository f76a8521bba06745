/** Files that are chosen, dropped, pasted or shared. */

import { isPicture } from "../analyse/screenshot";
import { readText } from "../board/text";
import type { SavedGame } from "../library";
import { isBackup, isGame, ownEncoding, reader, readRecord } from "../reader";
import { href, isSolving } from "../route";
import type { AppState } from "../state";
import { type Imported, importBackup } from "../store/backup";
import { keepGame } from "../store/merge";
import { messageOf } from "../ui/notices";
import { t } from "../words";

const MOST_MEBIBYTES = 64;

/** What the user was asked for. A file that holds no game is not read as a board for "games". */
type Wanted = "games" | "boards" | "screenshots";

async function textOf(file: File): Promise<string> {
  if (file.size > MOST_MEBIBYTES << 20) throw new Error(t().fileTooLong(MOST_MEBIBYTES));
  const [text] = await Promise.all([read(file), reader.load()]);
  const own = ownEncoding(text);
  return own ? read(file, own) : text;
}

/** Unlike `file.text()`, a `FileReader` lets a byte-order mark decide the encoding. */
function read(file: File, encoding = "utf-8"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reading = new FileReader();
    reading.onload = () => resolve(`${reading.result}`);
    reading.onerror = () => reject(reading.error);
    reading.readAsText(file, encoding);
  });
}

function openScreenshot({ router, notices, analysis }: AppState, file: Blob): Promise<void> {
  if (router.route.peek().screen !== "analyse") router.go(href("analyse"));
  notices.withdraw(Error);
  return notices.attempt(t().badScreenshot, () => analysis.readScreenshot(file));
}

/** Takes a backup, a record, a replay, a board or a screenshot to where it belongs. */
async function openFile(app: AppState, file: File, wanted: Wanted): Promise<void> {
  const { router, notices, puzzle, analysis } = app;
  if (wanted !== "games" && isPicture(file)) return openScreenshot(app, file);
  await notices.attempt(t().badFile(file.name), async () => {
    const text = await textOf(file);
    if (isBackup(text)) await report(app, await importText(app, text));
    else if (isGame(text)) await keepAndReview(app, readRecord(text));
    else if (wanted === "games") throw new Error(t().holdsNoGames);
    else if (isSolving(router.route.peek().screen)) {
      puzzle.openFile(text);
      if (router.route.peek().screen !== "solve") router.go(href("solve"));
    } else {
      analysis.pasteBoard(text);
      router.go(href("analyse"));
    }
  });
}

/** `news` is told once the game is kept. */
export async function keepAndReview(
  { store, router, notices }: AppState,
  game: SavedGame,
  news?: string,
): Promise<void> {
  const kept = await keepGame(store, game);
  router.go(href("review", { game: kept.slot.id }));
  const text = kept.game.tally.turns > game.tally.turns ? t().wentOnHere(game.tally.turns) : news;
  if (text) notices.show({ text });
}

/** Takes in the games of backups, records and replays. A file that fails is named, and the rest go on. */
async function importFiles(app: AppState, files: File[]): Promise<void> {
  const all: Imported = { added: 0, known: 0, faults: [], currentId: undefined, isWhole: true };
  for (const file of files) {
    try {
      const { added, known, faults, currentId, isWhole } = await importText(app, await textOf(file));
      all.added += added;
      all.known += known;
      all.faults.push(...faults);
      all.currentId ??= currentId;
      all.isWhole &&= isWhole;
    } catch (error) {
      all.faults.push(`${file.name}: ${messageOf(error)}`);
    }
  }
  await report(app, all);
}

async function importText(app: AppState, text: string): Promise<Imported> {
  const { store, current } = app;
  if (!isBackup(text)) {
    if (!isGame(text)) throw new Error(t().holdsNoGames);
    const known = Number((await keepGame(store, readRecord(text))).isKnown);
    return { added: 1 - known, known, faults: [], currentId: undefined, isWhole: true };
  }
  // The store may have been cleared meanwhile. The current game is saved again, so that the merge sees it.
  await current.game.refresh();
  void current.game.save();
  return importBackup(app, text);
}

async function report(app: AppState, { added, known, faults, currentId, isWhole }: Imported): Promise<void> {
  const { store, current, router, notices } = app;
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

function openFiles(app: AppState, chosen: FileList | null | undefined, wanted: Wanted): void {
  const [first, ...others] = chosen ?? [];
  if (first) void (others.length > 0 ? importFiles(app, [first, ...others]) : openFile(app, first, wanted));
}

export function chooseFile(app: AppState, wanted: Wanted): void {
  const picker = Object.assign(document.createElement("input"), { id: "picker", type: "file", hidden: true });
  picker.multiple = wanted === "games";
  if (wanted === "screenshots") picker.accept = "image/*";
  picker.onchange = () => openFiles(app, picker.files, wanted);
  // WebKit collects an input that is not in the document, even while its picker is open.
  document.getElementById(picker.id)?.remove();
  document.body.append(picker);
  picker.click();
}

/** For a phone, which has no key to paste with. */
export function pasteScreenshot(app: AppState): Promise<void> {
  return app.notices.attempt(t().cannotPaste, async () => {
    const [item] = await navigator.clipboard.read();
    if (!item?.types.includes("image/png")) throw new Error(t().noPictureCopied);
    await openScreenshot(app, await item.getType("image/png"));
  });
}

/** A picture can be pasted on any screen. */
export function acceptPastedScreenshots(app: AppState): void {
  const paste = (event: ClipboardEvent): void => {
    const file = Array.from(event.clipboardData?.files ?? []).find(isPicture);
    // A spreadsheet copies its cells both as text and as a picture.
    const text = event.clipboardData?.getData("text") ?? "";
    if (!file || (reader.isLoaded.peek() && !readText(text).error)) return;
    event.preventDefault();
    event.stopPropagation();
    void openScreenshot(app, file);
  };
  addEventListener("paste", paste, { capture: true });
}

/** The service worker has left a picture here if another app shared one. See `vite.config.ts`. */
export async function takeSharedScreenshot(app: AppState): Promise<void> {
  const cacheName = "tilt2048-shared";
  // A page that is served over plain HTTP has no cache, and a private window may refuse it.
  const shared = await globalThis.caches?.match("shared", { cacheName }).catch(() => undefined);
  if (!shared) return;
  const file = await shared.blob();
  await caches.delete(cacheName);
  await openScreenshot(app, file);
}

/** Without this a browser would leave the page to show a dropped file. */
export function acceptDrops(app: AppState): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    openFiles(
      app,
      event.dataTransfer?.files,
      app.router.route.peek().screen === "settings" ? "games" : "boards",
    );
  });
}
