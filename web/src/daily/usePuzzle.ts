/** A day's puzzle. The solver sets it in a moment, so it runs on the main thread. */

import { useMemo } from "preact/hooks";
import { DailyPuzzle, type PuzzleView } from "../../wasm/solver";
import { solver } from "../solve/solver";
import { useApp } from "../state";
import { type Task, useTask } from "../ui/task";

async function set(day: string): Promise<DailyPuzzle> {
  await solver.load();
  return new DailyPuzzle(day);
}

/** The puzzle once it is set, and how it stands after the stored attempt. */
export function usePuzzle(day: () => string): { setting: Task<DailyPuzzle>; view?: PuzzleView } {
  const attempts = useApp().attempts.all.value;
  const setting = useTask(async () => set(day()), []);
  return { setting, view: useMemo(() => setting.value?.view(attempts), [setting.value, attempts]) };
}
