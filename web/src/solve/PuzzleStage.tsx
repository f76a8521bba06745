import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board, type BoardState } from "../board/Board";
import { MoveInput } from "../board/MoveInput";
import type { Move, Rows } from "../library";
import { href } from "../route";
import { useApp } from "../state";
import { Button, IconButton } from "../ui/controls";
import { t } from "../words";

/** With a longer side, the tiles may be too small to read, and can be enlarged. */
const READABLE_SIDE = 10;

export function longestSide(board: Rows): number {
  return Math.max(board.length, board[0]?.length ?? 0);
}

interface Props {
  state: BoardState | null;
  /** The form is laid out before the board, and needs no Edit button. */
  isForm?: boolean;
  onMove?: (move: Move) => void;
  /** What is shown under the title. */
  lead?: ComponentChildren;
  children: ComponentChildren;
}

export function PuzzleStage({ state, isForm, onMove, lead, children }: Props): JSX.Element {
  const { router } = useApp();
  const [wantsZoom, setZoom] = useState(false);
  const isLarge = state && longestSide(state.board) > READABLE_SIDE;
  // A board may have 1,024 cells, so it is not drawn again for each report of a search.
  const board = useMemo(() => state && <Board {...state} />, [state]);
  return (
    <div class={isForm ? "stage board-last" : "stage solving"}>
      <div class="stage-head">
        <div class="heading">
          <h1>{t().screens.solve}</h1>
          <div class="actions">
            {isLarge && <Button label={wantsZoom ? t().fit : t().zoom} onClick={() => setZoom(!wantsZoom)} />}
            {!isForm && <Button label={t().edit} onClick={() => router.go(href("solve"))} />}
          </div>
        </div>
        {!isForm && <OtherPuzzles />}
        {lead}
      </div>
      {onMove ? (
        <MoveInput class="stage-board" onMove={onMove}>
          {board}
        </MoveInput>
      ) : isLarge && wantsZoom ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section class="stage-board pannable" tabIndex={0} aria-label={t().board}>
          <div style={{ "--rows": state.board.length, "--cols": state.board[0]?.length }}>{board}</div>
        </section>
      ) : (
        <div class="stage-board">{board}</div>
      )}
      <div class="stage-panel">{children}</div>
    </div>
  );
}

/** Steps through the boards of a text that has several. */
function OtherPuzzles(): JSX.Element | null {
  const { puzzle, router } = useApp();
  const [{ which }, count] = [puzzle.form.value, puzzle.reading.value?.boards.length ?? 0];
  if (count < 2 || router.route.peek().screen === "by-hand") return null;
  const solveAt = (which: number) => (): Promise<void> => {
    puzzle.change({ which });
    return puzzle.solve();
  };
  return (
    <div class="heading">
      <IconButton icon="back" label={t().earlierPuzzle} isOff={which === 0} onClick={solveAt(which - 1)} />
      <p>
        {t().board} {which + 1} / {count}
      </p>
      <IconButton icon="on" label={t().nextPuzzle} isOff={which + 1 === count} onClick={solveAt(which + 1)} />
    </div>
  );
}
