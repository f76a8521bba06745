/** A day's puzzle. The solver sets it in a moment, so it runs on the main thread. */

import { useMemo } from "preact/hooks";
import init, { DailyPuzzle, type PuzzleView, setLanguage } from "../../wasm/solver";
import url from "../../wasm/solver_bg.wasm?url";
import { useApp } from "../state";
import { type Task, useTask } from "../ui/task";
import { language, t } from "../words";

let loading: Promise<unknown> | null = null;

async function set(day: string): Promise<DailyPuzzle> {
  loading ??= init({ module_or_path: url });
  await loading.catch((cause: unknown) => {
    loading = null;
    throw new Error(t().puzzleNotLoaded, { cause });
  });
  setLanguage(language.peek());
  return new DailyPuzzle(day);
}

/** The puzzle once it is set, and how it stands after the stored attempt. */
export function usePuzzle(day: () => string): { setting: Task<DailyPuzzle>; view?: PuzzleView } {
  const attempts = useApp().attempts.all.value;
  const setting = useTask(async () => set(day()), []);
  return { setting, view: useMemo(() => setting.value?.view(attempts), [setting.value, attempts]) };
}
