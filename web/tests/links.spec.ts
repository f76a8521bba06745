import { expect, test } from "./support/app";
import { carelessMoves, played, record } from "./support/binary";

const MARKUP = "<img src=x onerror=alert(1)>";

function fragmentOf(link: string): string {
  return new URL(link).hash;
}

test("a seed's link starts the same game", async ({ app }) => {
  await app.start("seed=9&size=3x4&rules=classic&odds=3:1");
  await app.keys("LD");
  await app.button("New").tap();
  const link = await app.copied("Copy its link");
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

test("the links of a board and of a puzzle carry all that they need", async ({ app }) => {
  for (const fragment of ["#/analyse?v=1&rules=classic&board=2,0/4,8", "#/solve?v=1&moves=7&board=2,2,4"]) {
    await app.open(fragment);
    expect(fragmentOf(await app.copied("Copy link"))).toBe(fragment);
  }
});

test("a bad link gets the library's message, and harms nothing", async ({ app, page }) => {
  await app.start("seed=7");
  await app.keys("LD");
  const { board } = played("--seed 7", "LD");
  await app.shows(board);
  for (const [fragment, message] of [
    ["#/play?seed=-1", "the seed must be a whole number"],
    ["#/play?size=99", "2 to 16"],
    ["#/play?daily=2026-02-30", "a day of the calendar"],
    ["#/play?v=2&seed=1", "from a newer version"],
    ["#/play?board=2,3/0,0", "3 is not a tile"],
    ["#/analyse?board=2,2/4", "row"],
    ["#/analyse?board=2,2/4,4&odds=0:0", "0:0"],
    ["#/solve?board=2,%ZZ", "cannot be opened"],
    ["#/review?seed=7&moves=LDX", "not a move"],
    ["#/review?seed=7&turns=!!", "cannot be read"],
    ["#/review?game=0", "not stored in this browser"],
  ]) {
    await app.open(fragment);
    await expect(page.locator(".toast.error, .fault"), fragment).toContainText(message ?? "");
  }
  await app.open("#/solve?board=3");
  await expect(app.toast).toBeVisible();
  await app.go("Scores");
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
