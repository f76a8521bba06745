/** The puzzle and its search, which goes on while another screen is shown. */

import { computed, signal } from "@preact/signals";
import { Inquiry, type Solution } from "../../wasm/solver";
import { readingError, readText } from "../board/text";
import type { Screen } from "../route";
import { storedSignal } from "../store/webStorage";
import { messageOf, type Notices } from "../ui/notices";
import { language, t } from "../words";
import { Crew } from "./crew";
import { solver } from "./solver";

const EXAMPLE = "4\n2 2 4 8\n0 4 4 16\n8 0 2 2\n16 8 0 4\n";
/** A browser is slow to lay out a field that holds more. */
const LONGEST_FILE = 500_000;

export interface Search {
  state: "running" | "done" | "stopped" | "failed";
  /** `nodes` counts the boards visited. */
  best: (Solution & { nodes: number }) | null;
  milliseconds: number;
  error?: string;
}

interface Form {
  text: string;
  moves: string;
  /** The index of the chosen board, where the text has several. */
  which: number;
}

interface Work {
  /** The search, once it has an answer. */
  ended: Search | null;
  /** The screen that showed it last. */
  screen: "answer" | "by-hand";
  /** How many of the answer's moves are shown. */
  at: number;
  /** The moves that were made by hand. */
  byHand: string;
}

const NO_WORK: Work = { ended: null, screen: "answer", at: 0, byHand: "" };

export class Puzzle {
  readonly form = storedSignal<Form>("puzzle 1", { text: EXAMPLE, moves: "5", which: 0 });
  /** What has been found and done since the form last changed. It outlasts a reload. */
  readonly work = storedSignal<Work>("puzzle work 1", NO_WORK);
  readonly search = signal<Search | null>(this.work.peek().ended);

  private readonly text = computed(() => this.form.value.text);
  readonly reading = computed(() => {
    // The text is read again in a new language, since the reader's messages are translated.
    language.value;
    return this.text.value.trim() ? readText(this.text.value) : null;
  });
  readonly board = computed(() => this.reading.value?.boards[this.form.value.which]?.board ?? null);
  private endWorkers = (): void => {};
  /** The workers for the next search. */
  private spare: Crew | null = null;

  constructor(private readonly notices: Notices) {}

  /** The screen to come back to. */
  get place(): Screen {
    return this.search.value ? this.work.value.screen : "solve";
  }

  note(change: Partial<Work>): void {
    this.work.value = { ...this.work.peek(), ...change };
  }

  change(change: Partial<Form>): void {
    this.endWorkers();
    this.search.value = null;
    this.work.value = NO_WORK;
    this.form.value = { ...this.form.value, ...change };
  }

  /** Takes a puzzle from a link or a file, and offers to bring back what was typed. */
  replace(text: string, moves = this.form.peek().moves): void {
    const typed = this.form.peek();
    this.change({ text, moves, which: 0 });
    if ([EXAMPLE, "", text].includes(typed.text)) return;
    const action = { label: t().undo, run: () => this.change(typed) };
    this.notices.show({ text: t().puzzleReplaced, action, stays: true });
  }

  /** Throws the library's message, unless the file holds boards. */
  openFile(text: string): void {
    const found = readText(text);
    // The field offers to read exponents.
    if (found.error && !found.suggestsExponents) throw readingError(found.error);
    if (text.length > LONGEST_FILE) throw new Error(t().tooManyPuzzles);
    this.replace(text);
  }

  /**
   * Starts the workers while the user types, and returns what ends them if no search has taken them.
   * If they fail, the search starts others and tells of it.
   */
  prepare(): () => void {
    const crew = new Crew();
    const dismiss = (): void => {
      if (this.spare !== crew) return;
      crew.end();
      this.spare = null;
    };
    this.spare?.end();
    this.spare = crew;
    Promise.all([solver.load(), crew.ready()]).catch(dismiss);
    return dismiss;
  }

  /** Each search has its own workers. Ending them stops it, and frees its memory. */
  async solve(): Promise<void> {
    this.endWorkers();
    this.note({ ended: null, at: 0 });
    const [board, { moves }] = [this.board.peek(), this.form.peek()];
    if (!board) return;
    const began = performance.now();
    let [isEnded, nodes, best] = [false, 0, null as Solution | null];
    const show = (state: Search["state"], error?: string): void => {
      if (isEnded) return;
      const milliseconds = performance.now() - began;
      this.search.value = { state, best: best && { ...best, nodes }, milliseconds, ...(error && { error }) };
      if (state === "done") this.note({ ended: this.search.peek() });
    };
    const crew = this.spare ?? new Crew();
    this.spare = null;
    crew.onNodes = (more) => {
      nodes += more;
      show("running");
    };
    const end = (): void => {
      isEnded = true;
      crew.end();
    };
    this.endWorkers = end;
    show("running");
    try {
      await solver.load();
      const inquiry = new Inquiry(board, moves);
      do {
        best = inquiry.solution();
        show("running");
      } while (await crew.answer(board, inquiry));
      show("done");
    } catch (error) {
      // What was found before a worker failed is still worth having.
      if (best?.moves && !isEnded) {
        this.cancel();
        this.notices.showError(t().failed, error);
      }
      best = null;
      show("failed", messageOf(error));
    }
    end();
  }

  /** Ends the search, with the best that it has found if there is any. */
  cancel(): void {
    this.endWorkers();
    const search = this.search.peek();
    this.search.value = search && { ...search, state: "stopped" };
    if (search?.best) this.note({ ended: this.search.peek() });
  }
}
