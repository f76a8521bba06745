import { type App, expect, test } from "./support/app";
import { carelessMoves, played } from "./support/binary";

const FLAGS = "--seed 7 --size 3";
const [OWN, FRIENDS] = [carelessMoves(FLAGS), carelessMoves(FLAGS, "LRDU")];

function fragmentOf(message: string): string {
  return message.slice(message.indexOf("#"));
}

function scoreOf(moves: string): number {
  return played(FLAGS, moves).score;
}

async function challenge(app: App): Promise<string> {
  await app.start("seed=7&size=3");
  await app.keys(OWN);
  return app.copied("Challenge a friend");
}

test("a challenge goes to a friend, and both results come back", async ({ app, otherDevice: friend }) => {
  const [own, theirs] = [scoreOf(OWN), scoreOf(FRIENDS)];
  const lead = Math.abs(own - theirs);
  expect(lead).toBeGreaterThan(0);
  const message = await challenge(app);
  expect(message).toContain(`I scored ${own} in 2048`);

  await friend.open(fragmentOf(message));
  await expect(friend.page.getByRole("heading")).toHaveText(`2048 Can you beat ${own}?`);
  await friend.shows(played(FLAGS, OWN).board);
  await friend.button("Play these tiles").tap();
  await friend.shows(played(FLAGS, "").board);
  await friend.keys(FRIENDS.slice(0, 9));
  await friend.shows(played(FLAGS, FRIENDS.slice(0, 9)).board);
  await friend.open();
  await expect(friend.page.locator(".aim")).toContainText(`Beat your friend's ${own}`);
  await friend.keys(FRIENDS.slice(9));
  await expect(friend.page.locator(".versus strong")).toHaveText([`${theirs}`, `${own}`]);
  const answer = await friend.copied("Send your result back");

  await app.open(fragmentOf(answer));
  await expect(app.page.getByRole("heading")).toContainText(
    `${own > theirs ? "You" : "Your friend"} won by ${lead}`,
  );
  await app.shows([...played(FLAGS, OWN).board, ...played(FLAGS, FRIENDS).board]);

  await friend.button("New game").tap();
  await expect(friend.page.locator(".aim")).toHaveText("Slide your way to 2048");
  expect(await friend.board()).toHaveLength(4);
  await friend.open(fragmentOf(message));
  await expect(friend.button("Send your result back")).toBeVisible();

  // Nobody is told that another's game is theirs, or made their own rival.
  await friend.open(fragmentOf(answer));
  await expect(friend.page.locator(".versus")).toContainText(/The challenge.*The answer/);
  await app.open(fragmentOf(message));
  await expect(app.page.getByRole("heading")).toHaveText(`2048 Can you beat ${own}?`);
  await app.go("Play");
  expect(await app.copied("Challenge a friend")).toBe(message);
});

test("the share sheet is used where there is one, and closing it copies nothing", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      document.body.dataset.shared = data?.text;
      throw new DOMException("closed", "AbortError");
    };
  });
  await app.start("seed=7&size=3");
  await app.keys(`${OWN.slice(0, 3)}ur${OWN.slice(3)}`);
  await app.button("Challenge a friend").tap();
  await expect(page.locator("body")).toHaveAttribute("data-shared", /Can you beat it.*\n.*#\/challenge/);
  await expect(page.locator(".toast, dialog")).toHaveCount(0);
  await app.open(fragmentOf((await page.locator("body").getAttribute("data-shared")) ?? ""));
  await expect(page.locator(".game-end").last()).toContainText("undo");
});

test("a shared review offers its tiles, if a seed gave them", async ({ app, page }) => {
  await app.open(`#/review?seed=7&size=3&moves=${OWN}`);
  await page.locator(".plot").waitFor();
  await app.keys(["Home", "R", "R"]);
  await app.button("Try it from here").tap();
  await page.locator(".aim").waitFor();
  await app.keys("LURD");
  await page.goBack();
  await app.button("Play these tiles").press("Enter");
  await app.shows(played(FLAGS, "").board);
  await expect(page.locator(".aim")).toContainText(`${scoreOf(OWN)} points behind`);
  await app.open("#/review?size=2x3&seed=5&board=2,0,0/0,0,2&turns=IQE");
  await app.button("Try it from here").waitFor();
  await expect(app.button("Play these tiles")).toHaveCount(0);
  await app.button("Try it from here").tap();
  await page.locator(".aim").waitFor();
  await app.keys("LDRU".repeat(30));
  await app.button("New game").waitFor();
  await expect(app.button("Challenge a friend")).toHaveCount(0);
});

test("a link hands the game in play to another device and back, as one game", async ({
  app,
  otherDevice,
}) => {
  const flags = "--seed 7 --size 5";
  const moves = carelessMoves(flags).slice(0, 260);
  const handOver = async (from: App, to: App, made: number): Promise<void> => {
    await from.shows(played(flags, moves.slice(0, made)).board);
    await from.button("Share").tap();
    await expect(from.page.getByRole("img", { name: "QR code" })).toBeVisible();
    const fragment = fragmentOf(await from.copied("Send the link"));
    for (const _ of [1, 2]) {
      await to.open(fragment);
      await to.shows(played(flags, moves.slice(0, made)).board);
    }
    expect(await to.storedTurns()).toEqual([made]);
  };
  const game = async (device: App): Promise<unknown> => {
    const games = await device.stored<{ tally: { milestones?: unknown }; startedAt: number }>("games");
    const { tally, startedAt } = games.find(({ tally }) => tally.milestones) ?? {};
    return [tally, startedAt];
  };
  await app.start("seed=7&size=5");
  await app.keys(`${moves.slice(0, 250)}ur`);
  await handOver(app, otherDevice, 250);
  expect(await game(app)).toMatchObject([{ marks: 1 }, expect.any(Number)]);
  expect(await game(otherDevice)).toEqual(await game(app));
  await otherDevice.keys(moves.slice(250));
  await handOver(otherDevice, app, 260);
});

test("links have a preview picture", async ({ app, page }) => {
  await app.open();
  const picture = await page.locator("meta[property='og:image']").getAttribute("content");
  const response = await page.request.get(new URL(picture ?? "", app.host.url).href);
  expect((await response.body()).readUInt32BE(16)).toBe(1200);
});
