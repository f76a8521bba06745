/** The ways to set a board: tile by tile, or all at once. */

import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { tileColours, tileText } from "../board/Board";
import { readText } from "../board/text";
import { chooseFile } from "../files/opening";
import { BoardField } from "../files/Paste";
import { useApp } from "../state";
import { Button, blurAfterTap } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { t } from "../words";

const TILES = Array.from({ length: 17 }, (_, index) => 2 << index);

interface PaletteProps {
  /** A tile, 0 to clear a cell, or null to double what is there. */
  brush: number | null;
  onChange(brush: number | null): void;
}

export function Palette({ brush, onChange }: PaletteProps): JSX.Element {
  const name = useId();
  const option = (value: number | null, label: string, face: JSX.Element | string) => (
    <label key={label} class="chip" style={value ? tileColours(value) : {}} title={label}>
      <input
        type="radio"
        name={name}
        aria-label={label}
        checked={brush === value}
        onChange={() => onChange(value)}
      />
      {face}
    </label>
  );
  return (
    <fieldset class="palette">
      <legend class="unseen">{t().whatATapDoes}</legend>
      <div onPointerUp={blurAfterTap}>
        {option(null, t().doubleCell, "×2")}
        {option(0, t().clearCell, <Icon name="close" />)}
        {TILES.map((value) => option(value, `${value}`, tileText(value)))}
      </div>
    </fieldset>
  );
}

const SIDES = [3, 4, 5, 6];

export function BoardDialog({ onClose }: { onClose(): void }): JSX.Element {
  const app = useApp();
  const [text, setText] = useState("");
  const reading = useMemo(() => (text.trim() ? readText(text) : null), [text]);
  const closing = (action: () => void) => (): void => {
    action();
    onClose();
  };
  const empty = (side: number): void =>
    app.analysis.setBoard(Array<number[]>(side).fill(Array<number>(side).fill(0)));
  return (
    <Dialog title={t().newBoard} onClose={onClose}>
      <BoardField
        reading={reading}
        label={t().pasteBoard}
        placeholder={"2 0 0 0\n4 8 0 0\n…"}
        value={text}
        onChange={setText}
      />
      <div class="actions">
        <Button
          kind="primary"
          label={t().useBoard}
          isOff={reading?.error !== null}
          onClick={closing(() => app.analysis.pasteBoard(text))}
        />
        <Button icon="open" label={t().openFile} onClick={closing(() => chooseFile(app, "boards"))} />
      </div>
      <fieldset class="aside stack tight">
        <legend>{t().emptyBoard}</legend>
        <div class="pad">
          {SIDES.map((side) => (
            <Button key={side} label={`${side}×${side}`} onClick={closing(() => empty(side))} />
          ))}
        </div>
      </fieldset>
    </Dialog>
  );
}
