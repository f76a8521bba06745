/** The ways in which another game comes into the hand. */

import { dailyAt, dailyOrigin, Sitting } from "../library";
import { originOf } from "../links";
import { go, href, route } from "../route";
import { listGames, loadGame } from "../store/games";
import { setDeleted } from "../store/keeping";
import { notify, showError } from "../ui/notices";
import { t } from "../words";
import { Hand, hand, takeUp } from "./game";
import { randomSeed, usualSitting } from "./usual";

export function start(sitting: Sitting): void {
  change(new Hand(sitting));
}

function change(next: Hand): void {
  const last = hand();
  const { tally } = last.sitting.save();
  takeUp(next);
  if (hand() !== last && last.hasBegun && !tally.over) {
    notify({ text: t().gameKept, action: { label: t().backToIt, run: () => resume(last.slot.id) } });
  }
  if (route.peek().screen !== "play") go(href("play"));
}

export async function resume(id: string): Promise<void> {
  try {
    const stored = await loadGame(id);
    if (!stored) throw new Error(t().noSuchGame);
    change(id === hand().slot.id ? hand() : Hand.resume(stored));
  } catch (error) {
    showError(t().gameDamaged, error);
  }
}

export async function deleteGame(id: string): Promise<void> {
  const wasInHand = id === hand().slot.id;
  if (wasInHand) takeUp(new Hand(usualSitting()));
  await setDeleted(id, true);
  const restore = async (): Promise<void> => {
    await setDeleted(id, false);
    const stored = wasInHand && !hand().hasBegun && (await loadGame(id));
    if (stored) takeUp(Hand.resume(stored));
  };
  notify({ text: t().gameDeleted, action: { label: t().undo, run: restore } });
}

/** Takes up the game that another browser had in hand, unless this one's was played since. */
export async function resumeImported(id: string): Promise<boolean> {
  const [stored, own] = [await loadGame(id), hand().stored.game];
  if (!stored || stored.game.tally.over) return false;
  const isOwnLater = hand().hasBegun && !own.tally.over && own.playedAt >= stored.game.playedAt;
  if (!isOwnLater) takeUp(Hand.resume(stored));
  return !isOwnLater;
}

export function today(): string {
  return dailyAt(Date.now() / 1000) ?? "";
}

/** Resumes the latest try at it, if there is one and `isAnotherTry` is not set. */
export async function startDaily(date: string, isAnotherTry = false): Promise<void> {
  const sitting = Sitting.start(dailyOrigin(date));
  const { seed } = sitting.save().origin;
  const tried = (await listGames()).games.find((game) => game.facts.daily && game.origin.seed === seed);
  return tried && !isAnotherTry ? resume(tried.id) : start(sitting);
}

export async function startFromLink(query: URLSearchParams): Promise<void> {
  const date = query.get("daily");
  if (date !== null) return startDaily(date || today());
  const sitting = Sitting.start(originOf(query, randomSeed()));
  const [asked, { origin, tally }] = [sitting.save().origin, hand().sitting.save()];
  // To follow a link again is to go back to its game.
  if (tally.over || JSON.stringify(asked) !== JSON.stringify(origin)) start(sitting);
}
