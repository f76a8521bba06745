/** Settings are in local storage, which can be read before anything is drawn. */

import { signal } from "@preact/signals";

const KEY = "tilt2048 settings";
const VERSION = 2;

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

/** What was chosen here, and under it what imports have brought. A newer release may add fields. */
type Stored = Partial<Settings> & { version: number; imported?: Partial<Settings> };

function stored(): Stored {
  try {
    const found: Stored = { version: 1, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
    return found.version === 1 ? upgraded(found) : found;
  } catch {
    return { version: VERSION };
  }
}

function isDefault([name, value]: [string, unknown]): boolean {
  return DEFAULTS[name as keyof Settings] === value;
}

/** Version 1 stored defaults as if they had been chosen, which kept an import from changing them. */
function upgraded(old: Stored): Stored {
  const fields = Object.entries(old);
  return {
    ...Object.fromEntries(fields.filter((field) => !isDefault(field))),
    version: VERSION,
    imported: Object.fromEntries(fields.filter(isDefault)),
  };
}

function inForce(layers: Stored): Settings {
  return { ...DEFAULTS, ...validSettings(layers.imported), ...validSettings(layers) };
}

export const settings = signal(inForce(stored()));
export const settingsAreSaved = signal(true);

addEventListener("storage", (event) => {
  if (event.key === KEY) settings.value = inForce(stored());
});

function store(layers: Stored): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(layers));
    settingsAreSaved.value = true;
  } catch {
    settingsAreSaved.value = false;
  }
}

/** Only a value that differs from the one in force counts as chosen. */
export function changeSettings(change: Partial<Settings>): void {
  const differs = ([name, value]: [string, string]): boolean =>
    settings.value[name as keyof Settings] !== value;
  store({ ...stored(), ...Object.fromEntries(Object.entries(change).filter(differs)) });
  settings.value = { ...settings.value, ...change };
}

/** Takes those of another browser's settings that were never chosen in this one. */
export function adoptSettings(others: unknown): void {
  const own = stored();
  const chosenThere = Object.entries(validSettings(others)).filter((field) => !isDefault(field));
  const imported = { ...own.imported, ...Object.fromEntries(chosenThere) };
  store({ ...own, imported });
  settings.value = { ...settings.value, ...validSettings(imported), ...validSettings(own) };
}
