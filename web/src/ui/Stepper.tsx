import type { ComponentChild, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../words";
import { IconButton } from "./controls";
import { useKeys } from "./useKeys";

interface Props {
  /** How many moves are made, from 0 to `length`. */
  at: number;
  length: number;
  onSeek(to: number): void;
  /** A whole game is played faster than a puzzle's answer. */
  isLong?: boolean;
  /** These two take the place of the buttons for the start and the end. */
  children?: [ComponentChild, ComponentChild];
}

/** Steps through moves, by buttons or keys, or by itself. */
export function Stepper({ at, length, onSeek, isLong, children }: Props): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (at >= length) setPlaying(false);
    if (!isPlaying || at >= length) return;
    const timer = setTimeout(() => onSeek(at + 1), isLong ? 250 : 900);
    return () => clearTimeout(timer);
  }, [isPlaying, at, length, isLong]);

  const to = (place: number) => (): void => {
    setPlaying(false);
    if (place >= 0 && place <= length) onSeek(place);
  };
  const toggle = (): void => {
    if (at === length) onSeek(0);
    setPlaying(!isPlaying);
  };
  useKeys({ ArrowLeft: to(at - 1), ArrowRight: to(at + 1), Home: to(0), End: to(length), p: toggle });
  return (
    <div class="pad">
      {children?.[0] ?? <IconButton icon="first" label={t().toStart} isOff={at === 0} onClick={to(0)} />}
      <IconButton icon="back" label={t().moveBack} isOff={at === 0} onClick={to(at - 1)} />
      <IconButton
        icon={isPlaying ? "pause" : "run"}
        label={isPlaying ? t().pause : t().playThrough}
        isOff={length === 0}
        onClick={toggle}
      />
      <IconButton icon="on" label={t().moveOn} isOff={at === length} onClick={to(at + 1)} />
      {children?.[1] ?? (
        <IconButton icon="last" label={t().toEnd} isOff={at === length} onClick={to(length)} />
      )}
    </div>
  );
}
