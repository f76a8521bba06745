import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: string;
  onClick(): unknown;
  icon?: IconName;
  kind?: "primary" | "tool" | "square" | "link";
  /** Disables the button, but lets it keep the focus, which `disabled` would not. */
  isOff?: boolean;
}

export function Button({ label, onClick, icon, kind, isOff }: Props): JSX.Element {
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

export function IconButton(props: Omit<Props, "kind"> & { icon: IconName }): JSX.Element {
  return <Button {...props} kind="square" />;
}
