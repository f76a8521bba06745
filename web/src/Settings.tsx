import type { JSX } from "preact";
import { chooseFile } from "./files/opening";
import { exportEverything } from "./files/saving";
import { TransferSteps } from "./files/Transfer";
import { appleMode } from "./offline";
import { KeyList } from "./play/KeyList";
import { useApp } from "./state";
import { CHOICES } from "./store/settings";
import { Button, Card, Choice, Fault } from "./ui/controls";
import { t } from "./words";

const SHOWN_SETTINGS = ["theme", "speed", "arrows", "view", "language"] as const;

export function Settings(): JSX.Element {
  const app = useApp();
  const { settings, store, offline } = app;
  const [install, update, isPersistent] = [
    offline.install.value,
    offline.update.value,
    store.isPersistent.value,
  ];
  const choice = (name: (typeof SHOWN_SETTINGS)[number]) => (
    <Choice
      key={name}
      label={t().settings[name]}
      value={settings.value[name]}
      options={CHOICES[name].map((option) => [option, t().options[option]])}
      onChange={(option) => settings.change({ [name]: option })}
    />
  );
  return (
    <div class="page">
      <h1>{t().screens.settings}</h1>
      {update && (
        <div class="card">
          <p>{t().updateReady}</p>
          <Button kind="primary" label={t().update} onClick={update} />
        </div>
      )}
      <div class="card">
        {SHOWN_SETTINGS.map(choice)}
        {!settings.isSaved.value && <Fault>{t().settingsNotSaved}</Fault>}
      </div>
      <Card title={t().yourData}>
        <p>{t().dataNote}</p>
        <div class="actions">
          <Button icon="download" label={t().exportAll} onClick={() => exportEverything(app)} />
          <Button icon="open" label={t().import} onClick={() => chooseFile(app, "games")} />
          {install && <Button icon="plus" label={t().install} onClick={install} />}
        </div>
        <p class="faint small">
          {offline.isReady.value ? t().worksOffline : t().notOffline}{" "}
          {isPersistent ? t().persistent : t().notPersistent}{" "}
          {!isPersistent && <Button kind="link" label={t().askToKeep} onClick={() => store.askToPersist()} />}
        </p>
      </Card>
      {appleMode && (
        <Card title={t().transfer[appleMode].title}>
          <TransferSteps mode={appleMode} />
        </Card>
      )}
      <Card title={t().keys}>
        <KeyList />
      </Card>
      <p class="faint small">{t().credit}</p>
    </div>
  );
}
