import { type App, expect, KEYS, test } from "./support/app";
import { carelessMoves, played } from "./support/binary";

const MOVES = carelessMoves("--seed 7");

function after(turns: number): number[][] {
  return played("--seed 7", MOVES.slice(0, turns)).board;
}

async function play(app: App, from: number, to: number): Promise<void> {
  await app.keys(MOVES.slice(from, to));
  await app.shows(after(to));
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
  const release = await app.stall();
  await app.keys(MOVES.slice(0, 1));
  await page.clock.runFor(400);
  expect(await app.board()).toEqual(after(0));
  await page.clock.runFor(200);
  await expect(page.locator(".banner")).toContainText("not saved yet");
  await app.shows(after(1));
  await release();
  await expect(page.locator(".banner")).toHaveCount(0);
  expect(await app.storedTurns()).toEqual([1]);
});

test("the warning stays while a move that came during a write is not saved", async ({ app, page }) => {
  await app.start("seed=7");
  const release = await app.stall();
  await play(app, 0, 1);
  await expect(page.locator(".banner")).toContainText("not saved yet");
  const watch = await page.evaluateHandle((code) => {
    const seen: string[] = [];
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === "games") {
        if (seen.length === 0)
          document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
        seen.push(`writing ${values[0].tally.turns}`);
      }
      return put.apply(this, values);
    };
    const banner = document.querySelector(".banner-slot") as Element;
    new MutationObserver(() => banner.firstChild ?? seen.push("no warning")).observe(banner, {
      childList: true,
    });
    return seen;
  }, KEYS[MOVES.charAt(1)]);
  await release();
  await expect(page.locator(".banner")).toHaveCount(0);
  await expect.poll(() => app.storedTurns()).toEqual([2]);
  expect(await watch.jsonValue()).toEqual(["writing 1", "writing 2", "no warning"]);
});

test("two tabs follow each other", async ({ app }) => {
  await app.start("seed=7");
  await play(app, 0, 3);
  const other = await app.anotherTab();
  await play(other, 3, 6);
  await app.shows(after(6));
  await play(app, 6, 9);
  await other.shows(after(9));
  expect(await app.storedTurns()).toEqual([9]);
});

test("two tabs that take turns in one game count each wait once", async ({ app, context }) => {
  await app.start("seed=7");
  const other = await app.anotherTab();
  await context.clock.install();
  await context.clock.pauseAt(Date.now() + 60_000);
  // The clock starts at the first move, so the wait before that does not count.
  for (const [turn, wait] of [1000, 2000, 3000, 4000].entries()) {
    const [mover, follower] = turn % 2 === 0 ? [app, other] : [other, app];
    await context.clock.runFor(wait);
    await play(mover, turn, turn + 1);
    await follower.shows(after(turn + 1));
  }
  expect(await app.stored("games")).toContainEqual(
    expect.objectContaining({ tally: expect.objectContaining({ turns: 4, milliseconds: 9000 }) }),
  );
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
  expect(await app.storedTurns()).toEqual([4, 8]);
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
  await app.goToSettings();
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
  expect(await app.storedTurns()).toEqual([2]);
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
  expect(await app.storedTurns()).toEqual([4]);
});

test("persistent storage is asked for when a game ends, and only once", async ({ app, page }) => {
  await page.addInitScript(() => {
    if (!isSecureContext) return;
    navigator.storage.persist = async () => {
      document.body.dataset.asked = `${document.body.dataset.asked ?? ""}!`;
      return false;
    };
  });
  await app.start("seed=7");
  await play(app, 0, MOVES.length - 1);
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await play(app, MOVES.length - 1, MOVES.length);
  await app.keys("ur");
  await expect(page.locator(".status")).toContainText("undo");
  await expect(page.locator("body")).toHaveAttribute("data-asked", "!");
});

test("a move is written with strict durability", async ({ app, page }) => {
  await app.start("seed=7");
  const durabilities = await page.evaluateHandle(() => {
    const [seen, { put }] = [new Set<string>(), IDBObjectStore.prototype];
    IDBObjectStore.prototype.put = function (...values) {
      seen.add(this.transaction.durability);
      return put.apply(this, values);
    };
    return seen;
  });
  await play(app, 0, 2);
  expect(await durabilities.evaluate((seen) => [...seen])).toEqual(["strict"]);
});

test("a last move that could not be saved is tried again with no other move", async ({ app, page }) => {
  await app.start("seed=7");
  const store = await page.evaluateHandle(() => {
    const [store, { put }] = [{ isFull: true }, IDBObjectStore.prototype];
    IDBObjectStore.prototype.put = function (...values) {
      if (store.isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, values);
    };
    return store;
  });
  await play(app, 0, 2);
  await expect(page.locator(".banner")).toContainText("storage is full");
  await store.evaluate((store) => Object.assign(store, { isFull: false }));
  await expect(page.locator(".banner")).toHaveCount(0);
  expect(await app.storedTurns()).toEqual([2]);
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

test("a tab that has made no move keeps its game through a reload", async ({ app, page }) => {
  await app.start("seed=7");
  await play(app, 0, 4);
  const idle = await app.anotherTab();
  await idle.shows(after(4));
  await app.start("seed=8");
  const fresh = await app.anotherTab();
  await app.start("seed=9");
  await app.keys("LD");
  await app.shows(played("--seed 9", "LD").board);
  for (const tab of [idle.page, fresh.page, page]) await tab.reload();
  await idle.shows(after(4));
  await fresh.shows(played("--seed 8", "").board);
});

test("a deleted game is gone from lists and backups, and can be had back", async ({ app, page }) => {
  await app.start("seed=7");
  await play(app, 0, 4);
  await app.go("Learn");
  await app.button("Delete this game").tap();
  await expect(app.main).toContainText("No games yet");
  await app.button("Undo").tap();
  await expect(app.main).toContainText("4 moves");
  await app.go("Play");
  await app.shows(after(4));

  await app.go("Learn");
  await app.button("Delete this game").tap();
  await expect(app.toast).toContainText("deleted");
  await app.open("#/settings");
  expect(JSON.parse(await app.download("Export everything")).games).toEqual([]);
  await app.go("Stats");
  await page.getByText("Deleted games (1)").tap();
  await app.button("Restore").tap();
  await app.button("Resume").first().tap();
  await app.shows(after(4));
});

test("a deleted game is removed for good after 30 days, and no other", async ({ app, page }) => {
  for (const turns of [3, 4, 5]) {
    await app.start(`seed=${turns}`);
    await app.keys(carelessMoves(`--seed ${turns}`).slice(0, turns));
    await expect(page.locator(".status")).toContainText(`${turns} moves`);
  }
  const deleteGame = async (turns: number): Promise<void> => {
    await app.open("#/learn");
    await page
      .locator("li", { hasText: `${turns} moves` })
      .getByRole("button", { name: "Delete" })
      .tap();
    await expect(app.toast).toContainText("deleted");
  };
  const day = 24 * 60 * 60 * 1000;
  await deleteGame(3);
  await page.clock.setSystemTime(Date.now() + 2 * day);
  await deleteGame(4);
  await page.clock.setSystemTime(Date.now() + 31 * day);
  await app.open();
  await expect.poll(() => app.storedTurns()).toEqual([4, 5]);
  expect(await app.stored("turns")).toHaveLength(2);
});

test("a game comes back when a store that was silent at the start answers", async ({ app, page }) => {
  await app.start("seed=7");
  await play(app, 0, 9);
  const release = await (await app.anotherTab()).stall();
  await page.reload();
  await expect(page.locator(".banner")).toContainText("slow to answer");
  await release();
  await app.shows(after(9));
  await (await app.anotherTab()).shows(after(9));
});
