import type { JSX } from "preact";
import { exportEverything } from "./files/saving";
import { trouble } from "./store/store";
import { IconButton } from "./ui/Button";
import { announcement, notice } from "./ui/notices";
import { t } from "./words";

export function SavingBanner(): JSX.Element {
  const cause = trouble.value;
  return (
    <div role="alert" class="banner-slot">
      {cause && (
        <p class="banner">
          <span>{t().trouble[cause]}</span>
          <button type="button" class="link" onClick={exportEverything}>
            {t().export}
          </button>
        </p>
      )}
    </div>
  );
}

export function Toast(): JSX.Element {
  const shown = notice.value;
  const close = (): void => {
    notice.value = null;
  };
  const act = (): void => {
    close();
    shown?.action?.run();
  };
  return (
    <div role="status" class="toast-slot">
      {shown && (
        <div class={shown.isError ? "toast error" : "toast"}>
          <p>{shown.text}</p>
          {shown.action && (
            <button type="button" class="link" onClick={act}>
              {shown.action.label}
            </button>
          )}
          <IconButton icon="close" label={t().close} onClick={close} />
        </div>
      )}
    </div>
  );
}

export function Announcer(): JSX.Element {
  const { text, count } = announcement.value;
  // A new node each time, so that the same words are spoken again.
  return (
    <div aria-live="polite" class="unseen announcer">
      <p key={count}>{text}</p>
    </div>
  );
}
