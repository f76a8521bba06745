/** The program `2048`, whose answers the page must repeat. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type Rows = number[][];

const BINARY = join(import.meta.dirname, "../../../target/release/2048");
const home = mkdtempSync(join(tmpdir(), "tilt2048-"));
process.on("exit", () => rmSync(home, { recursive: true }));

export function run(words: string, input = ""): string {
  const env = { ...process.env, TILT2048_HOME: home };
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

/** How a game stands after these moves. */
export function played(flags: string, moves: string): State {
  return json<State>(`play ${flags}`, moves).at(-1) as State;
}

/** The moves of a careless game, which goes round the directions until it is over. */
export function carelessMoves(flags: string): string {
  const tried = "LDRU".repeat(500);
  const states = json<State>(`play ${flags}`, `${tried}\n`).slice(1);
  return [...tried].filter((_, index) => states[index]?.moved).join("");
}

export function record(flags: string, moves: string): string {
  run(`play ${flags} --record game.txt`, `${moves}\n`);
  const path = join(home, "game.txt");
  const text = readFileSync(path, "utf8");
  rmSync(path);
  return text;
}
