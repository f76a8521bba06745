/** The results that friends have set to beat. Each belongs to every game with the same tiles. */

import { type Listing, Replay, type Rows, type SavedGame } from "../library";
import { originKey } from "../store/games";
import { SharedList } from "../store/webStorage";

const MOST_KEPT = 100;
/** A game in a link is marked so, which says nothing of its player. */
const MARK_OF_ELSEWHERE = 16;

/** How far somebody got. */
export interface Result {
  score: number;
  turns: number;
  marks: number;
  board: Rows;
}

export function resultOf(game: SavedGame): Result {
  const [{ score, turns, marks }, replay] = [game.tally, new Replay(game)];
  const { board } = replay.after(turns);
  replay.free();
  return { score, turns, marks: marks & ~MARK_OF_ELSEWHERE, board };
}

/** Whether another player can have the game's new tiles. */
export function followsSeed(game: SavedGame): boolean {
  const replay = new Replay(game);
  const follows = replay.followsSeed();
  replay.free();
  return follows;
}

type Tiles = Pick<Listing, "origin">;

export class Rivals {
  private readonly stored = new SharedList<{ origin: string; result: Result }>("challenges 1");

  of(game: Tiles): Result | undefined {
    const key = originKey(game);
    return this.stored.items.value.find(({ origin }) => origin === key)?.result;
  }

  set(game: Tiles, result: Result): void {
    const origin = originKey(game);
    this.stored.update((all) =>
      [{ origin, result }, ...all.filter((other) => other.origin !== origin)].slice(0, MOST_KEPT),
    );
  }
}
