/** Prints the figures of `docs/browser.md`. It fails only where it could not measure. */

import { readFileSync } from "node:fs";
import type { CDPSession, Page } from "@playwright/test";
import { type App, expect, test } from "../tests/support/app";
import { carelessMoves, json, randomPuzzle, record, run, type State } from "../tests/support/binary";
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

async function slowed(page: Page): Promise<CDPSession> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return browser;
}

/** Makes `appearance(selector)` in the page, which gives the time at which that is first there. */
async function watchPage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    globalThis.appearance = (selector) =>
      new Promise((resolve) => {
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

/** The first moves of a game of the engine. */
function engineMoves(flags: string): string {
  run(`auto ${flags} --depth 1 --record auto`);
  const states = json<State & { played: string }>("review auto --depth 1");
  return states
    .map(({ played }) => played)
    .join("")
    .slice(0, ENGINE_MOVES);
}

test.beforeEach(({ page }) => watchPage(page));

test("size", () => {
  const kilobytes = (pattern: RegExp): string => {
    const sizes = [...built].filter(([name]) => pattern.test(name)).map(([, file]) => file.length);
    return `${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} kB`;
  };
  report("HTML, script and style, gzipped", kilobytes(/\.(html|js|css)$/));
  report("all of it, gzipped", kilobytes(/./));
});

for (const [name, connection] of Object.entries(CONNECTIONS)) {
  test(`first visit on ${name}`, async ({ app, page }) => {
    const browser = await slowed(page);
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

test("frames", async ({ app, page }) => {
  await withEngine(app, "seed=7");
  await slowed(page);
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
  report("six moves a second, 4× slower", `${rate.toFixed(1)} frames a second; ${spread(frames)}`);
});

test("the solver beside the binary", async ({ app, page }) => {
  const ratios: number[] = [];
  for (const [seed, kinds] of [1, 2, 3].flatMap((seed) =>
    [2, 4, 10].map((kinds) => [seed, kinds] as const),
  )) {
    const puzzle = randomPuzzle(20, seed, kinds);
    const native = timed(() => run("solve --moves 16 --threads 1 --json", puzzle));
    await app.open(`#/solve?moves=16&board=${puzzle.split("\n").slice(1).join("/").replaceAll(" ", ",")}`);
    await app.button("Solve").waitFor();
    const wasm = await page.evaluate(async () => {
      const began = performance.now();
      document.querySelector("form")?.requestSubmit();
      return (await appearance(".answer")) - began;
    });
    // In a shorter search, the start of the worker is most of the time.
    if (native > 200) ratios.push(wasm / native);
  }
  const [least, median, most] = [0, 0.5, 1].map((share) => quantile(ratios, share).toFixed(1));
  report(
    "solver, 20×20 at 16 moves, time over native",
    `${median}× (${least} to ${most}, of ${ratios.length})`,
  );
});

test("the engine beside the binary", async ({ app, page }) => {
  const moves = engineMoves("--seed 7");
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
  const system = await browser.newBrowserCDPSession();
  const measure = async (name: string): Promise<void> => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const own = (id: number): number =>
      Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) * 1024;
    const sizes = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => own(id));
    report(`memory of the page's process, ${name}`, `${(Math.max(...sizes) / 1e6).toFixed(0)} MB`);
  };
  const visit = (fragment: string): Promise<string> =>
    page.evaluate((hash) => (location.hash = hash), fragment);

  await withEngine(app, "seed=7");
  await measure("with the engine");
  await visit(`#/review?seed=7&moves=${engineMoves("--seed 7")}`);
  await page.locator(".plot").waitFor();
  await measure("after a review");
  await visit("#/analyse?board=2,4,8,0/0,0,2,0");
  await page.locator(".arrow").waitFor();
  await measure("and a table for 2×4");
  await app.go("Solve");
  await page.getByLabel("Puzzle, up to").fill(randomPuzzle(32, 1, 10));
  await page.getByLabel("Moves, 0 to 64").fill("40");
  await app.button("Solve").tap();
  await expect(app.main).toContainText(/searched in [2-9]\d\.\d s/, { timeout: 120_000 });
  await measure("and a search of 32×32");
});
