/** An app that is installed from Safari starts with an empty store, so its games must be carried over. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { appleMode } from "../offline";
import { useApp } from "../state";
import { listGames } from "../store/games";
import type { Store } from "../store/store";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/task";
import { t } from "../words";
import { chooseFile } from "./opening";

export function TransferSteps({ mode }: { mode: NonNullable<typeof appleMode> }): JSX.Element {
  const { why, steps } = t().transfer[mode];
  return (
    <>
      <p>{why}</p>
      <ol class="steps stack tight">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </>
  );
}

async function isNewlyInstalled(store: Store): Promise<boolean> {
  if (appleMode !== "installed") return false;
  const { games, deleted, isWhole } = await listGames(store);
  return isWhole && games.length + deleted.length === 0;
}

/** Greets a person whose installed app has no games yet. */
export function TransferPrompt(): JSX.Element | null {
  const app = useApp();
  const [isClosed, setClosed] = useState(false);
  if (!useTask(() => isNewlyInstalled(app.store), []).value || isClosed) return null;
  const close = (): void => setClosed(true);
  const importGames = (): void => {
    chooseFile(app, "games");
    close();
  };
  return (
    <Dialog title={t().transfer.installed.title} onClose={close}>
      <TransferSteps mode="installed" />
      <div class="actions">
        <Button label={t().startAfresh} onClick={close} />
        <Button kind="primary" icon="open" label={t().import} onClick={importGames} />
      </div>
    </Dialog>
  );
}
