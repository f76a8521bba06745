import { type App, expect, test } from "./support/app";
import { carelessMoves, engineMoves, played, randomPuzzle, record } from "./support/binary";

const MARKUP = "<img src=x onerror=alert(1)>";

function fragmentOf(link: string): string {
  return new URL(link).hash;
}

test("a seed's link starts the same game", async ({ app }) => {
  await app.start("seed=9&size=3x4&rules=classic&odds=3:1");
  await app.keys("LD");
  await app.button("Share").tap();
  const link = await app.copied("Copy a link to its tiles");
  await app.start("seed=1");
  await app.open(fragmentOf(link));
  await app.keys("LDRU");
  await app.shows(played("--seed 9 --size 3x4 --rules classic --odds 3:1", "LDRU").board);
});

test("a game's link carries its moves, and its tiles where the seed does not give them", async ({ app }) => {
  const seeded = record("--seed 7", carelessMoves("--seed 7"));
  const followed = seeded.replace(/^1 .*\nend/ms, "1 L 4 1 4\nend");
  for (const text of [seeded, followed]) {
    await app.open();
    await app.drop("game.txt", text);
    await app.open(fragmentOf(await app.copied("Copy link")));
    expect(await app.download("Download record")).toBe(text);
  }
  expect(app.host.requests.join()).not.toContain("?");
});

test("the links of a board and of a puzzle carry all that they need", async ({ app, page }) => {
  await app.open("#/analyse?rules=thirds&odds=3:1&board=2,0/4,1099511627776");
  await app.open(fragmentOf(await app.copied("Copy link")));
  await expect(app.main).toContainText("25% of new tiles are 4s");
  await app.shows([
    [2, 0],
    [4, 2 ** 40],
  ]);

  const puzzle = randomPuzzle(32, 1, 10);
  await app.goToSolver();
  await page.getByLabel("Puzzle, up to").fill(puzzle);
  await page.getByLabel("Moves, 0 to 64").fill("7");
  const link = await app.copied("Copy link");
  expect(link.length).toBeLessThan(2000);
  const friend = await app.anotherTab(fragmentOf(link));
  await expect(friend.page.getByLabel("Puzzle, up to")).toHaveValue(puzzle);
  await expect(friend.page.getByLabel("Moves, 0 to 64")).toHaveValue("7");
});

async function linksOfEveryKind(app: App): Promise<string[]> {
  const links = [];
  for (const fragment of [
    "#/solve?moves=5&board=2,2,2/4,4,4/8,8,8",
    "#/analyse?board=2,2,2/4,4,4/8,8,8",
    `#/review?seed=7&moves=${carelessMoves("--seed 7")}`,
    "#/review?size=2x3&seed=5&board=2,0,0/0,0,2&turns=IQE",
  ]) {
    await app.open(fragment);
    links.push(await app.copied("Copy link"));
  }
  await app.start("seed=123456");
  await app.button("Share").tap();
  links.push(await app.copied("Copy a link to its tiles"));
  await app.keys("LURD");
  await app.button("Share").press("Enter");
  links.push(await app.copied("Send the link"));
  await app.start("seed=7&size=2");
  await app.keys("LUR");
  links.push((await app.copied("Challenge a friend")).split("\n").at(-1) ?? "");
  return links.map(fragmentOf);
}

/** What the page complains of when it is taken to each fragment. */
async function complaints(fragments: string[]): Promise<string[]> {
  const complaint = (): Element | null => document.querySelector(".toast.error, .fault");
  const until = async (isDone: () => unknown): Promise<void> => {
    for (let looks = 0; looks < 200 && !isDone(); looks++) await new Promise((wake) => setTimeout(wake, 4));
  };
  const found = [];
  for (const fragment of fragments) {
    // A complaint counts only if its element is new, so the last one's toast is closed first.
    const last = complaint();
    const newComplaint = (): string => (complaint() === last ? "" : (complaint()?.textContent ?? ""));
    document.querySelector<HTMLElement>(".toast.error button")?.click();
    await until(() => !document.querySelector(".toast.error"));
    location.hash = fragment;
    await until(newComplaint);
    found.push(newComplaint());
  }
  return found;
}

test("no part of a link opens, and the whole does however it is escaped", async ({ app, page }) => {
  test.slow();
  const links = await linksOfEveryKind(app);
  const before = await app.stored("games");
  for (const link of links) {
    // `#/` and `#/solve` are the app's own addresses, and carry nothing.
    const parts = Array.from(link, (_, length) => link.slice(0, length)).filter(
      (part) => part.length > 2 && part !== link.split("?")[0],
    );
    const found = await page.evaluate(complaints, parts);
    expect(parts.filter((_, index) => !found[index]?.includes("cut short"))).toEqual([]);
  }
  expect(await app.stored("games")).toEqual(before);

  const [puzzle = ""] = links;
  const [screen, fields = ""] = puzzle.split("?");
  const whole = [...links, `${puzzle}).`, `${puzzle}&utm=chat`, `${screen}?${fields.replaceAll("/", "%2F")}`];
  expect(await page.evaluate(complaints, whole)).toEqual(whole.map(() => ""));
  expect(await page.evaluate(complaints, [puzzle.replace("moves=5", "moves=6")])).toEqual([
    expect.stringContaining("has been changed"),
  ]);
});

test("a game of 5,000 moves fits in a chat message, and a longer one is told", async ({ app }) => {
  const flags = "--seed 3 --rules classic";
  const moves = engineMoves(flags);
  expect(moves.length).toBeGreaterThan(7000);
  await app.open(`#/review?seed=3&rules=classic&moves=${moves.slice(0, 5000)}`);
  const link = await app.copied("Copy link");
  expect(link.length).toBeLessThan(2000);
  await app.open(fragmentOf(link));
  expect(await app.download("Download record")).toBe(record(flags, moves.slice(0, 5000)));
  await app.open(`#/review?seed=3&rules=classic&moves=${moves.slice(0, 7000)}`);
  await app.copied("Copy link");
  await expect(app.toast).toContainText("some chat programs cut");
});

test("a link of the older kind opens, and says that it may be cut", async ({ app, page }) => {
  await app.open("#/solve?board=8,8");
  await app.open("#/solve?v=1&moves=5&board=2,2,2/4,4,4");
  await expect(page.getByLabel("Puzzle, up to")).toHaveValue("2x3\n2 2 2\n4 4 4");
  await expect(app.toast).toContainText("cannot show whether it is whole");
});

test("a link's game joins one's own only when asked to", async ({ app }) => {
  await app.open("#/review?seed=7&moves=LDR");
  await app.button("Keep this game").waitFor();
  expect(await app.storedTurns()).toEqual([]);
  await app.button("Keep this game").tap();
  await expect.poll(() => app.storedTurns()).toEqual([3]);
});

test("a bad link gets the library's message, and harms nothing", async ({ app, page }) => {
  await app.start("seed=7");
  await app.keys("LD");
  const { board } = played("--seed 7", "LD");
  await app.shows(board);
  for (const [fragment, message] of [
    ["#/play?seed=-1", "the game number must be a whole number"],
    ["#/play?size=99", "2 to 16"],
    ["#/play?daily=2026-02-30", "a day of the calendar"],
    ["#/play?v=3&seed=1", "from a newer version"],
    ["#/play?board=2,3/0,0", "3 is not a tile"],
    ["#/analyse?board=2,2/4", "row"],
    ["#/analyse?board=2,2/4,4&odds=0:0", "0:0"],
    ["#/solve?board=2,%ZZ", "cannot be opened"],
    ["#/review?seed=7&moves=LDX", "not a move"],
    ["#/review?seed=7&turns=!!", "cannot be read"],
    ["#/challenge?seed=7&from=12,3", "cannot be opened"],
    ["#/challenge?seed=7&from=12,3,0,1!/00", "cannot be opened"],
    ["#/play?seed=7&moves=L&began=x", "cannot be opened"],
    ["#/puzzle?day=2027-13-01", "a day of the calendar"],
    ["#/review?game=0", "not stored in this browser"],
  ]) {
    await app.open(fragment);
    await expect(page.locator(".toast.error, .fault"), fragment).toContainText(message ?? "");
  }
  await app.open("#/solve?board=3");
  await expect(app.toast).toBeVisible();
  await app.go("Stats");
  await expect(app.toast).toHaveCount(0);
  await app.open("#/nowhere");
  await app.shows(board);
});

test("text from links, files and pastes stays text", async ({ app, page }) => {
  await app.open("#/solve");
  await page.getByLabel("Puzzle, up to").fill(`2\n2 2\n4 ${MARKUP}`);
  await expect(page.locator(".fault")).toContainText(MARKUP);
  await app.go("Play");
  await app.drop(MARKUP, `tilt2048 record 1\n${MARKUP}`);
  await expect(app.toast).toContainText(MARKUP);
  await app.open(`#/solve?board=2,2&moves=${encodeURIComponent(MARKUP)}`);
  await expect(page.getByLabel("Moves, 0 to 64")).toHaveValue(MARKUP);
  await expect(page.locator("img")).toHaveCount(0);
});

test("the policy refuses text as markup, and a script in the page", async ({ app, page }) => {
  await app.open();
  app.expectedFaults = /Trusted|Content Security Policy/;
  const setMarkup = page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), MARKUP);
  await expect(setMarkup).rejects.toThrow("TrustedHTML");
  const hasRun = await page.evaluate(() => {
    const button = document.createElement("button");
    try {
      button.setAttribute("onclick", "document.title = 'run'");
      button.click();
    } catch {}
    return document.title === "run";
  });
  expect(hasRun).toBe(false);
});
