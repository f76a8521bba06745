import { type Origin, Sitting } from "../library";
import { DEFAULTS, type Settings, settings } from "../store/settings";

export function randomSeed(): string {
  return `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}

export function originFor({ size, rules, odds, target }: Settings): Origin {
  return { size, rules, odds, target, seed: randomSeed(), start: null };
}

/** A new game as the settings have it, or the standard one if they allow none. */
export function usualSitting(): Sitting {
  try {
    return Sitting.start(originFor(settings.value));
  } catch {
    return Sitting.start(originFor(DEFAULTS));
  }
}
