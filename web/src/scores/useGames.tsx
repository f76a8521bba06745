import type { JSX } from "preact";
import { type Games, listGames } from "../store/games";
import { listChanges } from "../store/keeping";
import { type Task, useTask } from "../ui/useTask";
import { Failure } from "../ui/Waiting";
import { t } from "../words";

/** The stored games, listed again when one is deleted, restored or imported. */
export function useGames(): Task<Games> {
  return useTask(listGames, [listChanges.value]);
}

/** A list that is only a part says so. */
export function ListFaults({ listing }: { listing: Task<Games> }): JSX.Element {
  const isPart = listing.value?.isWhole === false;
  return <Failure task={isPart ? { ...listing, error: t().listIsPart } : listing} />;
}
