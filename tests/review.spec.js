import { P_SOLVED, button, cell, cellsWith, enter, expect, open, press, status, stored, test } from "./support/index.js";

const BLANKS = ["r1c1", "r1c3", "r1c5", "r1c7", "r1c9", "r2c1"];
const index = (name) => 9 * (name[1] - 1) + (name[3] - 1);
const PUZZLE = [...P_SOLVED].map((digit, place) => (BLANKS.some((name) => index(name) === place) ? "0" : digit)).join("");
const findings = (page) => page.locator(".findings li");

/** Five seconds a digit, but for a long wait before the third, and a wrong digit that stands through it. */
async function play(page) {
  await page.clock.install();
  await page.addInitScript(() => localStorage.setItem("loshu:settings", '{"version":1,"data":{"allow_clashes":true}}'));
  await open(page, `sudoku?p=${PUZZLE}`);
  const moves = [["r2c1", 1], ...BLANKS.map((name) => [name, Number(P_SOLVED[index(name)])])];
  for (const [number, [name, digit]] of moves.entries()) {
    await page.clock.fastForward(number === 2 ? 130_000 : 5000);
    await enter(page, name, digit);
  }
}

test("a review names the stall and the mistake, replays the game, and leads to a drill", async ({ page }) => {
  await play(page);
  await button(page, "Review").click();
  await expect(findings(page)).toHaveText([/^2:1\d before move 3 You could have used: Full house/, /^A wrong 1 Row 2, column 1.*stood for 2:[3-5]\d/]);
  expect(await cellsWith(page, ".heat-3")).toEqual(["r1c3"]);
  await findings(page).first().getByRole("button").click();
  await expect(status(page)).toContainText("A wrong digit was on your board then");
  await findings(page).last().getByRole("button").click();
  expect(await cellsWith(page, ".mistake")).toEqual(["r2c1"]);
  await press(page, "ArrowRight");
  await expect(status(page)).toContainText("Move 2. Row 1, column 1: 1.");
  await expect(cell(page, "r1c3")).toHaveText("");
  await page.goBack();
  await button(page, "Review").click();
  await findings(page).first().waitFor();
  await press(page, "Escape");
  await page.waitForFunction(() => history.state === null);
  await button(page, "Review").click();
  await page.getByRole("link", { name: "Practise: Full house" }).click();
  await expect(page).toHaveURL(/#\/learn\/.*full-house/);
});

test("a game saved without times still has its mistake reviewed", async ({ page }) => {
  await play(page);
  await page.goto("./embed.js");
  const [key, text] = Object.entries(await stored(page)).find(([key]) => key.includes(":game:"));
  const { trail, ...data } = JSON.parse(text).data;
  expect(trail).toHaveLength(7);
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, JSON.stringify({ version: 1, data })]);
  await open(page, "sudoku");
  await button(page, "Review").click();
  await expect(findings(page)).toHaveText([/stood while you wrote 5 more digits/]);
  await expect(page.getByText("saved without its times")).toBeVisible();
});
