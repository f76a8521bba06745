import { writeFile } from "node:fs/promises";
import { Origin } from "selenium-webdriver";
import { carelessMoves, type Hint, json, played, record, type Summary } from "../support/binary";
import { expect, type Tab, test } from "./browsers";

const MOVES = carelessMoves("--seed 7");

async function begin(tab: Tab, moves: string): Promise<void> {
  await tab.open("#/play?seed=7");
  await tab.shows(played("--seed 7", "").board);
  await tab.keys(moves);
  await tab.shows(played("--seed 7", moves).board);
}

/** WebDriver fills the picker's input, but cannot close the system's own window. */
async function pick(tab: Tab, button: string, text: string): Promise<void> {
  const path = test.info().outputPath("picked.txt");
  await writeFile(path, text);
  await tab.driver.executeScript("HTMLInputElement.prototype.click = () => {}");
  await tab.press(button);
  await (await tab.find("input[type=file]")).sendKeys(path);
}

/** What the page hands over to be downloaded or copied. */
async function handedOver(tab: Tab, button: string): Promise<string> {
  await tab.driver.executeScript(`
    window.handed = new Promise((resolve) => {
      URL.createObjectURL = (file) => resolve(file.text());
      navigator.clipboard.writeText = async (text) => resolve(text);
      HTMLAnchorElement.prototype.click = () => {};
    });`);
  await tab.press(button);
  return tab.driver.executeAsyncScript("handed.then(arguments[0])");
}

test("a game is played by keys and a drag, resumed, and given the binary's hint", async ({ tab }) => {
  await begin(tab, MOVES.slice(0, 20));
  const drag = tab.driver.actions().move({ origin: await tab.find(".board") });
  await drag.press().move({ origin: Origin.POINTER, y: 60 }).release().perform();
  const { board } = played("--seed 7", `${MOVES.slice(0, 20)}D`);
  await tab.shows(board);
  await tab.open();
  await tab.shows(board);
  await tab.press("Hint");
  await tab.find(`.arrow.${json<Hint>("hint --rules thirds", JSON.stringify(board))[0]?.advice}`);
});

test("a record is opened, reviewed as by the binary, linked to and drilled", async ({ tab }) => {
  const text = record("--seed 7", MOVES);
  await tab.open("#/learn");
  // The button moves down as the cards above it fill in.
  await tab.says("No games yet");
  await tab.says("Play a game");
  await pick(tab, "Open a record", text);
  await tab.says(`${json<Summary>("review - --summary", text)[0]?.accuracy?.toFixed(0)}%`);
  const { hash } = new URL(await handedOver(tab, "Copy link"));
  await tab.open(hash.slice(0, -1));
  await tab.says("cut short");
  await tab.open(hash);
  expect(await handedOver(tab, "Download record")).toBe(text);
  await tab.open("#/drill");
  await tab.says("from one of your games");
});

test("a backup brings back a game that was deleted", async ({ tab }) => {
  await begin(tab, MOVES.slice(0, 9));
  await tab.press("Settings");
  const backup = await handedOver(tab, "Export everything");
  await tab.press("Learn");
  await tab.press("Delete this game");
  await tab.says("No games yet");
  await tab.press("Play");
  await tab.press("Settings");
  await pick(tab, "Import", backup);
  await tab.shows(played("--seed 7", MOVES.slice(0, 9)).board);
});

test("a game is followed under Analyse, and kept", async ({ tab }) => {
  await tab.open("#/analyse?board=2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  await tab.find(".prospects");
  await tab.keys("L");
  await (await tab.find('[aria-label^="row 4, column 4"]')).click();
  await tab.press("Learn");
  await tab.says("1 move · elsewhere");
  await tab.open("#/analyse");
  await tab.says("Review the 1 move followed");
  await tab.find(".advised .primary");
});

test("a puzzle is solved, offline too, and so is the daily one", async ({ tab }) => {
  await tab.open("#/settings");
  await tab.says("The app works offline");
  tab.host.refuses = /./;
  await tab.open("#/solve?moves=5&board=2,2,2/4,4,4/8,8,8");
  await (await tab.find("[type=submit]")).click();
  await tab.says("16. The largest tile");
  await tab.open("#/puzzle?day=2027-01-07");
  await tab.says("Make 512 in 6 moves");
  await tab.keys("DRULUL");
  await tab.says("Solved at the first try");
});
