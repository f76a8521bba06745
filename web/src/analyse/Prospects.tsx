import type { JSX } from "preact";
import type { Advice } from "../../wasm/engine";
import type { Move } from "../library";
import { Button } from "../ui/controls";
import { percent, t } from "../words";

const MOVES: Move[] = ["U", "D", "L", "R"];

/** Grades change at whole points, so a loss that is rounded down always fits its grade. */
function points(loss: number): string {
  return loss > 0 && loss < 0.01 ? "<1" : `${Math.floor(100 * loss)}`;
}

/**
 * The grade of each move. The moves keep their places, so that a thumb can find them. The engine's chances
 * are not set beside the grades, which also count a person's habits and so may rank the moves otherwise.
 */
export function Prospects({ advice, onMove }: { advice: Advice; onMove(move: Move): void }): JSX.Element {
  const { advice: advised, best, basis, goal, chance, chanceOfFour, moves } = advice;
  const dangers = moves.map(({ danger }) => danger.share);
  const hasGrades = basis !== "heuristic";
  const hasDanger = !hasGrades || Math.max(...dangers) > 0;
  const takesRisk = moves.some(({ move, danger }) => move === advised && danger.share > Math.min(...dangers));
  const row = (move: Move) => {
    const prospect = moves.find((prospect) => prospect.move === move);
    return (
      <tr key={move} class={prospect?.grade?.name}>
        <th scope="row">
          <Button
            kind="link"
            icon={move}
            label={t().directions[move]}
            isOff={!prospect}
            onClick={() => onMove(move)}
          />
        </th>
        {prospect ? (
          <>
            <td class="headline">{prospect.grade?.text ?? "–"}</td>
            {hasGrades && <td>{points(prospect.loss)}</td>}
            {hasDanger && <td>{prospect.danger.text}</td>}
          </>
        ) : (
          <td colSpan={1 + Number(hasGrades) + Number(hasDanger)} class="faint">
            {t().changesNothing}
          </td>
        )}
      </tr>
    );
  };
  const notes = [
    hasGrades && t().lossNote,
    hasDanger && t().dangerNote,
    takesRisk && t().riskNote,
    best && best !== advised && t().enginesMove(t().directions[best]),
    chance && t().chanceNote(goal, chance.text),
    t().oddsAssumed(percent(chanceOfFour)),
    t().basisNote[basis],
  ];
  return (
    <>
      <table class="prospects">
        <thead>
          <tr>
            <th scope="col">{t().move}</th>
            <th scope="col">{t().grade}</th>
            {hasGrades && <th scope="col">{t().loss}</th>}
            {hasDanger && <th scope="col">{t().danger}</th>}
          </tr>
        </thead>
        <tbody>{MOVES.map(row)}</tbody>
      </table>
      <p class="faint small">{notes.filter(Boolean).join(" ")}</p>
    </>
  );
}
