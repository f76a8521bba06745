/** The Rust library on the main thread. None of it may be called before `loadLibrary` is done. */

import init, { type Listing, type Ranked, rankings } from "../wasm/game";
import url from "../wasm/game_bg.wasm?url";

export * from "../wasm/game";

export async function loadLibrary(): Promise<void> {
  await init({ module_or_path: url });
}

export function randomSeed(): string {
  return `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}

/** Games that can fairly be compared, the best first. */
export type Ranking<Game> = Omit<Ranked, "games"> & { games: Game[] };

export function rank<Game extends Listing>(games: Game[]): Ranking<Game>[] {
  const at = (place: number): Game => games[place] as Game;
  return rankings(games).map((ranking) => ({ ...ranking, games: ranking.games.map(at) }));
}
