import { expose } from "comlink";
import init, {
  advise,
  comment,
  Drill,
  gamesThatCount,
  Lesson,
  type Move,
  type Plan,
  type Report,
  Reviewer,
  type Round,
  type SavedGame,
  type Stand,
  setEngineView,
  setLanguage,
  trend,
  warn,
} from "../../wasm/engine";
import url from "../../wasm/engine_bg.wasm?url";

/** A review pauses this often, so that the engine can answer other calls. */
const MILLISECONDS_AT_A_STRETCH = 30;

let memory: WebAssembly.Memory | undefined;
let drill: Drill | undefined;
let lesson: Lesson | undefined;

const engine = {
  async load(): Promise<void> {
    ({ memory } = await init({ module_or_path: url }));
    // The first hint unpacks the network.
    advise([[2, 0, 0, 0], ...Array<number[]>(3).fill([0, 0, 0, 0])], "classic", "");
  },
  bytes: (): number => memory?.buffer.byteLength ?? 0,
  setLanguage,
  setEngineView,
  gamesThatCount,
  advise,
  warn,
  comment,
  trend,

  /** `onProgress` gets the share that is done. If it returns false, the review stops and gives null. */
  async review(
    game: SavedGame,
    kept: Uint8Array,
    onProgress: (share: number) => boolean | Promise<boolean>,
  ): Promise<Report | null> {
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

  startDrill(plan: Plan, now: number, seed: number): Round {
    drill = new Drill(plan, now, seed);
    return drill.round();
  },
  round: () => drill?.round(),
  answer: (move: Move, now: number) => drill?.answer(move, now),

  startLesson(topic: string, seed: number): Stand {
    lesson = new Lesson(topic, seed);
    return lesson.stand();
  },
  playInLesson: (move: Move) => lesson?.play(move),
  adviseInLesson: () => lesson?.advice(),
};

export type Engine = typeof engine;
expose(engine);
