/** The page as a user drives it. A test fails if the page logs an error or asks another host. */

import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { Rows } from "./binary";
import { Host } from "./host";

export const KEYS: Record<string, string> = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const WAYS: Record<string, [number, number]> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** By default, a poll soon waits a whole second between looks. */
const OFTEN = { intervals: [50] };

export class App {
  /** Errors in the console that a test sets out to cause. */
  expectedFaults = /net::ERR_/;

  constructor(
    readonly page: Page,
    readonly host: Host,
  ) {}

  /** Loads the page afresh. */
  async open(fragment = ""): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(this.host.url + fragment);
    await this.page.getByRole("navigation").waitFor();
  }

  /** Opens a link to a seed, such as `seed=7`, and waits for its game. */
  async start(query: string): Promise<void> {
    await this.open(`#/play?${query}`);
    await expect.poll(() => this.storedSeed(), OFTEN).toBe(new URLSearchParams(query).get("seed"));
  }

  async anotherTab(fragment = ""): Promise<App> {
    const other = new App(await this.page.context().newPage(), this.host);
    await other.open(fragment);
    return other;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Of the tabs at the foot of the page. */
  async go(name: string): Promise<void> {
    await this.page.getByRole("navigation").getByRole("link", { name }).click();
  }

  async goToSettings(): Promise<void> {
    await this.page.locator('nav [href="#/scores"]').click();
    await this.page.locator('.page [href="#/settings"]').click();
  }

  async goToSolver(): Promise<void> {
    await this.page.locator('nav [href="#/daily"]').click();
    await this.page.locator(".daily > p > a").press("Enter");
  }

  async choose(name: string): Promise<void> {
    await this.page.getByRole("radio", { name, exact: true }).check();
  }

  get main(): Locator {
    return this.page.getByRole("main");
  }

  get toast(): Locator {
    return this.page.locator(".toast");
  }

  /** The letters U, D, L and R are the arrows. */
  async keys(moves: Iterable<string>): Promise<void> {
    for (const move of moves) await this.page.keyboard.press(KEYS[move] ?? move);
  }

  /** With a finger, from the middle of the board unless another point is given. */
  async swipe(moves: string, from?: { x: number; y: number }, pixels = 90): Promise<void> {
    const box = await this.page.locator(".board").boundingBox();
    const { x, y } = from ?? (box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : { x: 0, y: 0 });
    const screen = await this.page.context().newCDPSession(this.page);
    for (const move of moves) {
      const [dx, dy] = WAYS[move] ?? [0, 0];
      for (const share of [0, 0.1, 0.4, 1]) {
        const touchPoints = [{ x: x + dx * share * pixels, y: y + dy * share * pixels }];
        await screen.send("Input.dispatchTouchEvent", {
          type: share ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await screen.detach();
  }

  /**
   * Two taps a fifth of a second apart by their own clock, however long the page takes between them.
   * Gives the text of what each has reached.
   */
  async doubleTap(button: Locator, between: () => Promise<unknown>): Promise<string[]> {
    await button.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
    const reached = await this.page.evaluateHandle(() => {
      const texts: string[] = [];
      const note = ({ target }: Event): number => texts.push((target as Element).textContent);
      document.body.addEventListener("click", note, { capture: true });
      return texts;
    });
    const screen = await this.page.context().newCDPSession(this.page);
    const tap = async (timestamp: number): Promise<void> => {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    };
    const began = Date.now() / 1000 - 0.2;
    await tap(began);
    await between();
    await tap(began + 0.2);
    await screen.detach();
    return reached.jsonValue();
  }

  /** As a screen reader finds it. */
  board(): Promise<Rows> {
    return this.page.locator("table.cells tr").evaluateAll((rows) =>
      rows.map((row) =>
        Array.from(row.children, (cell) => {
          const text = cell.querySelector("button")?.ariaLabel?.split(": ")[1] ?? cell.textContent;
          return Number.parseInt(text, 10) || 0;
        }),
      ),
    );
  }

  async shows(board: Rows): Promise<void> {
    await expect.poll(() => this.board(), OFTEN).toEqual(board);
  }

  cell(row: number, col: number): Locator {
    return this.button(new RegExp(`^row ${row}, column ${col}:`));
  }

  async drop(name: string, content: string | Buffer): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ({ name, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      { name, bytes: [...Buffer.from(content)] },
    );
    await this.main.dispatchEvent("drop", { dataTransfer });
  }

  /** Through the picker that a button opens. */
  async pick(button: string, name: string, content: string | Buffer, mimeType = "text/plain"): Promise<void> {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    await picker.setFiles({ name, mimeType, buffer: Buffer.from(content) });
  }

  async download(button: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return readFile(await download.path(), "utf8");
  }

  /** The text that a button copies. */
  async copied(button: string): Promise<string> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    const read = (): Promise<string> => this.page.evaluate(() => navigator.clipboard.readText());
    // The toast and the clipboard may still be those of an earlier copy.
    await this.page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
    await this.button(button).click();
    await expect(this.toast).toContainText("Copied");
    await expect.poll(read, OFTEN).not.toBe("nothing yet");
    return read();
  }

  /** The rows of a table of the database. */
  stored<T>(table: string): Promise<T[]> {
    return this.page.evaluate(async (table) => {
      const done = <R>(request: IDBRequest<R>): Promise<R> =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await done(indexedDB.open("tilt2048"));
      const rows = await done(database.transaction(table).objectStore(table).getAll());
      database.close();
      return rows;
    }, table);
  }

  /** The length of each stored game that has begun, the shortest first. */
  async storedTurns(): Promise<number[]> {
    const games = await this.stored<{ tally: { turns: number } }>("games");
    return games
      .map(({ tally }) => tally.turns)
      .filter(Boolean)
      .sort((a, b) => a - b);
  }

  /** Holds the database as a slow disk would, until the returned function is called. */
  async stall(): Promise<() => Promise<void>> {
    const state = await this.page.evaluateHandle(async () => {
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

  /** Runs the page's clock ahead until `steps` are done, so that its timeouts take no real time. */
  async hurry<T>(steps: () => Promise<T>): Promise<T> {
    let isDone = false;
    const tick = async (): Promise<void> => {
      while (!isDone) await this.page.clock.runFor(500);
    };
    await this.page.clock.install();
    const ticking = tick();
    try {
      return await steps();
    } finally {
      isDone = true;
      await ticking;
    }
  }

  private async storedSeed(): Promise<string | undefined> {
    const [current] = await this.stored<string>("state");
    const games = await this.stored<{ id: string; origin: { seed: string } }>("games");
    return games.find(({ id }) => id === current)?.origin.seed;
  }
}

export const test = base.extend<{ app: App; otherDevice: App }>({
  otherDevice: async ({ app, browser }, use) => {
    const context = await browser.newContext();
    await use(new App(await context.newPage(), app.host));
    await context.close();
  },
  app: async ({ page, context }, use) => {
    const host = new Host();
    await host.start();
    const [app, own, faults] = [new App(page, host), host.url, [] as string[]];
    context.on("weberror", (error) => faults.push(`${error.error().stack}`));
    context.on("console", (message) => {
      if (message.type() === "error" && !app.expectedFaults.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (![own, "blob:"].some((start) => request.url().startsWith(start)))
        faults.push(`a request for ${request.url()}`);
    });
    await use(app);
    host.stop();
    expect(faults).toEqual([]);
  },
});

export { expect };
