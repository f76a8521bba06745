import type { JSX } from "preact";
import { tileColours, tileText } from "../board/Board";
import type { Place } from "../library";
import { useApp } from "../state";
import { Button } from "../ui/controls";
import { t } from "../words";

const TILES = Array.from({ length: 17 }, (_, index) => 2 << index);

interface Props {
  place: Place;
  onKey(value: number): void;
  onDone(): void;
}

/** Asks what is in one cell. If a screenshot left that in doubt, it shows the cell as it was there. */
export function Keypad({ place, onKey, onDone }: Props): JSX.Element {
  const { analysis } = useApp();
  const { unknown = [] } = analysis.line.value;
  const own = unknown.find(({ row, col }) => row === place.row && col === place.col);
  const cutting = own && analysis.cuttings.get(own);
  const draw = (canvas: HTMLCanvasElement | null): void =>
    cutting && canvas?.getContext("2d")?.putImageData(cutting, 0, 0);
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
          {t().whatIsIn(t().place(place))}
        </p>
        {!cutting && <Button label={unknown.length > 0 ? t().restIsRight : t().cancel} onClick={onDone} />}
      </div>
      <div class="digits">{[0, ...TILES].map(key)}</div>
    </div>
  );
}
