// What the release (commit fbbae37) stored must open whole, and its daily puzzles must stay.
// The files in `release/` were recorded by playing that build: `storage.json` and `backup.json`
// hold one visitor's data, and `boards.json` what the release showed of it. Never edit them.
import { readFileSync } from "node:fs";
import { P, button, cell, cellsWith, expect, menu, newGame, open, openAllSettings, pickFile, status, stored, test } from "./support/index.js";

const recorded = (name) => readFileSync(`tests/release/${name}.json`, "utf8");
const STORAGE = JSON.parse(recorded("storage"));
const BOARDS = JSON.parse(recorded("boards"));
const DAY_OF_RECORDING = new Date(2026, 11, 20, 18);

const board = async (page) => (await page.locator(".board [data-cell] b").allTextContents()).map((text) => text || ".").join(" ");

/** Goes to a page of the site's origin on which the app doesn't run. */
const leave = (page) => page.goto("./embed.js");

async function store(page, values) {
  await leave(page);
  await page.evaluate((values) => Object.entries(values).forEach((entry) => localStorage.setItem(...entry)), values);
}

async function restore(page) {
  await page.goto("./#/learn");
  await button(page, "Settings").click();
  await pickFile(page, "Restore", "backup.json", recorded("backup"));
  await expect(page.getByText("Restored.")).toBeVisible();
  await leave(page);
}

for (const [source, bringBack] of [["storage", (page) => store(page, STORAGE)], ["backup", restore]]) {
  test.describe(`the release's ${source}`, () => {
    test.beforeEach(async ({ page }) => {
      await page.clock.install({ time: DAY_OF_RECORDING });
      await bringBack(page);
    });

    test.afterEach(async ({ page }) => {
      expect(Object.keys(await stored(page)).filter((key) => key.includes("aside"))).toEqual([]);
    });

    test("resumes the last Sudoku with its notes, colours, time, redo and bookmark", async ({ page }) => {
      await open(page, "sudoku");
      expect(await board(page)).toBe(BOARDS.games[`sudoku?p=${P}`]);
      await expect(cell(page, "r1c3")).toHaveAccessibleName(/^Row 1, column 3, notes 8, corners 9, 8 blue, \w+$/);
      expect(await cellsWith(page, ".paint-3")).toEqual(["r1c3"]);
      await expect(page.locator(".caption")).toContainText(/2:\d\d/);
      await button(page, "Redo").click();
      await expect(cell(page, "r1c7")).toHaveText("4");
      await menu(page, "Back to the bookmark");
      await expect(cell(page, "r1c5")).toHaveText("");
      await expect(cell(page, "r1c1")).toHaveText("1");
    });

    test("keeps a game of every shape, and of the other puzzles", async ({ page }) => {
      await open(page, "route");
      await expect.poll(() => cellsWith(page, ".walked")).toEqual(["r1c1", "r1c2", "r2c2"]);
      await open(page, "magic/play");
      await expect(cell(page, "r1c2")).toHaveText("16");
      for (const [address, shown] of Object.entries(BOARDS.games)) {
        await open(page, address);
        await expect.poll(() => board(page), { message: address }).toBe(shown);
      }
    });

    test("keeps the settings, the results and the solved daily", async ({ page }) => {
      await open(page, "sudoku");
      await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
      await expect(button(page, "Colour candidates")).toBeVisible();
      await openAllSettings(page);
      for (const name of ["Show mistakes", "Digit first"]) await expect(page.getByRole("switch", { name })).toBeChecked();
      await button(page, "Close").click();

      await menu(page, "Statistics");
      await expect(page.getByRole("table", { name: "Without hints" }).getByRole("cell")).toHaveText(["1", "1:05", "1:05"]);
      await expect(page.getByRole("table", { name: "With hints" }).getByRole("row", { name: "Novice 1 3:36 3:36" })).toBeVisible();
      await expect(page.getByRole("link", { name: "Today, 1 day in a row" })).toBeVisible();
      await page.goBack();

      await button(page, "New game").click();
      await page.getByRole("radio", { name: "Today’s" }).click();
      await page.getByRole("dialog").getByRole("button", { name: "Novice" }).click();
      await expect.poll(() => board(page)).toBe(BOARDS.daily);

      await open(page, "route");
      await page.getByText("Your sum").waitFor();
      await menu(page, "Statistics");
      await expect(page.getByRole("table", { name: "With hints" })).toContainText("Novice · 4×4");
    });

    test("keeps the collection, the route's own table and the checker's text", async ({ page }) => {
      await open(page, "sudoku");
      await newGame(page, "Collection");
      await expect(page.getByRole("heading", { name: "Мой pack.sdm" })).toBeVisible();
      await expect(page.getByText("Line 2: 79 cells, 2 short.")).toBeVisible();
      await expect(page.getByRole("listitem")).toHaveText(["1 Novice solved", "2 Novice in progress"]);

      await open(page, "route/own");
      await expect.poll(() => board(page)).toMatch(/^1 [-−]2 5 3 4 6$/);
      // Without its wall, the table's sums are 14 and 9.
      await expect(status(page).locator("b")).toHaveText(["10", "10"]);

      await open(page, "magic/check");
      await expect(page.getByRole("textbox")).toHaveValue("4 9 2\n3 5 7\n8 1 7");
    });

    test("keeps the widgets' games", async ({ page }) => {
      for (const [address, shown] of Object.entries(BOARDS.widgets)) {
        await leave(page);
        await open(page, address);
        await expect.poll(() => board(page), { message: address }).toBe(shown);
        if (address.includes("kind=route")) expect(await cellsWith(page, ".walked")).toEqual(["r1c1", "r2c1"]);
      }
    });
  });
}

test("the language that was chosen in the release holds", async ({ page }) => {
  await store(page, JSON.parse(recorded("storage-russian")));
  await open(page, "sudoku");
  await expect(button(page, "Новая игра")).toBeVisible();
});

test("the release's daily puzzles are the same, for Sudoku and the route", async ({ page }) => {
  for (const { day, options, board: shown } of JSON.parse(recorded("dailies"))) {
    await page.clock.setFixedTime(new Date(`${day}T12:00`));
    await leave(page);
    await open(page, `widget?daily&${options}`);
    await expect.poll(() => board(page), { message: `${options} on ${day}` }).toBe(shown);
  }
});
