import type { JSX } from "preact";
import { Replay, type SavedGame } from "../library";
import { gameOf, openLink } from "../links";
import { href, route } from "../route";
import { loadGame, type StoredGame } from "../store/games";
import { useTask } from "../ui/useTask";
import { t } from "../words";
import { GameReview } from "./GameReview";
import "./learn.css";

export interface Reviewed {
  game: SavedGame;
  replay: Replay;
  /** Unless it came from a link. */
  stored: StoredGame | null;
}

async function find(query: URLSearchParams): Promise<Reviewed> {
  const id = query.get("game");
  const stored = id === null ? null : await loadGame(id);
  const game = stored?.game ?? (query.has("seed") ? gameOf(query) : null);
  if (!game) throw new Error(t().noSuchGame);
  return { game, replay: new Replay(game), stored };
}

export function Review(): JSX.Element {
  const { query, isLink } = route.peek();
  const { value, error } = useTask(() => (isLink ? openLink(query, () => find(query)) : find(query)), []);
  if (value) return <GameReview {...value} />;
  return (
    <div class="page">
      <h1>{t().screens.review}</h1>
      {error !== null && (
        <>
          <p class="fault" role="alert">
            {t().cannotReview}: {error}
          </p>
          <a href={href("learn")}>{t().yourGames}</a>
        </>
      )}
    </div>
  );
}
