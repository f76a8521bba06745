import { expose } from "comlink";
import init, { answer, type Job, type Rows } from "../../wasm/solver";
import url from "../../wasm/solver_bg.wasm?url";

const helper = {
  async load(): Promise<void> {
    await init({ module_or_path: url });
  },
  /** Meanwhile it posts how many more boards it has visited. Comlink ignores a plain number. */
  answer: (board: Rows, job: Job): string | undefined =>
    answer(board, job, { report: (nodes) => postMessage(nodes) }),
};

export type Helper = typeof helper;
expose(helper);
