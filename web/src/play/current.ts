/** Which game is being played, and the ways to switch to another. */

import { type Signal, signal } from "@preact/signals";
import { type Origin, randomSeed, Sitting, takesOver } from "../library";
import { href, type Router } from "../route";
import { listGames, loadCurrent, loadGame, type StoredGame, setDeleted, triesAt } from "../store/games";
import { keptOf } from "../store/merge";
import { DEFAULTS, type Settings, type SettingsStore } from "../store/settings";
import type { Store } from "../store/store";
import { storedSignal } from "../store/webStorage";
import { t } from "../words";
import { Game, type GameContext } from "./game";

interface Parts extends Omit<GameContext, "tabGameId"> {
  router: Router;
  settings: SettingsStore;
}

export class CurrentGame {
  private readonly current: Signal<Game>;

  /** Resumes the latest game, or starts one. The store is read while the library loads. */
  static async load(parts: Parts, library: Promise<void>): Promise<CurrentGame> {
    const context = { ...parts, tabGameId: storedSignal("game 1", "") };
    // If the store cannot be read, the next visit tries again.
    const upgrading = parts.settings.upgrade(() => hasPlayedThirds(parts.store)).catch(() => {});
    const [latest] = await Promise.all([loadLatest(context), library, upgrading]);
    return new CurrentGame(context, latest);
  }

  private constructor(
    private readonly context: Parts & GameContext,
    latest: Latest,
  ) {
    this.current = signal(this.defaultGame());
    if (latest === "unreadable") void this.waitForStore();
    else this.resumeOrStart(latest);

    context.store.onSave(({ id, revision }) => {
      if (id === this.game.slot.id && revision !== this.game.slot.revision) void this.game.refresh();
    });
    document.addEventListener("visibilitychange", () => this.game.refresh());
  }

  get game(): Game {
    return this.current.value;
  }

  start(sitting: Sitting): void {
    this.open(new Game(this.context, sitting));
  }

  /** Starts a game by the player's own rules, whatever those of a daily game or a link were. */
  startNext(): void {
    this.open(this.defaultGame());
  }

  async resume(id: string): Promise<void> {
    await this.context.notices.attempt(t().gameDamaged, async () => {
      const stored = await loadGame(this.context.store, id);
      if (!stored) throw new Error(t().noSuchGame);
      this.open(id === this.game.slot.id ? this.game : this.resumed(stored));
    });
  }

  /** Resumes the latest try at these tiles, or starts one. One that is over is only shown if asked for. */
  async playTiles(origin: Origin, { showsFinished = false } = {}): Promise<void> {
    const sitting = Sitting.start(origin);
    const [latest] = triesAt(sitting.save(), (await listGames(this.context.store)).games);
    return latest && (showsFinished || !latest.tally.over) ? this.resume(latest.id) : this.start(sitting);
  }

  /** Resumes the current game of a backup, unless the one here was played since. Says whether it did. */
  async resumeImported(id: string): Promise<boolean> {
    const [stored, own] = [await loadGame(this.context.store, id), this.game.stored];
    if (!stored || !takesOver(keptOf(stored), keptOf(own))) return false;
    this.switchTo(this.resumed(stored));
    return true;
  }

  /** Deletes any stored game. If it is the current one, a new game takes its place. */
  async deleteGame(id: string): Promise<void> {
    const { store, notices } = this.context;
    const wasCurrent = id === this.game.slot.id;
    if (wasCurrent) this.switchTo(this.defaultGame());
    await setDeleted(store, id, true);
    const restore = async (): Promise<void> => {
      await setDeleted(store, id, false);
      const stored = wasCurrent && !this.game.hasBegun && (await loadGame(store, id));
      if (stored) this.switchTo(this.resumed(stored));
    };
    notices.show({ text: t().gameDeleted, action: { label: t().undo, run: restore } });
  }

  /** Switches to a game and shows it, with a way back to the last one if that is unfinished. */
  private open(next: Game): void {
    const { router, notices } = this.context;
    const last = this.game;
    this.switchTo(next);
    if (this.game !== last && last.hasBegun && !last.sitting.save().tally.over) {
      const run = (): Promise<void> => this.resume(last.slot.id);
      notices.show({ text: t().gameKept, action: { label: t().backToIt, run } });
    }
    if (router.route.peek().screen !== "play") router.go(href("play"));
  }

  /** Saves the game too, so that the next visit resumes it. The last game stays in the store. */
  private switchTo(next: Game): void {
    if (this.game.slot.id === next.slot.id) return;
    this.set(next);
    void next.save();
  }

  private set(next: Game): void {
    this.game.slot.isCurrent = false;
    next.makeCurrent(next.slot);
    this.current.value = next;
  }

  private resumed({ slot, game }: StoredGame): Game {
    return new Game(this.context, Sitting.resume(game), slot, game);
  }

  /** A new game as the settings have it, or the standard one if they are impossible. */
  private defaultGame(): Game {
    const gameFor = ({ size, rules, odds, target }: Settings): Game =>
      new Game(this.context, Sitting.start({ size, rules, odds, target, seed: randomSeed(), start: null }));
    try {
      return gameFor(this.context.settings.value);
    } catch {
      return gameFor(DEFAULTS);
    }
  }

  private resumeOrStart(stored: StoredGame | null): void {
    try {
      if (stored) {
        this.set(this.resumed(stored));
        return;
      }
    } catch (error) {
      this.context.notices.showError(t().gameDamaged, error);
    }
    this.switchTo(this.defaultGame());
  }

  /** A new game stands in. Unless it is played, the stored game comes back when the store does. */
  private async waitForStore(): Promise<void> {
    const { store, tabGameId } = this.context;
    const [id, standIn] = [tabGameId.peek(), this.game];
    this.set(standIn);
    tabGameId.value = id;
    const isUntouched = (): boolean => this.game === standIn && standIn.changes === 0;
    while (isUntouched()) {
      // The attempt to save raises the banner that says what is wrong.
      const [latest] = await Promise.all([loadLatest(this.context), store.allSaved()]);
      if (latest !== "unreadable" && isUntouched()) this.resumeOrStart(latest);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

async function hasPlayedThirds({ connection }: Store): Promise<boolean> {
  const games = await connection.run((database) => database.getAll("games"));
  return games.some(({ origin, startedAt }) => startedAt !== null && origin?.rules === "thirds");
}

type Latest = StoredGame | null | "unreadable";

/** The game that this tab had before a reload, or else the one that any tab played last. */
async function loadLatest({ store, tabGameId }: GameContext): Promise<Latest> {
  const unlessDeleted = (stored: StoredGame | null): StoredGame | null =>
    stored?.game.deletedAt ? null : stored;
  try {
    return unlessDeleted(await loadGame(store, tabGameId.peek())) ?? unlessDeleted(await loadCurrent(store));
  } catch {
    return "unreadable";
  }
}
