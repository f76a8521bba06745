/** Today's game and puzzle, with their results and streaks. */

import type { ComponentChildren, JSX } from "preact";
import { Board } from "../board/Board";
import { dailyOrigin, puzzleStreak, type Rows, Sitting } from "../library";
import { href } from "../route";
import { ListFaults, useGames } from "../scores/GameList";
import { ChallengeButton } from "../share/ChallengeButton";
import { resultOf } from "../share/rivals";
import { useApp } from "../state";
import { DAY_MILLISECONDS, type ListedGame, loadGame } from "../store/games";
import { Button } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { Failure, useTask } from "../ui/task";
import { formatDay, formatNumber, t, tallyNotes, weekday } from "../words";
import { dailyStreak, dailyTries, dayAt } from "./game";
import { SharePuzzle } from "./Puzzle";
import { usePuzzle } from "./usePuzzle";
import "./daily.css";

export function Daily(): JSX.Element {
  const { puzzle, now } = useApp();
  const day = dayAt(now.value);
  const listing = useGames();
  const minutesLeft = Math.ceil((DAY_MILLISECONDS - (now.value % DAY_MILLISECONDS)) / 60_000);
  return (
    <div class="page daily">
      <div class="heading">
        <h1>{formatDay(day)}</h1>
        <p class="faint small">{t().nextDayIn(Math.floor(minutesLeft / 60), minutesLeft % 60)}</p>
      </div>
      <ListFaults listing={listing} />
      <div class="daily-cards" key={day}>
        <PuzzleCard day={day} />
        {listing.latest && <GameCard day={day} games={listing.latest.games} />}
      </div>
      <Week />
      <p class="faint small">
        <a href={href(puzzle.place)}>{t().solveOwn}</a>
      </p>
    </div>
  );
}

interface CardProps {
  title: string;
  board: Rows | undefined;
  headline: string | undefined;
  note: string;
  streak: number;
  children: ComponentChildren;
}

function DailyCard({ title, board, headline, note, streak, children }: CardProps): JSX.Element {
  return (
    <section class="card daily-card">
      <div class="small-board">{board && <Board board={board} />}</div>
      <div>
        <h2>{title}</h2>
        <p class="headline">{headline}</p>
        <p class="faint small">{note}</p>
        {streak > 0 && <p class="streak small">{t().streak(streak)}</p>}
      </div>
      <div class="actions">{children}</div>
    </section>
  );
}

function PuzzleCard({ day }: { day: string }): JSX.Element {
  const { attempts } = useApp();
  const { setting, view } = usePuzzle(() => day);
  return (
    <DailyCard
      title={t().screens.puzzle}
      board={view?.firstBoard}
      headline={view?.task}
      note={view?.result ? view.status : t().puzzleTeaser}
      streak={puzzleStreak(day, attempts.all.value)}
    >
      <Failure task={setting} />
      {view?.result && <SharePuzzle day={day} result={view.result} />}
      <a class={view?.result ? "button" : "button primary"} href={href("puzzle")}>
        {view?.result ? t().open : attempts.of(day) ? t().resumePuzzle : t().playPuzzle}
      </a>
    </DailyCard>
  );
}

function GameCard({ day, games }: { day: string; games: ListedGame[] }): JSX.Element {
  const { current, store } = useApp();
  const origin = dailyOrigin(day);
  const { latest, completed } = dailyTries(games, day);
  const shown = completed ?? latest;
  const { value } = useTask(async () => {
    const game = shown && (await loadGame(store, shown.id))?.game;
    return { game, board: resultOf(game ?? Sitting.start(origin).save()).board };
  }, [shown]);
  return (
    <DailyCard
      title={t().dailyGame}
      board={value?.board}
      headline={shown ? t().points(formatNumber(shown.tally.score)) : t().sameTiles}
      note={shown ? tallyNotes(shown.tally).join(" · ") : t().dailyNote}
      streak={dailyStreak(games, day)}
    >
      {completed && value?.game && <ChallengeButton game={value.game} isPrimary />}
      <Button
        kind={completed ? undefined : "primary"}
        label={!latest ? t().playDaily : latest.tally.over ? t().tryAgain : t().resume}
        onClick={() => current.playTiles(origin)}
      />
      {completed && (
        <a class="button" href={href("review", { game: completed.id })}>
          {t().reviewGame}
        </a>
      )}
    </DailyCard>
  );
}

/** The puzzles of the last seven days. */
function Week(): JSX.Element {
  const { attempts, now } = useApp();
  const link = (daysAgo: number) => {
    const day = dayAt(now.value - daysAgo * DAY_MILLISECONDS);
    const outcome = attempts.of(day)?.outcome;
    return (
      <li key={day}>
        <a
          class={`button ${outcome ?? ""}`}
          href={href("puzzle", { day })}
          aria-current={daysAgo === 0 ? "date" : undefined}
        >
          {weekday(day)}
          <Icon name={outcome === "solved" ? "done" : outcome ? "close" : "puzzle"} />
          {outcome && <span class="unseen">{t().outcomes[outcome]}</span>}
        </a>
      </li>
    );
  };
  return (
    <section class="card">
      <h2>{t().lastWeek}</h2>
      <ol class="week">{[6, 5, 4, 3, 2, 1, 0].map(link)}</ol>
      <p class="faint small">{t().weekNote}</p>
    </section>
  );
}
