/** The Rust library on the main thread. Nothing here may be called before `loadLibrary` is done. */

import { effect } from "@preact/signals";
import init, { setLanguage } from "../wasm/game";
import url from "../wasm/game_bg.wasm?url";
import { language } from "./words";

export * from "../wasm/game";

export async function loadLibrary(): Promise<void> {
  await init({ module_or_path: url });
  effect(() => setLanguage(language.value));
}
