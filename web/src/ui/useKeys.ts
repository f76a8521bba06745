import { useLayoutEffect, useRef } from "preact/hooks";

/** A key is named by its `event.code`, or by its character in lower case. */
type Keys = Partial<Record<string, () => unknown>>;

/** Keyboard shortcuts. They are off while a dialog is open, and for keys that the focused control needs. */
export function useKeys(keys: Keys): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTaken(event)) return;
      const action = latest.current[event.code] ?? latest.current[characterOf(event)];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

function isTaken({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio], [type=range], .pannable")) return key.length > 1;
  if (target.matches("button, a, summary")) return key === "Enter" || key === " ";
  return target.matches("input, textarea, select");
}

/** The letter that a Latin layout types, or else the one in that place on QWERTY. */
function characterOf({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~]$/.test(key);
  return (isLatin || !code.startsWith("Key") ? key : code.slice(3)).toLowerCase();
}
