import type { JSX } from "preact";
import type { Advice } from "../../wasm/engine";
import type { Move } from "../library";
import { Button } from "../ui/controls";
import { type Task, Waiting } from "../ui/task";
import { t } from "../words";

interface Props {
  task: Task<Advice | undefined>;
  /** What else can be done here. */
  tip: string;
  onMove(move: Move): void;
}

/** The one move to make, with its reason. A tap makes it here too. */
export function Answer({ task, tip, onMove }: Props): JSX.Element {
  if (!task.value) return <Waiting task={task} label={t().thinking} />;
  const { advice: move, why } = task.value;
  if (move === null) return <p class="instruction">{t().stuck}</p>;
  return (
    <>
      <Button
        kind="primary"
        icon={move}
        label={t().swipe(t().directions[move])}
        onClick={() => onMove(move)}
      />
      <p>{why}</p>
      <p class="faint small">{tip}</p>
    </>
  );
}
