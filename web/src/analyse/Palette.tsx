import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { tileColour, tileText } from "../board/Tiles";
import { blurAfterTap } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { t } from "../words";

const TILES = Array.from({ length: 17 }, (_, index) => 2 << index);

interface Props {
  /** A tile, 0 to clear a cell, or null to double what is there. */
  brush: number | null;
  onChange(brush: number | null): void;
}

export function Palette({ brush, onChange }: Props): JSX.Element {
  const name = useId();
  const option = (value: number | null, label: string, face: JSX.Element | string): JSX.Element => (
    <label key={label} class={value ? `chip ${tileColour(value)}` : "chip"} title={label}>
      <input
        type="radio"
        name={name}
        aria-label={label}
        checked={brush === value}
        onChange={() => onChange(value)}
      />
      {face}
    </label>
  );
  return (
    <fieldset class="palette">
      <legend class="unseen">{t().whatATapDoes}</legend>
      <div onPointerUp={blurAfterTap}>
        {option(null, t().doubleCell, "×2")}
        {option(0, t().clearCell, <Icon name="close" />)}
        {TILES.map((value) => option(value, `${value}`, tileText(value)))}
      </div>
    </fieldset>
  );
}
