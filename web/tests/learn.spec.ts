import { type App, expect, test } from "./support/app";
import { carelessMoves, type GradedMove, json, played, record, run, type Summary } from "./support/binary";

const MOVES = carelessMoves("--seed 7");
const RECORD = record("--seed 7", MOVES);
const GRADED = json<GradedMove>("review -", RECORD);
const MISTAKES = GRADED.filter(({ grade }) => grade === "mistake" || grade === "blunder");

async function openRecord(app: App, text = RECORD): Promise<void> {
  await app.open();
  await app.drop("game.txt", text);
  await app.page.locator(".plot").waitFor();
}

async function seek(app: App, turn: number): Promise<void> {
  await app.page.getByRole("slider").fill(`${turn - 1}`);
  await expect(app.page.locator(".comment")).toContainText(`Move ${turn} of`);
}

for (const flags of [
  "--seed 7",
  "--seed 2 --rules classic",
  "--seed 4 --size 2x3",
  "--seed 4 --size 3x5",
  "--seed 4 --size 4x3",
  "--seed 4 --size 2x5",
]) {
  test(`a review is the binary's: ${flags}`, async ({ app, page }) => {
    const text = record(flags, carelessMoves(flags));
    const [summary] = json<Summary>("review - --summary", text) as [Summary];
    await openRecord(app, text);
    await expect(page.locator(".story .headline")).toHaveText(summary.story);
    await expect(app.main).toContainText(
      summary.accuracy === null ? "No accuracy" : `Accuracy ${summary.accuracy.toFixed(0)}%`,
    );
    await expect(page.locator(".rows .row .faint")).toHaveText(
      summary.turning_points.map(({ turn }) => `Move ${turn}`),
    );
    expect((await page.locator(".bars > div").allTextContents()).sort()).toEqual(
      Object.entries(summary.grades)
        .map(([grade, count]) => `${grade}${count}`)
        .sort(),
    );
  });
}

test("one tap at game over opens the story, which leads to its lesson", async ({ app, page }) => {
  const [summary] = json<Summary>("review - --summary", RECORD) as [Summary];
  await app.start("seed=7");
  await app.keys(MOVES);
  await app.button("Review").tap();
  await expect(page.locator(".story")).toContainText(summary.story);
  await page.getByRole("link", { name: "Take the lesson" }).tap();
  await expect(page).toHaveURL(new RegExp(`#/lesson\\?topic=${summary.lesson}$`));
});

test("on a small phone, a move's sentence and its switch are in view with the board", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openRecord(app);
  for (const { turn } of MISTAKES) {
    await seek(app, turn);
    await app.main.evaluate((main) => main.scrollTo(0, 0));
    for (const part of [".board", ".comment .choice", ".comment .headline + p"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test("where no reason fits, the feared line is played out on the board", async ({ app }) => {
  const { turn, feared } = GRADED.find(({ feared }) => feared.length > 1) as GradedMove;
  await openRecord(app);
  await seek(app, turn);
  await app.choose("What follows");
  for (const { board } of feared) await app.shows(board);
});

test("each mistake is reached in turn, with the binary's reason and better move", async ({ app, page }) => {
  await openRecord(app);
  await app.keys(["Home"]);
  expect(MISTAKES.length).toBeGreaterThan(3);
  for (const { turn, board, why, advice, played } of MISTAKES) {
    await app.button("Next mistake").tap();
    await expect(page.locator(".comment")).toContainText(`Move ${turn} of`);
    await expect(page.locator(".comment")).toContainText(why ?? "");
    await app.shows(board);
    await expect(page.locator(".arrow")).toHaveClass([`arrow ${played} faulty`, `arrow ${advice}`]);
  }
  await expect(app.button("Next mistake")).toBeDisabled();
});

test("the tiles that a reason speaks of are marked", async ({ app, page }) => {
  const mistake = GRADED.find(({ reasons }) => reasons[0] === "missed-corner") as GradedMove;
  await openRecord(app);
  await seek(app, mistake.turn);
  const marked = page.getByRole("cell", { name: "marked" });
  await expect(marked.first()).toBeAttached();
  expect(mistake.why).toContain(`${Number.parseInt(await marked.first().innerText(), 10)}`);
});

test("to try it from here plays on with the same tiles, as an assisted game", async ({ app, page }) => {
  await openRecord(app);
  await seek(app, 41);
  await app.button("Try it from here").tap();
  await expect(page.locator(".score-boxes")).toContainText("assisted");
  await app.keys("U");
  await app.shows(played("--seed 7", `${MOVES.slice(0, 40)}U`).board);
});

test("a downloaded record is the binary's", async ({ app }) => {
  await app.start("seed=7");
  await app.keys(`${MOVES}v`);
  expect(await app.download("Download record")).toBe(RECORD);
});

test("a record opens as Notepad saves it, and outlasts a reload", async ({ app, page }) => {
  await app.open("#/learn");
  const buffer = Buffer.from(`\ufeff${RECORD.replaceAll("\n", "\r\n")}`, "utf16le");
  await app.pick("Open a record", "game.txt", buffer);
  await page.locator(".plot").waitFor();
  await page.reload();
  expect(await app.download("Download record")).toBe(RECORD);
});

const REPLAY = "2x4-1_¾ú0¾ûAO135gm";

test("a replay opens as a file of one byte a character, and as pasted text", async ({ app, page }) => {
  const exported = run("export -", REPLAY);
  await app.open();
  await app.drop("game.vrs", Buffer.from(REPLAY, "latin1"));
  expect(await app.download("Download record")).toBe(exported);
  await app.go("Learn");
  await app.button("Paste a game").tap();
  await page.getByRole("textbox").fill(`${REPLAY}01O`);
  await expect(page.getByRole("dialog")).toContainText(/turn 3: .*changes nothing/);
  await expect(app.button("Review this game")).toBeDisabled();
  await page.getByRole("textbox").fill(REPLAY);
  await app.button("Review this game").tap();
  expect(await app.download("Download record")).toBe(exported);
});

test("a game pasted as a board leads to its review, where a mistake tells its time", async ({
  app,
  page,
}) => {
  const { turn } = MISTAKES[0] as GradedMove;
  await app.open("#/analyse");
  await page.getByText("Or give it as text").tap();
  await page.getByRole("textbox").fill(RECORD.replace(new RegExp(`^${turn} [UDLR].*`, "m"), "$& # 4200 ms"));
  await app.button("Review this game").tap();
  await page.locator(".plot").waitFor();
  await page.reload();
  await seek(app, turn);
  await expect(page.locator(".comment")).toContainText("It was played after 4.2 s.");
});

test("a bad record gets the library's message, and the game goes on", async ({ app }) => {
  await app.start("seed=7");
  await app.drop("game.txt", RECORD.replace(/^3 (\w) \d/m, "3 $1 8"));
  await expect(app.toast).toContainText(/game.txt cannot be opened: line 10: .*8/);
  await app.keys("L");
  await app.shows(played("--seed 7", "L").board);
});

test("a drill sets a game's mistakes until each is solved, and they then rest", async ({ app, page }) => {
  await openRecord(app);
  await app.button("Drill this game's mistakes").tap();
  await expect(app.main).toContainText("0 of");
  const length = Number(await page.locator(".stage progress").getAttribute("max"));
  expect(length).toBeGreaterThan(1);
  for (let solved = 0; solved < length; solved++) {
    await expect(app.main).toContainText("Find the best move");
    await expect(app.main).toContainText(`${solved} of ${length} solved`);
    const [hint] = json<GradedMove>("hint --rules thirds", JSON.stringify(await app.board()));
    await app.swipe(hint?.advice ?? "");
    await expect(page.locator(".headline.best")).toBeVisible();
    await app.button("Next").tap();
  }
  await expect(app.main).toContainText("Round complete");
  await expect(app.main).toContainText(`Boards solved: ${length}. The next is due within a day.`);
  const cards = await app.stored<{ streak: number; due: number }>("cards");
  expect(cards.map(({ streak, due }) => [streak, due > Date.now() / 1000])).toEqual(
    Array(length).fill([1, true]),
  );
  await app.button("Another round").tap();
  await expect(app.main).toContainText("a simulated board");
});

test("with no games, a drill has boards from simulated play", async ({ app }) => {
  await app.open("#/drill");
  await expect(app.main).toContainText("a simulated board");
});

test("progress shows the accuracy of each game", async ({ app, page }) => {
  const accuracies = [];
  for (const seed of [7, 8]) {
    const [flags, moves] = [`--seed ${seed}`, carelessMoves(`--seed ${seed}`)];
    await app.start(`seed=${seed}`);
    await app.keys(moves);
    await app.shows(played(flags, moves).board);
    accuracies.push(
      ...json<Summary>("review - --summary", record(flags, moves)).map((game) => game.accuracy),
    );
  }
  await app.go("Learn");
  await expect(page.locator(".trend li")).toHaveText(
    accuracies.map((accuracy) => accuracy?.toFixed(0) ?? ""),
  );
});

test("a review is where it was after a try, and a try with no move is not kept", async ({ app, page }) => {
  await app.open(`#/review?seed=7&moves=${MOVES}`);
  await seek(app, 41);
  for (let tries = 0; tries < 2; tries++) {
    await app.button("Try it from here").press("Enter");
    await page.goBack();
    await expect(page.locator(".comment")).toContainText("Move 41 of");
  }
  await app.go("Stats");
  await expect(app.main).toContainText("No games yet");
});

test("an opened game is kept once, counts for progress and drills, and is ranked apart", async ({ app }) => {
  await openRecord(app);
  await openRecord(app);
  expect(await app.storedTurns()).toEqual([MOVES.length]);
  const later = await app.anotherTab("#/learn");
  await expect(later.page.locator(".trend li")).toHaveCount(1);
  await later.page.getByRole("link", { name: "Start a round" }).tap();
  await expect(later.main).toContainText("from one of your games");
  await later.go("Stats");
  await expect(later.page.getByRole("option")).toHaveText(["4×4 Harder rules, played elsewhere"]);
});

test("the record of one's own game opens that game", async ({ app }) => {
  await app.start("seed=7");
  await app.keys(MOVES);
  await app.shows(played("--seed 7", MOVES).board);
  await openRecord(app);
  expect(await app.storedTurns()).toEqual([MOVES.length]);
});

test("thinking times outlast the tab, a backup and a try from the game", async ({ app, otherDevice }) => {
  const timed = RECORD.replace(/^[24] [UDLR].*/gm, "$& # 4200 ms");
  await openRecord(app, timed);
  await seek(app, 4);
  await app.button("Try it from here").tap();
  await app.keys(MOVES.slice(3, 4));
  await expect(app.page.locator(".status")).toContainText("4 moves");
  await app.open("#/settings");
  const backup = await app.download("Export everything");
  await otherDevice.open();
  await otherDevice.drop("backup.json", backup);
  await expect(otherDevice.toast).toContainText("Imported 2 games");
  await otherDevice.keys("v");
  expect((await otherDevice.download("Download record")).match(/^\d+(?=.* ms$)/gm)).toEqual(["2"]);
  await otherDevice.go("Learn");
  await otherDevice.page.getByRole("link", { name: "elsewhere" }).last().click();
  expect(await otherDevice.download("Download record")).toBe(timed);
});

test("a double tap on Next does not answer the next board", async ({ app, page }) => {
  await app.open("#/drill");
  await expect(app.main).toContainText("Find the best move");
  const [hint] = json<GradedMove>("hint", JSON.stringify(await app.board()));
  await app.swipe(hint?.advice ?? "");
  const pressed = await app.doubleTap(app.button("Next"), () => page.locator(".pad").waitFor());
  expect(pressed).toEqual(["Next"]);
});

test("the records of one game at several lengths, on two devices, are one game", async ({
  app,
  otherDevice,
}) => {
  for (const turns of [55, 70, 60]) await openRecord(app, record("--seed 7", MOVES.slice(0, turns)));
  await expect(app.toast).toContainText("played on since move 60");
  expect(await app.storedTurns()).toEqual([70]);
  await openRecord(otherDevice);
  await otherDevice.goToSettings();
  await app.drop("backup.json", await otherDevice.download("Export everything"));
  await expect.poll(() => app.storedTurns()).toEqual([MOVES.length]);
});
