/** What a release has stored or linked to opens whole. Add samples; never change one. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type App, expect, test } from "./support/app";
import { carelessMoves, played } from "./support/binary";

function sample(name: string): string {
  return readFileSync(join(import.meta.dirname, "samples", name), "utf8");
}

/** When the samples of version 2 were new. A month on, their deleted game is swept away. */
const THEN = Date.UTC(2026, 11, 31);

async function holdsTheBackup(app: App, version: number): Promise<void> {
  await app.goToSettings();
  await expect(app.page.locator("html")).toHaveAttribute("data-theme", "dark");
  const { settings, games, cards } = JSON.parse(sample(`backup-v${version}.json`));
  expect(JSON.parse(await app.download("Export everything"))).toMatchObject({ settings, games, cards });
}

async function openStore(app: App, version: number): Promise<void> {
  app.expectedFaults = /404/;
  await app.page.clock.setSystemTime(THEN);
  await app.page.goto(`${app.host.url}manifest.webmanifest`);
  await app.page.evaluate(restore, sample(`store-v${version}.json`));
  await app.open();
  await holdsTheBackup(app, version);
}

/** Writes a sample into a browser that has never run the app. */
async function restore(text: string): Promise<void> {
  type Table = { keyPath: string | null; rows: [IDBValidKey, unknown][] };
  const store: { version: number; tables: Record<string, Table>; localStorage: object } = JSON.parse(
    text,
    (_, value) => (value?.bytes ? Uint8Array.from(value.bytes) : value),
  );
  Object.assign(localStorage, store.localStorage);
  const request = indexedDB.open("tilt2048", store.version);
  request.addEventListener("upgradeneeded", () => {
    for (const [name, { keyPath, rows }] of Object.entries(store.tables)) {
      const table = request.result.createObjectStore(name, { keyPath });
      for (const [key, row] of rows) table.put(row, keyPath ? undefined : key);
    }
  });
  await new Promise((resolve) => request.addEventListener("success", resolve));
  request.result.close();
}

test("a store of version 1", async ({ app }) => {
  await openStore(app, 1);
  await app.go("Play");
  await app.keys("rr");
  await app.shows(played("--seed 7 --size 6", carelessMoves("--seed 7 --size 6").slice(0, 260)).board);
});

test("a store of version 2", async ({ app, page }) => {
  await openStore(app, 2);
  await app.go("Play");
  await app.shows(played("--seed 7", "LDRU").board);
  await app.go("Stats");
  await expect(app.main).toContainText("Deleted games (1)");
  await app.go("Best move");
  await expect.poll(async () => (await app.board()).join("/")).toBe("0,0,0/4,0,0/1099511627776,0,2");
  await expect(page.getByRole("button", { name: "Review the 2 moves followed" })).toBeVisible();
});

test("settings of version 1 that an import filled with defaults take the next import", async ({
  app,
  page,
}) => {
  await app.open();
  const old = { version: 1, theme: "auto", speed: "slow", rules: "classic" };
  await page.evaluate((old) => localStorage.setItem("tilt2048 settings", JSON.stringify(old)), old);
  await app.open();
  await app.drop("backup.json", sample("backup-v1.json"));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("html")).toHaveAttribute("data-speed", "slow");
  await app.goToSettings();
  expect(JSON.parse(await app.download("Export everything")).settings.rules).toBe("classic");
});

test("a game that a tab followed before the update", async ({ app, page }) => {
  await app.open("#/analyse");
  await page.evaluate((text) => Object.assign(sessionStorage, JSON.parse(text)), sample("analysis-v1.json"));
  await page.reload();
  await app.button("Review the 2 moves followed").tap();
  expect(await app.download("Download record")).toMatch(/rules thirds.*score 12.*1 L 2 2 2\n2 U 4 2 1\nend/s);
});

test("settings of version 3, and puzzles and challenges of version 1", async ({ app, page }) => {
  await app.open();
  await page.evaluate(
    (text) => Object.assign(localStorage, JSON.parse(text)),
    sample("local-storage-v3.json"),
  );
  for (const [fragment, told] of [
    ["#/puzzle?day=2027-01-07", "Solved at the first try"],
    ["#/puzzle?day=2027-01-08", "Try 2 of 6"],
    ["#/play?seed=3&size=3", "Beat your friend's 1,234"],
  ] as const) {
    await app.open(fragment);
    await expect(app.main).toContainText(told);
  }
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("links of version 2 to a game in play, challenges and a daily puzzle", async ({ app }) => {
  for (const [fragment, told] of JSON.parse(sample("sharing-links-v2.json"))) {
    await app.open(fragment);
    await expect(app.main).toContainText(told);
  }
});

for (const version of [1, 2]) {
  test(`a backup of version ${version}`, async ({ app }) => {
    await app.open();
    await app.drop("backup.json", sample(`backup-v${version}.json`));
    await expect(app.toast).toContainText("Imported 4 games; 0 already here");
    await app.open();
    await holdsTheBackup(app, version);
  });

  test(`links of version ${version}`, async ({ app }) => {
    for (const [fragment, board] of JSON.parse(sample(`links-v${version}.json`))) {
      await app.open(fragment);
      if (fragment.startsWith("#/review")) {
        await app.page.locator(".plot").waitFor();
        await app.keys(["End"]);
      }
      await expect.poll(async () => (await app.board()).join("/"), fragment).toBe(board);
    }
  });
}
