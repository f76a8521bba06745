import { type App, expect, test } from "./support/app";
import { json, type Rows, randomPuzzle, type Solution } from "./support/binary";

async function ask(app: App, text: string, moves: number | string, button = "Solve"): Promise<void> {
  await app.open("#/solve");
  await app.page.getByLabel("Puzzle, up to").fill(text);
  await app.page.getByLabel("Moves, 0 to 64").fill(`${moves}`);
  await app.button(button).tap();
}

for (const [side, moves] of [
  [4, 5],
  [20, 10],
  [32, 7],
] as const) {
  test(`the answer is the binary's: side ${side}, ${moves} moves`, async ({ app, page }) => {
    const puzzle = randomPuzzle(side, 1, 4);
    const [solution] = json<Solution>(`solve --moves ${moves}`, puzzle) as [Solution];
    await ask(app, puzzle, moves);
    await expect(page.locator(".answer .chip")).toHaveText(`${solution.max_tile}`);
    await expect(app.main).toContainText(`${solution.moves} · `);
    await app.button("To the end").tap();
    await app.shows(json<{ board: Rows }>(`slide ${solution.moves}`, puzzle)[0]?.board ?? []);
  });
}

test("a step names the merge rule that decided it", async ({ app }) => {
  await ask(app, "[[2, 2, 4, 0]]", 5);
  await app.button("One move on").tap();
  await app.shows([[4, 4, 0, 0]]);
  await expect(app.main).toContainText("merges only once");
});

test("a long search shows its progress, lets play go on, and can be cancelled", async ({ app, page }) => {
  await ask(app, randomPuzzle(32, 1, 10), 40);
  await expect(app.main).toContainText(/Found \d+ so far; the answer is at most \d+/);
  await app.go("Play");
  await app.keys("LURD");
  await expect(page.locator(".status")).toContainText(/[2-4] moves/);
  await app.goToSolver();
  await app.button("Cancel").tap();
  await expect(page.locator(".answer")).toContainText("not proven");
  const found = Number(await page.locator(".answer .chip").innerText());
  await app.button("To the end").tap();
  await expect.poll(async () => Math.max(...(await app.board()).flat())).toBe(found);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a puzzle is played by hand against the answer", async ({ app }) => {
  await ask(app, "2\n2 2\n4 0", 2, "Try it by hand");
  await expect(app.main).toContainText("Make 8 within 2 moves");
  await app.swipe("DU");
  await expect(app.main).toContainText("No moves left, and your largest tile is 4");
  await app.button("Restart").tap();
  await app.keys("LU");
  await expect(app.main).toContainText("Solved in 2 moves. There is no shorter way.");
});

test("what is past a limit is refused with the limit", async ({ app, page }) => {
  await ask(app, "2\n2 2\n4 0", 65);
  await expect(page.locator(".fault")).toContainText("0 to 64");
  await page.getByLabel("Puzzle, up to").fill(randomPuzzle(33, 1, 4));
  await expect(page.locator(".fault")).toContainText("32");
  await expect(app.button("Solve")).toBeDisabled();
});

test("the boards of a batch are answered in turn", async ({ app, page }) => {
  await ask(app, "2\n2 2\n4 0\n2\n0 0\n0 0", 5);
  await app.button("To the end").tap();
  await expect(page.locator(".answer .chip")).toHaveText("8");
  await app.button("Next board").tap();
  await expect(page.locator(".answer")).toHaveText("0This board has no tiles.");
});

test("a keyboard keeps its focus on the screen, and the answer is spoken", async ({ app, page }) => {
  await app.open("#/solve");
  await app.button("Solve").press("Enter");
  await expect(page.locator(".announcer")).toContainText("64. The largest tile");
  await expect(app.main).toBeFocused();
});

test("to cancel a try by hand gives no move away", async ({ app, page }) => {
  await ask(app, randomPuzzle(8, 12, 30), 64, "Try it by hand");
  await expect(app.main).toContainText(/so far/);
  await app.button("Cancel").tap();
  await expect(page.getByLabel("Puzzle, up to")).toBeVisible();
});

test("only a file of boards replaces the typed puzzle, and that can be undone", async ({ app, page }) => {
  const [typed, field] = ["2\n2 2\n4 0", page.getByLabel("Puzzle, up to")];
  const noise = Buffer.from(Array.from({ length: 300_000 }, (_, index) => (index * index) % 251));
  await app.open("#/solve");
  await field.fill(typed);
  for (const [name, content, type, told] of [
    ["photo", noise, "", "cannot be opened"],
    ["short.txt", "3\n2 2 2\n4 4", "text/plain", "Line 3"],
    ["batch.txt", "2\n2 2\n4 4\n".repeat(60_000), "text/plain", "too long"],
  ] as const) {
    await app.pick("Open a file", name, content, type);
    await expect(app.toast).toContainText(`${name} cannot be opened`);
    await expect(app.toast).toContainText(told);
    await expect(field).toHaveValue(typed);
  }
  await app.pick("Open a file", "board.txt", "2\n8 8\n4 4");
  await expect(field).toHaveValue("2\n8 8\n4 4");
  await app.button("Undo").tap();
  await expect(field).toHaveValue(typed);
});

test("the answer and the moves by hand outlast a reload, and Back returns to the form", async ({
  app,
  page,
}) => {
  const typed = "3\n2 2 0\n4 0 8\n0 0 0";
  await ask(app, typed, 5, "Try it by hand");
  await app.button("Restart").waitFor();
  await app.keys("D");
  await app.button("Show the answer").tap();
  await app.button("One move on").tap();
  const shown = await app.board();
  app.host.refuses = /solver_bg/;
  await page.reload();
  await expect(app.main).toContainText("Move 1 of");
  await app.shows(shown);
  await page.goBack();
  await expect(app.main).toContainText("4 moves left");
  await page.goBack();
  await expect(page.getByLabel("Puzzle, up to")).toHaveValue(typed);
});
