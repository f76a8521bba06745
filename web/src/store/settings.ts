/** Settings are in local storage, which can be read before anything is drawn. */

import { signal } from "@preact/signals";

const KEY = "tilt2048 settings";
const VERSION = 1;

export const CHOICES = {
  theme: ["auto", "light", "dark", "colourblind"],
  language: ["auto", "en", "ko"],
  speed: ["auto", "slow", "normal", "fast", "off"],
  arrows: ["hidden", "shown"],
  rules: ["thirds", "classic"],
} as const;

type Chosen = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** `size`, `rules`, `odds` and `target` are for new games. */
export interface Settings extends Chosen {
  size: string;
  odds: string;
  target: string;
}

export const DEFAULTS: Settings = {
  theme: "auto",
  language: "auto",
  speed: "auto",
  arrows: "hidden",
  rules: "thirds",
  size: "4x4",
  odds: "",
  target: "2048",
};

/** Those of its fields that are settings with a possible value. */
function validSettings(stored: unknown): Partial<Settings> {
  const choices: Partial<Record<string, readonly string[]>> = CHOICES;
  const isValid = ([name, value]: [string, unknown]): boolean =>
    Object.hasOwn(DEFAULTS, name) && typeof value === "string" && (choices[name]?.includes(value) ?? true);
  return Object.fromEntries(Object.entries(stored ?? {}).filter(isValid));
}

function stored(): object {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export const settings = signal<Settings>({ ...DEFAULTS, ...validSettings(stored()) });
export const settingsAreSaved = signal(true);

addEventListener("storage", (event) => {
  if (event.key === KEY) settings.value = { ...DEFAULTS, ...validSettings(stored()) };
});

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  try {
    // What a newer release stored beside these is kept.
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...stored(), ...change }));
    settingsAreSaved.value = true;
  } catch {
    settingsAreSaved.value = false;
  }
}

/** Takes those of another browser's settings that were never chosen in this one. */
export function adoptSettings(others: unknown): void {
  changeSettings({ ...validSettings(others), ...validSettings(stored()) });
}
