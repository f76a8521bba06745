/** What else there is to do today, in sight of the board where the screen has room. */

import type { JSX } from "preact";
import { dailyStreak, dailyTries, dayAt } from "../daily/game";
import { puzzleStreak } from "../library";
import { href } from "../route";
import { useApp } from "../state";
import type { ListedGame } from "../store/games";
import { Icon, type IconName } from "../ui/Icon";
import { formatNumber, t } from "../words";

interface OfferProps {
  icon: IconName;
  title: string;
  note: string;
  to: string;
  streak?: number;
}

function Offer({ icon, title, note, to, streak = 0 }: OfferProps): JSX.Element {
  return (
    <a class={`offer ${icon}`} href={to} draggable={false}>
      <Icon name={icon} />
      <strong>{title}</strong>
      <span class="faint">
        {note} {streak > 0 && <span class="streak">{t().streak(streak)}</span>}
      </span>
    </a>
  );
}

export function Today({ games }: { games: ListedGame[] }): JSX.Element {
  const { attempts, now } = useApp();
  const day = dayAt(now.value);
  const { completed } = dailyTries(games, day);
  const outcome = attempts.of(day)?.outcome;
  return (
    <aside class="today" aria-label={t().today}>
      <Offer
        icon="daily"
        title={t().dailyGame}
        note={completed ? `${t().points(formatNumber(completed.tally.score))}.` : t().gameOffer}
        to={href("daily")}
        streak={dailyStreak(games, day)}
      />
      <Offer
        icon="puzzle"
        title={t().screens.puzzle}
        note={outcome ? t().outcomes[outcome] : t().puzzleOffer}
        to={href("puzzle")}
        streak={puzzleStreak(day, attempts.all.value)}
      />
      <Offer icon="learn" title={t().coachOfferTitle} note={t().coachOffer} to={href("learn")} />
    </aside>
  );
}
