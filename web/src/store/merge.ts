/**
 * Where the games of another browser go among those that are here. A game is known by its start and
 * its moves, since its ID changes when two devices play it on in different ways.
 */

import type { DatedGame } from "./database";
import type { StoredGame } from "./games";
import { holds, isFromElsewhere } from "./history";
import { newSlot, type Slot } from "./store";

export interface Arrival {
  id: string;
  game: DatedGame;
}

/** The `id` is the arrival's, and the `game` is what the slot is to hold. */
export interface Place extends Arrival {
  slot: Slot;
  /** The game in that slot holds all of this one, and stays. */
  isKnown: boolean;
}

/** A game that goes on from one that is here takes its place, and any other gets a new one. */
export function merge(arrivals: Arrival[], here: StoredGame[]): Place[] {
  const families = new Map<string, StoredGame[]>();
  for (const stored of here)
    families.set(familyOf(stored), [...(families.get(familyOf(stored)) ?? []), stored]);
  const byId = new Map(here.map((stored) => [stored.slot.id, stored]));
  const [takenIds, replaced] = [new Set(byId.keys()), new Set<StoredGame>()];

  const place = (arrival: Arrival): Place => {
    const { id, game } = arrival;
    const isOwn = ({ slot }: StoredGame): number => Number(slot.id === id);
    const isDeleted = (stored: StoredGame): number => Number(Boolean(stored.game.deletedAt));
    const kin = (families.get(familyOf(arrival)) ?? []).toSorted(
      (a, b) =>
        isDeleted(a) - isDeleted(b) || isOwn(b) - isOwn(a) || b.game.history.length - a.game.history.length,
    );
    const later = kin.find((stored) => supersedes(stored.game, game));
    // One that was deleted here is restored.
    if (later)
      return { id, ...later, game: { ...later.game, deletedAt: undefined }, isKnown: !later.game.deletedAt };
    const earlier = kin.find((stored) => !replaced.has(stored) && supersedes(game, stored.game));
    if (earlier) replaced.add(earlier);
    const slot = earlier?.slot ?? newSlot(takenIds.has(id) ? undefined : id);
    takenIds.add(slot.id);
    return { id, game, slot, isKnown: false };
  };

  // A game has the first claim to the place of its own earlier version.
  const goesOn = ({ id, game }: Arrival): number => {
    const own = byId.get(id);
    return Number(own !== undefined && supersedes(game, own.game));
  };
  return arrivals.toSorted((a, b) => goesOn(b) - goesOn(a)).map(place);
}

/** A game from elsewhere began here when it was opened, which is another time on each device. */
function familyOf({ game }: { game: DatedGame }): string {
  return `${isFromElsewhere(game) || game.startedAt} ${JSON.stringify(game.origin)}`;
}

/** Of two versions that hold each other, the one that was changed last says where the game stands. */
function supersedes(later: DatedGame, earlier: DatedGame): boolean {
  return holds(later, earlier) && (!holds(earlier, later) || later.playedAt >= earlier.playedAt);
}
