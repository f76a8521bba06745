import { expose } from "comlink";
import init, { answer, type Job, type Rows } from "../../wasm/solver";
import url from "../../wasm/solver_bg.wasm?url";

let watcher: MessagePort | undefined;

const helper = {
  /** `port` is told how many more boards have been visited. */
  async load(port: MessagePort): Promise<void> {
    watcher = port;
    await init({ module_or_path: url });
  },
  answer: (board: Rows, job: Job): string | undefined =>
    answer(board, job, { report: (nodes) => watcher?.postMessage(nodes) }),
};

export type Helper = typeof helper;
expose(helper);
