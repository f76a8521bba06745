/** What a release has stored or linked to opens whole. Add samples; never change one. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type App, expect, test } from "./support/app";
import { carelessMoves, played } from "./support/binary";

function sample(name: string): string {
  return readFileSync(join(import.meta.dirname, "samples", name), "utf8");
}

const BACKUP = sample("backup-v1.json");

async function holdsTheBackup(app: App): Promise<void> {
  await app.go("Settings");
  await expect(app.page.locator("html")).toHaveAttribute("data-theme", "dark");
  const { settings, games, cards } = JSON.parse(BACKUP);
  expect(JSON.parse(await app.download("Export everything"))).toMatchObject({ settings, games, cards });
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

test("a store of version 1", async ({ app, page }) => {
  app.expectedFaults = /404/;
  await page.goto(`${app.host.url}manifest.webmanifest`);
  await page.evaluate(restore, sample("store-v1.json"));
  await app.open();
  await holdsTheBackup(app);
  await app.go("Play");
  await app.keys("rr");
  await app.shows(played("--seed 7 --size 6", carelessMoves("--seed 7 --size 6").slice(0, 260)).board);
});

test("a backup of version 1", async ({ app }) => {
  await app.open();
  await app.drop("backup.json", BACKUP);
  await expect(app.toast).toContainText("Imported 4 games; 0 already here");
  await app.open();
  await holdsTheBackup(app);
});

test("links of version 1", async ({ app }) => {
  for (const [fragment, board] of JSON.parse(sample("links-v1.json"))) {
    await app.open(fragment);
    if (fragment.startsWith("#/review")) {
      await app.page.locator(".plot").waitFor();
      await app.keys(["End"]);
    }
    await expect.poll(async () => (await app.board()).join("/"), fragment).toBe(board);
  }
});
