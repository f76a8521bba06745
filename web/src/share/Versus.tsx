import type { JSX } from "preact";
import { Board } from "../board/Board";
import { marksText } from "../library";
import { formatNumber, t } from "../words";
import type { Result } from "./rivals";
import "./share.css";

export function verdict(own: Result, rival: Result): string {
  const lead = formatNumber(Math.abs(own.score - rival.score));
  if (own.score === rival.score) return t().draw;
  return own.score > rival.score ? t().youWon(lead) : t().friendWon(lead);
}

/** The ends of two games with the same tiles, side by side. */
export function Versus({ own, rival }: { own: Result; rival: Result }): JSX.Element {
  return (
    <div class="versus">
      <GameEnd name={t().you} result={own} isAhead={own.score > rival.score} />
      <GameEnd name={t().friend} result={rival} isAhead={rival.score > own.score} />
    </div>
  );
}

export function GameEnd(props: { name: string; result: Result; isAhead?: boolean }): JSX.Element {
  const { score, turns, marks, board } = props.result;
  return (
    <figure class={props.isAhead ? "game-end ahead" : "game-end"}>
      <figcaption>
        <span class="faint small">{props.name}</span>
        <strong>{formatNumber(score)}</strong>
      </figcaption>
      <div class="small-board">
        <Board board={board} />
      </div>
      <p class="faint small">{[t().moves(turns), marksText(marks)].filter(Boolean).join(" · ")}</p>
    </figure>
  );
}
