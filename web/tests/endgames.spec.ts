import { type App, expect, test } from "./support/app";
import { json } from "./support/binary";

type Chances = Record<string, number | null>;

/** The moves that have a chance, by the binary, with the best first. */
async function ranked(app: App, tile: number): Promise<[string, number][]> {
  const [hint] = json<{ chances: Chances }>(`hint --lock ${tile}`, JSON.stringify(await app.board()));
  const moves = Object.entries(hint?.chances ?? {}).map(([move, chance]): [string, number] => [
    move,
    chance ?? 0,
  ]);
  return moves.filter(([, chance]) => chance > 0).sort((a, b) => b[1] - a[1]);
}

async function move(app: App, letter: string): Promise<void> {
  const before = await app.board();
  await app.keys(letter);
  await expect.poll(() => app.board(), { intervals: [10] }).not.toEqual(before);
}

test("an endgame is picked, and its chances are the binary's", async ({ app, page }) => {
  await app.open("#/learn");
  await page.getByRole("link", { name: "Pick an endgame" }).tap();
  await expect(page.getByRole("option")).toHaveText(["Block of eight", "Snake of eight", "Block of seven"]);
  await page.getByLabel("Formation").selectOption("snake8");
  await app.choose("512");
  await page.getByRole("link", { name: "Start" }).tap();
  await expect(app.main).toContainText("Merge the 256 with a second one.");
  expect((await app.board())[1]).toEqual([256, 512, 1024, 2048]);

  const moves = await ranked(app, 256);
  await app.button("Hint").tap();
  await expect(page.locator(".chances")).toBeVisible();
  const shown = (await page.locator(".chances li").allTextContents()).map((it) =>
    Number.parseFloat(it.split(" ")[1] ?? ""),
  );
  for (const [, chance] of moves) expect(shown.some((it) => Math.abs(it - 100 * chance) < 0.0051)).toBe(true);
});

test("an error in an endgame is told, and comes back in the drill under its lock", async ({ app, page }) => {
  await app.open("#/endgames?formation=block8&goal=256");
  await page.locator(".endgame-figures").waitFor();
  for (;;) {
    const twins = (await app.board()).flat().filter((tile) => tile === 128).length;
    const moves = twins === 1 ? await ranked(app, 128) : [];
    const [best, worst] = [moves[0], moves.at(-1)];
    if (!best || !worst) {
      const before = await app.board();
      await app.keys("n");
      await expect.poll(() => app.board()).not.toEqual(before);
    } else if (worst[1] < 0.97 * best[1] && worst[1] > 0.5) {
      await move(app, worst[0]);
      break;
    } else await move(app, best[0]);
  }
  await expect(app.main).toContainText(/kept for the drills/);
  await expect(page.locator(".endgame-figures")).not.toContainText("Matched 100%");

  await app.open("#/drill");
  await expect(app.main).toContainText("Merge the 128 with a second one.");
  await app.keys((await ranked(app, 128))[0]?.[0] ?? "");
  await expect(app.main).toContainText("Solved");
  expect(await app.stored("cards")).toMatchObject([{ locked: 128, streak: 1 }]);
});

test("a link to an endgame that needs a disk leads to the others", async ({ app }) => {
  await app.open("#/endgames?formation=block6&goal=1024");
  await expect(app.main).toContainText("There is no such endgame here.");
  await expect(app.main).toContainText("Tile to make");
});
