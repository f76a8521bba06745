import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<T extends string> {
  label: string;
  value: string;
  options: readonly (readonly [value: T, label: string])[];
  onChange(value: T): void;
  hidesLabel?: boolean;
}

/** Radio buttons, side by side. */
export function Choice<T extends string>(props: Props<T>): JSX.Element {
  const { label, value, options, onChange, hidesLabel } = props;
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hidesLabel ? "unseen" : undefined}>{label}</legend>
      <div onPointerUp={blurAfterTap}>
        {options.map(([option, text]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A radio button that kept the focus would take the arrow keys from the board. */
export function blurAfterTap(): void {
  setTimeout(() => document.querySelector<HTMLElement>(".stage [type=radio]:focus")?.blur());
}
