/** The program `2048`, whose answers the page must repeat. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

export type Rows = number[][];

const BINARY = join(import.meta.dirname, "../../../target/release/2048");
const home = mkdtempSync(join(tmpdir(), "tilt2048-"));
process.on("exit", () => rmSync(home, { recursive: true }));

/** A folder for the games of one player. */
export function newHome(): string {
  return mkdtempSync(join(home, "player-"));
}

export function run(words: string, input = "", games = home): string {
  const env = { ...process.env, TILT2048_HOME: games };
  return execFileSync(BINARY, words.split(" "), { input, env, cwd: home, encoding: "utf8", stdio: "pipe" });
}

/** Its lines with `--json`. */
export function json<T>(words: string, input = ""): T[] {
  return run(`${words} --json`, input)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export interface State {
  board: Rows;
  score: number;
  turns: number;
  moved: boolean;
  over: boolean;
}

type ByMove = Record<string, number | null>;

export interface Hint {
  best: string;
  advice: string;
  grades: Record<string, string | null>;
  losses: ByMove;
  values: ByMove;
  chances: ByMove | null;
  dangers: ByMove;
}

export interface GradedMove extends Hint {
  turn: number;
  board: Rows;
  played: string;
  grade: string;
  reasons: string[];
  why: string | null;
  feared: { board: Rows }[];
}

export interface Summary {
  story: string;
  lesson: string | null;
  accuracy: number | null;
  grades: Record<string, number>;
  turning_points: { turn: number }[];
}

export interface Solution {
  max_tile: number;
  moves: string;
}

/** How a game stands after these moves. */
export function played(flags: string, moves: string): State {
  return json<State>(`play ${flags}`, moves).at(-1) as State;
}

/** The moves of a careless game, which goes round the directions until it is over. */
export function carelessMoves(flags: string, round = "LDRU"): string {
  const tried = round.repeat(500);
  const states = json<State>(`play ${flags}`, `${tried}\n`).slice(1);
  return [...tried].filter((_, index) => states[index]?.moved).join("");
}

/** The one file that a command writes into `folder`. */
function written(write: (folder: string) => void): string {
  const folder = mkdtempSync(join(home, "records-"));
  write(basename(folder));
  return readFileSync(join(folder, readdirSync(folder)[0] ?? ""), "utf8");
}

export function record(flags: string, moves: string): string {
  return written((folder) => run(`play ${flags} --record ${folder}/game.txt`, `${moves}\n`));
}

/** The moves of a long game. */
export function engineMoves(flags: string): string {
  const text = written((folder) => run(`auto ${flags} --games 1 --depth 1 --record ${folder}`));
  return text.match(/(?<=^\d+ )[UDLR]/gm)?.join("") ?? "";
}

/** A full board of tiles from 2 to 2 ** `kinds`. */
export function randomPuzzle(side: number, seed: number, kinds: number): string {
  const tile = (cell: number): number =>
    2 << (createHash("sha256").update(`${seed} ${cell}`).digest().readUInt32LE() % kinds);
  const row = (row: number): string =>
    Array.from({ length: side }, (_, col) => tile(row * side + col)).join(" ");
  return [side, ...Array.from({ length: side }, (_, index) => row(index))].join("\n");
}
