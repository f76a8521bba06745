/** Prints the figures of `docs/browser.md`. It fails only where it could not measure. */

import { readFileSync } from "node:fs";
import type { CDPSession, Page } from "@playwright/test";
import { type App, test } from "../tests/support/app";
import { carelessMoves, engineMoves, randomPuzzle, record, run } from "../tests/support/binary";
import { built } from "../tests/support/host";

/** The presets of Chromium's developer tools, in bytes a second and milliseconds. */
const CONNECTIONS = {
  "Fast 4G": { downloadThroughput: 1_012_500, uploadThroughput: 168_750, latency: 165 },
  "Slow 4G": { downloadThroughput: 180_000, uploadThroughput: 84_375, latency: 562.5 },
};
const ENGINE_MOVES = 1000;

function report(name: string, figure: string): void {
  console.log(`${name.padEnd(52)} ${figure}`);
}

function quantile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(share * (samples.length - 1))] ?? Number.NaN;
}

function spread(samples: number[]): string {
  const at = (share: number): string => quantile(samples, share).toFixed(1);
  return `median ${at(0.5)} ms, 99% ${at(0.99)}, most ${at(1)}, of ${samples.length}`;
}

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

async function slowed(page: Page, rate: number): Promise<CDPSession> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate });
  return browser;
}

/** Makes `appearance(selector)` in the page, which gives the time at which that is first there. */
async function watchPage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    globalThis.appearance = (selector) =>
      new Promise((resolve, reject) => {
        setTimeout(reject, 120_000, new Error(`${selector} did not appear`));
        const look = (): void => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          resolve(performance.now());
        };
        const observer = new MutationObserver(look);
        observer.observe(document, { childList: true, subtree: true, attributes: true });
        look();
      });
  });
}

declare global {
  var appearance: (selector: string) => Promise<number>;
}

async function withEngine(app: App, query: string): Promise<void> {
  await app.start(query);
  await app.keys("i");
  await app.page.locator(".arrow").waitFor();
}

function puzzleLink(puzzle: string, moves: number): string {
  return `#/solve?moves=${moves}&board=${puzzle.split("\n").slice(1).join("/").replaceAll(" ", ",")}`;
}

/** Resident memory that is not the browser's code. A spare process may have ended. */
function ownBytes(process: number): number {
  try {
    return 1024 * Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${process}/status`, "utf8"))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

test.beforeEach(({ page }) => watchPage(page));

test("size", () => {
  const kilobytes = (pattern: RegExp): string => {
    const sizes = [...built].filter(([name]) => pattern.test(name)).map(([, file]) => file.length);
    return `${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} kB`;
  };
  report("HTML, script and style, gzipped", kilobytes(/\.(html|js)$/));
  report("all that play needs, gzipped", kilobytes(/\.html$|game_bg/));
  report("all of it, gzipped", kilobytes(/./));
});

test("a screenshot", async ({ app, page }) => {
  await app.open("#/play?seed=1&board=2,0,4,2/4,16,8,32/32,64,8,2/16384,512,256,4");
  const picture = await page.screenshot({ animations: "disabled" });
  const times = [];
  await app.go("Best move");
  for (let round = 0; round < 9; round++) {
    const shown = page.evaluate(async () => {
      const began = await appearance(".reading");
      return (await appearance(".advised .primary")) - began;
    });
    await app.pick(round ? "Read a screenshot" : "Choose a screenshot", "shot.png", picture, "image/png");
    times.push(await shown);
  }
  report(
    `the move for a screenshot of ${picture.readUInt32BE(16)}×${picture.readUInt32BE(20)}`,
    spread(times),
  );
});

for (const [name, connection] of Object.entries(CONNECTIONS)) {
  test(`first visit on ${name}`, async ({ app, page }) => {
    const browser = await slowed(page, 4);
    await browser.send("Network.enable");
    await browser.send("Network.emulateNetworkConditions", { offline: false, ...connection });
    await page.goto(app.host.url, { waitUntil: "commit" });
    const playable = await page.evaluate(() => appearance(".tile"));
    await app.keys("i");
    const hinted = await page.evaluate(() => appearance(".arrow"));
    report(`${name}, 4× slower: playable`, `${(playable / 1000).toFixed(2)} s`);
    report(`${name}, 4× slower: first hint`, `${(hinted / 1000).toFixed(2)} s`);
  });
}

for (const rules of ["thirds", "classic"]) {
  test(`hints under ${rules}`, async ({ app, page }) => {
    await withEngine(app, `seed=7&rules=${rules}`);
    const waits = await page.evaluate(async (count) => {
      const press = (code: string): unknown =>
        dispatchEvent(new KeyboardEvent("keydown", { code, key: code }));
      const codes: Record<string, string> = { U: "KeyW", D: "KeyS", L: "KeyA", R: "KeyD" };
      const waits = [];
      while (waits.length < count && !document.querySelector(".ending")) {
        press(codes[document.querySelector(".arrow")?.classList[1] ?? ""] ?? "");
        await appearance(".layer:not(:has(.arrow))");
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        press("KeyI");
        waits.push((await appearance(".arrow, .ending")) - began);
      }
      return waits;
    }, ENGINE_MOVES);
    report(`a hint under ${rules}, from key to arrow`, spread(waits));
  });
}

for (const slowdown of [1, 4]) {
  test(`frames, ${slowdown}× slower`, async ({ app, page }) => {
    await withEngine(app, "seed=7");
    await slowed(page, slowdown);
    const frames = await page.evaluate(
      async (moves) => {
        const codes: Record<string, string> = { U: "KeyW", D: "KeyS", L: "KeyA", R: "KeyD" };
        const times = [await new Promise(requestAnimationFrame)];
        for (const move of moves) {
          dispatchEvent(new KeyboardEvent("keydown", { code: codes[move], key: "" }));
          for (let frame = 0; frame < 10; frame++) times.push(await new Promise(requestAnimationFrame));
        }
        return times.slice(1).map((time, index) => time - (times[index] ?? 0));
      },
      carelessMoves("--seed 7").slice(0, 100),
    );
    const rate = (1000 * frames.length) / frames.reduce((sum, frame) => sum + frame);
    report(
      `six moves a second, ${slowdown}× slower`,
      `${rate.toFixed(1)} frames a second; ${spread(frames)}`,
    );
  });
}

for (const moves of [16, 18]) {
  test(`the solver beside the binary at ${moves} moves`, async ({ app, page }) => {
    const ratios: number[] = [];
    for (const [seed, kinds] of [1, 2].flatMap((seed) => [2, 4, 10].map((kinds) => [seed, kinds] as const))) {
      const puzzle = randomPuzzle(20, seed, kinds);
      const native = timed(() => run(`solve --moves ${moves} --threads 1 --json`, puzzle));
      // In a shorter search, drawing the board is much of the time.
      if (native < 150) continue;
      await app.open(puzzleLink(puzzle, moves));
      await app.button("Solve").waitFor();
      // The engine loads meanwhile, as it would while a person types.
      await page.waitForTimeout(2000);
      const wasm = await page.evaluate(async () => {
        const began = performance.now();
        document.querySelector("form")?.requestSubmit();
        return (await appearance(".answer")) - began;
      });
      ratios.push(wasm / native);
    }
    const [least, median, most] = [0, 0.5, 1].map((share) => quantile(ratios, share).toFixed(1));
    report(
      `solver, 20×20 at ${moves} moves, time over native`,
      `${median}× (${least} to ${most}, of ${ratios.length})`,
    );
  });
}

test("the engine beside the binary", async ({ app, page }) => {
  const moves = engineMoves("--seed 7").slice(0, ENGINE_MOVES);
  const text = record("--seed 7", moves);
  const startUp = timed(() => run("hint", "[[2,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"));
  const native = timed(() => run("review - --summary --threads 1", text)) - startUp;
  await withEngine(app, "seed=7");
  const wasm = await page.evaluate(async (moves) => {
    const began = performance.now();
    location.hash = `#/review?seed=7&moves=${moves}`;
    return (await appearance(".plot")) - began;
  }, moves);
  report(
    `engine, review of ${moves.length} moves, time over native`,
    `${(wasm / native).toFixed(1)}× (${wasm.toFixed(0)} ms)`,
  );
});

test("memory", async ({ app, page, browser }) => {
  test.skip(process.platform !== "linux", "it reads /proc");
  await app.open();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  let peak = 0;
  const sampling = setInterval(() => {
    peak = Math.max(peak, ...renderers.map(ownBytes));
  }, 20);
  const measure = (name: string): void => {
    report(`peak memory, ${name}`, `${(peak / 1e6).toFixed(0)} MB`);
    peak = 0;
  };
  const visit = (fragment: string): Promise<string> =>
    page.evaluate((hash) => (location.hash = hash), fragment);

  await app.keys("i");
  await page.locator(".arrow").waitFor();
  measure("a game with a hint");
  await visit(`#/review?seed=7&moves=${engineMoves("--seed 7").slice(0, ENGINE_MOVES)}`);
  await page.locator(".plot").waitFor();
  measure("then a long review");
  await visit("#/analyse?board=2,4,8,0/0,0,2,0");
  await page.locator(".arrow").waitFor();
  measure("then the table for 2×4");
  await visit(puzzleLink(randomPuzzle(32, 1, 10), 40));
  await page.evaluate(() =>
    appearance("textarea").then(() => document.querySelector("form")?.requestSubmit()),
  );
  await page.waitForTimeout(30_000);
  measure("then 30 s of a search of 32×32");
  clearInterval(sampling);
});
