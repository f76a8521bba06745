import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tileColour, tileText } from "../board/Tiles";
import { resume } from "../play/starting";
import { href } from "../route";
import type { ListedGame } from "../store/reading";
import { Button } from "../ui/Button";
import { dated, grouped, t } from "../words";
import { setupName } from "../words/games";

const AT_FIRST = 5;
const MORE = 50;

interface Props {
  games: ListedGame[];
  /** The games are then all of one setup, the best first. */
  isRanked?: boolean;
}

/** Each opens its review, and an unfinished one can be resumed. */
export function GameList({ games, isRanked }: Props): JSX.Element {
  const [count, setCount] = useState(isRanked ? 2 * AT_FIRST : AT_FIRST);
  if (games.length === 0) return <p class="faint">{t().noGamesYet}</p>;
  const row = ({ id, origin, tally, facts, playedAt }: ListedGame, index: number): JSX.Element => {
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
        {!tally.over && <Button kind="link" label={t().resume} onClick={() => resume(id)} />}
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
