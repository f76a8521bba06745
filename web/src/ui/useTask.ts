import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "./notices";

/** Hears the share of the work that is done, and says whether the result is still wanted. */
export type GoOn = (share: number) => boolean;

interface Outcome<T> {
  value: T | undefined;
  error: string | null;
  share: number;
}

export interface Task<T> extends Outcome<T> {
  /** The result for earlier inputs, to show for the moment that the next one takes. */
  latest: T | undefined;
  retry(): void;
}

const PENDING = { value: undefined, error: null, share: 0 };

/** Does `work` again whenever `inputs` change, and never gives the result of other inputs as `value`. */
export function useTask<T>(work: (goOn: GoOn) => Promise<T>, inputs: readonly unknown[]): Task<T> {
  const [tries, setTries] = useState(0);
  const run = useMemo(() => ({ work }), [tries, ...inputs]);
  const [state, setState] = useState<Outcome<T> & { run?: object; latest?: T }>(PENDING);
  useEffect(() => {
    let isWanted = true;
    const tell = (news: Partial<Outcome<T>>): boolean => {
      if (isWanted) setState(({ latest }) => ({ ...PENDING, ...news, run, latest: news.value ?? latest }));
      return isWanted;
    };
    run
      .work((share) => tell({ share }))
      .then(
        (value) => tell({ value }),
        (error: unknown) => tell({ error: messageOf(error) }),
      );
    return () => {
      isWanted = false;
    };
  }, [run]);
  return { ...(state.run === run ? state : PENDING), latest: state.latest, retry: () => setTries(tries + 1) };
}
