import { expect, test } from "./support/app";
import { carelessMoves } from "./support/binary";

test.use({ locale: "ko-KR" });

const ENGLISH = /[a-z]{3}/;

test("a Korean browser gets the coach in Korean, and can switch to English", async ({ app, page }) => {
  await app.open(`#/review?seed=7&moves=${carelessMoves("--seed 7")}`);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.locator(".plot").waitFor();
  for (const point of await page.locator(".rows .row").all()) {
    await point.tap();
    await expect(page.locator(".comment .headline")).toContainText(/[가-힣]/);
    await expect(app.main).not.toContainText(ENGLISH);
  }
  await app.goToSettings();
  await app.choose("English");
  await page.goBack();
  await page.goBack();
  await expect(page.locator(".comment .headline")).toContainText(ENGLISH);
  await expect(app.main).not.toContainText(/[가-힣]/);
});

test("a change of language leaves no word of the other on the play screen", async ({ app, page }) => {
  await app.start("seed=7");
  await app.keys("LDRui");
  await page.locator(".speech").waitFor();
  for (const [name, other] of [
    ["English", /[가-힣]/],
    ["한국어", ENGLISH],
  ] as const) {
    await app.goToSettings();
    await app.choose(name);
    await page.locator('nav [href="#/play"]').tap();
    await expect(page.locator(".status")).toContainText("0:0");
    await expect(app.main).not.toContainText(other);
  }
});

test("the merge rules and the errors of input are in Korean", async ({ app, page }) => {
  await app.open("#/solve?board=2,2,4,0");
  await app.button("풀기").tap();
  await app.button("한 수 앞으로").tap();
  await expect(app.main).toContainText("한 번만");
  await expect(app.main).not.toContainText(ENGLISH);
  await app.button("고치기").tap();
  for (const text of ["2\n2 2\n4", "2\n2 3\n4 4", "3\n2 2 2", "2 2\n4 ㅇ"]) {
    await page.getByLabel("퍼즐(32×32까지)").fill(text);
    await expect(page.locator(".fault")).toContainText(/[가-힣]{2}/);
    await expect(page.locator(".fault")).not.toContainText(ENGLISH);
  }
});
