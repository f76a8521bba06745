import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { Analyse } from "./analyse/Analyse";
import { Announcer, CopyDialog, SavingBanner, Toast } from "./Banners";
import { Daily } from "./daily/Daily";
import { dayAt } from "./daily/game";
import { Puzzle } from "./daily/Puzzle";
import { TransferPrompt } from "./files/Transfer";
import { Drill } from "./learn/Drill";
import { Endgames } from "./learn/Endgames";
import { Learn } from "./learn/Learn";
import { Lesson } from "./learn/Lesson";
import { Review } from "./learn/Review";
import { Play } from "./play/Play";
import { reader } from "./reader";
import { href, needsReader, type Screen } from "./route";
import { Settings } from "./Settings";
import { Scores } from "./scores/Scores";
import { Challenge } from "./share/Challenge";
import { Solve } from "./solve/Solve";
import { useApp } from "./state";
import { Icon, type IconName } from "./ui/Icon";
import { messageOf } from "./ui/notices";
import { Failure, useTask } from "./ui/task";
import { language, t } from "./words";

const SCREENS: Record<Screen, () => JSX.Element> = {
  play: Play,
  daily: Daily,
  puzzle: Puzzle,
  challenge: Challenge,
  learn: Learn,
  lesson: Lesson,
  review: Review,
  drill: Drill,
  endgames: Endgames,
  analyse: Analyse,
  solve: Solve,
  answer: Solve,
  "by-hand": Solve,
  scores: Scores,
  settings: Settings,
};
/** Each tab, with the other screens that belong to it. */
const TABS: [tab: Screen & IconName, ...others: Screen[]][] = [
  ["play", "challenge"],
  ["daily", "puzzle", "solve", "answer", "by-hand"],
  ["learn", "lesson", "review", "drill", "endgames"],
  ["analyse"],
  ["scores", "settings"],
];

export function App(): JSX.Element {
  const { router, attempts, now } = useApp();
  const route = router.route.value;
  const { screen, visit } = route;
  const main = useRef<HTMLElement>(null);
  const title = screen === "play" ? "tilt2048" : `${t().screens[screen]} · tilt2048`;
  useEffect(() => catchFocus(main.current as HTMLElement), []);
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    // As on a new page, the keyboard and a screen reader start from the top.
    if (visit > 0) main.current?.focus();
    main.current?.scrollTo(0, 0);
  }, [visit]);
  // A new language remounts the screen, to remake the library's sentences. Settings would lose the focus.
  const key = screen === "settings" ? visit : `${visit} ${language.value}`;
  const hasNewPuzzle = !attempts.of(dayAt(now.value));
  return (
    <div class="app">
      <SavingBanner />
      <main ref={main} tabIndex={-1}>
        {needsReader(route) && !reader.isLoaded.value ? (
          <ReaderLoading key={key} />
        ) : (
          <ErrorBoundary key={key} screen={screen} />
        )}
      </main>
      <nav>
        {TABS.map(([tab, ...others]) => (
          <a
            key={tab}
            href={href(tab)}
            class={tab === "daily" && hasNewPuzzle ? "has-news" : undefined}
            draggable={false}
            aria-current={tab === screen || others.includes(screen) ? "page" : undefined}
          >
            <Icon name={tab} />
            <span>{t().screens[tab]}</span>
          </a>
        ))}
      </nav>
      {/* The play screen has a place for it, away from the scores. */}
      {screen !== "play" && <Toast />}
      <Announcer />
      <CopyDialog />
      <TransferPrompt />
    </div>
  );
}

/** When the focused button is removed, the focus moves to the screen, so that it is not lost. */
function catchFocus(main: HTMLElement): void {
  let focused: Node = main;
  main.addEventListener("focusin", ({ target }) => {
    focused = target as Node;
  });
  new MutationObserver(() => {
    if (!focused.isConnected && document.activeElement === document.body) main.focus({ preventScroll: true });
  }).observe(main, { childList: true, subtree: true });
}

function ReaderLoading(): JSX.Element {
  const task = useTask(() => reader.load(), []);
  return (
    <div class="page">
      {task.error === null ? <progress aria-label={t().loading} /> : <Failure task={task} />}
    </div>
  );
}

/** Shows the error of a screen that fails, and leaves the other screens in reach. */
function ErrorBoundary({ screen }: { screen: Screen }): JSX.Element {
  const [error] = useErrorBoundary();
  const Drawn = SCREENS[screen];
  if (!error) return <Drawn />;
  return (
    <div class="page" role="alert">
      <h1>{t().failed}</h1>
      <p>{messageOf(error)}</p>
    </div>
  );
}
