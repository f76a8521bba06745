/** Settings are in local storage, which can be read before anything is drawn. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { LanguageCode } from "../library";

const KEY = "tilt2048 settings";
const VERSION = 3;

export const CHOICES = {
  theme: ["auto", "light", "dark", "colourblind"],
  language: ["auto", "en", "ko"],
  speed: ["auto", "slow", "normal", "fast", "off"],
  arrows: ["hidden", "shown"],
  view: ["person", "engine"],
  coach: ["off", "live"],
  rules: ["classic", "thirds"],
} as const;

type Chosen = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** `size`, `rules`, `odds` and `target` are for new games. */
export interface Settings extends Chosen {
  size: string;
  odds: string;
  target: string;
  /** Each lesson that is done has a field of its own, so that an import adds to them. */
  [lesson: `lesson ${string}`]: string | undefined;
}

export const DEFAULTS: Settings = {
  theme: "auto",
  language: "auto",
  speed: "auto",
  arrows: "hidden",
  view: "person",
  coach: "off",
  rules: "classic",
  size: "4x4",
  odds: "",
  target: "2048",
};

/** Leaves out every field that is not a setting, or has an impossible value. */
function validSettings(stored: unknown): Partial<Settings> {
  const choices: Partial<Record<string, readonly string[]>> = CHOICES;
  const isValid = ([name, value]: [string, unknown]): boolean =>
    (Object.hasOwn(DEFAULTS, name) || name.startsWith("lesson ")) &&
    typeof value === "string" &&
    (choices[name]?.includes(value) ?? true);
  return Object.fromEntries(Object.entries(stored ?? {}).filter(isValid));
}

/** The settings chosen here, which override the `imported` ones. A newer release may add fields. */
type Stored = Partial<Settings> & { version: number; imported?: Partial<Settings> };

function stored(): Stored {
  try {
    const found: Stored = { version: 1, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
    return found.version === 1 ? upgraded(found) : found;
  } catch {
    return { version: 2 };
  }
}

function isDefault([name, value]: [string, unknown]): boolean {
  return DEFAULTS[name as keyof Settings] === value;
}

/** Version 1 stored defaults as if they had been chosen, which kept an import from changing them. */
function upgraded(old: Stored): Stored {
  const fields = Object.entries(old);
  const wasDefault = (field: [string, unknown]): boolean =>
    field[0] === "rules" ? field[1] === "thirds" : isDefault(field);
  return {
    ...Object.fromEntries(fields.filter((field) => !wasDefault(field))),
    version: 2,
    imported: validSettings(Object.fromEntries(fields.filter(wasDefault))),
  };
}

function inForce(layers: Stored): Settings {
  return { ...DEFAULTS, ...validSettings(layers.imported), ...validSettings(layers) };
}

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export class SettingsStore {
  private readonly values = signal(inForce(stored()));
  private readonly prefersDark = media("(prefers-color-scheme: dark)");
  private readonly prefersNoMotion = media("(prefers-reduced-motion: reduce)");
  /** False if the browser refused the latest change. */
  readonly isSaved = signal(true);

  // These three give the choice, or for "auto" what the browser prefers.
  readonly theme = computed(() => {
    if (this.value.theme !== "auto") return this.value.theme;
    return this.prefersDark.value ? "dark" : "light";
  });
  readonly speed = computed(() => {
    if (this.value.speed !== "auto") return this.value.speed;
    return this.prefersNoMotion.value ? "off" : "normal";
  });
  readonly language = computed((): LanguageCode => {
    if (this.value.language !== "auto") return this.value.language;
    const known = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
    return known?.startsWith("ko") ? "ko" : "en";
  });

  constructor() {
    addEventListener("storage", (event) => {
      if (event.key === KEY) this.values.value = inForce(stored());
    });
  }

  get value(): Settings {
    return this.values.value;
  }

  /** Only a value that differs from the one in force counts as chosen. */
  change(change: Partial<Settings>): void {
    const differs = ([name, value]: [string, unknown]): boolean =>
      this.value[name as keyof Settings] !== value;
    this.save({ ...stored(), ...Object.fromEntries(Object.entries(change).filter(differs)) });
    this.values.value = { ...this.value, ...change };
  }

  /** Up to version 2 the default rules were `thirds`. Whoever has played by them keeps them. */
  async upgrade(hasPlayedThirds: () => Promise<boolean>): Promise<void> {
    if (stored().version >= VERSION) return;
    const keepsThirds = await hasPlayedThirds();
    const own = stored();
    const kept = keepsThirds && !(own.rules ?? own.imported?.rules) ? ({ rules: "thirds" } as const) : {};
    this.values.value = { ...this.value, ...kept };
    this.save({ ...own, ...kept, version: VERSION });
  }

  /** Takes those of another browser's settings that were never chosen in this one. */
  import(others: unknown): void {
    const own = stored();
    const chosenThere = Object.entries(validSettings(others)).filter((field) => !isDefault(field));
    const imported = { ...own.imported, ...Object.fromEntries(chosenThere) };
    this.save({ ...own, imported });
    this.values.value = { ...this.value, ...validSettings(imported), ...validSettings(own) };
  }

  private save(layers: Stored): void {
    try {
      localStorage.setItem(KEY, JSON.stringify(layers));
      this.isSaved.value = true;
    } catch {
      this.isSaved.value = false;
    }
  }
}
