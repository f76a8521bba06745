import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Sitting } from "../library";
import { seedLink } from "../links";
import { href } from "../route";
import { listGames } from "../store/games";
import { CHOICES, changeSettings, type Settings, settings } from "../store/settings";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { messageOf } from "../ui/notices";
import { copyLink } from "../ui/share";
import { useTask } from "../ui/useTask";
import { t } from "../words";
import { start, startDaily, today } from "./current";
import { dailyRecord } from "./Daily";
import { ShareDaily } from "./Ending";
import { hand, type Shown } from "./game";
import { randomSeed } from "./usual";

const SIDES = [3, 4, 5, 6, 8];

/** The terms of the game in hand; the daily game's are no choice of the player's. */
function likeThis({ game: { origin }, facts }: Shown): Pick<Settings, "size" | "rules" | "odds" | "target"> {
  if (facts.daily) return settings.value;
  const rules = origin.rules === "classic" ? "classic" : "thirds";
  return { ...origin, rules, odds: facts.hasUsualOdds ? "" : origin.odds };
}

export function NewGame({ onClose }: { onClose(): void }): JSX.Element {
  const shown = hand().shown.value;
  const { size, rules, odds, target } = likeThis(shown);
  const [form, setForm] = useState({ size, rules, odds, target, seed: "" });
  const [error, setError] = useState("");
  const set = (change: Partial<Settings & { seed: string }>): void => setForm({ ...form, ...change });

  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      const { seed, ...usual } = form;
      const sitting = Sitting.start({ ...usual, seed: seed.trim() || randomSeed(), start: null });
      changeSettings({ ...usual, size: sitting.save().origin.size });
      start(sitting);
      onClose();
    } catch (error) {
      setError(`${t().cannotStartGame}: ${messageOf(error)}`);
    }
  };

  return (
    <Dialog title={t().newGame} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Choice
          label={t().size}
          value={form.size}
          options={SIDES.map((side) => [`${side}x${side}`, `${side}×${side}`])}
          onChange={(size) => set({ size })}
        />
        <Choice
          label={t().rules}
          value={form.rules}
          options={CHOICES.rules.map((rules) => [rules, t().rulesNames[rules]])}
          onChange={(rules) => set({ rules, odds: "" })}
        />
        <p class="faint small">{t().rulesTold[form.rules]}</p>
        <details open={odds !== "" || target !== "2048" || !SIDES.some((side) => size === `${side}x${side}`)}>
          <summary>{t().moreOptions}</summary>
          <div class="fields">
            <Field label={t().anySize} value={form.size} onChange={(size) => set({ size })} />
            <Field label={t().target} isNumeric value={form.target} onChange={(target) => set({ target })} />
            <Field
              label={t().odds}
              placeholder={t().asRules}
              value={form.odds}
              onChange={(odds) => set({ odds })}
            />
            <Field
              label={t().seed}
              isNumeric
              placeholder={t().random}
              value={form.seed}
              onChange={(seed) => set({ seed })}
            />
          </div>
        </details>
        {error && (
          <p class="fault" role="alert">
            {error}
          </p>
        )}
        <button type="submit" class="button primary">
          {t().start}
        </button>
      </form>
      <Daily onClose={onClose} />
      <section class="aside">
        <p class="faint small">{t().thisGame(shown.game.origin.seed)}</p>
        <div class="actions">
          <Button
            icon="share"
            label={t().copySeedLink}
            onClick={() => copyLink(seedLink(shown.game.origin)).then(onClose)}
          />
          <ShareDaily shown={shown} onShared={onClose} />
          <a class="button" href={href("scores")}>
            {t().otherGames}
          </a>
        </div>
      </section>
    </Dialog>
  );
}

function Daily({ onClose }: { onClose(): void }): JSX.Element {
  const date = today();
  const record = useTask(async () => dailyRecord((await listGames()).games, date), [date]).value;
  const latest = record?.tries[0];
  const play = (): Promise<void> => startDaily(date, latest?.tally.over).then(onClose);
  return (
    <section class="aside">
      <Button
        icon="calendar"
        label={!latest ? t().playDaily : latest.tally.over ? t().retryDaily : t().resumeDaily}
        onClick={play}
      />
      <p class="faint small">
        {t().dailyTold} {record && record.streak > 0 && t().streak(record.streak)}
      </p>
    </section>
  );
}
