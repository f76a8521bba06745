/** An app that is installed from Safari starts with an empty store, so its games must be carried over. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { appleMode } from "../offline";
import { listGames } from "../store/games";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/useTask";
import { t } from "../words";
import { chooseFile } from "./opening";

export function MovingSteps({ mode }: { mode: NonNullable<typeof appleMode> }): JSX.Element {
  const { why, steps } = t().moving[mode];
  return (
    <>
      <p>{why}</p>
      <ol class="steps">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </>
  );
}

async function isNewlyInstalled(): Promise<boolean> {
  if (appleMode !== "installed") return false;
  const { games, deleted, isWhole } = await listGames();
  return isWhole && games.length + deleted.length === 0;
}

/** Greets a person whose installed app has no games yet. */
export function MovingIn(): JSX.Element | null {
  const [isClosed, setClosed] = useState(false);
  if (!useTask(isNewlyInstalled, []).value || isClosed) return null;
  const close = (): void => setClosed(true);
  const importGames = (): void => {
    chooseFile("games");
    close();
  };
  return (
    <Dialog title={t().moving.installed.title} onClose={close}>
      <MovingSteps mode="installed" />
      <div class="actions">
        <Button label={t().startAfresh} onClick={close} />
        <Button kind="primary" icon="open" label={t().import} onClick={importGames} />
      </div>
    </Dialog>
  );
}
