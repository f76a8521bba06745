/** The solver's module on the main thread, where it sets daily puzzles and deals out searches. */

import { effect } from "@preact/signals";
import init, { setLanguage } from "../../wasm/solver";
import url from "../../wasm/solver_bg.wasm?url";
import { LazyModule } from "../lazyModule";
import { language, t } from "../words";

export const solver = new LazyModule(
  () => init({ module_or_path: url }).then(() => effect(() => setLanguage(language.value))),
  () => t().puzzleNotLoaded,
);
