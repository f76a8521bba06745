import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { randomSeed, Sitting } from "../library";
import { href } from "../route";
import { useApp } from "../state";
import { CHOICES } from "../store/settings";
import { Choice, Fault, Field } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { messageOf } from "../ui/notices";
import { t } from "../words";

const SIZES = ["3x3", "4x4", "5x5", "6x6", "8x8"];

export function NewGame({ onClose }: { onClose(): void }): JSX.Element {
  const { current, settings } = useApp();
  const { size, rules, odds, target } = settings.value;
  const [form, setForm] = useState({ size, rules, odds, target, seed: "" });
  const [error, setError] = useState("");
  const bind = (name: Exclude<keyof typeof form, "rules">) => ({
    value: form[name],
    onChange: (value: string): void => setForm({ ...form, [name]: value }),
  });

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
          options={SIZES.map((size) => [size, size.replace("x", "×")])}
          {...bind("size")}
        />
        <Choice
          label={t().rules}
          value={form.rules}
          options={CHOICES.rules.map((rules) => [rules, t().rulesNames[rules]])}
          onChange={(rules) => setForm({ ...form, rules, odds: "" })}
        />
        <p class="faint small">{t().rulesNote[form.rules]}</p>
        <details open={odds !== "" || target !== "2048" || !SIZES.includes(size)}>
          <summary>{t().moreOptions}</summary>
          <div class="fields">
            <Field label={t().anySize} {...bind("size")} />
            <Field label={t().target} isNumeric {...bind("target")} />
            <Field label={t().odds} placeholder={t().asRules} {...bind("odds")} />
            <Field label={t().seed} isNumeric placeholder={t().random} {...bind("seed")} />
          </div>
        </details>
        {error && <Fault>{error}</Fault>}
        <button type="submit" class="button primary">
          {t().start}
        </button>
      </form>
      <p class="faint small">
        {t().gameWillBeKept} <a href={href("scores")}>{t().otherGames}</a>
      </p>
    </Dialog>
  );
}
