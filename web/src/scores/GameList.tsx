import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { follow } from "../analyse/analysis";
import { tileColour, tileText } from "../board/Tiles";
import { deleteGame, resume } from "../play/current";
import { go, href } from "../route";
import type { ListedGame } from "../store/games";
import { setDeleted } from "../store/keeping";
import { Button, IconButton } from "../ui/Button";
import { dated, grouped, t } from "../words";
import { setupName } from "../words/games";

const AT_FIRST = 5;
const MORE = 50;

interface Props {
  games: ListedGame[];
  /** The games are then all of one setup, the best first. */
  isRanked?: boolean;
}

/** A record of a seeded game is only reviewed. Any other from elsewhere is followed on under Analyse. */
export function canResume({ origin, tally, facts }: ListedGame): boolean {
  return !tally.over && (!facts.isFromElsewhere || origin.start !== null);
}

async function goOn({ id, facts }: ListedGame): Promise<void> {
  if (!facts.isFromElsewhere) return resume(id);
  await follow(id);
  go(href("analyse"));
}

/** Each opens its review, and can be resumed, deleted or restored. */
export function GameList({ games, isRanked }: Props): JSX.Element {
  const [count, setCount] = useState(isRanked ? 2 * AT_FIRST : AT_FIRST);
  if (games.length === 0) return <p class="faint">{t().noGamesYet}</p>;
  const row = (game: ListedGame, index: number): JSX.Element => {
    const { id, origin, tally, facts, playedAt } = game;
    const notes = [
      dated(playedAt),
      facts.daily ? t().daily : !isRanked && setupName(origin, facts),
      t().moves(tally.turns),
      facts.clock,
      facts.marks,
    ];
    return (
      <li key={id}>
        <a class="row" href={href("review", { game: id })}>
          {isRanked && <span class="rank">{index + 1}</span>}
          <span class={`chip ${tileColour(tally.maxTile)}`}>{tileText(tally.maxTile)}</span>
          <span class="grow">
            <strong>{t().points(grouped(tally.score))}</strong>
            <span class="faint small notes">{notes.filter(Boolean).join(" · ")}</span>
          </span>
        </a>
        {game.deletedAt ? (
          <Button kind="link" label={t().restore} onClick={() => setDeleted(id, false)} />
        ) : (
          <>
            {canResume(game) && <Button kind="link" label={t().resume} onClick={() => goOn(game)} />}
            <IconButton icon="bin" label={t().deleteGame} onClick={() => deleteGame(id)} />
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
