import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "./notices";

/** Takes the share of the work that is done. Returns false if the result is no longer wanted. */
export type OnProgress = (share: number) => boolean;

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
