import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { type App, expect, test } from "./support/app";
import { carelessMoves, newHome, played, record, run } from "./support/binary";

const MOVES = carelessMoves("--seed 7");

/** Makes these moves of the game of seed 7, after those that are `made`. */
async function play(app: App, made: string, moves: string): Promise<void> {
  await app.go("Play");
  await app.shows(played("--seed 7", made).board);
  await app.keys(moves);
  await app.shows(played("--seed 7", made + moves).board);
}

async function begin(app: App, turns: number): Promise<void> {
  await app.start("seed=7");
  await play(app, "", MOVES.slice(0, turns));
}

async function threeGames(app: App): Promise<void> {
  for (const seed of [1, 2]) {
    await app.start(`seed=${seed}`);
    await app.keys(carelessMoves(`--seed ${seed}`).slice(0, 2));
    await expect(app.page.locator(".status")).toContainText("2 moves");
  }
  await begin(app, 4);
}

async function backup(app: App): Promise<string> {
  await app.goToSettings();
  return app.download("Export everything");
}

async function bring(app: App, text: string, told: string): Promise<void> {
  await app.goToSettings();
  await app.pick("Import", "backup.json", text);
  await expect(app.toast).toContainText(told);
  await app.button("Close").click();
}

/** As iOS does after a spell in the background: the connections so far fail, or never answer. */
async function loseConnections(page: Page, how: "failing" | "silent"): Promise<void> {
  await page.evaluate((how) => {
    const [fresh, { open }, { transaction }] = [new WeakSet(), IDBFactory.prototype, IDBDatabase.prototype];
    IDBFactory.prototype.open = function (...names) {
      const request = open.apply(this, names);
      request.addEventListener("success", () => fresh.add(request.result));
      return request;
    };
    IDBDatabase.prototype.transaction = function (...terms) {
      if (fresh.has(this)) return transaction.apply(this, terms);
      if (how === "failing")
        throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
      return Object.assign(transaction.apply(this, terms), { addEventListener() {} });
    };
  }, how);
}

for (const how of ["failing", "silent"] as const) {
  test(`a move and an export reconnect after a ${how} connection`, async ({ app, page }) => {
    await threeGames(app);
    await loseConnections(page, how);
    await play(app, MOVES.slice(0, 4), MOVES.slice(4, 5));
    await expect(page.locator(".banner")).toHaveCount(0);
    await loseConnections(page, how);
    const { games, partial } = JSON.parse(await backup(app));
    expect([games.length, partial]).toEqual([3, undefined]);
    await expect(app.toast).toContainText("holds 3 games");
  });
}

test("with the store stuck, an export and a list say that they are a part", async ({ app, otherDevice }) => {
  await threeGames(app);
  const release = await app.stall();
  const text = await app.hurry(async () => {
    const text = await backup(app);
    await expect(app.toast).toContainText("not a full backup");
    expect(JSON.parse(text)).toMatchObject({ partial: true, games: [{ tally: { turns: 4 } }] });
    await app.go("Stats");
    await expect(app.main).toContainText("only what this tab holds");
    await app.go("Learn");
    await app.page.getByRole("link", { name: "Start a round" }).tap();
    await expect(app.main).toContainText("store cannot be read. Try again");
    await play(app, MOVES.slice(0, 4), MOVES.slice(4, 6));
    await bring(app, text, "nothing was imported");
    return text;
  });
  await release();
  await expect(app.page.locator(".banner")).toHaveCount(0);
  expect(await app.storedTurns()).toEqual([2, 2, 6]);

  await otherDevice.open();
  await bring(otherDevice, text, "only a part");
});

test("the page and the terminal share one history, and a second import changes nothing", async ({
  app,
  page,
}) => {
  const home = newHome();
  const terminal = (words: string, input?: string): string => run(words, input, home);
  terminal("import -", readFileSync(join(import.meta.dirname, "../../tests/samples/backup-v2.json"), "utf8"));
  await begin(app, 9);
  await bring(app, terminal("export --all"), "Imported 5 games; 0 already here");
  const both = await backup(app);
  expect(JSON.parse(both)).toMatchObject({
    settings: { "lesson corner": "done" },
    cards: [{ streak: 1 }],
    puzzles: [{ outcome: "solved" }],
  });
  expect(terminal("import -", both)).toContain("Imported 1 game; 5 already here");
  const theirs = terminal("export --all");
  expect(terminal("import -", both)).toContain("Imported 0 games; 6 already here");
  expect(terminal("export --all")).toBe(theirs);
  await bring(app, theirs, "Imported 0 games; 6 already here");
  expect(await backup(app)).toBe(both);

  const files = [record("--seed 1", "LDR"), record("--seed 2", "LDR"), "no game"];
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), app.button("Import").press("Enter")]);
  await picker.setFiles(
    files.map((text, index) => ({ name: `${index}.txt`, mimeType: "text/plain", buffer: Buffer.from(text) })),
  );
  await expect(app.toast).toContainText("Imported 2 games; 0 already here. 1 left out, such as 2.txt");
});

test("an import adds what is missing, and never takes a move away", async ({ app }) => {
  await begin(app, 4);
  const earlier = await backup(app);
  await play(app, MOVES.slice(0, 4), MOVES.slice(4, 9));
  await app.drop("backup.json", earlier);
  await expect(app.toast).toContainText("Imported 0 games; 1 already here");
  await app.drop("backup.json", earlier.slice(0, -40));
  await expect(app.toast).toContainText("backup.json cannot be opened: the backup is damaged or cut short");
  await app.drop("backup.json", earlier.replace('"version":2', '"version":3'));
  await expect(app.toast).toContainText("from a newer version");
  await app.drop("backup.json", earlier.replace(/"score":\d+/, '"score":999999'));
  await expect(app.toast).toContainText("game 1: the moves do not lead to the stored score");
  expect(await app.storedTurns()).toEqual([9]);
});

test("a game that two devices play on stays two games, in both directions", async ({ app, otherDevice }) => {
  const start = MOVES.slice(0, 4);
  await begin(app, 4);
  await otherDevice.open();
  await bring(otherDevice, await backup(app), "the game that you were playing");
  await play(otherDevice, start, "R");
  for (const more of ["", "D", "DL"]) {
    await play(app, `${start}${more && `L${more.slice(0, -1)}`}`, more.at(-1) ?? "L");
    await bring(otherDevice, await backup(app), "Imported 1 game;");
    expect(await otherDevice.storedTurns()).toEqual([5, 5 + more.length]);
  }
  await bring(app, await backup(otherDevice), "Imported 1 game; 1 already here");
  await bring(otherDevice, await backup(app), "Imported 0 games; 2 already here");
  expect(await app.storedTurns()).toEqual([5, 7]);
});

test("a finished game keeps its rank beside the copy that went on from it", async ({ app, otherDevice }) => {
  await begin(app, 4);
  await otherDevice.open();
  await bring(otherDevice, await backup(app), "Imported 1 game");
  await play(app, MOVES.slice(0, 4), MOVES.slice(4));
  await app.keys("u");
  await expect(app.toast).toContainText("keeps its rank");
  const both = await backup(app);
  await bring(otherDevice, both, "Imported 2 games");
  await bring(otherDevice, both, "Imported 0 games");
  expect(await otherDevice.storedTurns()).toEqual([MOVES.length - 1, MOVES.length]);
});

test("an import goes on with the current game, and does not fork it", async ({ app, otherDevice }) => {
  await begin(app, 4);
  await otherDevice.open();
  await bring(otherDevice, await backup(app), "Imported 1 game");
  await play(otherDevice, MOVES.slice(0, 4), MOVES.slice(4, 8));
  await bring(app, await backup(otherDevice), "Imported 1 game");
  await play(app, MOVES.slice(0, 8), MOVES.slice(8, 9));
  expect(await app.storedTurns()).toEqual([9]);
});

for (const where of ["this tab", "another tab"]) {
  test(`an import in ${where} after the store was cleared forks no game`, async ({ app, page }) => {
    await begin(app, 4);
    const text = await backup(app);
    await play(app, MOVES.slice(0, 4), MOVES.slice(4, 7));
    await page.evaluate(
      () =>
        new Promise((resolve) => indexedDB.deleteDatabase("tilt2048").addEventListener("success", resolve)),
    );
    await bring(where === "this tab" ? app : await app.anotherTab(), text, "Imported");
    await play(app, MOVES.slice(0, 7), MOVES.slice(7, 8));
    expect(await app.storedTurns()).toEqual([8]);
  });
}

test("an import does not leave a game that was played here since", async ({ app, otherDevice }) => {
  await otherDevice.start("seed=8");
  await otherDevice.keys("LD");
  const text = await backup(otherDevice);
  await begin(app, 4);
  await bring(app, text, "Imported 1 game");
  await play(app, MOVES.slice(0, 4), "");
});

test("each import brings the settings that were not chosen here", async ({ app, page, otherDevice }) => {
  await app.open("#/settings");
  await app.choose("Slow");
  await otherDevice.open("#/settings");
  await otherDevice.choose("Fast");
  for (const [name, theme] of [
    ["Light", "light"],
    ["Dark", "dark"],
  ] as const) {
    await otherDevice.choose(name);
    await bring(app, await backup(otherDevice), "Imported");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    await expect(page.locator("html")).toHaveAttribute("data-speed", "slow");
  }
  await otherDevice.page.getByRole("radio", { name: "Auto" }).first().check();
  await bring(app, await backup(otherDevice), "Imported");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("an import that does not fit says so, and later moves are saved", async ({ app, page, otherDevice }) => {
  await otherDevice.start("seed=8");
  await otherDevice.keys("LD");
  const text = await backup(otherDevice);
  await begin(app, 4);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value.origin?.seed === "8") throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await bring(app, text, "nothing was imported");
  await play(app, MOVES.slice(0, 4), MOVES.slice(4, 5));
  expect(await app.storedTurns()).toEqual([5]);
});

test("an import restores a deleted game with all its moves", async ({ app }) => {
  await begin(app, 4);
  const text = await backup(app);
  await play(app, MOVES.slice(0, 4), MOVES.slice(4, 9));
  await app.go("Learn");
  await app.button("Delete this game").tap();
  await expect(app.toast).toContainText("deleted");
  await bring(app, text, "Imported 1 game");
  await play(app, MOVES.slice(0, 9), "");
  expect(await app.storedTurns()).toEqual([9]);
});

test("a wrong file under Import is told what an import takes", async ({ app }) => {
  await app.open("#/settings");
  for (const [name, content] of [
    ["photo.jpg", Buffer.from([255, 216, 255, 224, 0, 16, 0, 0, 1])],
    ["board.txt", "2 2\n4 4"],
  ] as const) {
    await app.pick("Import", name, content);
    await expect(app.toast).toContainText(`${name} cannot be opened: it is not a backup`);
  }
  await expect(app.page.locator("input[type=file]")).toBeAttached();
});

test.describe("on an iPhone", () => {
  /** The share sheet refuses to open at first, as it does long after a tap. */
  function asOnIPhone(isInstalled: boolean): void {
    let tries = 0;
    const share = async ({ files }: ShareData): Promise<void> => {
      if (tries++ === 0) throw new DOMException("no tap", "NotAllowedError");
      document.body.dataset.shared = await files?.[0]?.text();
    };
    Object.assign(navigator, { standalone: isInstalled, canShare: () => true, share });
  }

  test("a person is led to carry their games to the installed app", async ({ app, otherDevice }) => {
    await app.page.addInitScript(asOnIPhone, false);
    await begin(app, 4);
    const text = await backup(app);
    await expect(app.main).toContainText("Add to Home Screen");

    await otherDevice.page.addInitScript(asOnIPhone, true);
    await otherDevice.open();
    await expect(otherDevice.page.getByRole("dialog")).toContainText("Bring your games");
    await otherDevice.pick("Import", "backup.json", text);
    await otherDevice.shows(played("--seed 7", MOVES.slice(0, 4)).board);
    await otherDevice.open();
    await play(otherDevice, MOVES.slice(0, 4), MOVES.slice(4, 5));
  });

  test("the installed app saves through the share sheet", async ({ app, page }) => {
    await page.addInitScript(asOnIPhone, true);
    await app.open("#/settings");
    await app.button("Start afresh").tap();
    await app.button("Export everything").press("Enter");
    await app.button("Save it").tap();
    await expect(page.locator("body")).toHaveAttribute("data-shared", /tilt2048 backup/);
  });
});
