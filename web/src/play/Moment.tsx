/** A win or a new best, told over the board. It takes no input, so play goes on under it. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Tally } from "../library";
import { useApp } from "../state";
import { t } from "../words";
import type { Snapshot } from "./game";
import type { Bests } from "./Panels";
import "./moment.css";

/** Anything less is no feat, even if it is a player's best. */
const LEAST: Bests = { score: 1000, maxTile: 256 };
const GREAT_CONFETTI = 48;

/** The most that the game has had while it was on the screen, so that a redo is no news. */
type Peak = Bests & Pick<Tally, "won">;

interface News {
  text: string;
  isGreat?: boolean;
}

function newsOf(peak: Peak, { game }: Snapshot, bests?: Bests, rivalScore?: number): News | null {
  const { score, maxTile, won } = game.tally;
  const passes = (mark: number): boolean => peak.score <= mark && mark < score;
  if (won && !peak.won) return { text: t().youMade(game.origin.target), isGreat: true };
  if (bests && maxTile > Math.max(peak.maxTile, bests.maxTile) && maxTile >= LEAST.maxTile) {
    return { text: t().newBestTile(maxTile), isGreat: won };
  }
  if (rivalScore !== undefined && passes(rivalScore)) return { text: t().passedFriend };
  return bests && bests.score >= LEAST.score && passes(bests.score) ? { text: t().newBestScore } : null;
}

interface Props {
  shown: Snapshot;
  bests?: Bests;
  /** Called for a win, or a first tile beyond it, that leaves the game open. */
  onGreat(news: string): void;
}

export function Moment({ shown, bests, onGreat }: Props): JSX.Element {
  const { assistant, rivals } = useApp();
  const { tally } = shown.game;
  const peak = useRef<Peak>(tally);
  const [news, setNews] = useState<News | null>(null);
  // Fast moves are shown as one, so this cannot wait to see the deciding move itself.
  useEffect(() => {
    const isOwnMove = shown.step !== null && !assistant.autoplay.peek();
    const fresh = isOwnMove ? newsOf(peak.current, shown, bests, rivals.of(shown.game)?.score) : null;
    if (fresh) setNews(fresh);
    if (fresh?.isGreat && !tally.over) onGreat(fresh.text);
    const { score, maxTile, won } = peak.current;
    peak.current = {
      score: Math.max(score, tally.score),
      maxTile: Math.max(maxTile, tally.maxTile),
      won: won || tally.won,
    };
  }, [shown]);
  return (
    <div role="status">
      {news && (
        <div key={news}>
          <Confetti count={news.isGreat ? GREAT_CONFETTI : 16} />
          <p class={news.isGreat ? "moment great" : "moment"}>{news.text}</p>
        </div>
      )}
    </div>
  );
}

/** Small tiles that fly out from the middle of the board. */
export function Confetti({ count = GREAT_CONFETTI }: { count?: number }): JSX.Element {
  const piece = (_: unknown, index: number) => {
    // The golden angle spreads any number of them evenly.
    const style = {
      "--angle": `${index * 137.5}deg`,
      "--reach": 0.4 + 0.6 * Math.sqrt(index / count),
      background: `var(--face${3 + (index % 10)})`,
    };
    return <span key={index} style={style} />;
  };
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: count }, piece)}
    </div>
  );
}
