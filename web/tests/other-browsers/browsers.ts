/** Firefox and WebKit as the system has them, which Playwright cannot drive, through WebDriver. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { Builder, By, Key, until, type WebDriver, type WebElement } from "selenium-webdriver";
import type { Rows } from "../support/binary";
import { Host } from "../support/host";

const KEYS: Record<string, string> = { U: Key.UP, D: Key.DOWN, L: Key.LEFT, R: Key.RIGHT };
const PATIENCE_MILLISECONDS = 30_000;

const BROWSERS: Record<string, { driver: string[]; capabilities: object }> = {
  firefox: {
    driver: ["geckodriver"],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] },
    },
  },
  webkit: {
    driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
};

async function freePort(): Promise<string> {
  const host = new Host();
  await host.start();
  const { port } = new URL(host.url);
  host.stop();
  return port;
}

export class Tab {
  constructor(
    readonly driver: WebDriver,
    readonly host: Host,
  ) {}

  /** Loads the page afresh. */
  async open(fragment = ""): Promise<void> {
    await this.driver.get("about:blank");
    await this.driver.get(this.host.url + fragment);
    await this.find("nav");
  }

  find(selector: string): Promise<WebElement> {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MILLISECONDS);
  }

  /** A button or a link. */
  async press(label: string): Promise<void> {
    const control = By.xpath(`//*[self::button or self::a][normalize-space()="${label}"]`);
    await this.driver.wait(until.elementLocated(control), PATIENCE_MILLISECONDS).click();
  }

  async keys(moves: string): Promise<void> {
    const keys = Array.from(moves, (move) => KEYS[move] ?? move);
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async says(text: string): Promise<void> {
    await expect.poll(() => this.driver.executeScript("return document.body.textContent")).toContain(text);
  }

  async shows(board: Rows): Promise<void> {
    const read = (): Rows =>
      Array.from(document.querySelectorAll("table.cells tr"), (row) =>
        Array.from(row.children, (cell) => Number.parseInt(cell.textContent, 10) || 0),
      );
    await expect.poll(() => this.driver.executeScript(read)).toEqual(board);
  }
}

/** The project's name is the browser's. */
export const test = base.extend<{ tab: Tab }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from the pattern.
  tab: async ({}, use, info) => {
    const { driver: [program = "", ...words] = [], capabilities = {} } = BROWSERS[info.project.name] ?? {};
    const port = await freePort();
    // In a group of its own, so that its browser and its screen end with it.
    const server = spawn(program, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
    await once(server, "spawn");
    const [address, host] = [`http://127.0.0.1:${port}`, new Host()];
    try {
      await host.start();
      await expect(() => fetch(`${address}/status`)).toPass({ timeout: PATIENCE_MILLISECONDS });
      const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await use(new Tab(driver, host));
      await writeFile(info.outputPath("screen.png"), await driver.takeScreenshot(), "base64");
      await driver.quit();
    } finally {
      host.stop();
      if (server.pid) process.kill(-server.pid);
    }
  },
});

export { expect };
