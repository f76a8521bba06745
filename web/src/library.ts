/** The Rust library on the main thread. None of it may be called before `loadLibrary` is done. */

import init from "../wasm/game";
import url from "../wasm/game_bg.wasm?url";

export * from "../wasm/game";

export async function loadLibrary(): Promise<void> {
  await init({ module_or_path: url });
}

export function randomSeed(): string {
  return `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}
