/** Where the player stands, with the lessons for each step. */

import type { JSX } from "preact";
import { tileColours } from "../board/Board";
import { ladder } from "../library";
import { href } from "../route";
import { useApp } from "../state";
import { inOrderOfPlay, type ListedGame } from "../store/games";
import { Icon } from "../ui/Icon";
import { t } from "../words";

export function Ladder({ games }: { games: ListedGame[] }): JSX.Element {
  const { settings } = useApp();
  const { sentence, games: count, goal, rungs } = ladder(inOrderOfPlay(games));
  const isDone = (name: string): boolean => settings.value[`lesson ${name}`] === "done";
  const next = rungs.flatMap(({ topics }) => topics).find(({ name }) => !isDone(name));
  return (
    <>
      <p>{sentence}</p>
      <ol class="ladder">
        {rungs.map(({ tile, made, topics }) => (
          <li key={tile} aria-current={tile === goal ? "step" : undefined}>
            <span class="chip" style={tileColours(tile)}>
              {tile}
            </span>
            <div class="stack tight">
              {(count > 0 || tile === goal) && (
                <p class="small">
                  {tile === goal && <strong>{t().yourGoal} </strong>}
                  {count > 0 && <span class="faint">{t().madeIn(made, count)}</span>}
                </p>
              )}
              {topics.map(({ name, title }) => (
                <a
                  key={name}
                  class={name === next?.name ? "button primary" : "button"}
                  href={href("lesson", { topic: name })}
                >
                  {title}
                  {isDone(name) && <Icon name="done" />}
                  {isDone(name) && <span class="unseen">{t().lessonDone}</span>}
                </a>
              ))}
              {topics.length === 0 && count === 0 && <p class="faint small">{t().andBeyond}</p>}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
