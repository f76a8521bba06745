import { expect, test } from "./support/app";
import { carelessMoves, json, played, record, type State, type Summary } from "./support/binary";

const MOVES = carelessMoves("--seed 7");

test("the first screen is a board that is ready to move", async ({ app }) => {
  await app.open();
  await app.keys("LURD");
  await expect(app.page.locator(".status")).toContainText(/[2-4] moves/);
});

for (const [query, flags] of [
  ["seed=7", "--seed 7"],
  ["seed=18446744073709551615&rules=classic", "--seed 18446744073709551615 --rules classic"],
  ["seed=3&size=3x5&odds=1:1&target=64", "--seed 3 --size 3x5 --odds 1:1 --target 64"],
] as const) {
  test(`a seed plays as in the binary: ${flags}`, async ({ app }) => {
    const moves = carelessMoves(flags);
    const { board, score } = played(flags, moves);
    await app.start(query);
    await app.keys(moves);
    await app.shows(board);
    await expect(app.page.locator(".score")).toHaveText(score.toLocaleString("en"));
    await expect(app.page.locator(".ending")).toContainText("Game over");
  });
}

test("a new visitor gets the original's rules, and someone who has played keeps theirs", async ({
  app,
  page,
}) => {
  const rulesOfNextGame = async (): Promise<string> => {
    await app.open("#/play?daily=");
    await expect(page.locator(".aim")).toContainText("Daily game");
    await app.keys("n");
    return page.locator("dialog label:has(:checked)").last().innerText();
  };
  await app.open();
  await expect(page.locator(".aim")).toHaveText("Slide your way to 2048");
  await app.start("seed=7&rules=thirds");
  await app.keys("LD");
  await app.shows(played("--seed 7", "LD").board);
  expect(await rulesOfNextGame()).toBe("Original rules");
  // As the last release left it for someone who chose no setting.
  await page.evaluate(() => localStorage.clear());
  expect(await rulesOfNextGame()).toBe("Harder rules");
});

test("the card at the end has the coach's line, and can be put aside", async ({ app, page }) => {
  const [{ story }] = json<Summary>("review - --summary", record("--seed 7", MOVES)) as [Summary];
  await app.start("seed=7");
  await app.keys(MOVES);
  await expect(page.locator(".coach-line")).toHaveText(story);
  await app.button("See the board").tap();
  await expect(page.locator(".ending")).toHaveCount(0);
  await app.button("Show the result").tap();
  await app.button("Review").tap();
  await expect(page.locator(".story")).toContainText(story);
});

test("a first large tile and a new best score are each told once", async ({ app, page }) => {
  const start = (seed: number, score: number, tile: number): Promise<void> =>
    app.start(`seed=${seed}&score=${score}&board=${tile},${tile},0,0/0,0,0,0/0,0,0,0/0,0,0,0`);
  await start(1, 1000, 128);
  await app.keys("L");
  await expect(page.locator(".moment")).toHaveText("Your first 256!");
  await start(2, 1100, 128);
  await expect(page.locator(".score-boxes")).toContainText("1,256");
  await app.keys("L");
  await expect(page.locator(".moment")).toHaveText("A new best score!");
  await start(3, 0, 128);
  await expect(page.locator(".score-boxes")).toContainText("1,356");
  await app.keys("L");
  await expect(page.locator(".status")).toContainText("1 move");
  await expect(page.locator(".moment")).toHaveCount(0);
});

test("neither the points of a move nor a message cover the scores", async ({ app, page }) => {
  await app.start("seed=8");
  await app.keys("LD");
  await app.shows(played("--seed 8", "LD").board);
  await app.start("seed=1&board=512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  await app.keys("L");
  await page.locator(".gain").waitFor({ state: "attached" });
  const [gain, label, board, toast] = await page.evaluate(() =>
    [".gain", ".score-boxes dt", ".board", ".toast"].map((name) =>
      document.querySelector(name)?.getBoundingClientRect().toJSON(),
    ),
  );
  expect(gain.bottom).toBeLessThanOrEqual(label.top + 1);
  expect(toast.top).toBeGreaterThanOrEqual(board.bottom);
});

test("keys that come faster than frames are all played, in order", async ({ app, page }) => {
  await app.start("seed=7");
  await page.evaluate(
    (moves) => {
      const codes: Record<string, string> = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
      for (const move of moves) dispatchEvent(new KeyboardEvent("keydown", { code: codes[move] }));
    },
    MOVES.slice(0, 80),
  );
  await app.shows(played("--seed 7", MOVES.slice(0, 80)).board);
});

test("WASD goes by the physical key, as with a Korean or French layout", async ({ app, page }) => {
  await app.start("seed=7");
  for (const [code, key] of [
    ["KeyA", "q"],
    ["KeyW", "ㅈ"],
    ["KeyD", "Process"],
    ["KeyS", "S"],
  ]) {
    await page.dispatchEvent("body", "keydown", { code, key });
  }
  await app.shows(played("--seed 7", "LURD").board);
});

test("a swipe is one move, and never scrolls, zooms or leaves the page", async ({ app, page }) => {
  await app.start("seed=7");
  const address = page.url();
  await app.swipe(MOVES.slice(0, 12));
  await app.swipe("D", { x: 200, y: 120 }, 500);
  await app.swipe("R", { x: 2, y: 400 }, 350);
  await app.shows(played("--seed 7", `${MOVES.slice(0, 12)}DR`).board);
  const view = await page.evaluate(() => [
    visualViewport?.scale,
    scrollY,
    document.querySelector("main")?.scrollTop,
  ]);
  expect([page.url(), view]).toEqual([address, [1, 0, 0]]);
});

test("a swipe that starts on a button does not press it", async ({ app }) => {
  await app.start("seed=7");
  const box = await app.button("Share").boundingBox();
  await app.swipe("U", { x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 40 }, 25);
  await app.shows(played("--seed 7", "U").board);
  await expect(app.page.getByRole("dialog")).toHaveCount(0);
});

test("a swipe that starts on a message is a move, and presses nothing", async ({ app, page }) => {
  await app.start("seed=8");
  await app.keys("LD");
  await app.keys("n");
  await app.choose("Original rules");
  await app.button("Start").press("Enter");
  const [address, box] = [page.url(), await app.button("Back to it").boundingBox()];
  await app.swipe("D", { x: (box?.x ?? 0) + 10, y: (box?.y ?? 0) + 10 });
  await app.swipe("RLU", { x: 120, y: (box?.y ?? 0) + 10 });
  await expect(page.locator(".status")).toContainText(/[2-4] moves/);
  await expect(app.main).not.toContainText("33% of new tiles are 4s");
  expect(page.url()).toBe(address);
});

test("the second tap of a double tap does not fall through a dialog", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await app.start("seed=7");
  await app.keys("LD");
  await app.button("Share").tap();
  const pressed = await app.doubleTap(app.button("Copy a link to its tiles"), () =>
    page.getByRole("dialog").waitFor({ state: "detached" }),
  );
  expect(pressed).toEqual(["Copy a link to its tiles"]);
  await expect(page.locator(".score-boxes")).not.toContainText("assisted");
});

test("a double tap on a button that stays is two taps", async ({ app }) => {
  await app.start("seed=7");
  await app.keys(MOVES.slice(0, 3));
  await app.doubleTap(app.button("Undo"), async () => {});
  await app.shows(played("--seed 7", MOVES.slice(0, 1)).board);
});

test("a tap right after a swipe is not lost", async ({ app }) => {
  await app.start("seed=7");
  for (const move of "UDLR") {
    await app.swipe(move, undefined, 180);
    await app.button("Undo").tap();
    await app.shows(played("--seed 7", "").board);
  }
});

test("no single tap ends or marks a long game", async ({ app, page }) => {
  await app.start("seed=7");
  await app.keys(MOVES.slice(0, 60));
  const { board } = played("--seed 7", MOVES.slice(0, 60));
  for (const name of ["New", "Undo", "Hint", "Autoplay"]) {
    await app.button(name).tap();
    await page.getByRole("dialog").getByRole("button", { name: "Close" }).tap();
    await app.shows(board);
  }
  await expect(page.locator(".score-boxes")).not.toContainText("assisted");
});

test("a new game offers the way back to an unfinished one", async ({ app }) => {
  await app.start("seed=7");
  await app.keys("LDn");
  await app.button("Start").tap();
  await app.button("Back to it").press("Enter");
  await app.shows(played("--seed 7", "LD").board);
});

test("undo and redo retrace the game, and mark it", async ({ app }) => {
  await app.start("seed=7");
  await app.keys(MOVES.slice(0, 6));
  await app.shows(played("--seed 7", MOVES.slice(0, 6)).board);
  await app.keys("uuu");
  await app.shows(played("--seed 7", MOVES.slice(0, 3)).board);
  await app.open();
  await app.button("Redo").tap();
  await app.shows(played("--seed 7", MOVES.slice(0, 4)).board);
  await expect(app.page.locator(".status")).toContainText("undo");
});

test("autoplay plays the binary's game", async ({ app }) => {
  await app.start("seed=5&size=2x3");
  await app.keys("p+++++");
  const [{ score }] = json<State>("auto --seed 5 --size 2x3") as [State];
  await expect(app.page.locator(".ending")).toContainText(`${score} points`);
  await expect(app.page.locator(".status")).toContainText("autoplay");
});

test("a key stops autoplay", async ({ app }) => {
  await app.start("seed=7");
  await app.button("Autoplay").tap();
  await expect(app.page.locator(".status")).toContainText(/\d\d moves/);
  await app.keys("L");
  await expect(app.button("Autoplay")).toBeVisible();
});

test("a new game takes its options, and says what is wrong with them", async ({ app, page }) => {
  await app.open();
  await app.button("New").tap();
  await page.getByText("More options").tap();
  await page.getByLabel("Rows x columns").fill("17");
  await app.button("Start").tap();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("2 to 16");
  await app.choose("5×5");
  await app.choose("Original rules");
  await page.getByLabel("Game number").fill(" 12 ");
  await app.button("Start").tap();
  await app.shows(played("--seed 12 --size 5 --rules classic", "").board);
});

test("a win is told, and play goes on", async ({ app }) => {
  await app.start("seed=1&board=1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  await app.keys("L");
  await expect(app.page.locator(".moment")).toHaveText("You made 2048!");
  await app.toast.getByRole("button", { name: "Share" }).tap();
  await app.button("Challenge a friend").waitFor();
  await app.keys(["Escape"]);
  await app.keys("D");
  await expect(app.page.locator(".status")).toContainText("2 moves");
});

test("tiles slide and pop, unless motion is reduced", async ({ app, page }) => {
  const animations = (): Promise<string[]> =>
    page.locator(".tile").evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).animationName));
  await app.start("seed=1&board=0,2,2,0/0,0,0,8/0,0,0,0/0,0,0,0");
  await app.keys("L");
  await expect.poll(animations).toEqual(expect.arrayContaining(["slide", "pop", "appear"]));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.keys("D");
  await expect.poll(async () => new Set(await animations())).toEqual(new Set(["none"]));
});

test("a screen reader hears each move, and can make one", async ({ app, page }) => {
  await app.start("seed=1&board=0,2,2,0/0,0,0,0/0,0,0,0/0,0,0,0");
  await app.button("Move left").press("Enter");
  const spoken = page.locator(".announcer");
  await expect(spoken).toContainText(/Moved left. Made 4 at row 1, column 1. New [24] at row \d.* Score 4/);
  await app.keys("b");
  await expect(spoken).toContainText(/^Row 1: 4, .* Row 4/);
});

test("assisted games are ranked apart", async ({ app, page }) => {
  await app.start("seed=7");
  await app.keys(MOVES);
  await app.shows(played("--seed 7", MOVES).board);
  await app.keys("u");
  await expect(app.toast).toContainText("keeps its rank");
  await app.go("Stats");
  await expect(page.getByRole("option")).toHaveText(["4×4 Harder rules", "4×4 Harder rules, assisted"]);
  await page.getByRole("combobox").selectOption("4×4 Harder rules");
  await expect(page.locator(".figures")).toContainText(played("--seed 7", MOVES).score.toLocaleString("en"));
});

test("a new game has the player's own size and rules, and not those of a link", async ({ app, page }) => {
  await app.start("seed=5&size=5&rules=thirds");
  await app.button("New").tap();
  for (const name of ["4×4", "Original rules"]) await expect(page.getByRole("radio", { name })).toBeChecked();
});

test("the statistics give each tile's rate and records, and the scores and accuracy over time", async ({
  app,
  page,
}) => {
  const games = [3, 4].map((seed) => {
    const moves = carelessMoves(`--seed ${seed}`);
    const states = json<State>(`play --seed ${seed}`, moves);
    const turns = states.find(({ board }) => board.flat().includes(256))?.turns;
    return { seed, moves, turns, score: states.at(-1)?.score.toLocaleString("en") };
  });
  const made = games.flatMap(({ turns }) => turns ?? []);
  expect(made).toHaveLength(1);
  for (const { seed, moves } of games) {
    await app.start(`seed=${seed}`);
    await app.keys(moves);
    await page.locator(".ending").waitFor();
  }
  await app.go("Stats");
  await expect(page.locator(".reached tbody tr").first().locator("*:is(th, td)")).toHaveText([
    "256",
    "50% (1)",
    `${made[0]}`,
    /^\d:\d\d$/,
  ]);
  await expect(page.getByRole("img", { name: games.map(({ score }) => score).join("; ") })).toBeVisible();
  await expect(page.getByRole("img", { name: /\d+%; \d+%/ })).toBeVisible();
});
