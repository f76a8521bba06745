import { type App, expect, test } from "./support/app";
import { type Hint, json, type Rows } from "./support/binary";

const NAMES = { U: "up", D: "down", L: "left", R: "right" } as const;
const TIGHT = [
  [2, 4, 8, 16],
  [64, 32, 4, 2],
  [128, 16, 8, 8],
  [256, 4, 2, 16],
];

async function typeText(app: App, text: string): Promise<void> {
  await app.button("New board").tap();
  await app.page.getByText("Or give it as text").press("Enter");
  await app.page.getByRole("textbox").fill(text);
}

async function paste(app: App, text: string): Promise<void> {
  await typeText(app, text);
  await app.button("Use this board").tap();
}

/** Whether a figure on the page, such as `7.5%` or `1,204`, is that number rounded. */
function rounds(text: string, number: number): boolean {
  const [, bound, digits = "", decimals = ""] = /^([<>]?)\s?([\d,]+(?:\.(\d+))?)%?$/.exec(text) ?? [];
  const shown = Number(digits.replaceAll(",", ""));
  if (bound) return bound === "<" ? number < shown : number > shown;
  return digits !== "" && Math.abs(shown - number) <= 0.5001 / 10 ** decimals.length;
}

const BOARDS: [Rows, string][] = [
  [TIGHT, "thirds"],
  [TIGHT, "classic"],
  [TIGHT.slice(0, 2).map((row) => row.with(0, 4)), "thirds"],
  [[...TIGHT, [2, 0, 0, 2]], "classic"],
];
for (const [board, rules] of BOARDS) {
  test(`a hint is the binary's: ${board.length} rows, ${rules}`, async ({ app, page }) => {
    const [hint] = json<Hint>(`hint --rules ${rules}`, JSON.stringify(board)) as [Hint];
    await app.open(`#/analyse?rules=${rules}&board=${board.join("/")}`);
    await expect(page.locator(".arrow")).toHaveClass(`arrow ${hint.advice}`);
    for (const [move, name] of Object.entries(NAMES)) {
      const cells = await page.locator(".prospects tr", { hasText: name }).locator("td").allInnerTexts();
      const [grade, loss, danger] = [hint.grades[move], hint.losses[move], hint.dangers[move]];
      if (grade === null) expect(cells).toEqual(["changes nothing"]);
      else {
        expect(cells[0]).toBe(grade);
        expect(Number(cells[1]) || 0).toBe(Math.floor(100 * Number(loss)));
        expect(rounds(cells[2] ?? "0%", 100 * Number(danger)), `${cells[2]} for ${danger}`).toBe(true);
      }
    }
  });
}

test("a hint in a game is the binary's, and marks the game", async ({ app, page }) => {
  await app.start("seed=7");
  await app.keys("LDRD");
  await expect(page.locator(".status")).toContainText("4 moves");
  const [hint] = json<Hint>("hint --rules thirds", JSON.stringify(await app.board()));
  await app.button("Hint").tap();
  await expect(page.locator(".arrow")).toHaveClass(`arrow ${hint?.advice}`);
  await expect(page.locator(".score-boxes")).toContainText("assisted");
});

test("an engine with a table makes room for the solver, and comes back", async ({ app, page }) => {
  await app.open("#/analyse?board=2,4,8,0/0,0,2,0");
  await expect(app.main).toContainText("plays perfectly");
  const [engine] = page.workers();
  await app.goToSolver();
  await expect.poll(() => page.workers().some((worker) => worker === engine)).toBe(false);
  await app.go("Best move");
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(app.main).toContainText("plays perfectly");
});

test("a board is pasted in the library's forms", async ({ app }) => {
  await app.open("#/analyse?board=2,2/2,2");
  for (const [tile, text] of [
    [2, "input:\r\n2\r\n2 0\r\n4 8\r\nans: 8"],
    [4, "4,\n4,8"],
    [8, "| 8 | . |\n| 4 | 8 |"],
    [16, "[[16, 0],\n [4, 8]]"],
  ] as const) {
    await paste(app, text);
    await app.shows([
      [tile, 0],
      [4, 8],
    ]);
  }
});

test("a code and a flat list are boards, and exponents are one tap away", async ({ app }) => {
  await app.open("#/analyse?board=2,2/2,2");
  await paste(app, "https://2048verse.com/p/1234652174338214");
  await app.shows(TIGHT);
  await paste(app, JSON.stringify(TIGHT.toReversed().flat()));
  await app.shows(TIGHT.toReversed());
  await expect(app.main).toContainText("read 16 cells as a board of 4");
  await typeText(app, TIGHT.map((row) => row.map(Math.log2).join(" ")).join("\n"));
  await app.button("Read as exponents").tap();
  await app.button("Use this board").tap();
  await app.shows(TIGHT);
});

test("a bad board gets the library's message, and changes nothing", async ({ app, page }) => {
  await app.open(`#/analyse?board=${TIGHT.join("/")}`);
  await typeText(app, "3\n2 2 2\n4 4\n8 8 8");
  await expect(page.getByRole("dialog")).toContainText("Line 3: this row is too short");
  await expect(app.button("Use this board")).toBeDisabled();
  await app.button("Close").tap();
  await app.shows(TIGHT);
});

test("a board takes one tap a cell, a tile is corrected, and each change can be undone", async ({
  app,
  page,
}) => {
  const rows = TIGHT.with(0, [0, 0, 2, 2]);
  await app.open("#/analyse");
  await app.button("4×4").press("Enter");
  await expect(app.button("128K")).toBeInViewport({ ratio: 0.99 });
  for (const tile of rows.flat()) await app.button(`${tile || "empty"}`).tap();
  await app.shows(rows);
  await expect(app.button(/^Swipe/)).toBeVisible();
  await app.cell(1, 1).press("Enter");
  await app.button("64").press("Enter");
  await app.shows(rows.with(0, [64, 0, 2, 2]));
  await app.keys("uu");
  await page.reload();
  await expect(app.main).toContainText("What is in row 4, column 4?");
  await app.button("Done").tap();
  await expect(app.button(/^Swipe/)).toBeVisible();
  await app.shows(rows.with(3, [256, 4, 2, 0]));
});

test("a board is typed on a keyboard, and backing out of a cell keeps the others open", async ({
  app,
  page,
}) => {
  await app.open("#/analyse");
  await app.button("3×3").press("Enter");
  await app.main.getByText("What is in row 1, column 1?").waitFor();
  await page.keyboard.type("2048 6 16  4 ");
  await app.keys(["Backspace"]);
  await app.cell(1, 1).tap();
  await app.button("Cancel").press("Enter");
  await expect(page.locator(".unknown")).toHaveCount(6);
  await expect(app.button("Play from here")).toBeDisabled();
  expect((await app.board()).join("/")).toBe("2048,16,0/0,0,0/0,0,0");
});

test("a new 4 stays a 4 when it is moved, and chosen rules stay for the next board", async ({ app }) => {
  await app.open("#/analyse?board=2,2,0/0,0,0/0,0,0");
  await app.keys("L");
  for (const col of [3, 3, 2]) await app.cell(3, col).tap();
  await expect.poll(async () => (await app.board()).join("/")).toBe("4,0,0/0,0,0/0,4,0");
  await app.choose("Harder rules");
  await app.button("New board").tap();
  await app.button("3×3").press("Enter");
  await expect(app.page.getByRole("radio", { name: "Harder rules" })).toBeChecked();
});

test("a game played elsewhere is followed, and can be reviewed", async ({ app }) => {
  await app.open("#/analyse?board=2,2,0/0,0,0/0,0,0");
  await app.swipe("L");
  await expect(app.main).toContainText("Now tap the cell where the new tile came");
  await app.cell(3, 3).tap();
  await app.cell(3, 3).tap();
  await app.button("up").tap();
  await expect(app.page.locator(".prospects")).toHaveCount(0);
  // Neither a stray tap nor a stray move ends it.
  await app.cell(1, 1).tap();
  await app.keys("D");
  await app.cell(2, 2).tap();
  await app.cell(2, 2).tap();
  await app.button("Review the 2 moves followed").tap();
  expect(await app.download("Download record")).toContain("1 L 4 3 3\n2 U 4 2 2\nend");
});

const THREE_TURNS = "1 L 2 3 3\n2 U 2 3 1\n3 R 2 2 1\nend";

async function followThreeTurns(app: App): Promise<void> {
  await app.open("#/analyse?board=2,2,0/0,0,0/0,0,0");
  for (const [move, row, col] of [
    ["L", 3, 3],
    ["U", 3, 1],
    ["R", 2, 1],
  ] as const) {
    await app.keys(move);
    await app.cell(row, col).tap();
  }
  await expect.poll(() => app.storedTurns()).toEqual([3]);
}

test("a followed game outlasts its tab, and goes on as the same game", async ({ app, page }) => {
  await followThreeTurns(app);
  await app.keys("D");
  await expect(app.main).toContainText("Now tap the cell");
  const [board, later] = [await app.board(), await app.anotherTab("#/analyse")];
  await page.close();
  await later.shows(board);
  await later.cell(1, 1).tap();
  await expect.poll(() => later.storedTurns()).toEqual([4]);
  await later.go("Learn");
  await expect(later.main).toContainText("4 moves");
});

test("no tap after Undo drops a followed turn unasked", async ({ app }) => {
  await followThreeTurns(app);
  await app.keys("uu");
  await app.cell(2, 2).tap();
  await app.button("Cancel").tap();
  await app.keys("u");
  await app.cell(1, 1).tap();
  await app.keys("uDurrr");
  await app.button("Review the 3 moves followed").tap();
  expect(await app.download("Download record")).toContain(THREE_TURNS);

  await app.go("Best move");
  await app.keys("uu");
  await app.cell(2, 2).tap();
  await app.button("Keep both games").tap();
  await expect.poll(() => app.storedTurns()).toEqual([1, 3]);
  await app.keys("uu");
  await app.cell(1, 2).tap();
  await app.button("Drop what came later").tap();
  await expect.poll(() => app.storedTurns()).toEqual([1, 1]);
});

test("two tabs that follow one game in different ways keep both", async ({ app, context }) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await followThreeTurns(app);
  const other = await app.anotherTab("#/analyse");
  for (const [tab, move] of [
    [app, "D"],
    [other, "U"],
  ] as const) {
    await tab.keys(move);
    await tab.page.getByRole("button", { name: "blank" }).first().tap();
  }
  await expect.poll(() => app.storedTurns()).toEqual([4, 4]);
});

test("a bare board is valued as in the original, and a state as in its game", async ({ app }) => {
  await app.open(`#/analyse?board=${TIGHT.join("/")}`);
  await expect(app.main).toContainText("assume that 10% of new tiles are 4s");
  await paste(app, JSON.stringify(json("play --seed 1 --odds 3:1")[0]));
  await expect(app.main).toContainText("assume that 25% of new tiles are 4s");
  await paste(app, JSON.stringify(TIGHT));
  await expect(app.main).toContainText("assume that 10% of new tiles are 4s");
});

test("two tabs follow one game together", async ({ app }) => {
  await followThreeTurns(app);
  const other = await app.anotherTab("#/analyse");
  await other.keys("D");
  await other.cell(1, 1).tap();
  await other.cell(1, 1).tap();
  await app.button("Review the 4 moves followed").waitFor();
  await app.shows(await other.board());
  expect(await app.storedTurns()).toEqual([4]);
});

test("turns that a closed tab could not store are stored by the next", async ({ app, page }) => {
  await followThreeTurns(app);
  await app.stall();
  await app.keys("D");
  await app.cell(1, 1).tap();
  await page.close();
  const later = await app.anotherTab();
  await expect.poll(() => later.storedTurns()).toEqual([4]);
});

test("a followed game is resumed on another device, and ends when it is deleted", async ({
  app,
  otherDevice,
}) => {
  await followThreeTurns(app);
  await app.goToSettings();
  await otherDevice.open();
  await otherDevice.drop("backup.json", await app.download("Export everything"));
  await otherDevice.button("Resume").first().click();
  await otherDevice.button("Review the 3 moves followed").waitFor();
  await otherDevice.keys("D");
  await otherDevice.cell(1, 1).click();
  await expect.poll(() => otherDevice.storedTurns()).toEqual([4]);

  await app.go("Learn");
  await app.button("Delete this game").tap();
  await expect(app.toast).toContainText("deleted");
  await app.go("Best move");
  await expect(app.button(/^Review the/)).toHaveCount(0);
});
