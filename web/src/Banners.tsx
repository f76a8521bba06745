/** What is shown over any screen. */

import type { JSX } from "preact";
import { exportEverything } from "./files/saving";
import { useApp } from "./state";
import { Button, IconButton } from "./ui/controls";
import { Dialog } from "./ui/Dialog";
import { t } from "./words";

export function SavingBanner(): JSX.Element {
  const app = useApp();
  const cause = app.store.saveError.value;
  return (
    <div role="alert" class="banner-slot">
      {cause && (
        <p class="banner">
          <span>{t().saveErrors[cause]}</span>
          <Button kind="link" label={t().export} onClick={() => exportEverything(app)} />
        </p>
      )}
    </div>
  );
}

export function Toast(): JSX.Element {
  const { notices } = useApp();
  const shown = notices.shown.value;
  const close = (): void => notices.close();
  const act = (): void => {
    close();
    shown?.action?.run();
  };
  return (
    <div class="toast-slot">
      {shown && (
        <section class={shown.isError ? "toast error" : "toast"} aria-label={t().message}>
          <p>{shown.text}</p>
          {shown.action && <Button kind="link" label={shown.action.label} onClick={act} />}
          <IconButton icon="close" label={t().close} onClick={close} />
        </section>
      )}
    </div>
  );
}

export function Announcer(): JSX.Element {
  const { announcement, shown } = useApp().notices;
  const { text, count } = announcement.value;
  // A new node each time, so that the same words are spoken again.
  return (
    <>
      <div aria-live="polite" class="unseen announcer">
        <p key={count}>{text}</p>
      </div>
      {/* The toast moves between screens, and a live region must stay in place to be heard. */}
      <p role="status" class="unseen">
        {shown.value?.text}
      </p>
    </>
  );
}

export function CopyDialog(): JSX.Element | null {
  const { uncopied } = useApp().notices;
  if (uncopied.value === null) return null;
  const close = (): void => {
    uncopied.value = null;
  };
  return (
    <Dialog title={t().copyThis} onClose={close}>
      <textarea
        readOnly
        rows={6}
        aria-label={t().copyThis}
        value={uncopied.value}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Dialog>
  );
}
