import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig, devices } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("Chromium is missing: install it, or set CHROMIUM to its path");
  return found;
}

export default defineConfig({
  forbidOnly: true,
  reporter: "list",
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    ...devices["Pixel 7"],
    locale: "en-GB",
    actionTimeout: 30_000,
    // The tests of the service worker allow it. It would hide requests from the others.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    },
  },
  projects: [
    {
      name: "chromium",
      testDir: "tests",
      testIgnore: "other-browsers/*",
      // Each test has its own server and browser context.
      fullyParallel: true,
      // With no graphics card, drawing a phone's every pixel would take much of the time.
      use: { deviceScaleFactor: 1 },
    },
    { name: "firefox", testDir: "tests/other-browsers" },
    { name: "webkit", testDir: "tests/other-browsers" },
    { name: "bench", testDir: "bench", testMatch: "*.bench.ts", timeout: 900_000 },
  ],
});
