/** The parts that screens are made of: buttons, choices, fields and cards. */

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { href } from "../route";
import { t } from "../words";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  label: string;
  onClick(): unknown;
  icon?: IconName;
  kind?: "primary" | "square" | "stacked" | "link";
  /** Disables the button, but lets it keep the focus, which `disabled` would not. */
  isOff?: boolean;
  /** For a button that turns something on and off. */
  isPressed?: boolean;
  /** What a screen reader says, where the label is too short to stand alone. It includes the label. */
  spoken?: string;
}

export function Button({ label, onClick, icon, kind, isOff, isPressed, spoken }: ButtonProps): JSX.Element {
  const isBare = kind === "square";
  return (
    <button
      type="button"
      class={kind === "link" ? kind : `button ${kind ?? ""}`}
      title={isBare ? label : spoken}
      aria-label={spoken}
      aria-disabled={isOff || undefined}
      aria-pressed={isPressed}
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

export function SettingsLink(): JSX.Element {
  return (
    <a class="button square bare" href={href("settings")} title={t().screens.settings} draggable={false}>
      <Icon name="settings" />
      <span class="unseen">{t().screens.settings}</span>
    </a>
  );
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

export interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
}

/** The attributes that both kinds of text field have. */
interface TextAttributes extends Pick<FieldProps, "value" | "placeholder"> {
  onInput(event: { currentTarget: { value: string } }): void;
  autocapitalize: "off";
  spellcheck: false;
}

function typing({ value, placeholder, onChange }: FieldProps): TextAttributes {
  const onInput = (event: { currentTarget: { value: string } }): void => onChange(event.currentTarget.value);
  return { value, placeholder, onInput, autocapitalize: "off", spellcheck: false };
}

export function Field({ isNumeric, ...field }: FieldProps & { isNumeric?: boolean }): JSX.Element {
  return (
    <label class="field">
      <span>{field.label}</span>
      <input inputMode={isNumeric ? "numeric" : "text"} autocomplete="off" {...typing(field)} />
    </label>
  );
}

export function Select({ label, value, onChange, options }: ChoiceProps<string>): JSX.Element {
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

export function TextArea(field: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{field.label}</span>
      <textarea rows={6} wrap="off" {...typing(field)} />
    </label>
  );
}

/** An error, which a screen reader speaks at once. */
export function Fault({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="fault" role="alert">
      {children}
    </p>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
