/** Buttons, choices and fields. */

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  label: string;
  onClick(): unknown;
  icon?: IconName;
  kind?: "primary" | "tool" | "square" | "link";
  /** Disables the button, but lets it keep the focus, which `disabled` would not. */
  isOff?: boolean;
}

export function Button({ label, onClick, icon, kind, isOff }: ButtonProps): JSX.Element {
  const isBare = kind === "square";
  return (
    <button
      type="button"
      class={kind === "link" ? kind : `button ${kind ?? ""}`}
      title={isBare ? label : undefined}
      aria-disabled={isOff || undefined}
      onClick={() => isOff || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span class={isBare ? "unseen" : undefined}>{label}</span>
    </button>
  );
}

export function IconButton(props: Omit<ButtonProps, "kind"> & { icon: IconName }): JSX.Element {
  return <Button {...props} kind="square" />;
}

interface ChoiceProps<T extends string> {
  label: string;
  value: string;
  options: readonly (readonly [value: T, label: string])[];
  onChange(value: T): void;
  hidesLabel?: boolean;
}

/** Radio buttons, side by side. */
export function Choice<T extends string>(props: ChoiceProps<T>): JSX.Element {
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

interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  isNumeric?: boolean;
}

export function Field({ label, value, onChange, placeholder, isNumeric }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        value={value}
        placeholder={placeholder}
        inputMode={isNumeric ? "numeric" : "text"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface SelectProps extends Pick<FieldProps, "label" | "value" | "onChange"> {
  options: readonly (readonly [value: string, label: string])[];
}

export function Select({ label, value, onChange, options }: SelectProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function TextArea({
  label,
  value,
  onChange,
  placeholder,
}: Omit<FieldProps, "isNumeric">): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <textarea
        rows={6}
        wrap="off"
        value={value}
        placeholder={placeholder}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
