/** The three ways to make a move: keys, swipes and buttons. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move } from "../library";
import { useApp } from "../state";
import { IconButton } from "../ui/controls";
import { useKeys } from "../ui/useKeys";
import { t } from "../words";

const KEYS: Record<Move, string[]> = {
  L: ["ArrowLeft", "KeyA"],
  U: ["ArrowUp", "KeyW"],
  D: ["ArrowDown", "KeyS"],
  R: ["ArrowRight", "KeyD"],
};
const MOVES = Object.keys(KEYS) as Move[];
/** A swipe must be longer than the distance within which a browser takes a touch for a tap. */
const SWIPE_PIXELS = 18;
/** Safari goes back or forward on a swipe from this near the side. */
const EDGE_PIXELS = 24;

interface Props {
  onMove(move: Move): unknown;
}

/** Takes the keys, and swipes that start anywhere inside it or on a message that covers it. */
export function MoveInput(props: Props & { class: string; children: ComponentChildren }): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const latest = useRef(props.onMove);
  latest.current = props.onMove;
  useKeys(
    Object.fromEntries(MOVES.flatMap((move) => KEYS[move].map((key) => [key, () => props.onMove(move)]))),
  );
  useLayoutEffect(() => {
    const listening = new AbortController();
    if (surface.current) watchSwipes(surface.current, (move) => latest.current(move), listening.signal);
    return () => listening.abort();
  }, []);
  return (
    <div ref={surface} class={`move-input ${props.class}`}>
      {props.children}
    </div>
  );
}

/** A move is made as soon as its direction is clear, and once for each stroke. */
function watchSwipes(surface: HTMLElement, onMove: Props["onMove"], signal: AbortSignal): void {
  // Each pointer has its own start, since the next thumb may land before the last has lifted.
  const starts = new Map<number, PointerEvent>();
  let hasSwiped = false;
  const isOn = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;

  const isOverSurface = (event: Event, { clientX, clientY }: Touch | PointerEvent): boolean =>
    !isOn(event, "dialog, .ending") && document.elementsFromPoint(clientX, clientY).includes(surface);

  const begin = (event: PointerEvent): void => {
    hasSwiped = false;
    if (event.button === 0 && isOverSurface(event, event)) starts.set(event.pointerId, event);
  };
  const follow = (event: PointerEvent): void => {
    const start = starts.get(event.pointerId);
    if (!start) return;
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    hasSwiped = Math.max(Math.abs(dx), Math.abs(dy)) >= SWIPE_PIXELS;
    if (hasSwiped || event.type === "pointerup") starts.delete(event.pointerId);
    if (hasSwiped) onMove(Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "L" : "R") : dy < 0 ? "U" : "D");
  };
  const guardEdge = (event: TouchEvent): void => {
    const touch = event.changedTouches[0];
    if (!touch || isOn(event, "button, a") || !isOverSurface(event, touch)) return;
    if (touch.clientX < EDGE_PIXELS || touch.clientX > innerWidth - EDGE_PIXELS) event.preventDefault();
  };
  // Chromium would start a fling that moves nothing, and take the next tap to stop it.
  const preventFling = (event: TouchEvent): void => {
    if (hasSwiped && event.cancelable) event.preventDefault();
  };
  const dropClick = (event: MouseEvent): void => {
    // A click by the keyboard has a `detail` of 0.
    if (!hasSwiped || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };

  addEventListener("pointerdown", begin, { signal });
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", follow, { signal });
  addEventListener("pointercancel", (event) => starts.delete(event.pointerId), { signal });
  addEventListener("touchstart", guardEdge, { signal, passive: false });
  addEventListener("touchmove", preventFling, { signal, passive: false });
  addEventListener("click", dropClick, { signal, capture: true });
}

/** Buttons for the moves. Even when hidden they serve a screen reader, which takes swipes and arrow keys. */
export function ArrowPad({ onMove, isAlwaysShown }: Props & { isAlwaysShown?: boolean }): JSX.Element {
  const { settings } = useApp();
  const isShown = isAlwaysShown || settings.value.arrows === "shown";
  return (
    <div class={isShown ? "pad" : "pad until-focused"}>
      {MOVES.map((move) => (
        <IconButton
          key={move}
          icon={move}
          label={t().moveTo(t().directions[move])}
          onClick={() => onMove(move)}
        />
      ))}
    </div>
  );
}
