import type { JSX } from "preact";
import { chooseFile } from "./files/opening";
import { exportEverything } from "./files/saving";
import { MovingSteps } from "./files/Transfer";
import { appleMode, install, worksOffline } from "./offline";
import { KeyList } from "./play/KeyList";
import { askToPersist, isPersistent } from "./store/persistence";
import { CHOICES, changeSettings, settings, settingsAreSaved } from "./store/settings";
import { Button } from "./ui/Button";
import { Choice } from "./ui/Choice";
import { t } from "./words";

const LOOKS = ["theme", "speed", "arrows", "language"] as const;

export function Settings(): JSX.Element {
  const choice = (name: (typeof LOOKS)[number]): JSX.Element => (
    <Choice
      key={name}
      label={t().settings[name]}
      value={settings.value[name]}
      options={CHOICES[name].map((option) => [option, t().options[option]])}
      onChange={(option) => changeSettings({ [name]: option })}
    />
  );
  return (
    <div class="page">
      <h1>{t().screens.settings}</h1>
      <div class="card">
        {LOOKS.map(choice)}
        {!settingsAreSaved.value && (
          <p class="fault" role="alert">
            {t().settingsNotSaved}
          </p>
        )}
      </div>
      <section class="card">
        <h2>{t().yourData}</h2>
        <p>{t().dataTold}</p>
        <div class="actions">
          <Button icon="download" label={t().exportAll} onClick={exportEverything} />
          <Button icon="open" label={t().import} onClick={() => chooseFile("games")} />
          {install.value && <Button icon="plus" label={t().install} onClick={install.value} />}
        </div>
        <p class="faint small">
          {worksOffline.value ? t().worksOffline : t().notOffline}{" "}
          {isPersistent.value ? t().persistent : t().notPersistent}{" "}
          {!isPersistent.value && <Button kind="link" label={t().askToKeep} onClick={askToPersist} />}
        </p>
      </section>
      {appleMode && (
        <section class="card">
          <h2>{t().moving[appleMode].title}</h2>
          <MovingSteps mode={appleMode} />
        </section>
      )}
      <section class="card">
        <h2>{t().keys}</h2>
        <KeyList />
      </section>
      <p class="faint small">{t().credit}</p>
    </div>
  );
}
