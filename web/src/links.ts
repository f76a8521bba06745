/** What a link carries. `docs/formats.md` gives the form, which is a promise. */

import { useLayoutEffect } from "preact/hooks";
import { readText } from "./board/text";
import { gameOfHistory, gameOfLetters, type Origin, Replay, type Rows, type SavedGame } from "./library";
import { forgetQuery, href, route } from "./route";
import { fromBase64, toBase64 } from "./store/base64";
import { DEFAULTS } from "./store/settings";
import { showError } from "./ui/notices";
import { t } from "./words";

const VERSION = "1";
/** Chat programs and mail cut longer ones. */
const LONGEST_LINK = 8000;

type Fields = Record<string, string>;

export function checkVersion(query: URLSearchParams): void {
  if ((query.get("v") ?? VERSION) !== VERSION) throw new Error(t().fromNewerRelease);
}

/** Acts once on the link that opened a screen. A bad one gets a message, and does nothing. */
export function useLink(act: (query: URLSearchParams) => void | Promise<void>): void {
  useLayoutEffect(() => {
    const { query } = route.peek();
    if (`${query}` === "") return;
    forgetQuery();
    const open = async (): Promise<void> => {
      checkVersion(query);
      await act(query);
    };
    open().catch((error: unknown) => showError(t().badLink, error));
  }, []);
}

function boardField(board: Rows): string {
  return board.map((row) => row.join(",")).join("/");
}

export function boardOf(query: URLSearchParams): Rows {
  const rows = (query.get("board") ?? "").split("/").map((row) => `[${row}]`);
  const { boards, error } = readText(`[${rows.join(",")}]`);
  if (error || !boards[0]) throw new Error(error?.message);
  return boards[0].board;
}

/** `seed` serves where the link has none. */
export function originOf(query: URLSearchParams, seed = ""): Origin {
  return {
    size: query.get("size") ?? DEFAULTS.size,
    rules: query.get("rules") ?? DEFAULTS.rules,
    odds: query.get("odds") ?? DEFAULTS.odds,
    target: query.get("target") ?? DEFAULTS.target,
    seed: query.get("seed") ?? seed,
    start: query.has("board") ? { board: boardOf(query), score: query.get("score") ?? "0" } : null,
  };
}

export function gameOf(query: URLSearchParams): SavedGame {
  const turns = query.get("turns");
  if (turns !== null) return gameOfHistory(originOf(query), fromBase64(turns));
  return gameOfLetters(originOf(query), query.get("moves") ?? "");
}

function originFields({ start, ...origin }: Origin): Fields {
  return { v: VERSION, ...origin, ...(start && { board: boardField(start.board), score: start.score }) };
}

export function seedLink(origin: Origin): string {
  return href("play", originFields(origin));
}

export function dailyLink(date: string): string {
  return href("play", { v: VERSION, daily: date });
}

export function boardLink(board: Rows, { rules, odds }: Pick<Origin, "rules" | "odds">): string {
  return href("analyse", { v: VERSION, rules, ...(odds && { odds }), board: boardField(board) });
}

export function puzzleLink(board: Rows, moves: string): string {
  return href("solve", { v: VERSION, moves, board: boardField(board) });
}

/** Null for a game that is too long for a link. */
export function gameLink(game: SavedGame): string | null {
  const moves = new Replay(game).letters();
  const played: Fields =
    moves === undefined ? { turns: toBase64(game.history.subarray(0, 2 * game.tally.turns)) } : { moves };
  const link = href("review", { ...originFields(game.origin), ...played });
  return link.length <= LONGEST_LINK ? link : null;
}
