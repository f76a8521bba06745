/** Every screen, in each theme, language and shape of window. The pictures go to `test-results`. */

import axe from "axe-core";
import { en, type Words } from "../src/words/en";
import { ko } from "../src/words/ko";
import { type App, expect, test } from "./support/app";
import { carelessMoves } from "./support/binary";

const VIEWS = [
  { name: "narrow", width: 320, height: 568, theme: "light", language: "en" },
  { name: "narrow-korean", width: 320, height: 568, theme: "colourblind", language: "ko" },
  { name: "phone", width: 390, height: 800, theme: "dark", language: "en" },
  { name: "sideways", width: 740, height: 340, theme: "light", language: "ko" },
  // An iPhone SE on its side, under Safari's bars.
  { name: "small-sideways", width: 568, height: 232, theme: "dark", language: "en" },
  { name: "desktop", width: 1280, height: 800, theme: "light", language: "en" },
] as const;

const EVERY_TILE = "2,4,8,16,32/1024,512,256,128,64/2048,4096,8192,16384,32768/0,0,262144,131072,65536";

async function* tour(app: App, words: Words): AsyncGenerator<string> {
  const { page } = app;
  const moves = carelessMoves("--seed 7");
  await app.open();
  await app.button(words.startAfresh).waitFor();
  yield "moving-in";
  await app.start("seed=7");
  await app.button(words.startAfresh).click();
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  expect((await page.locator(".board").boundingBox())?.width).toBeGreaterThan(
    Math.min(0.7 * width, 0.7 * height, 470),
  );
  yield "first";
  await app.keys(moves.slice(0, 60));
  await app.button(words.hint).click();
  yield "confirm";
  await app.button(words.cancel).click();
  await app.button(words.newShort).click();
  await page.getByText(words.moreOptions).click();
  yield "new-game";
  await app.button(words.close).click();
  await app.button(words.share).press("Enter");
  yield "share";
  await app.button(words.close).press("Enter");
  await app.keys(moves.slice(60));
  await page.locator(".coach-line :not(.faint)").waitFor();
  yield "over";
  await app.button(words.reviewGame).click();
  await page.locator(".comment .headline").and(page.locator("main:has(.plot) *")).waitFor();
  yield "review";
  await app.button(words.downloadRecord).scrollIntoViewIfNeeded();
  yield "summary";
  await app.button(words.drillThese).click();
  await page.getByText(words.fromYourGames).waitFor();
  yield "drill";
  await app.keys("LURD");
  await app.button(words.next).waitFor();
  yield "answered";
  await app.go(words.screens.learn);
  await page.locator(".trend").waitFor();
  yield "learn";
  await page.getByRole("link", { name: words.pickEndgame }).press("Enter");
  await page.getByText(words.tileToMake).waitFor();
  yield "endgames";
  // A click so soon, where the last link was, would be dropped as half of a double tap.
  await page.getByRole("link", { name: words.start, exact: true }).press("Enter");
  await page.locator(".endgame-figures").waitFor();
  yield "endgame";
  await app.keys("i");
  await page.locator(".chances").waitFor();
  yield "endgame-hint";
  await app.go(words.screens.scores);
  await page.getByText(words.bestGames).waitFor();
  yield "scores";
  await app.go(words.screens.daily);
  await app.button(words.playDaily).waitFor();
  await page.locator(".daily-card .tile").first().waitFor();
  yield "daily";
  await app.go(words.screens.analyse);
  await app.button(words.chooseScreenshot).waitFor();
  yield "invitation";
  await app.button("4×4").click();
  for (const key of [...Array(5).fill(words.emptyKey), "2"]) await app.button(key).press("Enter");
  yield "keypad";
  await app.button(words.restIsRight).press("Enter");
  await page.getByText(words.analyseBoard).press("Enter");
  await page.locator(".prospects").waitFor();
  yield "analyse";
  await app.button(words.newBoard).click();
  await page.getByText(words.boardAsText).press("Enter");
  await page.getByRole("textbox").fill("2 2\n3 4");
  yield "bad-board";
  await app.button(words.close).click();
  for (const move of "UL") {
    await app.keys(move);
    await page.getByRole("button", { name: words.blank }).first().press("Enter");
    await app.main.focus();
  }
  await app.keys("u");
  await page.getByRole("button", { name: words.marked }).click();
  await app.button(words.keepBoth).waitFor();
  yield "keep-both";
  // Cancel can lie over the cell just tapped, where a quick click is dropped as half of a double tap.
  await app.button(words.cancel).press("Enter");
  await app.go(words.screens.learn);
  await app.button(words.deleteGame).first().click();
  await app.go(words.screens.scores);
  await page.getByText(words.deletedGames(1)).click();
  await app.button(words.restore).scrollIntoViewIfNeeded();
  yield "deleted";
  await app.goToSolver();
  await app.button(words.solve).waitFor();
  yield "puzzle";
  await app.button(words.tryByHand).click();
  await app.button(words.showAnswer).waitFor();
  yield "by-hand";
  await app.button(words.showAnswer).click();
  await app.button(words.moveOn).click();
  yield "answer";
  await app.goToSettings();
  await page.getByText(words.yourData, { exact: true }).waitFor();
  yield "settings";
  await app.start(`seed=1&rules=classic&board=${EVERY_TILE}`);
  await app.button(words.hint).click();
  await page.locator(".arrow").waitFor();
  yield "tiles";
  await app.start("seed=1&board=0,0,0,0/0,0,2,0/16,4,0,0/256,32,8,0");
  await app.keys("c");
  await expect(page.locator(".status")).not.toContainText(words.loadingEngine);
  await app.keys("R");
  await page.locator(".speech").waitFor();
  yield "warning";
  await app.keys("c");
  await app.open("#/challenge?seed=3&size=3&from=1234,120,1,123/456/712");
  await app.button(words.playTiles).waitFor();
  yield "challenge";
  await app.button(words.playTiles).click();
  await page.locator(".aim").waitFor();
  await app.keys(carelessMoves("--seed 3 --size 3"));
  await app.button(words.sendBack).waitFor();
  yield "versus";
  await app.open("#/puzzle?day=2027-01-10");
  await page.locator(".slots").waitFor();
  await app.keys("LRU");
  await app.button(words.nextTry).click();
  yield "daily-puzzle";
  await app.keys("DLDRUU");
  await app.button(words.solution).waitFor();
  yield "solved";
  await app.button(words.solution).press("Enter");
  await app.keys("R");
  yield "solution";
  await app.open("#/lesson?topic=block");
  await app.button(words.start).waitFor();
  yield "idea";
  await app.button(words.start).click();
  await page.locator(".reply").waitFor();
  await app.keys("i");
  await page.locator(".arrow").waitFor();
  yield "lesson";
}

for (const { name, width, height, theme, language } of VIEWS) {
  test.describe(name, () => {
    const isPhone = name !== "desktop";
    test.use({ viewport: { width, height }, isMobile: isPhone, hasTouch: isPhone });

    test("every screen fits, and axe finds no fault", async ({ app, page }, info) => {
      await page.addInitScript(
        (chosen) => location.host && localStorage.setItem("tilt2048 settings", JSON.stringify(chosen)),
        {
          theme,
          language,
        },
      );
      await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
      await page.addInitScript(axe.source);
      for await (const screen of tour(app, { en, ko }[language])) {
        await page.screenshot({ path: info.outputPath(`${screen}.png`), animations: "disabled" });
        expect.soft(await page.evaluate(faultsByAxe), screen).toEqual([]);
        expect.soft(await page.evaluate(overflowing), screen).toEqual([]);
      }
    });
  });
}

async function faultsByAxe(): Promise<string[]> {
  // Every rule is run, but only the faults are described, which is faster.
  const options: axe.RunOptions = { preload: false, resultTypes: ["violations"] };
  const { violations } = await (globalThis as unknown as { axe: typeof axe }).axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** What is wider than its place; and the play screen, if it would need scrolling. */
function overflowing(): string[] {
  const boxes = document.querySelectorAll("main, dialog, .card, .button, .tile, nav a");
  const tooWide = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
  const tooTall = [...document.querySelectorAll("main:has(.play)")].filter(
    (main) => main.scrollHeight > main.clientHeight,
  );
  const outOfSight = [...document.querySelectorAll(".play .board, .tools, .ending .actions")].filter(
    (box) => box.getBoundingClientRect().bottom > innerHeight,
  );
  return [...tooWide, ...tooTall, ...outOfSight].map((box) => box.outerHTML.slice(0, 120));
}
