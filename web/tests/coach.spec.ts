/** Lessons, the live coach, and whom the advice is for. */

import { type App, expect, test } from "./support/app";
import { type Hint, json, type Rows } from "./support/binary";

const CORNERED = "rules=classic&seed=1&board=0,0,0,0/0,0,2,0/16,4,0,0/256,32,8,0";

async function advised(app: App): Promise<string> {
  return json<Hint>("hint", JSON.stringify(await app.board()))[0]?.advice ?? "";
}

async function turnOnCoach(app: App): Promise<void> {
  await app.button("Coach").tap();
  await expect(app.button("Coach")).toHaveAttribute("aria-pressed", "true");
  await expect(app.page.locator(".status")).not.toContainText("Loading");
}

test("a newcomer takes the first lesson, and the ladder and a backup remember it", async ({
  app,
  page,
  otherDevice,
}) => {
  await app.open("#/learn");
  await expect(app.main).toContainText("Your first goal is 256");
  await page.locator(".ladder .primary").tap();
  await app.button("Start").tap();
  for (let board = 1; board <= 5; board++) {
    await expect(app.main).toContainText(`Board ${board} of 5`);
    for (let moves = 0; moves < 3; moves++) {
      const before = await app.board();
      await app.swipe(await advised(app));
      await expect.poll(() => app.board()).not.toEqual(before);
      await expect(page.locator(".reply")).toContainText("Good.");
    }
    await app.button("Next").press("Enter");
  }
  await expect(app.main).toContainText("and found 15 of 15 moves");
  await app.goToSettings();
  await otherDevice.open("#/learn");
  await otherDevice.drop("backup.json", await app.download("Export everything"));
  await otherDevice.go("Learn");
  await expect(otherDevice.page.locator(".ladder .primary")).toHaveText("Fill its row");
});

test("a lesson takes back a mistake with its reason, and gives a hint", async ({ app, page }) => {
  let board: Rows, advice: string, worst: [string, number | null] | undefined;
  // The boards are random, and on some no move is a mistake.
  do {
    await app.open("#/lesson?topic=crowd");
    await app.button("Start").tap();
    await expect(app.main).toContainText("Board 1 of");
    board = await app.board();
    const [hint] = json<Hint>("hint", JSON.stringify(board)) as [Hint];
    advice = hint.advice;
    [worst] = Object.entries(hint.losses).toSorted(([, a], [, b]) => (b ?? -1) - (a ?? -1));
  } while ((worst?.[1] ?? 0) < 0.03);
  await app.keys(worst?.[0] ?? "");
  await expect(page.locator(".reply")).toContainText(/^Not \w+\. .+ Try again\.$/);
  await app.shows(board);
  await app.button("Hint").tap();
  await expect(page.locator(".arrow")).toHaveClass(`arrow ${advice}`);
  await app.open("#/lesson?topic=chess");
  await expect(app.main).toContainText("no such lesson");
});

test("the live coach stops a mistake once, and marks the game", async ({ app, page }) => {
  await app.start(CORNERED);
  await turnOnCoach(app);
  const board = await app.board();
  // The moves after it were typed ahead.
  await app.keys("RRU");
  await expect(page.locator(".speech")).toContainText("It pulls the 256 out of its corner");
  await app.shows(board);
  await page.waitForTimeout(600);
  await app.keys("R");
  await expect(page.locator(".status")).toContainText(/1 move.*coach/);
  await expect(page.locator(".speech")).toHaveCount(0);
  await page.reload();
  await expect(app.button("Coach")).toHaveAttribute("aria-pressed", "true");
});

test("with the live coach, sound moves and an undo keep their order", async ({ app, page }) => {
  await app.start("seed=7");
  await turnOnCoach(app);
  await app.keys("LDLDuu");
  await expect(page.locator(".status")).toContainText(/^2 moves.*undo, coach/);
});

test("a hint keeps the corner and says why, unless the engine's view is chosen", async ({ app, page }) => {
  await app.start("rules=classic&seed=1&board=0,0,0,0/0,0,0,0/8,4,2,0/64,16,8,2");
  await app.button("Hint").tap();
  await expect(page.locator(".arrow")).toHaveClass("arrow R");
  await expect(page.locator(".speech")).toHaveText("It keeps the 64 in its corner.");
  await app.goToSettings();
  await app.choose("An expert or a bot");
  await app.open("#/analyse?board=0,0,0,0/0,0,0,0/8,4,2,0/64,16,8,2");
  await expect(page.locator(".arrow")).toHaveClass("arrow U");
});
