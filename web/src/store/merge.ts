/**
 * Where the games of another browser go among those that are here. A game is known by its start and
 * its moves, since its ID changes when two devices play it on in different ways.
 */

import type { DatedGame } from "./database";
import { holds } from "./lineage";
import type { StoredGame } from "./reading";
import { newSlot, type Slot } from "./saving";

export interface Arrival {
  id: string;
  game: DatedGame;
}

export interface Place {
  arrival: Arrival;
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
    const kin = (families.get(familyOf(arrival)) ?? []).toSorted(
      (a, b) => isOwn(b) - isOwn(a) || b.game.history.length - a.game.history.length,
    );
    const later = kin.find((stored) => !stored.game.deletedAt && supersedes(stored.game, game));
    if (later) return { arrival, slot: later.slot, isKnown: true };
    const earlier = kin.find((stored) => !replaced.has(stored) && supersedes(game, stored.game));
    if (earlier) replaced.add(earlier);
    const slot = earlier?.slot ?? newSlot(takenIds.has(id) ? undefined : id);
    takenIds.add(slot.id);
    return { arrival, slot, isKnown: false };
  };

  // A game has the first claim to the place of its own earlier version.
  const goesOn = ({ id, game }: Arrival): number => {
    const own = byId.get(id);
    return Number(own !== undefined && supersedes(game, own.game));
  };
  return arrivals.toSorted((a, b) => goesOn(b) - goesOn(a)).map(place);
}

function familyOf({ game }: { game: DatedGame }): string {
  return `${game.startedAt} ${JSON.stringify(game.origin)}`;
}

/** Of two versions that hold each other, the one that was changed last says where the game stands. */
function supersedes(later: DatedGame, earlier: DatedGame): boolean {
  return holds(later, earlier) && (!holds(earlier, later) || later.playedAt >= earlier.playedAt);
}
