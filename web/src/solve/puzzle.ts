/** The puzzle and its search, which goes on while another screen is shown. */

import { computed, signal } from "@preact/signals";
import { transfer } from "comlink";
import type { Solution } from "../../wasm/solver";
import { faultIn, readText } from "../board/text";
import { remembered } from "../store/webStorage";
import { messageOf, notify } from "../ui/notices";
import { language, t } from "../words";
import { started } from "../workers";
import type { Solver } from "./worker";

const EXAMPLE = "4\n2 2 4 8\n0 4 4 16\n8 0 2 2\n16 8 0 4\n";
/** A browser is slow to lay out a field that holds more. */
const LONGEST_FILE = 500_000;

export interface Search {
  state: "running" | "done" | "stopped" | "failed";
  best: Solution | null;
  milliseconds: number;
  error?: string;
}

export const puzzle = remembered("puzzle 1", { text: EXAMPLE, moves: "5", which: 0 });
export const search = signal<Search | null>(null);
/** Whether the answer's moves are hidden, for the user to find. */
export const isByHand = signal(false);

const text = computed(() => puzzle.value.text);
export const reading = computed(() => {
  // The reader's messages are in the language of the moment.
  language.value;
  return text.value.trim() ? readText(text.value) : null;
});
export const board = computed(() => reading.value?.boards[puzzle.value.which]?.board ?? null);

let endWorker = (): void => {};

export function changePuzzle(change: Partial<typeof puzzle.value>): void {
  endWorker();
  search.value = null;
  isByHand.value = false;
  puzzle.value = { ...puzzle.value, ...change };
}

export function setPuzzle(text: string): void {
  changePuzzle({ text, which: 0 });
}

/** For what comes from outside the field. What was typed there can be had back. */
export function replacePuzzle(text: string, moves = puzzle.peek().moves): void {
  const typed = puzzle.peek();
  changePuzzle({ text, moves, which: 0 });
  if ([EXAMPLE, "", text].includes(typed.text)) return;
  notify({
    text: t().puzzleReplaced,
    action: { label: t().undo, run: () => changePuzzle(typed) },
    stays: true,
  });
}

/** Throws the library's message, unless the file holds boards. */
export function openPuzzleFile(text: string): void {
  const found = readText(text);
  // The field offers to read exponents.
  if (found.error && !found.suggestsExponents) throw faultIn(found.error);
  if (text.length > LONGEST_FILE) throw new Error(t().tooManyPuzzles);
  replacePuzzle(text);
}

/** Each search has its own worker. To end that is the only way to stop it, and frees its memory. */
export async function solve(): Promise<void> {
  endWorker();
  const asked = board.peek();
  if (!asked) return;
  const worker = started<Solver>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  const { port1: reports, port2: watcher } = new MessageChannel();
  const began = performance.now();
  let isEnded = false;
  const tell = (news: Omit<Search, "milliseconds">): void => {
    if (!isEnded) search.value = { ...news, milliseconds: performance.now() - began };
  };
  const end = (): void => {
    isEnded = true;
    reports.close();
    worker.stop();
  };
  endWorker = end;
  reports.onmessage = ({ data }: MessageEvent<Solution>) => tell({ state: "running", best: data });
  tell({ state: "running", best: null });
  try {
    const solving = worker.remote.solve(
      asked,
      puzzle.peek().moves,
      language.peek(),
      transfer(watcher, [watcher]),
    );
    tell({ state: "done", best: await Promise.race([solving, worker.broken]) });
  } catch (error) {
    tell({ state: "failed", best: null, error: messageOf(error) });
  }
  end();
}

export function cancel(): void {
  endWorker();
  // Whoever wanted to find the moves by hand is not shown them.
  search.value = search.value?.best && !isByHand.value ? { ...search.value, state: "stopped" } : null;
}
