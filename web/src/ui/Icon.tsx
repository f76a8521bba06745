import type { JSX } from "preact";

const PATHS = {
  U: "M12 20V5M5.5 11.5 12 5l6.5 6.5",
  D: "M12 4v15M5.5 12.5 12 19l6.5-6.5",
  L: "M20 12H5M11.5 5.5 5 12l6.5 6.5",
  R: "M4 12h15M12.5 5.5 19 12l-6.5 6.5",
  play: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  learn: "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 12v4.5c3 3 8 3 11 0V12M21.5 9.5V15",
  analyse: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20.5 20.5",
  puzzle: "M4 8h4.5a2.75 2.75 0 1 1 4 0H17v4.5a2.75 2.75 0 1 1 0 4V21H4z",
  scores: "M3 20h18M5 20v-8h4.5v8M9.5 20V5h5v15M14.5 20v-11H19v11",
  settings:
    "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
  redo: "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H14",
  hint: "M9.5 21h5M9 17.5c0-3-3.25-4-3.25-8.25a6.25 6.25 0 0 1 12.5 0C18.25 13.5 15 14.5 15 17.5z",
  coach: "M4 4.5h16v11.5h-8.5L7 20v-4H4zM12 7.5v3.25M12 13.25h.01",
  done: "M5 12.5l4.5 4.5L19 7.5",
  run: "M7.5 4.5v15l12-7.5z",
  pause: "M8.5 5v14M15.5 5v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  first: "M17.5 5l-7 7 7 7M6.5 5v14",
  last: "M6.5 5l7 7-7 7M17.5 5v14",
  share: "M12 15V3.5M8 7.5l4-4 4 4M5 12v8h14v-8",
  download: "M12 3.5V15M8 11l4 4 4-4M5 16v4h14v-4",
  open: "M3.5 5.5h6l2 2.5h9v11h-17z",
  picture: "M3.5 5h17v14h-17zM3.5 16l5-5 4.5 4.5 2.5-2.5 5 4.5M15.5 9h.01",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.25 11v5M13.75 11v5",
  daily: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
