import type { Page } from "@playwright/test";
import { type App, expect, test } from "./support/app";
import { carelessMoves, played } from "./support/binary";

const MOVES = carelessMoves("--seed 7");

function after(turns: number): number[][] {
  return played("--seed 7", MOVES.slice(0, turns)).board;
}

async function play(app: App, from: number, to: number): Promise<void> {
  await app.keys(MOVES.slice(from, to));
  await app.shows(after(to));
}

async function storedTurns(app: App): Promise<number[]> {
  const games = await app.stored<{ tally: { turns: number } }>("games");
  return games
    .map(({ tally }) => tally.turns)
    .filter(Boolean)
    .sort();
}

/** Holds the database as a slow disk would, until the returned function is called. */
async function stall(page: Page): Promise<() => Promise<void>> {
  const state = await page.evaluateHandle(async () => {
    const request = indexedDB.open("tilt2048");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const games = request.result.transaction("games", "readwrite").objectStore("games");
    const state = { isHeld: true };
    const hold = (): unknown => state.isHeld && games.count().addEventListener("success", hold);
    hold();
    return state;
  });
  return () =>
    state.evaluate((state) => {
      state.isHeld = false;
    });
}

test("a killed tab loses no move that it showed", async ({ app, page }) => {
  await app.start("seed=7");
  await play(app, 0, 30);
  const tab = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void tab.send("Page.crash").catch(() => {})]);
  const next = await app.anotherTab();
  await next.shows(after(30));
});

test("a game of several chunks is resumed, also after an undo across them", async ({ app }) => {
  const moves = carelessMoves("--seed 7 --size 6").slice(0, 260);
  await app.start("seed=7&size=6");
  await app.keys(moves);
  await app.shows(played("--seed 7 --size 6", moves).board);
  await app.keys(`${"u".repeat(9)}U`);
  const { board } = played("--seed 7 --size 6", `${moves.slice(0, 251)}U`);
  await app.shows(board);
  await app.open();
  await app.shows(board);
});

test("a move is shown only once it is saved, or the page says that it is not", async ({ app, page }) => {
  await app.start("seed=7");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const release = await stall(page);
  await app.keys(MOVES.slice(0, 1));
  await page.clock.runFor(400);
  expect(await app.board()).toEqual(after(0));
  await page.clock.runFor(200);
  await expect(page.locator(".banner")).toContainText("not saved yet");
  await app.shows(after(1));
  await release();
  await expect(page.locator(".banner")).toHaveCount(0);
  expect(await storedTurns(app)).toEqual([1]);
});

test("two tabs follow each other", async ({ app }) => {
  await app.start("seed=7");
  await play(app, 0, 3);
  const other = await app.anotherTab();
  await play(other, 3, 6);
  await app.shows(after(6));
  await play(app, 6, 9);
  await other.shows(after(9));
  expect(await storedTurns(app)).toEqual([9]);
});

test("two tabs that move at once keep both games", async ({ app, context }) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await app.start("seed=7");
  await play(app, 0, 3);
  const other = await app.anotherTab();
  await play(other, 3, 8);
  await play(app, 3, 4);
  await expect(app.toast).toContainText("Both are kept");
  expect(await storedTurns(app)).toEqual([4, 8]);
});

test("a full store is told, and catches up when there is room", async ({ app, page, context }) => {
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(app.host.url);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await app.open("#/play?seed=7");
  await expect(page.locator(".banner")).toContainText("Saving is off: the browser's storage is full");
  await play(app, 0, 5);
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await play(app, 5, 6);
  await expect(page.locator(".banner")).toHaveCount(0);
  await app.open();
  await app.shows(after(6));
});

test("a refused store is told, and the game can still be played and exported", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await app.open("#/play?seed=7");
  await expect(page.locator(".banner")).toContainText("Saving is off: this browser refuses");
  await play(app, 0, 5);
  expect(JSON.parse(await app.download("Export")).games).toMatchObject([{ tally: { turns: 5 } }]);
  await app.go("Settings");
  await app.choose("Dark");
  await expect(app.main).toContainText("does not store settings");
});

test("a newer release's database is left alone", async ({ app, page }) => {
  await app.start("seed=7");
  await play(app, 0, 2);
  await page.evaluate(
    () => new Promise((resolve) => indexedDB.open("tilt2048", 99).addEventListener("success", resolve)),
  );
  await play(app, 2, 3);
  await expect(page.locator(".banner")).toContainText("a newer version");
  expect(await storedTurns(app)).toEqual([2]);
});

test("a damaged game is told and kept, and another starts", async ({ app, page }) => {
  await app.start("seed=7");
  await play(app, 0, 4);
  const [id] = await app.stored<string>("state");
  await page.evaluate(async (id = "") => {
    const request = indexedDB.open("tilt2048");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction("turns", "readwrite");
    transaction.objectStore("turns").put(new Uint8Array(8).fill(255), [id, 0]);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, id);
  await app.open();
  await expect(app.toast).toContainText("is left as it is: move 1 cannot be read");
  expect(await storedTurns(app)).toEqual([4]);
});

test("the first move asks for persistent storage", async ({ app, page }) => {
  await page.addInitScript(() => {
    if (isSecureContext) navigator.storage.persist = async () => true;
  });
  await app.start("seed=7");
  await play(app, 0, 1);
  await app.go("Settings");
  await expect(app.main).toContainText("has promised to keep your data");
});

test("an import adds what is missing, and never takes a move away", async ({ app }) => {
  await app.start("seed=7");
  await play(app, 0, 4);
  await app.go("Settings");
  const earlier = await app.download("Export everything");
  await app.go("Play");
  await play(app, 4, 9);
  await app.drop("backup.json", earlier);
  await expect(app.toast).toContainText("Imported 0 games; 1 already here");
  await app.drop("backup.json", earlier.slice(0, -40));
  await expect(app.toast).toContainText("backup.json cannot be opened: the backup is damaged or cut short");
  await app.drop("backup.json", earlier.replace('"version":1', '"version":2'));
  await expect(app.toast).toContainText("from a newer version");
  await app.drop("backup.json", earlier.replace(/"score":\d+/, '"score":999999'));
  await expect(app.toast).toContainText("game 1: the moves do not lead to the stored score");
  expect(await storedTurns(app)).toEqual([9]);
});

test("each tab has its own game after a reload", async ({ app, page }) => {
  await app.start("seed=7");
  await play(app, 0, 4);
  const other = await app.anotherTab();
  await other.start("seed=8");
  await other.keys("L");
  await other.shows(played("--seed 8", "L").board);
  await page.reload();
  await app.shows(after(4));
});

test("an import leaves the settings that were chosen here", async ({ app, page }) => {
  await app.open("#/settings");
  const backup = await app.download("Export everything");
  await app.choose("Dark");
  await app.drop("backup.json", backup);
  await expect(app.toast).toContainText("Imported");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});
