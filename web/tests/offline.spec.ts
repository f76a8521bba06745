import { type App, expect, test } from "./support/app";
import { played } from "./support/binary";

test("play starts before the engine has come, and a hint waits for it", async ({ app, page }) => {
  const release = app.host.hold(/engine_bg/);
  await app.start("seed=7");
  await app.keys("LDi");
  await app.shows(played("--seed 7", "LD").board);
  await expect(page.locator(".status")).toContainText("Loading the engine");
  release();
  await expect(page.locator(".status")).toContainText("Best move");
});

const WHOLE_NETWORK = /4x4-(?!opening)/;

test("an early hint needs only the network's opening, and a later one waits for the rest", async ({
  app,
  page,
}) => {
  const release = app.host.hold(WHOLE_NETWORK);
  const status = page.locator(".status");
  await app.start("seed=8");
  await app.keys("LDi");
  await expect(status).toContainText("Best move");
  const early = await status.textContent();
  await app.start("seed=7&board=256,64,4,2/2,8,0,0/0,0,0,0/0,0,0,2");
  await app.keys("i");
  await expect(status).toContainText("Loading the engine");
  release();
  await expect(status).toContainText("Best move");
  await app.page.evaluate(() => (location.hash = "#/play?seed=8"));
  await app.shows(played("--seed 8", "").board);
  await app.keys("LDi");
  await expect(status).toHaveText(`${early}`);
});

test("a network that fails to come is told, and tried again", async ({ app }) => {
  app.host.refuses = WHOLE_NETWORK;
  await app.start("seed=7&board=256,64,4,2/2,8,0,0/0,0,0,0/0,0,0,2");
  await hintFailsUntilTheHostAnswers(app);
});

test("play needs no reader, and another screen waits for it or tries again", async ({ app, page }) => {
  app.host.refuses = /reader_bg/;
  await app.open();
  await page.locator(".tile").first().waitFor();
  await app.go("Best move");
  await expect(app.main).toContainText("Check your connection");
  app.host.refuses = null;
  await app.button("Try again").click();
  await app.button("Choose a screenshot").waitFor();
});

async function hintFailsUntilTheHostAnswers(app: App): Promise<void> {
  await app.keys("i");
  await expect(app.toast).toContainText("Check your connection");
  app.host.refuses = null;
  await app.keys("i");
  await expect(app.page.locator(".status")).toContainText("Best move");
  await expect(app.toast).toHaveCount(0);
}

test("an engine that fails to come is told, and tried again", async ({ app }) => {
  app.host.refuses = /engine_bg/;
  await app.start("seed=7");
  await hintFailsUntilTheHostAnswers(app);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  async function firstVisit(app: App): Promise<void> {
    await app.start("seed=7");
    await app.keys("LD");
    await app.goToSettings();
    await expect(app.main).toContainText("The app works offline");
  }

  test("all of it works offline after one visit", async ({ app, page, context }) => {
    await firstVisit(app);
    for (const large of [/engine_bg/, /4x4-(?!opening).*\.net$/, /\.book$/]) {
      expect(app.host.requests.filter((path) => large.test(path))).toHaveLength(1);
    }
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    app.host.stop();
    await context.setOffline(true);
    await page.reload();
    await app.go("Play");
    await app.keys("Ri");
    await app.shows(played("--seed 7", "LDR").board);
    await expect(page.locator(".status")).toContainText("Best move");
    await app.goToSolver();
    await app.button("Solve").click();
    await expect(page.locator(".answer")).toContainText("The largest tile");
  });

  test("a first visit whose download is cut is stored once the engine has come", async ({ app, page }) => {
    app.host.refuses = /engine_bg/;
    await app.start("seed=7");
    await expect
      .poll(() => app.host.requests.filter((path) => path.includes("engine_bg")).length)
      .toBeGreaterThan(1);
    await expect
      .poll(() =>
        page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.installing ?? null),
      )
      .toBeNull();
    app.host.refuses = null;
    await app.keys("i");
    await app.goToSettings();
    await expect(app.main).toContainText("The app works offline", { timeout: 10_000 });
  });

  test("Chromium finds it fit to install", async ({ app, page, context }) => {
    await firstVisit(app);
    const browser = await context.newCDPSession(page);
    const { errors, url } = await browser.send("Page.getAppManifest");
    expect([errors, url]).toEqual([[], `${app.host.url}manifest.webmanifest`]);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });

  test("an update waits to be asked for, and keeps the game", async ({ app, page }) => {
    await firstVisit(app);
    app.host.release();
    await app.open();
    await expect(app.toast).toContainText("A new version is ready");
    await app.keys("R");
    await app.drop("notes.txt", "nothing");
    await expect(app.toast).toContainText("cannot be opened");
    await app.button("Close").press("Enter");
    await expect(page.locator("meta[name=release]")).toHaveCount(0);
    await app.button("Update").click();
    await expect(page.locator("meta[name=release]")).toHaveCount(1);
    await app.shows(played("--seed 7", "LDR").board);
  });
});

test("another size's network is fetched when it is needed, tried again, and kept", async ({ app, page }) => {
  const networks = () => app.host.requests.filter((path) => /\.net$/.test(path) && !path.includes("4x4"));
  await app.start("seed=7");
  await app.keys("i");
  await expect(page.locator(".status")).toContainText("Best move");
  expect(networks()).toEqual([]);

  app.host.refuses = /large.*\.net$/;
  await app.start("seed=8&size=5x5");
  await hintFailsUntilTheHostAnswers(app);
  expect(networks().every((path) => path.includes("large"))).toBe(true);

  app.host.refuses = /large.*\.net$/;
  await app.start("seed=9&size=8x8");
  await page.reload();
  await page.locator(".tile").first().waitFor();
  await app.keys("i");
  await expect(page.locator(".status")).toContainText("Best move");
});
