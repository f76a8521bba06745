import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { type App, expect, test } from "./support/app";
import { type Hint, json } from "./support/binary";

const NAMES: Record<string, string> = { U: "up", D: "down", L: "left", R: "right" };
const SAMPLE = readFileSync(new URL("../../examples/screenshot.png", import.meta.url));
const ROWS = [
  [0, 0, 2, 0],
  [4, 0, 0, 0],
  [32, 16, 8, 2],
  [1024, 256, 128, 64],
];

async function choose(app: App, picture: Buffer, button = "Choose a screenshot"): Promise<void> {
  await app.pick(button, "shot.png", picture, "image/png");
}

/** Drops or pastes the sample, with any text that comes along. */
async function send(app: App, kind: "drop" | "paste", text = ""): Promise<void> {
  await app.page.evaluate(
    ({ kind, text, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], "shot.png", { type: "image/png" }));
      data.setData("text", text);
      const options = { bubbles: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
    },
    { kind, text, bytes: [...SAMPLE] },
  );
}

test("a chosen screenshot gives its board and one move, which can be followed", async ({ app, page }) => {
  const [hint] = json<Hint & { why: string }>("hint", JSON.stringify(ROWS));
  await app.open("#/analyse");
  await expect(page.locator(".board")).toHaveCount(0);
  await choose(app, SAMPLE);
  await app.shows(ROWS);
  const answer = app.button(`Swipe ${NAMES[hint?.advice ?? ""]}`);
  await expect(answer).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(hint?.why ?? "")).toBeInViewport({ ratio: 1 });
  await answer.tap();
  await page.getByRole("button", { name: "blank" }).first().tap();
  await expect(app.button(/^Swipe/)).toBeVisible();
  await expect.poll(() => app.storedTurns()).toEqual([1]);
});

test("a screenshot is dropped or pasted on any screen, but a spreadsheet's text wins", async ({ app }) => {
  for (const kind of ["drop", "paste"] as const) {
    await app.open("#/scores");
    await send(app, kind);
    await app.shows(ROWS);
    await send(app, "paste", "2\t4\n8\t0");
    await app.shows([
      [2, 4],
      [8, 0],
    ]);
  }
});

test("a copied screenshot is pasted by a button", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/analyse");
  await page.evaluate(() => navigator.clipboard.writeText("words"));
  await app.button("Paste one").tap();
  await expect(app.toast).toContainText("no picture has been copied");
  await page.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({ "image/png": new Blob([Uint8Array.from(bytes)], { type: "image/png" }) }),
      ]),
    [...SAMPLE],
  );
  await app.button("Paste one").tap();
  await app.shows(ROWS);
  await expect(app.toast).toHaveCount(0);
});

test("the app reads its own board on every size, in the dark theme", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  for (const side of [3, 5, 8]) {
    const rows = Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, col) => ((row + col) % 3 ? 2 << ((5 * row + col) % 18) : 0)),
    );
    await app.open(`#/play?seed=1&board=${rows.join("/")}`);
    await app.shows(rows);
    const picture = await page.screenshot({ animations: "disabled" });
    await app.go("Best move");
    await choose(app, picture, side === 3 ? "Choose a screenshot" : "Read a screenshot");
    await app.shows(rows);
    await expect(page.locator(".unknown")).toHaveCount(0);
  }
});

test("a cell in doubt holds the answer back, also after a reload, until a tap fills it", async ({
  app,
  page,
}) => {
  await app.open(`#/play?seed=1&board=${ROWS.join("/")}`);
  await page.locator(".tile", { hasText: /^16$/ }).evaluate((tile) => tile.replaceChildren("18"));
  const picture = await page.screenshot({ animations: "disabled" });
  await app.go("Best move");
  await choose(app, picture);
  await expect(page.locator(".keypad canvas")).toBeVisible();
  await page.reload();
  await expect(app.main).toContainText("What is in row 3, column 2?");
  await expect(page.getByRole("button", { name: "to be checked" })).toHaveCount(1);
  await app.keys("L");
  await expect(app.button(/^Swipe/)).toHaveCount(0);
  await app.button("16").tap();
  await app.shows(ROWS);
  await expect(app.button(/^Swipe/)).toBeVisible();
});

test("a picture that gives no board says why, and changes nothing", async ({ app, page }) => {
  await app.open("#/analyse");
  const plain = await page.screenshot();
  const huge = Buffer.from(SAMPLE);
  for (const at of [16, 20]) huge.writeUInt32BE(20_000, at);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  await choose(app, SAMPLE);
  for (const [picture, cause] of [
    [plain, "no board found"],
    [huge, "20000×20000 pixels"],
    [Buffer.from("no picture"), "it is damaged"],
  ] as const) {
    await choose(app, picture, "Read a screenshot");
    await expect(app.toast).toContainText(cause);
    await app.shows(ROWS);
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a screenshot from the share sheet is read offline, and not kept", async ({ app, page }) => {
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const manifest = await (await page.request.get(`${app.host.url}manifest.webmanifest`)).json();
    const { action, method, enctype, params } = manifest.share_target;
    const address = app.host.url + action;
    app.host.stop();
    // A form of another page posts as the share sheet does.
    await page.goto("about:blank");
    await page.setContent(
      `<form action="${address}" method="${method}" enctype="${enctype}">
        <input type="file" name="${params.files[0].name}"><button>Share</button></form>`,
    );
    await page.locator("input").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer: SAMPLE });
    await app.button("Share").click();
    await app.button(/^Swipe/).waitFor();
    await app.shows(ROWS);
    expect(await page.evaluate(() => caches.has("tilt2048-shared"))).toBe(false);
  });
});
