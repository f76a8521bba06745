import { expect, test } from "./support/app";
import { carelessMoves, played, run } from "./support/binary";

/** A Thursday, whose puzzle is solved by DRULUL. */
const DAY = "2027-01-07";
const GAME = carelessMoves(`--daily ${DAY}`);

test.beforeEach(({ page }) => page.clock.setFixedTime(`${DAY}T12:00Z`));

test("the puzzle and its result are the binary's, and a reload loses no try", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: /^Daily puzzle/ }).tap();
  await expect(page.getByRole("heading")).toHaveText("Make 512 in 6 moves");
  await app.keys("DRLRLR");
  await expect(app.main).toContainText("Your first 2 moves were right");
  await expect(page.locator(".slots .wrong")).toHaveText("left, wrong");
  await app.button("Next try").tap();
  await app.swipe("U");
  await page.reload();
  await expect(app.main).toContainText("Try 2 of 6");
  await expect(page.locator(".slots .right")).toHaveCount(2);
  await app.keys("LUL");
  await expect(app.main).toContainText("Solved in 2 tries! 1-day streak");

  const [title, ...lines] = (await app.copied("Share result")).split("\n");
  expect(title).toBe(`tilt2048 puzzle ${DAY}, 1-day streak`);
  const link = lines.pop() ?? "";
  expect(run(`puzzle ${DAY}`, "DRLRLR\nULUL\n")).toContain(lines.join("\n"));

  await page.clock.setFixedTime("2027-01-08T12:00Z");
  await app.open(new URL(link).hash);
  await app.button("Solution").tap();
  await expect(page.locator(".reply")).toContainText("256 + 128");
  await expect(page.locator(".ring")).toHaveCount(7);
  await app.keys("R");
  await expect(page.locator(".reply")).toContainText("Moving down joins two 32s into 64");
  await app.go("Daily");
  await expect(page.locator(".daily-card").first()).toContainText(/Make 1024 in 6 moves.*1-day streak/);
  await expect(page.locator(".week .solved")).toContainText("Thu");
});

test("the solution is shown only to someone who confirms giving up", async ({ app, page }) => {
  await app.open("#/puzzle");
  await app.button("Give up").tap();
  await app.button("Cancel").press("Enter");
  await expect(app.button("Solution")).toHaveCount(0);
  await app.button("Give up").press("Enter");
  await app.button("Show the solution").press("Enter");
  await expect(page.locator(".reply")).toContainText("will be made of");
  await app.button("Back to the result").tap();
  expect(await app.copied("Share result")).toContain("X/6");
});

test("two tabs share one attempt", async ({ app }) => {
  await app.open(`#/puzzle?day=${DAY}`);
  const other = await app.anotherTab(`#/puzzle?day=${DAY}`);
  await other.page.locator(".slots").waitFor();
  await other.keys("DR");
  await expect(app.page.locator(".slots .made")).toHaveCount(2);
});

test("a puzzle that fails to come is told, and tried again", async ({ app }) => {
  app.host.refuses = /solver_bg/;
  await app.open("#/puzzle");
  await expect(app.main).toContainText("Check your connection");
  app.host.refuses = null;
  await app.button("Try again").tap();
  await expect(app.main).toContainText("Make 512");
});

test("the daily game's result outlasts it, and the next game has the player's rules", async ({ app }) => {
  await app.open();
  await app.button("New").tap();
  await app.choose("5×5");
  await app.choose("Harder rules");
  await app.button("Start").press("Enter");
  await app.go("Daily");
  await app.button("Play the daily game").tap();
  await app.shows(played(`--daily ${DAY}`, "").board);
  await app.keys(GAME);
  await app.button("New game").tap();
  await expect(app.main).toContainText("33% of new tiles are 4s");
  expect(await app.board()).toHaveLength(5);

  await app.go("Daily");
  const result = await app.copied("Challenge a friend");
  expect(result).toContain(`daily ${DAY}, 1-day streak\nScore ${played(`--daily ${DAY}`, GAME).score}`);
  expect(result).toContain("#/challenge?");
});

test("an undo after the end of a daily game is no new try", async ({ app, page }) => {
  await app.open(`#/play?daily=${DAY}`);
  await expect(page.locator(".aim")).toContainText("Daily game");
  await app.keys(`${GAME}ur`);
  expect(await app.copied("Challenge a friend")).toContain(`${DAY}, with undo`);
  await page.clock.setFixedTime(`${DAY}T12:10Z`);
  await app.go("Daily");
  await app.button("Try again").tap();
  await app.shows(played(`--daily ${DAY}`, "").board);
  await app.keys(GAME);
  expect(await app.copied("Challenge a friend")).toContain(`${DAY}, try 2,`);
});

test("an app that was left open overnight shows the new day", async ({ app, page }) => {
  await app.open("#/daily");
  await expect(app.main).toContainText("Make 512");
  await page.clock.setFixedTime("2027-01-08T07:00Z");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(app.main).toContainText(/Friday.*Make 1024/);
  await app.button("Play the daily game").tap();
  await app.shows(played("--daily 2027-01-08", "").board);
});
