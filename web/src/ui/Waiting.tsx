import type { JSX } from "preact";
import { useApp } from "../state";
import { t } from "../words";
import { Button } from "./Button";
import type { Task } from "./useTask";

/** What stands in the place of the engine's answer until it comes. */
export function Waiting({ task, label }: { task: Task<unknown>; label: string }): JSX.Element {
  const { engine } = useApp();
  if (task.error !== null) return <Failure task={task} />;
  return (
    <label class="waiting">
      <span>{engine.isLoaded.value ? label : t().loadingEngine}</span>
      <progress key={task.share > 0} value={task.share || undefined} />
    </label>
  );
}

export function Failure({ task }: { task: Task<unknown> }): JSX.Element | null {
  if (task.error === null) return null;
  return (
    <p class="fault" role="alert">
      {task.error} <Button kind="link" label={t().tryAgain} onClick={task.retry} />
    </p>
  );
}
