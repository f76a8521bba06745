/** The networks. Each is fetched when it is first needed, and kept for use offline. */

import small from "../../../src/ai/network/built_in/3x3.net?url";
import narrow from "../../../src/ai/network/built_in/3x4.net?url";
import standardBook from "../../../src/ai/network/built_in/4x4.book?url";
import standard from "../../../src/ai/network/built_in/4x4.net?url";
import large from "../../../src/ai/network/built_in/large.net?url";
import { addNetwork, missingNetwork } from "../../wasm/engine";

const FILES: Record<string, string> = { "3x3": small, "3x4": narrow, "4x4": standard, large };
const CACHE = "tilt2048-networks";

const loading = new Map<string, Promise<void>>();

/** Resolves once the engine can be asked about this size, such as `5x5`. After a failure, the next call tries again. */
export async function loadNetworkFor(size: string): Promise<void> {
  const file = FILES[missingNetwork(size) ?? ""];
  if (!file) return;
  if (!loading.has(file))
    loading.set(
      file,
      load(size, file).finally(() => loading.delete(file)),
    );
  await loading.get(file);
}

async function load(size: string, file: string): Promise<void> {
  // The service worker keeps that for 4×4. A page that is served over plain HTTP has no cache, and a
  // private window may refuse it.
  const isStandard = file === standard;
  const cache = isStandard ? undefined : await globalThis.caches?.open(CACHE).catch(() => undefined);
  try {
    const kept = await cache?.match(file);
    const [response, book] = await Promise.all([
      kept ?? download(file),
      isStandard ? download(standardBook).then(bytesOf) : undefined,
    ]);
    addNetwork(size, await bytesOf(cache ? response.clone() : response), book);
    // Only a file that the engine has accepted is kept.
    if (cache && !kept) await keep(cache, file, response).catch(() => {});
  } catch (cause) {
    if (cause instanceof WebAssembly.RuntimeError) throw cause;
    // Only an error's name and message reach the page.
    throw Object.assign(new Error(String(cause)), {
      name: isStandard ? "EngineNotLoaded" : "NetworkNotLoaded",
    });
  }
}

async function download(file: string): Promise<Response> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

async function bytesOf(response: Response): Promise<Uint8Array> {
  return new Uint8Array(await response.arrayBuffer());
}

/** A file's address changes with its contents, so those of earlier releases are dropped. */
async function keep(cache: Cache, file: string, response: Response): Promise<void> {
  const current = Object.values(FILES).map((file) => new URL(file, location.href).href);
  const outdated = (await cache.keys()).filter(({ url }) => !current.includes(url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
  await cache.put(file, response);
}
