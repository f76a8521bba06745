/** Work that a screen waits for, and what the screen shows until it is done. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { OnProgress } from "../engine/client";
import { useApp } from "../state";
import { t } from "../words";
import { Button, Fault } from "./controls";
import { messageOf } from "./notices";

interface Outcome<T> {
  value: T | undefined;
  error: string | null;
  share: number;
}

export interface Task<T> extends Outcome<T> {
  /** The last result, even of earlier inputs, to show while the next one is on its way. */
  latest: T | undefined;
  retry(): void;
}

const PENDING = { value: undefined, error: null, share: 0 };

/** Does `work` again whenever `inputs` change, and never gives the result of other inputs as `value`. */
export function useTask<T>(
  work: (onProgress: OnProgress) => Promise<T>,
  inputs: readonly unknown[],
): Task<T> {
  const [tries, setTries] = useState(0);
  const run = useMemo(() => ({ work }), [tries, ...inputs]);
  const [state, setState] = useState<Outcome<T> & { run?: object; latest?: T }>(PENDING);
  useEffect(() => {
    let isWanted = true;
    const update = (news: Partial<Outcome<T>>): boolean => {
      if (isWanted) setState(({ latest }) => ({ ...PENDING, ...news, run, latest: news.value ?? latest }));
      return isWanted;
    };
    run
      .work((share) => update({ share }))
      .then(
        (value) => update({ value }),
        (error: unknown) => update({ error: messageOf(error) }),
      );
    return () => {
      isWanted = false;
    };
  }, [run]);
  return { ...(state.run === run ? state : PENDING), latest: state.latest, retry: () => setTries(tries + 1) };
}

/** What stands in the place of the engine's answer until it comes. */
export function Waiting({ task, label }: { task: Task<unknown>; label: string }): JSX.Element {
  const { engine } = useApp();
  if (task.error !== null) return <Failure task={task} />;
  return (
    <label class="waiting stack tight">
      <span>{engine.isLoaded.value ? label : t().loadingEngine}</span>
      <progress key={task.share > 0} value={task.share || undefined} />
    </label>
  );
}

export function Failure({ task }: { task: Task<unknown> }): JSX.Element | null {
  if (task.error === null) return null;
  return (
    <Fault>
      {task.error} <Button kind="link" label={t().tryAgain} onClick={task.retry} />
    </Fault>
  );
}
