/** The library's readers of boards and records. None may be called before `reader.load` is done. */

import { effect } from "@preact/signals";
import init, { setLanguage } from "../wasm/reader";
import url from "../wasm/reader_bg.wasm?url";
import { LazyModule } from "./lazyModule";
import { language, t } from "./words";

export * from "../wasm/reader";

export const reader = new LazyModule(
  () => init({ module_or_path: url }).then(() => effect(() => setLanguage(language.value))),
  () => t().screenNotLoaded,
);
