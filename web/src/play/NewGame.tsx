import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { randomSeed, Sitting } from "../library";
import { seedLink } from "../links";
import { href } from "../route";
import { useApp } from "../state";
import { CHOICES, type Settings } from "../store/settings";
import { Button, Choice, Field } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { messageOf } from "../ui/notices";
import { t } from "../words";
import { PlayDaily, ShareDaily } from "./Daily";
import type { Snapshot } from "./game";

const SIDES = [3, 4, 5, 6, 8];

/** The form starts like the current game, unless that is a daily game, whose rules nobody chose. */
function initialForm(
  { game: { origin }, facts }: Snapshot,
  settings: Settings,
): Pick<Settings, "size" | "rules" | "odds" | "target"> {
  if (facts.daily) return settings;
  const rules = origin.rules === "classic" ? "classic" : "thirds";
  return { ...origin, rules, odds: facts.hasUsualOdds ? "" : origin.odds };
}

export function NewGame({ onClose }: { onClose(): void }): JSX.Element {
  const { current, settings, sharing } = useApp();
  const shown = current.game.shown.value;
  const { size, rules, odds, target } = initialForm(shown, settings.value);
  const [form, setForm] = useState({ size, rules, odds, target, seed: "" });
  const [error, setError] = useState("");
  const set = (change: Partial<Settings & { seed: string }>): void => setForm({ ...form, ...change });

  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      const { seed, ...chosen } = form;
      const sitting = Sitting.start({ ...chosen, seed: seed.trim() || randomSeed(), start: null });
      settings.change({ ...chosen, size: sitting.save().origin.size });
      current.start(sitting);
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
        <p class="faint small">{t().rulesNote[form.rules]}</p>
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
      <PlayDaily onClose={onClose} />
      <section class="aside">
        <p class="faint small">{t().thisGame(shown.game.origin.seed)}</p>
        <div class="actions">
          <Button
            icon="share"
            label={t().copySeedLink}
            onClick={() => sharing.copyLink(seedLink(shown.game.origin)).then(onClose)}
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
