import { expose } from "comlink";
import init, {
  advise,
  type Card,
  comment,
  Drill,
  knowsSize,
  type Move,
  type Report,
  Reviewer,
  type SavedGame,
  setLanguage,
  trend,
} from "../../wasm/engine";
import url from "../../wasm/engine_bg.wasm?url";

/** A review pauses this often, so that the engine can answer other calls. */
const MILLISECONDS_AT_A_STRETCH = 30;

let memory: WebAssembly.Memory | undefined;
let drill: Drill | undefined;

const engine = {
  async load(): Promise<void> {
    ({ memory } = await init({ module_or_path: url }));
    // The first hint unpacks the network.
    advise([[2, 0, 0, 0], ...Array<number[]>(3).fill([0, 0, 0, 0])], "classic", "");
  },
  bytes: (): number => memory?.buffer.byteLength ?? 0,
  setLanguage,
  knowsSize,
  advise,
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

  /** Where no card is due, the boards come from the engine's own play. Returns whether they do. */
  startDrill(cards: Card[], rules: string, count: number, now: number, seed: number): boolean {
    drill = new Drill(cards, count, now, seed);
    if (drill.round().length > 0) return false;
    drill = Drill.fromEngine(rules, count, seed);
    return true;
  },
  round: () => drill?.round(),
  answer: (move: Move, now: number) => drill?.answer(move, now),
};

export type Engine = typeof engine;
expose(engine);
