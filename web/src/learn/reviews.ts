/** Reviews of stored games, which are kept so that each is made once. */

import { proxy } from "comlink";
import type { Report, Trend } from "../../wasm/engine";
import { type EngineClient, NetworkNotLoaded, type OnProgress } from "../engine/client";
import type { SavedGame } from "../library";
import { inOrderOfPlay, isSound, type ListedGame, loadGame, type StoredGame } from "../store/games";
import type { Store } from "../store/store";

/** What the latest review left behind, so that someone who comes back to it goes on where they were. */
interface Bookmark {
  key: string;
  cursor?: Cursor | null;
  kept?: Uint8Array;
}

/** Which board is shown: the one before a move, after it, after the better move, or the feared line. */
export type View = "before" | "played" | "better" | "feared";

/** The board after so many turns, with the next move under review. */
export interface Cursor {
  turns: number;
  view: View;
  /** Whether it was reached by one move on, which is then animated. */
  isStep?: boolean;
}

export class Reviews {
  private bookmark: Bookmark = { key: "" };

  constructor(
    private readonly store: Store,
    private readonly engine: EngineClient,
  ) {}

  bookmarkFor({ origin, history, tally }: SavedGame): Bookmark {
    const key = `${JSON.stringify(origin)} ${tally.turns} ${history}`;
    if (this.bookmark.key !== key) this.bookmark = { key };
    return this.bookmark;
  }

  /** Returns null if `onProgress` stopped the review. */
  review(game: SavedGame, onProgress: OnProgress, kept?: Uint8Array): Promise<Report | null> {
    return this.engine.ask((engine) => engine.review(game, kept ?? new Uint8Array(), proxy(onProgress)));
  }

  async reviewStored({ slot, game }: StoredGame, onProgress: OnProgress): Promise<Report | null> {
    const { connection, unsavedGames } = this.store;
    if (unsavedGames.has(slot)) return this.review(game, onProgress);
    const { id, revision } = slot;
    // If the cache fails, the review is simply made again.
    const cached = await connection.run((database) => database.get("reviews", id)).catch(() => undefined);
    const kept = cached?.revision === revision ? cached.kept : undefined;
    const report = await this.review(game, onProgress, kept);
    const entry = report && { revision, kept: report.kept };
    if (entry) connection.run((database) => database.put("reviews", entry, id)).catch(() => {});
    return report;
  }

  /** It leaves out a game whose network cannot be fetched, and a damaged one, which it counts. */
  async reviewAll(games: ListedGame[], onProgress: OnProgress) {
    const all = { reports: [] as Report[], damaged: 0 };
    for (const [index, { id }] of games.entries()) {
      const onShare: OnProgress = (share) => onProgress((index + share) / games.length);
      if (!onShare(0)) break;
      const stored = await loadGame(this.store, id);
      if (stored && isSound(stored.game)) {
        const report = await this.reviewStored(stored, onShare).catch((error: unknown) => {
          if (!(error instanceof NetworkNotLoaded)) throw error;
        });
        if (report) all.reports.push(report);
      } else all.damaged++;
    }
    return all;
  }

  /** The progress over games that count, and how many of them are damaged. */
  async trendOf(games: ListedGame[], onProgress: OnProgress): Promise<{ trend?: Trend; damaged: number }> {
    const { reports, damaged } = await this.reviewAll(games, onProgress);
    const kept = reports.map((report) => report.kept);
    return { damaged, trend: await this.engine.ask((engine) => engine.trend(kept)) };
  }

  /** The games that count for progress and drills, the earliest first. */
  async countedGames(games: ListedGame[]): Promise<ListedGame[]> {
    if (games.length === 0) return [];
    const inOrder = inOrderOfPlay(games);
    const places = await this.engine.ask((engine) => engine.gamesThatCount(inOrder));
    return [...places].flatMap((place) => inOrder[place] ?? []);
  }
}
