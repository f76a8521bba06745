import { expose } from "comlink";
import init, { type LanguageCode, type Rows, type Solution, setLanguage, solve } from "../../wasm/solver";
import url from "../../wasm/solver_bg.wasm?url";

const solver = {
  async solve(board: Rows, moves: string, language: LanguageCode, watcher: MessagePort): Promise<Solution> {
    await init({ module_or_path: url });
    setLanguage(language);
    return solve(board, moves, { report: (best) => watcher.postMessage(best) });
  },
};

export type Solver = typeof solver;
expose(solver);
