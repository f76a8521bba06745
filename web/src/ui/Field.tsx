import type { JSX } from "preact";

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  isNumeric?: boolean;
}

export function Field({ label, value, onChange, placeholder, isNumeric }: Props): JSX.Element {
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

interface SelectProps extends Pick<Props, "label" | "value" | "onChange"> {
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

export function TextArea({ label, value, onChange, placeholder }: Omit<Props, "isNumeric">): JSX.Element {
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
