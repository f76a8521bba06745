/** Making links and opening them. `docs/formats.md` gives their form, which is a promise. */

import { useLayoutEffect } from "preact/hooks";
import { readText } from "./board/text";
import {
  gameOfHistory,
  gameOfLetters,
  gameOfPacked,
  type Origin,
  Replay,
  type Rows,
  type SavedGame,
} from "./library";
import { href, type Screen } from "./route";
import { useApp } from "./state";
import { fromBase64 } from "./store/history";
import { DEFAULTS } from "./store/settings";
import type { Notices } from "./ui/notices";
import { t } from "./words";

const VERSION = "2";
/** Mail and chat programs that take long messages still break longer ones. */
const LONGEST_LINK = 8000;
/** A cell is the digit of its tile's exponent, so that the largest puzzle fits in a chat message. */
const EXPONENTS = "0123456789abcdefghijklmnopqrstuvwxyzABCDE";

type Fields = Record<string, string>;

/** 32-bit FNV-1a of the unescaped fields, since chat programs escape a link in different ways. */
function checksum(fields: [name: string, value: string][]): string {
  const bytes = new TextEncoder().encode(fields.map((field) => field.join("=")).join("&"));
  const hash = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
  return hash.toString(16).padStart(8, "0");
}

/** The version comes first and the checksum last, so a link that is cut anywhere fails its check. */
function link(screen: Screen, fields: Fields): string {
  const checked = { v: VERSION, ...fields };
  return href(screen, { ...checked, check: checksum(Object.entries(checked)) });
}

/** Throws if a link is cut or is from a newer release. A link with no version was typed, and passes. */
function checkLink(query: URLSearchParams): void {
  const [version, fields] = [query.get("v"), [...query]];
  if (version && version !== "1" && version !== VERSION) throw new Error(t().fromNewerRelease);
  if (version === "" || fields.every(([name]) => name === "v")) throw new Error(t().linkIsCut);
  if (version !== VERSION) return;
  const end = fields.findIndex(([name]) => name === "check");
  // The full stop or bracket after a link is often taken along.
  if (!query.get("check")?.startsWith(checksum(fields.slice(0, end)))) throw new Error(t().linkIsCut);
}

function tilesField(board: Rows): Fields {
  const digit = (tile: number): string => EXPONENTS[tile && Math.round(Math.log2(tile))] ?? "!";
  return { tiles: board.map((row) => row.map(digit).join("")).join("/") };
}

export function boardOf(query: URLSearchParams): Rows {
  const tile = (digit: string): number => (digit === "0" ? 0 : 2 ** EXPONENTS.indexOf(digit));
  const coded = query.get("tiles")?.split("/");
  const rows = coded?.map((row) => Array.from(row, tile)) ?? (query.get("board") ?? "").split("/");
  const { boards, error } = readText(`[${rows.map((row) => `[${row}]`).join(",")}]`);
  if (error || !boards[0]) throw new Error(error?.message);
  return boards[0].board;
}

/** `seed` is used if the link has none. */
export function originOf(query: URLSearchParams, seed = ""): Origin {
  const hasBoard = query.has("board") || query.has("tiles");
  return {
    size: query.get("size") ?? DEFAULTS.size,
    rules: query.get("rules") ?? DEFAULTS.rules,
    odds: query.get("odds") ?? DEFAULTS.odds,
    target: query.get("target") ?? DEFAULTS.target,
    seed: query.get("seed") ?? seed,
    start: hasBoard ? { board: boardOf(query), score: query.get("score") ?? "0" } : null,
  };
}

export function gameOf(query: URLSearchParams): SavedGame {
  const [origin, packed, turns] = [originOf(query), query.get("packed"), query.get("turns")];
  if (turns !== null) return gameOfHistory(origin, fromBase64(turns));
  const game =
    packed === null ? gameOfLetters(origin, query.get("moves") ?? "") : gameOfPacked(origin, packed);
  if (!game) throw new Error(t().movesUnreadable);
  return game;
}

function originFields({ start, ...origin }: Origin): Fields {
  return { ...origin, ...(start && { ...tilesField(start.board), score: start.score }) };
}

export function seedLink(origin: Origin): string {
  return link("play", originFields(origin));
}

export function dailyLink(date: string): string {
  return link("play", { daily: date });
}

export function boardLink(board: Rows, { rules, odds }: Pick<Origin, "rules" | "odds">): string {
  return link("analyse", { rules, ...(odds && { odds }), ...tilesField(board) });
}

export function puzzleLink(board: Rows, moves: string): string {
  return link("solve", { moves, ...tilesField(board) });
}

/** Returns null for a game that is too long for a link. */
export function gameLink(game: SavedGame): string | null {
  const made = link("review", { ...originFields(game.origin), packed: new Replay(game).packed() });
  return made.length <= LONGEST_LINK ? made : null;
}

/** Checks a link and acts on it. A link of version 1 has no checksum, so a warning is added. */
export async function openLink<T>(
  notices: Notices,
  query: URLSearchParams,
  act: () => T | Promise<T>,
): Promise<T> {
  checkLink(query);
  const earlier = notices.toast.peek();
  const result = await act();
  const added = notices.toast.peek() === earlier ? null : notices.toast.peek();
  if (query.get("v") === "1") notices.show({ ...added, text: `${t().linkIsOld} ${added?.text ?? ""}` });
  return result;
}

/** Acts once on the link that opened a screen. A bad one gets a message, and does nothing. */
export function useLink(act: (query: URLSearchParams) => void | Promise<void>): void {
  const { router, notices } = useApp();
  useLayoutEffect(() => {
    const { query, isLink } = router.route.peek();
    if (!isLink) return;
    router.forgetQuery();
    void notices.attempt(t().badLink, () => openLink(notices, query, () => act(query)));
  }, []);
}
