import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { tileColours, tileText } from "../board/Board";
import type { Place } from "../library";
import { useApp } from "../state";
import { Button } from "../ui/controls";
import { useKeys } from "../ui/useKeys";
import { t } from "../words";

const TILES = Array.from({ length: 17 }, (_, index) => 2 << index);
const MOST_DIGITS = 7;

interface Props {
  place: Place;
  onKey(value: number): void;
  /** For a cell that the user picked. */
  onCancel: (() => void) | undefined;
}

/** The digits typed so far on a keyboard. A space or Enter sends them, and with none the cell is empty. */
function useTypedTile(onKey: Props["onKey"], onBack: () => void): string {
  const typed = useSignal("");
  const send = (): void => {
    const value = Number(typed.value);
    typed.value = "";
    if (value === 0 || (value > 1 && Number.isInteger(Math.log2(value)))) onKey(value);
  };
  const edit = (text: string): void => {
    typed.value = text.slice(0, MOST_DIGITS);
  };
  const digits = Array.from("0123456789", (digit) => [digit, () => edit(typed.value + digit)]);
  const erase = (): void => (typed.value ? edit(typed.value.slice(0, -1)) : onBack());
  useKeys({ ...Object.fromEntries(digits), Space: send, Enter: send, NumpadEnter: send, Backspace: erase });
  return typed.value;
}

/** Asks what is in one cell. If a screenshot left that in doubt, it shows the cell as it was there. */
export function Keypad({ place, onKey, onCancel }: Props): JSX.Element {
  const { analysis } = useApp();
  const { unknown = [] } = analysis.line.value;
  const own = unknown.find(({ row, col }) => row === place.row && col === place.col);
  const cutting = own && analysis.cuttings.get(own);
  const draw = (canvas: HTMLCanvasElement | null): void =>
    cutting && canvas?.getContext("2d")?.putImageData(cutting, 0, 0);
  const typed = useTypedTile(onKey, () => analysis.undo());
  const key = (value: number) => (
    <button
      key={value}
      type="button"
      class="chip"
      style={value ? tileColours(value) : {}}
      onClick={() => onKey(value)}
    >
      {value ? tileText(value) : t().emptyKey}
    </button>
  );
  return (
    <div class="keypad stack tight">
      <div class="question">
        {cutting && <canvas ref={draw} width={cutting.width} height={cutting.height} />}
        <p role="status" class="grow">
          {cutting && <strong>{t().inDoubt} </strong>}
          {t().whatIsIn(t().place(place))} <strong>{typed}</strong>
        </p>
        {onCancel && <Button label={t().cancel} onClick={onCancel} />}
        {!onCancel && !cutting && <Button label={t().restIsRight} onClick={() => analysis.acceptBoard()} />}
      </div>
      <div class="digits">{[0, ...TILES].map(key)}</div>
    </div>
  );
}
