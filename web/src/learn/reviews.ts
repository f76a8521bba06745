/** Reviews of stored games, which are kept so that each is made once. */

import { proxy } from "comlink";
import type { Report } from "../../wasm/engine";
import { ask } from "../engine/client";
import { gamesThatCount, Replay, type SavedGame } from "../library";
import { withDatabase } from "../store/database";
import { type ListedGame, loadGame, type StoredGame } from "../store/games";
import { unsavedGames } from "../store/store";
import type { GoOn } from "../ui/useTask";

/** Null if `goOn` stopped it. */
export function review(
  game: SavedGame,
  goOn: GoOn,
  kept: Uint8Array = new Uint8Array(),
): Promise<Report | null> {
  return ask((engine) => engine.review(game, kept, proxy(goOn)));
}

export async function reviewStored({ slot, game }: StoredGame, goOn: GoOn): Promise<Report | null> {
  if (unsavedGames.has(slot)) return review(game, goOn);
  const { id, revision } = slot;
  // Without the store, a review is only made again.
  const cached = await withDatabase((database) => database.get("reviews", id)).catch(() => undefined);
  const report = await review(game, goOn, cached?.revision === revision ? cached.kept : undefined);
  if (report) {
    withDatabase((database) => database.put("reviews", { revision, kept: report.kept }, id)).catch(() => {});
  }
  return report;
}

/** Of the sizes for which the engine has more than a rule of thumb. */
export async function judgeable(games: ListedGame[]): Promise<ListedGame[]> {
  const sizes = [...new Set(games.map((game) => game.origin.size))];
  const known = await ask((engine) => Promise.all(sizes.map((size) => engine.knowsSize(size))));
  return games.filter((game) => known[sizes.indexOf(game.origin.size)]);
}

/** Those that show how someone plays, the earliest first. */
export function telling(games: ListedGame[]): ListedGame[] {
  const inOrder = games.toSorted((a, b) => a.playedAt - b.playedAt);
  return [...gamesThatCount(inOrder)].flatMap((place) => inOrder[place] ?? []);
}

/** A game that turns out to be damaged is counted, and left out. */
export async function reviewAll(ids: string[], goOn: GoOn): Promise<{ reports: Report[]; damaged: number }> {
  const all = { reports: [] as Report[], damaged: 0 };
  for (const [index, id] of ids.entries()) {
    const tell: GoOn = (share) => goOn((index + share) / ids.length);
    if (!tell(0)) break;
    const stored = await loadGame(id);
    if (stored && isSound(stored.game)) {
      const report = await reviewStored(stored, tell);
      if (report) all.reports.push(report);
    } else all.damaged++;
  }
  return all;
}

function isSound(game: SavedGame): boolean {
  try {
    new Replay(game).free();
    return true;
  } catch {
    return false;
  }
}
