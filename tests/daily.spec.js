// Coming back each day: Today, the streak, the result card, sharing and the statistics.
import { readFileSync } from "node:fs";
import {
  P, button, cell, cellsWith, digits, enter, expect, menu, nearlySolved, open, panel, pickFile, press, setHidden, status,
  test, toggleSetting,
} from "./support/index.js";

const noon = (day) => new Date(`${day}T12:00`);
const link = (page, name) => page.getByRole("link", { name, exact: true });
const routeRow = (page) => page.locator(".dailies > div", { hasText: "route" });
const solvedDays = (page) => page.locator(".calendar .solved").allTextContents();

/** Hints alone finish a 4×4 route. */
async function win(page) {
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await page.keyboard.type("h".repeat(12));
  await expect(status(page)).toContainText("Solved in");
}

async function playFromToday(page) {
  await page.getByRole("combobox", { name: "route" }).selectOption("novice");
  await link(routeRow(page), "Play").click();
  await win(page);
}

test("three days in a row make a streak, a missed day ends it, and the calendar makes that day up", async ({ page }) => {
  const visit = async (day) => {
    await page.clock.setFixedTime(noon(day));
    await page.goto(`./?${day}#/learn`);
    await page.getByRole("link", { name: /^Today/ }).click();
  };
  for (const [day, streak] of [["2026-12-30", "1 day"], ["2026-12-31", "2 days"], ["2027-01-01", "3 days"]]) {
    await visit(day);
    await playFromToday(page);
    await expect(status(page)).toContainText(`${streak} in a row`);
    await expect(link(page, `Today, ${streak} in a row`)).toBeVisible();
  }
  await visit("2027-01-03");
  await expect(page.getByText("0 days in a row · your longest is 3")).toBeVisible();
  await playFromToday(page);
  await link(page, "Today, 1 day in a row").click();
  await expect.poll(() => solvedDays(page)).toEqual(["1", "3"]);
  await expect(link(page, "4 January")).toHaveCount(0);

  await link(page, "2 January").click();
  await playFromToday(page);
  await expect(page.locator(".caption")).toContainText("2 January · Daily · Novice");
  await link(page, "Today, 5 days in a row").click();
  await button(page, "Previous month").click();
  await link(page, "30 December 2026, solved").click();
  await routeRow(page).getByRole("link", { name: "solved" }).click();
  await expect(status(page)).toContainText("Solved in");
  expect(await cellsWith(page, ".walked")).toHaveLength(7);
});

test("a streak reaches a second tab, and outlives a backup, another time zone and a clock set back", async ({ page, context, browser, baseURL }) => {
  await context.clock.setFixedTime(noon("2027-03-02"));
  const second = await context.newPage();
  await second.goto("./#/today");
  for (const day of ["2027-03-01", "2027-03-02"]) {
    await open(page, `route?day=${day}&level=novice`);
    await expect(page.locator("time")).toHaveAttribute("datetime", day);
    await win(page);
  }
  await expect.poll(() => solvedDays(second)).toEqual(["1", "2"]);
  await button(page, "Settings").click();
  const download = page.waitForEvent("download");
  await button(page, "Back up to a file").click();

  const abroad = await browser.newPage({ baseURL, locale: "en", timezoneId: "Pacific/Honolulu", serviceWorkers: "block" });
  await abroad.clock.setFixedTime(noon("2027-02-10"));
  await abroad.goto("./#/today");
  await button(abroad, "Settings").click();
  await pickFile(abroad, "Restore", "backup.json", readFileSync(await (await download).path()));
  await expect(abroad.getByText("2 days in a row ·")).toBeVisible();
  await abroad.close();
});

test("yesterday's daily shows its date, and today's is offered on a new visit and in a tab left open", async ({ page }) => {
  await page.clock.setFixedTime(noon("2026-12-24"));
  await open(page, "sudoku?day=today");
  await press(page, "ArrowDown f");
  const yesterdays = await digits(page);
  await page.clock.setFixedTime(noon("2026-12-25"));
  await page.goto("./?morning");
  await expect(page.locator(".caption")).toContainText("24 December · Daily · Novice");
  await button(status(page), "Play").click();
  await expect(page.locator(".caption")).toContainText("25 December");
  expect(await digits(page)).not.toBe(yesterdays);
  await menu(page, "My games");
  await expect(page.locator(".saved-game")).toHaveText([/Daily · Novice\s+24 December · 0:\d\d · 0% done/]);
  await press(page, "Escape");
  await page.clock.setFixedTime(noon("2026-12-26"));
  await setHidden(page, false);
  await expect(status(page)).toContainText("Today’s puzzle is ready");
});

test("a link to a day to come says so over the game in play", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await open(page, "sudoku?day=2999-01-01&level=medium");
  await expect(status(page)).toContainText("has not come yet");
  expect(await digits(page)).toBe(P);
});

test("the card holds a time against the earlier ones, and a past game is played again without counting", async ({ page }) => {
  await page.clock.install();
  const solve = async (blanks, seconds) => {
    await open(page, `sudoku?p=${nearlySolved(blanks)}`);
    await expect.poll(() => digits(page)).toBe(nearlySolved(blanks));
    await page.clock.fastForward(seconds * 1000);
    for (const [name, digit] of [["r1c1", 1], ["r1c3", 8], ["r1c5", 2]].slice(0, blanks)) await enter(page, name, digit);
  };
  await solve(1, 300);
  await expect(status(page)).toContainText("your first without hints");
  await expect(page.locator("[data-panel]")).toBeHidden();
  await solve(2, 90);
  await expect(status(page)).toContainText(/A new best, 3:\d\d faster than your usual/);
  await solve(3, 600);
  await expect(status(page)).toContainText(/6:\d\d longer than your usual.*0 hints.*1:\d\d your best/);

  await menu(page, "Statistics");
  await expect(page.locator(".chart path")).toHaveCount(3);
  await link(page, "Play again").first().click();
  await expect.poll(() => digits(page)).toBe(nearlySolved(3));
  await solve(3, 0);
  await expect(status(page)).toContainText(/Your first time, 10:\d\d, is the one that counts/);
});

test("Share uses the system's sheet, or else the clipboard, or else shows the link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "route?day=2026-12-24&level=novice");
  await win(page);
  await button(status(page), "Share").click();
  await expect(button(status(page), "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Cheburashka’s route · Novice · 4×4 · 24 December.*\nSolved in 0:\d\d, with 6 hints.\nhttp.*#\/route\?day=2026-12-24&level=novice$/);

  await open(page, `sudoku?p=${P}`);
  await enter(page, "r1c1", 1);
  await page.evaluate(() => void (navigator.share = async (data) => (window.shared = data)));
  await menu(page, "Share");
  await expect.poll(() => page.evaluate(() => window.shared?.url.split("#")[1])).toBe(`/sudoku?p=${P}`);

  await page.evaluate(() => void (navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await menu(page, "Share");
  await expect(page.getByLabel("Link to the puzzle")).toBeVisible();
});

test("a finished house glows and a refused digit shakes, in silence until sound and vibration are on", async ({ page }) => {
  await page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = () => Boolean(window.felt.push("vibration"));
    OscillatorNode.prototype.start = () => window.felt.push("sound");
    OscillatorNode.prototype.stop = () => {};
  });
  await open(page, `sudoku?p=${nearlySolved(3)}`);
  await enter(page, "r1c1", 1);
  expect(await cellsWith(page, ".glow")).toEqual(expect.arrayContaining(["r1c1", "r9c1"]));
  await enter(page, "r1c3", 5);
  expect(await cell(page, "r1c3").evaluate((cell) => getComputedStyle(cell, "::after").content)).toBe('"5"');
  expect(await page.evaluate(() => window.felt)).toEqual([]);
  for (const setting of ["Sound", "Vibration"]) await toggleSetting(page, setting);
  await panel(page, 5).click();
  expect(new Set(await page.evaluate(() => window.felt))).toEqual(new Set(["sound", "vibration"]));
});

test("New game remembers the last choice, and neighbouring jigsaw regions differ in tint", async ({ page }) => {
  await open(page, "sudoku");
  await button(page, "New game").click();
  await page.getByRole("radio", { name: "Jigsaw" }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Novice" }).click();
  await expect(page.locator(".caption")).toContainText("Jigsaw");
  const tints = await page.locator(".board .edge-left").evaluateAll((cells) =>
    cells.map((cell) => new Set([cell, cell.previousSibling].map((one) => getComputedStyle(one).backgroundColor)).size));
  expect(new Set(tints)).toEqual(new Set([2]));
  await open(page, `sudoku?p=${P}`);
  await button(page, "New game").click();
  await expect(page.getByRole("radio", { name: "Jigsaw" })).toBeChecked();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, locale: "ru-RU" });

  for (const [width, height] of [[390, 844], [360, 640], [375, 553]]) {
    test(`at ${width}×${height} a hint lies between the board and the buttons, and shifts nothing`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await open(page, "sudoku?p=100000569492056108056109240009640801064010000218035604040500016905061402621000005");
      const boxes = () => Promise.all([".board", ".aside", ".toolbar", "[data-panel]"].map((part) => page.locator(part).boundingBox()));
      const before = await boxes();
      await button(page, "Подсказка").tap();
      await page.locator(".hint").waitFor();
      await press(page, "h h");
      await page.locator(".told").waitFor();
      expect(await boxes()).toEqual(before);
      const [board, words, toolbar, keys] = before;
      expect(words.y).toBeGreaterThanOrEqual(board.y + board.height - 1);
      expect(toolbar.y).toBeGreaterThanOrEqual(words.y + words.height - 1);
      expect(Math.abs(height - 4 - keys.y - keys.height)).toBeLessThan(2);
    });
  }
});

test("the card in a second tab has the streak and the comparison too", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await open(tab, "route?day=today&level=novice");
  await win(page);
  await expect(status(other)).toContainText("1 day in a row");
  await expect(status(other)).toContainText("your first with hints");
});

test("a tab that is reloaded on yesterday's link offers today's puzzle", async ({ page }) => {
  await page.clock.setFixedTime(noon("2026-12-24"));
  await open(page, "route?day=2026-12-24&level=novice");
  await win(page);
  await page.reload();
  await expect(status(page)).toContainText("Solved in");
  await page.clock.setFixedTime(noon("2026-12-25"));
  await page.reload();
  await expect(status(page)).toContainText("Today’s puzzle is ready");
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("only the first of a month is an ordinal", async ({ page }) => {
    for (const [day, title] of [["01", "lundi 1er novembre 2021"], ["11", "jeudi 11 novembre 2021"]]) {
      await page.goto(`./#/today?day=2021-11-${day}`);
      await expect(page.locator(".today h2").first()).toHaveText(title);
    }
  });
});
