import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readText } from "../board/text";
import { BoardField } from "../files/BoardField";
import { chooseFile } from "../files/opening";
import { useApp } from "../state";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";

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
      <fieldset class="aside">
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
