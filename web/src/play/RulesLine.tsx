import type { JSX } from "preact";
import { Sitting } from "../library";
import { changeSettings } from "../store/settings";
import { Button } from "../ui/Button";
import { percent, t } from "../words";
import { rulesName } from "../words/games";
import { start } from "./current";
import type { Shown } from "./game";
import { randomSeed } from "./usual";

interface Props {
  shown: Shown;
  onChange(): void;
  confirm(title: string, run: () => void): unknown;
}

/** Which rules are on, and one step to the original's. */
export function RulesLine({ shown: { game, facts }, onChange, confirm }: Props): JSX.Element {
  const isOriginal = game.origin.rules === "classic" && facts.hasUsualOdds;
  const useOriginal = (): void => {
    const original = { rules: "classic", odds: "" } as const;
    changeSettings(original);
    start(Sitting.start({ ...game.origin, ...original, seed: randomSeed(), start: null }));
  };
  return (
    <div class="rules-line">
      <p>
        <strong>{facts.daily ? t().dailyOf(facts.daily) : rulesName(game.origin, facts)}</strong>
        <span>{t().foursAre(percent(facts.chanceOfFour))}</span>
      </p>
      {isOriginal ? (
        <Button kind="link" label={t().change} onClick={onChange} />
      ) : (
        <Button kind="link" label={t().useOriginal} onClick={() => confirm(t().useOriginal, useOriginal)} />
      )}
    </div>
  );
}
