/** The live coach, which sees each move before it is made, and stops a real mistake. */

import { computed, signal } from "@preact/signals";
import type { Warning } from "../../wasm/engine";
import type { EngineClient } from "../engine/client";
import type { Move, Rows } from "../library";
import type { SettingsStore } from "../store/settings";
import type { Notices } from "../ui/notices";
import { language, t } from "../words";
import type { CurrentGame } from "./current";

/** After a warning, moves are ignored for this long, so that a fast player cannot run past it. */
const PAUSE_MILLISECONDS = 500;

interface Stop extends Warning {
  move: Move;
  board: Rows;
  givenAt: number;
}

export class LiveCoach {
  readonly isOn = computed(() => this.settings.value.coach === "live");
  private readonly stop = signal<Stop | null>(null);
  /** The inputs that wait for the coach, or null if none does. */
  private queue: Promise<void> | null = null;

  constructor(
    private readonly current: CurrentGame,
    private readonly engine: EngineClient,
    private readonly settings: SettingsStore,
    private readonly notices: Notices,
  ) {
    // A warning's sentence is in the language that it was given in.
    language.subscribe(() => {
      this.stop.value = null;
    });
  }

  toggle(): void {
    this.settings.change({ coach: this.isOn.peek() ? "off" : "live" });
    this.stop.value = null;
  }

  /** Gets the engine. Until it has come, moves are made without the coach. */
  prepare(): void {
    this.engine.load().catch((error: unknown) => this.giveUp(error));
  }

  /** The warning, if it is about this board. */
  warningFor(board: Rows): Stop | null {
    const stop = this.stop.value;
    return this.isOn.value && JSON.stringify(stop?.board) === JSON.stringify(board) ? stop : null;
  }

  /** Calls `play`, unless the coach stops the move. A move that it has stopped is made if it comes again. */
  consider(move: Move, play: () => void): void {
    const isWatching = this.isOn.peek() && this.engine.isLoaded.peek();
    if (isWatching) this.enqueue(() => this.check(move, play));
    else this.afterMoves(play);
  }

  /** Does something once the moves before it are made, which is at once unless the coach is thinking. */
  afterMoves(act: () => void): void {
    if (this.queue) this.enqueue(act);
    else act();
  }

  private enqueue(act: () => void | Promise<void>): void {
    const queue = Promise.resolve(this.queue)
      .then(act)
      .catch((error: unknown) => this.notices.showError(t().failed, error))
      .then(() => {
        if (this.queue === queue) this.queue = null;
      });
    this.queue = queue;
  }

  private async check(move: Move, play: () => void): Promise<void> {
    const { game } = this.current;
    const [{ board }, { rules, odds }] = [game.sitting.position(), game.shown.peek().game.origin];
    const earlier = this.warningFor(board);
    if (earlier && performance.now() < earlier.givenAt + PAUSE_MILLISECONDS) return;
    const asking =
      earlier?.move !== move && this.engine.ask((engine) => engine.warn(board, rules, odds, move));
    const warning = await Promise.resolve(asking).catch((error: unknown) => this.giveUp(error));
    if (this.current.game !== game) return;
    if (this.isOn.peek()) game.sitting.useCoach();
    this.stop.value = warning ? { ...warning, move, board, givenAt: performance.now() } : null;
    if (warning && this.isOn.peek()) void game.saveMarks();
    else play();
  }

  private giveUp(error: unknown): undefined {
    this.settings.change({ coach: "off" });
    this.notices.showError(t().coachIsOff, error);
  }
}
