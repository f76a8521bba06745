/** Files that are chosen or dropped. */

import { pasteBoard } from "../analyse/analysis";
import { decode, isGame, readRecord, type SavedGame } from "../library";
import { resumeImported } from "../play/current";
import { hand } from "../play/game";
import { go, href, route } from "../route";
import { openPuzzleFile } from "../solve/puzzle";
import { importBackup, isBackup } from "../store/backup";
import { keep, listChanges } from "../store/keeping";
import { notify, showError } from "../ui/notices";
import { t } from "../words";

const MOST_MEBIBYTES = 64;

/** What a button asks for. It decides what a file that is no game is told. */
type Wanted = "games" | "boards";

/** Takes a backup, a record, a replay or a board to where it belongs. */
async function openFile(file: File, wanted: Wanted): Promise<void> {
  try {
    if (file.size > MOST_MEBIBYTES << 20) throw new Error(t().fileTooLong(MOST_MEBIBYTES));
    const text = decode(new Uint8Array(await file.arrayBuffer()));
    if (isBackup(text)) await openBackup(text);
    else if (isGame(text)) await reviewOpened(readRecord(text));
    else if (wanted === "games") throw new Error(t().holdsNoGames);
    else if (file.type.startsWith("image/")) throw new Error(t().isPicture);
    else if (route.peek().screen === "solve") openPuzzleFile(text);
    else {
      pasteBoard(text);
      go(href("analyse"));
    }
  } catch (error) {
    showError(t().badFile(file.name), error);
  }
}

export async function reviewOpened(game: SavedGame): Promise<void> {
  const kept = await keep(game);
  go(href("review", { game: kept.slot.id }));
  if (kept.game.tally.turns > game.tally.turns) notify({ text: t().wentOnHere(game.tally.turns) });
}

async function openBackup(text: string): Promise<void> {
  // The store may have been cleared under this tab, whose game must then be there to be matched.
  await hand().refresh();
  void hand().save();
  const { added, known, faults, current, isWhole } = await importBackup(text);
  listChanges.value++;
  const isResumed = current !== undefined && (await resumeImported(current));
  const told = [
    t().imported(added, known),
    isResumed && t().importResumed,
    !isWhole && t().backupIsPart,
    faults[0] !== undefined && t().notImported(faults.length, faults[0]),
  ];
  notify({ text: told.filter(Boolean).join(" "), stays: faults.length > 0 || !isWhole });
  if (isResumed || added > 0) go(href(isResumed ? "play" : "scores"));
}

const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });

export function chooseFile(wanted: Wanted): void {
  // WebKit collects an input that is not in the document, even while its picker is open.
  document.body.append(picker);
  // So that the same file can be chosen again.
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && openFile(picker.files[0], wanted);
  picker.click();
}

/** Without this a browser would leave the page to show a dropped file. */
export function acceptDrops(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(file, route.peek().screen === "settings" ? "games" : "boards");
  });
}
