/**
 * Decides where each game of a backup goes among the stored ones. Games are matched by their start and
 * their moves, since an ID changes when two devices play a game on in different ways.
 */

import { type DatedGame, newSlot, type Slot } from "./database";
import type { StoredGame } from "./games";
import { canReplace, isFromElsewhere } from "./history";

export interface Incoming {
  id: string;
  game: DatedGame;
}

/** `id` is the game's ID in the backup, and `game` is what the slot is to hold. */
interface Placement extends Incoming {
  slot: Slot;
  /** The game in that slot already has every move of this one, and stays as it is. */
  isKnown: boolean;
}

/** A game that goes on from one that is here takes its place, and any other gets a new one. */
export function merge(incoming: Incoming[], here: StoredGame[]): Placement[] {
  const byStart = new Map<string, StoredGame[]>();
  for (const stored of here) byStart.set(startOf(stored), [...(byStart.get(startOf(stored)) ?? []), stored]);
  const byId = new Map(here.map((stored) => [stored.slot.id, stored]));
  const [takenIds, replaced] = [new Set(byId.keys()), new Set<StoredGame>()];

  const place = (entry: Incoming): Placement => {
    const { id, game } = entry;
    const isOwn = ({ slot }: StoredGame): number => Number(slot.id === id);
    const isDeleted = (stored: StoredGame): number => Number(Boolean(stored.game.deletedAt));
    const versions = (byStart.get(startOf(entry)) ?? []).toSorted(
      (a, b) =>
        isDeleted(a) - isDeleted(b) || isOwn(b) - isOwn(a) || b.game.history.length - a.game.history.length,
    );
    const later = versions.find((stored) => supersedes(stored.game, game));
    // One that was deleted here is restored.
    if (later)
      return { id, ...later, game: { ...later.game, deletedAt: undefined }, isKnown: !later.game.deletedAt };
    const earlier = versions.find((stored) => !replaced.has(stored) && supersedes(game, stored.game));
    if (earlier) replaced.add(earlier);
    const slot = earlier?.slot ?? newSlot(takenIds.has(id) ? undefined : id);
    takenIds.add(slot.id);
    return { id, game, slot, isKnown: false };
  };

  // Games that continue a stored game of the same ID go first, so that no other takes its slot.
  const continuesOwn = ({ id, game }: Incoming): number => {
    const own = byId.get(id);
    return Number(own !== undefined && supersedes(game, own.game));
  };
  return incoming.toSorted((a, b) => continuesOwn(b) - continuesOwn(a)).map(place);
}

/** The time is left out for a game from elsewhere, since each device dates it by when it was opened. */
function startOf({ game }: { game: DatedGame }): string {
  return `${isFromElsewhere(game) || game.startedAt} ${JSON.stringify(game.origin)}`;
}

/** If either version could replace the other, the one that was played last wins. */
function supersedes(later: DatedGame, earlier: DatedGame): boolean {
  return canReplace(later, earlier) && (!canReplace(earlier, later) || later.playedAt >= earlier.playedAt);
}
