import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { Analyse } from "./analyse/Analyse";
import { Announcer, SavingBanner, Toast } from "./Banners";
import { acceptDrops } from "./files/opening";
import { MovingIn } from "./files/Transfer";
import { Drill } from "./learn/Drill";
import { Learn } from "./learn/Learn";
import { Review } from "./learn/Review";
import { Play } from "./play/Play";
import { href, route, type Screen } from "./route";
import { Settings } from "./Settings";
import { Scores } from "./scores/Scores";
import { Solve } from "./solve/Solve";
import { Icon, type IconName } from "./ui/Icon";
import { messageOf } from "./ui/notices";
import { CopyByHand } from "./ui/share";
import { language, t } from "./words";

const SCREENS: Record<Screen, { draw: () => JSX.Element; icon?: IconName; under?: Screen }> = {
  play: { draw: Play, icon: "grid" },
  learn: { draw: Learn, icon: "learn" },
  review: { draw: Review, under: "learn" },
  drill: { draw: Drill, under: "learn" },
  analyse: { draw: Analyse, icon: "analyse" },
  solve: { draw: Solve, icon: "solve" },
  scores: { draw: Scores, icon: "scores" },
  settings: { draw: Settings, icon: "settings" },
};

export function App(): JSX.Element {
  const { screen, visit } = route.value;
  const main = useRef<HTMLElement>(null);
  const title = screen === "play" ? "tilt2048" : `${t().screens[screen]} · tilt2048`;
  useEffect(acceptDrops, []);
  useEffect(() => catchFocus(main.current as HTMLElement), []);
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    // As on a new page, the keyboard and a screen reader start from the top.
    if (visit > 0) main.current?.focus();
    main.current?.scrollTo(0, 0);
  }, [visit]);
  // The library's sentences are made afresh in another language, but Settings must keep the focus.
  const key = screen === "settings" ? visit : `${visit} ${language.value}`;
  return (
    <div class="app">
      <SavingBanner />
      <main ref={main} tabIndex={-1}>
        <Guarded key={key} screen={screen} />
      </main>
      <Tabs current={SCREENS[screen].under ?? screen} />
      <Toast />
      <Announcer />
      <CopyByHand />
      <MovingIn />
    </div>
  );
}

/** A button that goes away as it is pressed leaves the focus on the screen, and not nowhere. */
function catchFocus(main: HTMLElement): void {
  let focused: Node = main;
  main.addEventListener("focusin", ({ target }) => {
    focused = target as Node;
  });
  new MutationObserver(() => {
    if (!focused.isConnected && document.activeElement === document.body) main.focus({ preventScroll: true });
  }).observe(main, { childList: true, subtree: true });
}

/** A screen that fails leaves the others in reach. */
function Guarded({ screen }: { screen: Screen }): JSX.Element {
  const [error] = useErrorBoundary();
  const Drawn = SCREENS[screen].draw;
  if (!error) return <Drawn />;
  return (
    <div class="page" role="alert">
      <h1>{t().failed}</h1>
      <p>{messageOf(error)}</p>
    </div>
  );
}

function Tabs({ current }: { current: Screen }): JSX.Element {
  const tab = (screen: Screen): JSX.Element | undefined => {
    const { icon } = SCREENS[screen];
    return (
      icon && (
        <a
          key={screen}
          href={href(screen)}
          draggable={false}
          aria-current={screen === current ? "page" : undefined}
        >
          <Icon name={icon} />
          <span>{t().screens[screen]}</span>
        </a>
      )
    );
  };
  return <nav>{(Object.keys(SCREENS) as Screen[]).map(tab)}</nav>;
}
