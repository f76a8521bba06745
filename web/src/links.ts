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
  Sitting,
} from "./library";
import { href, type Screen } from "./route";
import type { Result } from "./share/rivals";
import { useApp } from "./state";
import type { DatedGame } from "./store/database";
import { fromBase64 } from "./store/history";
import type { Notices } from "./ui/notices";
import { t } from "./words";

const VERSION = "2";
/** Mail and chat programs that take long messages still break longer ones. */
const LONGEST_LINK = 8000;
/** A cell is the digit of its tile's exponent, so that the largest puzzle fits in a chat message. */
const EXPONENTS = "0123456789abcdefghijklmnopqrstuvwxyzABCDE";

/** Every sum of marks is less than this. */
const MARKS = 64;
/** The year 9000 in Unix milliseconds, past which a backup refuses a date. */
const END_OF_TIME = Date.UTC(9000, 0);
/** What a link means if it does not say. These are the terminal's defaults, and not the page's. */
const USUAL = { size: "4x4", rules: "thirds", odds: "", target: "2048" };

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
export function checkLink(query: URLSearchParams): void {
  const [version, fields] = [query.get("v"), [...query]];
  if (version && version !== "1" && version !== VERSION) throw new Error(t().fromNewerRelease);
  if (version === "" || fields.every(([name]) => name === "v")) throw new Error(t().linkIsCut);
  if (version !== VERSION) return;
  const end = fields.findIndex(([name]) => name === "check");
  // The full stop or bracket after a link is often taken along.
  if (!query.get("check")?.startsWith(checksum(fields.slice(0, end)))) throw new Error(t().linkIsCut);
}

function tilesText(board: Rows): string {
  const digit = (tile: number): string => EXPONENTS[tile && Math.round(Math.log2(tile))] ?? "!";
  return board.map((row) => row.map(digit).join("")).join("/");
}

function tilesField(board: Rows): Fields {
  return { tiles: tilesText(board) };
}

/** Has the library check the rows. */
function checkedBoard(rows: (string | number[])[]): Rows {
  const { boards, error } = readText(`[${rows.map((row) => `[${row}]`).join(",")}]`);
  if (error || !boards[0]) throw new Error(error?.message);
  return boards[0].board;
}

function boardOfTiles(text: string): Rows {
  const tile = (digit: string): number => (digit === "0" ? 0 : 2 ** EXPONENTS.indexOf(digit));
  return checkedBoard(text.split("/").map((row) => Array.from(row, tile)));
}

export function boardOf(query: URLSearchParams): Rows {
  const tiles = query.get("tiles");
  return tiles === null ? checkedBoard((query.get("board") ?? "").split("/")) : boardOfTiles(tiles);
}

function wholeNumber(text: string | null | undefined, below = Number.POSITIVE_INFINITY): number {
  if (!/^\d{1,20}$/.test(text ?? "") || Number(text) >= below) throw new Error(t().linkIsCut);
  return Number(text);
}

/** `seed` is used if the link has none. */
export function originOf(query: URLSearchParams, seed = ""): Origin {
  const hasBoard = query.has("board") || query.has("tiles");
  return {
    size: query.get("size") ?? USUAL.size,
    rules: query.get("rules") ?? USUAL.rules,
    odds: query.get("odds") ?? USUAL.odds,
    target: query.get("target") ?? USUAL.target,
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

function originFields({ start, size, target, ...origin }: Origin): Fields {
  const unusual = { ...(size !== USUAL.size && { size }), ...(target !== USUAL.target && { target }) };
  return { ...unusual, ...origin, ...(start && { ...tilesField(start.board), score: start.score }) };
}

export function seedLink(origin: Origin): string {
  return link("play", originFields(origin));
}

export function dailyPuzzleLink(day: string): string {
  return link("puzzle", { day });
}

/** `from` is the sender's result. `to` is the result that it answers, if it is an answer. */
export function challengeLink(origin: Origin, from: Result, to?: Result): string {
  const text = ({ score, turns, marks, board }: Result): string =>
    [score, turns, marks, tilesText(board)].join(",");
  return link("challenge", { ...originFields(origin), from: text(from), ...(to && { to: text(to) }) });
}

export function challengeOf(query: URLSearchParams): { origin: Origin; from: Result; to: Result | null } {
  const result = (name: string): Result => {
    const [score, turns, marks, tiles = ""] = query.get(name)?.split(",") ?? [];
    const figures = {
      score: wholeNumber(score),
      turns: wholeNumber(turns),
      marks: wholeNumber(marks, MARKS),
    };
    return { ...figures, board: boardOfTiles(tiles) };
  };
  return { from: result("from"), to: query.has("to") ? result("to") : null, origin: originOf(query) };
}

export function boardLink(board: Rows, { rules, odds }: Pick<Origin, "rules" | "odds">): string {
  return link("analyse", { rules, ...(odds && { odds }), ...tilesField(board) });
}

export function puzzleLink(board: Rows, moves: string): string {
  return link("solve", { moves, ...tilesField(board) });
}

/** Returns null for a game that is too long for a link. */
function linkWithMoves(screen: Screen, game: SavedGame, more: Fields = {}): string | null {
  const made = link(screen, { ...originFields(game.origin), ...more, packed: new Replay(game).packed() });
  return made.length <= LONGEST_LINK ? made : null;
}

export function gameLink(game: SavedGame): string | null {
  return linkWithMoves("review", game);
}

/** A link that makes a game the player's own on another device, with its marks and times. */
export function handoverLink(game: DatedGame): string | null {
  const { marks, milliseconds, milestones = [] } = game.tally;
  const timed = milestones.filter((milestone) => milestone.milliseconds !== null);
  return linkWithMoves("play", game, {
    began: `${game.startedAt ?? game.playedAt}`,
    played: `${game.playedAt}`,
    marks: `${marks}`,
    ...(milliseconds !== null && { time: `${milliseconds}` }),
    ...(timed.length > 0 && { times: timed.map((it) => `${it.tile}:${it.milliseconds}`).join(",") }),
  });
}

export function handoverOf(query: URLSearchParams): SavedGame & { startedAt: number; playedAt: number } {
  const game = gameOf(query);
  const number = (text?: string | null): number => wholeNumber(text, END_OF_TIME);
  const milestone = ([tile, milliseconds]: string[]) => ({
    tile: number(tile),
    turns: 0,
    milliseconds: number(milliseconds),
  });
  const tally = {
    ...game.tally,
    marks: wholeNumber(query.get("marks"), MARKS),
    milliseconds: query.has("time") ? number(query.get("time")) : null,
    // The library finds their turns.
    milestones:
      query
        .get("times")
        ?.split(",")
        .map((pair) => milestone(pair.split(":"))) ?? [],
  };
  const dates = { startedAt: number(query.get("began")), playedAt: number(query.get("played")) };
  return { ...Sitting.resume({ ...game, tally }).save(), ...dates };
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
