import type { JSX } from "preact";
import type { Advice } from "../../wasm/engine";
import type { Move } from "../library";
import { Button } from "../ui/controls";
import { formatNumber, percent, t } from "../words";

const MOVES: Move[] = ["U", "D", "L", "R"];

/** What each move is worth. The moves keep their places, so that a thumb can find them. */
export function Prospects({ advice, onMove }: { advice: Advice; onMove(move: Move): void }): JSX.Element {
  const { advice: advised, why, best, basis, goal, chanceOfFour, moves } = advice;
  if (advised === null || best === null) return <p>{t().stuck}</p>;
  const hasChances = moves.some(({ chance }) => chance);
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
            <td>{prospect.chance?.text ?? formatNumber(Math.round(prospect.value))}</td>
            <td>{prospect.danger.text}</td>
          </>
        ) : (
          <td colSpan={3} class="faint">
            {t().changesNothing}
          </td>
        )}
      </tr>
    );
  };
  return (
    <>
      <p>
        <strong>{t().bestMove(t().directions[advised])}.</strong> {why}
      </p>
      <table class="prospects">
        <thead>
          <tr>
            <th scope="col">{t().move}</th>
            <th scope="col">{t().grade}</th>
            <th scope="col">{hasChances ? t().chance : t().value}</th>
            <th scope="col">{t().danger}</th>
          </tr>
        </thead>
        <tbody>{MOVES.map(row)}</tbody>
      </table>
      <p class="faint small">
        {best !== advised && t().enginesMove(t().directions[best])} {t().oddsAssumed(percent(chanceOfFour))}{" "}
        {hasChances && t().chanceNote(goal)} {t().dangerNote} {t().basisNote[basis]}
      </p>
    </>
  );
}
