import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tileColours, tileText } from "../board/Board";
import { href } from "../route";
import { useApp } from "../state";
import { type Games, type ListedGame, listGames, setDeleted } from "../store/games";
import { Button, IconButton } from "../ui/controls";
import { Failure, type Task, useTask } from "../ui/task";
import { formatDate, formatNumber, setupName, t, tallyNotes } from "../words";

const AT_FIRST = 5;
const MORE = 50;

interface Props {
  games: ListedGame[];
  /** Whether the games are one ranking, the best first. */
  isRanked?: boolean;
}

/** A game from elsewhere is resumed under Analyse, which needs a set board. So a seeded one cannot be. */
export function canResume({ origin, tally, facts }: ListedGame): boolean {
  return !tally.over && (!facts.isFromElsewhere || origin.start !== null);
}

/** A list of games. Each opens its review, and can be resumed, deleted or restored. */
export function GameList({ games, isRanked }: Props): JSX.Element {
  const { current, analysis, router, store } = useApp();
  const [count, setCount] = useState(isRanked ? 2 * AT_FIRST : AT_FIRST);
  if (games.length === 0) return <p class="faint">{t().noGamesYet}</p>;
  const resume = async ({ id, facts }: ListedGame): Promise<void> => {
    if (!facts.isFromElsewhere) return current.resume(id);
    await analysis.follow(id);
    router.go(href("analyse"));
  };
  const row = (game: ListedGame, index: number) => {
    const { id, origin, tally, facts, playedAt } = game;
    const notes = [
      formatDate(playedAt),
      facts.daily ? t().daily : !isRanked && setupName(origin, facts),
      ...tallyNotes(tally),
    ];
    return (
      <li key={id}>
        <a class="row" href={href("review", { game: id })}>
          {isRanked && <span class="rank">{index + 1}</span>}
          <span class="chip" style={tileColours(tally.maxTile)}>
            {tileText(tally.maxTile)}
          </span>
          <div class="grow">
            <strong>{t().points(formatNumber(tally.score))}</strong>
            <p class="faint small">{notes.filter(Boolean).join(" · ")}</p>
          </div>
        </a>
        {game.deletedAt ? (
          <Button kind="link" label={t().restore} onClick={() => setDeleted(store, id, false)} />
        ) : (
          <>
            {canResume(game) && <Button kind="link" label={t().resume} onClick={() => resume(game)} />}
            <IconButton icon="bin" label={t().deleteGame} onClick={() => current.deleteGame(id)} />
          </>
        )}
      </li>
    );
  };
  return (
    <>
      <ol class="rows">{games.slice(0, count).map(row)}</ol>
      {games.length > count && (
        <Button kind="link" label={t().showMore} onClick={() => setCount(count + MORE)} />
      )}
    </>
  );
}

/** The stored games, listed again when one is deleted, restored or imported. */
export function useGames(list = listGames): Task<Games> {
  const { store } = useApp();
  return useTask(() => list(store), [store.listChanges.value]);
}

/** Says so if the games could not be listed, or only some of them. */
export function ListFaults({ listing }: { listing: Task<Games> }): JSX.Element {
  const isPart = listing.value?.isWhole === false;
  return <Failure task={isPart ? { ...listing, error: t().listIsPart } : listing} />;
}
