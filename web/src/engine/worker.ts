import { expose } from "comlink";
import init, {
  addOpening,
  advise,
  adviseEarly,
  comment,
  Drill,
  endings,
  gamesThatCount,
  hasBuiltTable,
  Lesson,
  type Move,
  type Plan,
  Practice,
  type Report,
  Reviewer,
  type Round,
  type Rows,
  type SavedGame,
  type Scene,
  type Stand,
  setEngineView,
  setLanguage,
  trend,
  warn,
} from "../../wasm/engine";
import { loadNetworkFor } from "./networks";

/** A review pauses this often, so that the engine can answer other calls. */
const MILLISECONDS_AT_A_STRETCH = 30;

let drill: Drill | undefined;
let lesson: Lesson | undefined;
let practice: Practice | undefined;

const sizeOf = (board: Rows): string => `${board.length}x${board[0]?.length}`;

const engine = {
  async load([module, opening]: [ArrayBuffer, ArrayBuffer]): Promise<void> {
    await init({ module_or_path: module });
    addOpening(new Uint8Array(opening));
  },
  loadNetwork: (): Promise<void> => loadNetworkFor("4x4"),
  hasBuiltTable,
  setLanguage,
  setEngineView,
  gamesThatCount,
  trend,

  async advise(board: Rows, rules: string, odds: string) {
    const early = adviseEarly(board, rules, odds);
    if (early) return early;
    await loadNetworkFor(sizeOf(board));
    return advise(board, rules, odds);
  },
  async warn(board: Rows, rules: string, odds: string, move: Move) {
    await loadNetworkFor(sizeOf(board));
    return warn(board, rules, odds, move);
  },
  async comment(game: SavedGame, turn: number) {
    await loadNetworkFor(game.origin.size);
    return comment(game, turn);
  },

  /** `onProgress` gets the share that is done. If it returns false, the review stops and gives null. */
  async review(
    game: SavedGame,
    kept: Uint8Array,
    onProgress: (share: number) => boolean | Promise<boolean>,
  ): Promise<Report | null> {
    await loadNetworkFor(game.origin.size);
    const reviewer = new Reviewer(game, kept);
    try {
      let since = performance.now();
      for (let share = reviewer.advance(); share !== undefined; share = reviewer.advance()) {
        if (performance.now() - since < MILLISECONDS_AT_A_STRETCH) continue;
        if (!(await onProgress(share))) return null;
        since = performance.now();
      }
      return reviewer.report();
    } finally {
      reviewer.free();
    }
  },

  async startDrill(plan: Plan, now: number, seed: number): Promise<Round> {
    await engine.loadNetwork();
    drill = new Drill(plan, now, seed);
    return drill.round();
  },
  round: () => drill?.round(),
  async answer(move: Move, now: number) {
    const question = drill?.round().question;
    if (question) await loadNetworkFor(sizeOf(question));
    return drill?.answer(move, now);
  },

  async startLesson(topic: string, seed: number): Promise<Stand> {
    await engine.loadNetwork();
    lesson = new Lesson(topic, seed);
    return lesson.stand();
  },
  playInLesson: (move: Move) => lesson?.play(move),
  adviseInLesson: () => lesson?.advice(),

  endings,
  startPractice(formation: string, goal: number, rules: string, seed: number): Scene {
    practice = new Practice(formation, goal, rules, seed);
    return practice.scene();
  },
  beginRound: () => practice?.beginRound(),
  hintInPractice: () => practice?.hint(),
  playInPractice: (move: Move, now: number) => practice?.play(move, now),
};

export type Engine = typeof engine;
expose(engine);
