/** The usual limits of a double tap. */
const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 30;

function isNear(a: MouseEvent, b: MouseEvent): boolean {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < DOUBLE_TAP_PIXELS;
}

/**
 * The first tap of a double tap may take its button away. The second would then press whatever has
 * come in its place, which nobody has seen yet, so it is dropped.
 */
export function dropStrayTaps(): void {
  let first: { tap: MouseEvent; control: Element } | null = null;

  const isStray = (second: MouseEvent): boolean =>
    first !== null &&
    second.timeStamp - first.tap.timeStamp < DOUBLE_TAP_MILLISECONDS &&
    isNear(first.tap, second) &&
    !first.control.contains(document.elementFromPoint(first.tap.clientX, first.tap.clientY));

  const onClick = (tap: MouseEvent): void => {
    // A click by the keyboard or a script has a `detail` of 0.
    if (tap.detail === 0 || !(tap.target instanceof Element)) return;
    if (isStray(tap)) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
      return;
    }
    const control = tap.target.closest("button, a, label, summary");
    first = control && { tap, control };
  };
  addEventListener("click", onClick, { capture: true });
  // Two taps with a swipe or typing between them are no double tap.
  addEventListener("pointerup", (lifted) => {
    if (first && !isNear(first.tap, lifted)) first = null;
  });
  addEventListener("beforeinput", () => {
    first = null;
  });
}
