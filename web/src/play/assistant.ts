/** Hints and autoplay for the current game. */

import { signal } from "@preact/signals";
import type { Advice } from "../../wasm/engine";
import type { EngineClient } from "../engine/client";
import type { Notices } from "../ui/notices";
import { language, t } from "../words";
import type { CurrentGame } from "./current";
import type { Game, Snapshot } from "./game";

const SLOWEST = 1;
const FASTEST = 256;

export class Assistant {
  /** A hint is valid while its `shown` is on the screen. `advice` is null while the engine thinks. */
  readonly hint = signal<{ shown: Snapshot; advice: Advice | null } | null>(null);
  /** The run of autoplay that is in progress. */
  readonly autoplay = signal<{ game: Game } | null>(null);
  readonly movesPerSecond = signal(8);

  constructor(
    private readonly current: CurrentGame,
    private readonly engine: EngineClient,
    private readonly notices: Notices,
  ) {
    // A hint's sentence is in the language that it was asked in.
    language.subscribe(() => {
      this.hint.value = null;
    });
  }

  async showHint(): Promise<void> {
    const { game } = this.current;
    const changesBefore = game.changes;
    await game.settled;
    if (game.changes !== changesBefore) return;
    if (game.shown.peek().game.tally.over || this.hint.peek()?.shown === game.shown.peek()) return;
    this.hint.value = { shown: game.shown.peek(), advice: null };
    try {
      const advice = await this.advise(game);
      if (!advice) return;
      game.sitting.useHint();
      const marked = game.saveMarks();
      const { changes } = game;
      await marked;
      if (game.changes === changes) this.hint.value = { shown: game.shown.peek(), advice };
    } catch (error) {
      this.hint.value = null;
      this.notices.showError(t().noHint, error);
    }
  }

  stopAutoplay(): void {
    this.autoplay.value = null;
  }

  async toggleAutoplay(): Promise<void> {
    if (this.autoplay.peek()) return this.stopAutoplay();
    const { game } = this.current;
    const run = { game };
    this.autoplay.value = run;
    try {
      for (let due = 0; this.autoplay.peek() === run; ) {
        const [advice] = await Promise.all([this.advise(game), until(due)]);
        if (!advice?.best || this.autoplay.peek() !== run || this.current.game !== game) break;
        game.sitting.useAutoplay();
        game.play(advice.best);
        // The next move comes sooner if this one was late, but by 50 ms at most.
        due = Math.max(due, performance.now() - 50) + 1000 / this.movesPerSecond.peek();
      }
    } catch (error) {
      this.notices.showError(t().noHint, error);
    }
    if (this.autoplay.peek() === run) this.stopAutoplay();
  }

  changePace(factor: number): void {
    this.movesPerSecond.value = Math.min(Math.max(this.movesPerSecond.value * factor, SLOWEST), FASTEST);
  }

  /** Returns null if the game has moved on meanwhile. */
  private async advise(game: Game): Promise<Advice | null> {
    const { changes } = game;
    const [{ board }, { rules, odds }] = [game.sitting.position(), game.shown.peek().game.origin];
    const advice = await this.engine.ask((engine) => engine.advise(board, rules, odds));
    return this.current.game === game && game.changes === changes ? advice : null;
  }
}

async function until(time: number): Promise<void> {
  const wait = time - performance.now();
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
}
