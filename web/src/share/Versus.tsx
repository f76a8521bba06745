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

interface Props {
  left: Result;
  right: Result;
  names?: { left: string; right: string };
}

/** The ends of two games with the same tiles, side by side. The left one is usually the player's. */
export function Versus({ left, right, names = { left: t().you, right: t().friend } }: Props): JSX.Element {
  return (
    <div class="versus">
      <GameEnd name={names.left} result={left} isAhead={left.score > right.score} />
      <GameEnd name={names.right} result={right} isAhead={right.score > left.score} />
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
