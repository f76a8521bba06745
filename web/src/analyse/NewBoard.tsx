/** The ways to give a board: a screenshot, the keypad, or text. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readText } from "../board/text";
import { chooseFile, pasteScreenshot } from "../files/opening";
import { BoardField } from "../files/Paste";
import { useApp } from "../state";
import { Button, Card } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";

const SIDES = [3, 4, 5, 6, 7, 8];

/** What the screen shows until it has a board. */
export function Invitation(): JSX.Element {
  const isReading = useApp().analysis.screenshot.value !== null;
  return (
    <div class="page">
      <h1>{t().screens.analyse}</h1>
      <Card title={t().invitation}>
        <p>{t().invitationNote}</p>
        {isReading && <ScreenshotProgress />}
        <Ways onChosen={() => {}} />
      </Card>
    </div>
  );
}

export function ScreenshotProgress(): JSX.Element {
  return (
    <label class="waiting reading stack tight">
      <span>{t().readingScreenshot}</span>
      <progress />
    </label>
  );
}

export function BoardDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={t().newBoard} onClose={onClose}>
      <Ways onChosen={onClose} />
    </Dialog>
  );
}

function Ways({ onChosen }: { onChosen(): void }): JSX.Element {
  const app = useApp();
  const [text, setText] = useState("");
  const reading = useMemo(() => (text.trim() ? readText(text) : null), [text]);
  const choosing = (action: () => unknown) => (): void => {
    action();
    onChosen();
  };
  return (
    <>
      <div class="actions screenshot-ways">
        <Button
          kind="primary"
          icon="picture"
          label={t().chooseScreenshot}
          onClick={choosing(() => chooseFile(app, "screenshots"))}
        />
        {"clipboard" in navigator && (
          <Button label={t().pasteScreenshot} onClick={choosing(() => pasteScreenshot(app))} />
        )}
      </div>
      <fieldset class="aside stack tight">
        <legend>{t().typeBoard}</legend>
        <div class="pad">
          {SIDES.map((side) => (
            <Button
              key={side}
              label={`${side}×${side}`}
              onClick={choosing(() => app.analysis.typeBoard(side))}
            />
          ))}
        </div>
      </fieldset>
      <details>
        <summary>{t().boardAsText}</summary>
        <div class="stack">
          <BoardField
            reading={reading}
            label={t().pasteBoard}
            placeholder={"2 0 0 0\n4 8 0 0\n…"}
            value={text}
            onChange={setText}
          />
          <div class="actions">
            <Button
              label={t().useBoard}
              isOff={reading?.error !== null}
              onClick={choosing(() => app.analysis.pasteBoard(text))}
            />
            <Button icon="open" label={t().openFile} onClick={choosing(() => chooseFile(app, "boards"))} />
          </div>
        </div>
      </details>
    </>
  );
}
