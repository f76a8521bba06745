/** Hints and autoplay for the game in hand. */

import { signal } from "@preact/signals";
import type { Advice } from "../../wasm/engine";
import { ask } from "../engine/client";
import { showError } from "../ui/notices";
import { t } from "../words";
import { type Hand, hand, type Shown } from "./game";

const SLOWEST = 1;
const FASTEST = 256;

/** It holds for as long as that is what is shown. `advice` is null while the engine thinks. */
export const hint = signal<{ shown: Shown; advice: Advice | null } | null>(null);
/** The run in progress. */
export const autoplay = signal<{ hand: Hand } | null>(null);
export const movesPerSecond = signal(8);

/** Null if the game has moved on meanwhile. */
async function advise(asked: Hand): Promise<Advice | null> {
  const { changes } = asked;
  const [{ board }, { rules, odds }] = [asked.sitting.position(), asked.shown.peek().game.origin];
  const advice = await ask((engine) => engine.advise(board, rules, odds));
  return hand() === asked && asked.changes === changes ? advice : null;
}

export async function showHint(): Promise<void> {
  const asked = hand();
  const changesBefore = asked.changes;
  await asked.settled;
  if (asked.changes !== changesBefore) return;
  if (asked.shown.peek().game.tally.over || hint.peek()?.shown === asked.shown.peek()) return;
  hint.value = { shown: asked.shown.peek(), advice: null };
  try {
    const advice = await advise(asked);
    if (!advice) return;
    const marked = asked.useHint();
    const { changes } = asked;
    await marked;
    if (asked.changes === changes) hint.value = { shown: asked.shown.peek(), advice };
  } catch (error) {
    hint.value = null;
    showError(t().noHint, error);
  }
}

export function stopAutoplay(): void {
  autoplay.value = null;
}

export async function toggleAutoplay(): Promise<void> {
  if (autoplay.peek()) return stopAutoplay();
  const run = { hand: hand() };
  autoplay.value = run;
  try {
    for (let due = 0; autoplay.peek() === run; ) {
      const [advice] = await Promise.all([advise(run.hand), until(due)]);
      if (!advice?.best || autoplay.peek() !== run || hand() !== run.hand) break;
      run.hand.sitting.useAutoplay();
      run.hand.play(advice.best);
      // A late move is made up for, but not a long wait.
      due = Math.max(due, performance.now() - 50) + 1000 / movesPerSecond.peek();
    }
  } catch (error) {
    showError(t().noHint, error);
  }
  if (autoplay.peek() === run) stopAutoplay();
}

async function until(time: number): Promise<void> {
  const wait = time - performance.now();
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
}

export function changePace(factor: number): void {
  movesPerSecond.value = Math.min(Math.max(movesPerSecond.value * factor, SLOWEST), FASTEST);
}
