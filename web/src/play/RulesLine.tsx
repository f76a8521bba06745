import type { JSX } from "preact";
import { randomSeed, Sitting } from "../library";
import { useApp } from "../state";
import { Button } from "../ui/Button";
import { percent, t } from "../words";
import { rulesName } from "../words/games";
import type { Snapshot } from "./game";

interface Props {
  shown: Snapshot;
  onChange(): void;
  confirm(title: string, run: () => void): unknown;
}

/** Names the game's rules, and offers the original ones. */
export function RulesLine({ shown: { game, facts }, onChange, confirm }: Props): JSX.Element {
  const { current, settings } = useApp();
  const isOriginal = game.origin.rules === "classic" && facts.hasUsualOdds;
  const useOriginal = (): void => {
    const original = { rules: "classic", odds: "" } as const;
    settings.change(original);
    current.start(Sitting.start({ ...game.origin, ...original, seed: randomSeed(), start: null }));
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
