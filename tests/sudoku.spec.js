import {
  P, P_SOLVED, button, cell, cellName, cellsWith, digits, enter, expect, menu, newGame, open, panel, status,
  test, toggleSetting,
} from "./support/index.js";

const [ERASE, NOTES, INPUT] = [10, 11, 12];
const counts = (page) => page.locator("[data-panel] small").allTextContents();
const colour = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name].match(/\d+/g).map(Number), property);

test("the first visit is a Novice game, ready to play", async ({ page }) => {
  await open(page, "");
  await expect(page.locator(".caption")).toContainText("Novice");
  expect((await digits(page)).replaceAll("0", "").length).toBeGreaterThanOrEqual(36);
  await expect(page.locator("[data-panel] button")).toHaveCount(12);
  await expect(page.getByRole("row")).toHaveCount(9);
  expect(await cellsWith(page, "[tabindex='0']")).toEqual(["r1c1"]);
});

test.describe("with a known puzzle", () => {
  test.beforeEach(({ page }) => open(page, `sudoku?p=${P}`));

  test("it is played to the end by clicks", async ({ page }) => {
    for (const [index, clue] of [...P].entries()) {
      if (clue === "0") await enter(page, cellName(index), Number(P_SOLVED[index]));
    }
    await expect(status(page)).toContainText(/Solved in \d+:\d\d/);
    expect(await counts(page)).toEqual(Array(9).fill("9"));
  });

  test("it is played to the end by keys", async ({ page }) => {
    await page.keyboard.press("ArrowDown");
    for (let index = 0; index < 81; index++) {
      await page.keyboard.press(P_SOLVED[index]);
      for (const key of index % 9 === 8 ? ["Home", "ArrowDown"] : ["ArrowRight"]) await page.keyboard.press(key);
    }
    await expect(status(page)).toContainText("Solved");
  });

  test("counts are of digits on the board, not of notes", async ({ page }) => {
    expect(await counts(page)).toEqual([..."224434443"]);
    await enter(page, "r1c1", 1);
    await panel(page, NOTES).click();
    await enter(page, "r1c3", 2);
    expect(await counts(page)).toEqual([..."324434443"]);
  });

  test("notes toggle, the mode's icon changes, and erase spares clues", async ({ page }) => {
    const icon = await panel(page, NOTES).innerHTML();
    await panel(page, NOTES).click();
    expect(await panel(page, NOTES).innerHTML()).not.toBe(icon);
    await cell(page, "r1c1").click();
    for (const digit of [1, 2, 4, 2]) await panel(page, digit).click();
    await expect(cell(page, "r1c1")).toHaveAccessibleName("Row 1, column 1, notes 1 4");
    await panel(page, ERASE).click();
    await expect(cell(page, "r1c1")).toHaveText("");
    await enter(page, "r1c2", ERASE);
    await expect(cell(page, "r1c2")).toHaveAccessibleName("Row 1, column 2, 5, given");
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`an empty cell turns its houses yellow (${colorScheme})`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await cell(page, "r5c5").click();
      const seen = [...Array(81).keys()].map((index) => cellName(index));
      expect(await cellsWith(page, ".lit")).toEqual(seen.filter((name) => /r5|c5|r[4-6]c[4-6]/.test(name)));
      const [red, green, blue] = await colour(cell(page, "r5c1"), "backgroundColor");
      expect(Math.min(red, green) - blue).toBeGreaterThan(40);
    });
  }

  test("a digit marks its twins, and lights no houses", async ({ page }) => {
    await cell(page, "r1c2").click();
    expect(await cellsWith(page, ".same")).toEqual(["r1c2", "r5c3", "r8c4"]);
    expect(await cellsWith(page, ".lit")).toEqual([]);
  });

  test("a clash turns the digit already there red, until the next action", async ({ page }) => {
    await enter(page, "r1c1", 5);
    await expect(cell(page, "r1c1")).toHaveText("");
    expect(await cellsWith(page, ".clash")).toEqual(["r1c2"]);
    const [red, green] = await colour(cell(page, "r1c2"), "color");
    expect(red).toBeGreaterThan(3 * green);
    await panel(page, NOTES).click();
    expect(await cellsWith(page, ".clash")).toEqual([]);
    await panel(page, 7).click();
    expect(await cellsWith(page, ".clash")).toEqual(["r1c4", "r2c3", "r6c1"]);
    await expect(cell(page, "r1c1")).toHaveText("");
  });

  test("a setting lets a clash stand, and undo leaves nothing marked", async ({ page }) => {
    await toggleSetting(page, "Let a clashing digit stand");
    await enter(page, "r1c1", 5);
    expect(await cellsWith(page, ".conflict")).toEqual(["r1c1", "r1c2"]);
    await button(page, "Undo").click();
    expect(await cellsWith(page, ":is(.conflict, .clash)")).toEqual([]);
  });

  test("keyboard mode focuses a numeric field, and the digits only highlight", async ({ page }) => {
    await expect(page.locator("input[inputmode]")).toHaveCount(0);
    await panel(page, INPUT).click();
    await cell(page, "r1c1").click();
    await expect(page.locator("input[inputmode=numeric]")).toBeFocused();
    await panel(page, 2).click();
    expect(await cellsWith(page, ".same")).toEqual(["r7c7", "r8c6"]);
    await expect(cell(page, "r1c1")).toHaveText("");
    // As a phone's keyboard does: text with no key event.
    await page.keyboard.insertText("4");
    await expect(cell(page, "r1c1")).toHaveText("4");
    await page.keyboard.press("Delete");
    await expect(cell(page, "r1c1")).toHaveText("");
  });

  test("moves, notes and the undo history survive a reload", async ({ page }) => {
    await enter(page, "r1c1", 1);
    await cell(page, "r1c3").click();
    await page.keyboard.press("Shift+Digit8");
    await page.reload();
    await expect(cell(page, "r1c1")).toHaveText("1");
    await page.keyboard.press("Control+z");
    await page.keyboard.press("Control+z");
    expect(await digits(page)).toBe(P);
    await button(page, "Redo").click();
    await expect(cell(page, "r1c1")).toHaveText("1");
  });

  test("Solve shows the solution", async ({ page }) => {
    await menu(page, "Solve");
    await expect.poll(() => digits(page)).toBe(P_SOLVED);
    await expect(status(page)).toContainText("This is the solution");
  });
});

test("the timer runs, survives a reload, and can be hidden", async ({ page }) => {
  await page.clock.install();
  await open(page, "sudoku");
  // While the page's last parts are drawn, its work waits on timers, which the mocked clock holds up.
  await expect(page.locator(".beside .dailies")).toBeVisible();
  await page.clock.fastForward(125_000);
  await expect(page.getByRole("timer")).toHaveText(/^2:/);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^2:/);
  await toggleSetting(page, "Show the timer");
  await expect(page.getByRole("timer")).toHaveCount(0);
});

test("a new game is made at each level", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  for (const [level, fewest, most] of [["Hard", 24, 30], ["Medium", 28, 34], ["Novice", 36, 50]]) {
    await newGame(page, level);
    await expect(page.locator(".caption")).toContainText(level);
    const clues = (await digits(page)).replaceAll("0", "").length;
    expect(clues >= fewest && clues <= most, `${clues} clues at ${level}`).toBe(true);
  }
  const last = await digits(page);
  await page.reload();
  await expect.poll(() => digits(page)).toBe(last);
});

test("Solve marks the cells that clash", async ({ page }) => {
  await open(page, `sudoku?p=5${P.slice(1)}`);
  await menu(page, "Solve");
  await expect(status(page)).toContainText("no solution. Two 5s in row 1.");
  expect(await cellsWith(page, ".conflict")).toEqual(["r1c1", "r1c2"]);
});

test("Solve shows two cells where solutions differ", async ({ page }) => {
  await open(page, "sudoku?p=349618572782359000651742389273895000195476238864231957527164893918523764436987125");
  await menu(page, "Solve");
  await expect(status(page)).toContainText("several solutions");
  await expect(page.locator(".ambiguous")).toHaveText([/^\d\/\d$/, /^\d\/\d$/]);
});

test("a pasted puzzle opens, and a faulty one keeps its text", async ({ page }) => {
  await open(page, "sudoku");
  await newGame(page, "Your own puzzle");
  await page.getByRole("textbox").fill(P.slice(1));
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("80 cells");
  await expect(page.getByRole("textbox")).toHaveValue(P.slice(1));
  await page.getByRole("textbox").fill(P);
  await button(page, "Open").click();
  await expect.poll(() => digits(page)).toBe(P);
});

test("a puzzle is typed in on the board", async ({ page }) => {
  await open(page, "sudoku");
  await newGame(page, "Your own puzzle");
  await button(page, "Type it on the board").click();
  await expect(page.locator(".editor")).toBeVisible();
  await enter(page, "r2c2", 7);
  await button(page, "Play").click();
  await expect(cell(page, "r2c2")).toHaveAccessibleName(/7, given/);
  await expect(status(page)).toContainText("several solutions");
});

test("a faulty link is named, and the game stays", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await open(page, "sudoku?p=12<b>");
  await expect(status(page)).toContainText("can’t be read");
  expect(await digits(page)).toBe(P);
});

test("a worker that fails gives a message and a retry", async ({ page, site }) => {
  site.missing = /engine.*wasm/;
  await open(page, "sudoku");
  await newGame(page, "Hard");
  await expect(status(page)).toContainText("stopped working");
  site.missing = null;
  await button(page, "Try again").click();
  await expect(page.locator(".caption")).toContainText("Hard");
});

test("long work shows progress, and can be cancelled", async ({ page }) => {
  await page.route("**/worker.js", () => {});
  await open(page, "sudoku");
  const before = await digits(page);
  await newGame(page, "Hard");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect(await digits(page)).toBe(before);
});

test("a worker that dies in silence is replaced", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (window.isDeadly) this.terminate();
      post.call(this, message);
    };
  });
  await open(page, "sudoku");
  await page.evaluate(() => (window.isDeadly = true));
  await button(page, "Hint").click();
  await page.clock.runFor(31_000);
  await page.evaluate(() => (window.isDeadly = false));
  await button(page, "Try again").click();
  await expect(status(page)).toContainText("Look at");
});

test("a device that sleeps while the worker is busy still gets its answer", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = async function (message) {
      await window.awake;
      post.call(this, message);
    };
  });
  await open(page, "sudoku");
  await page.evaluate(() => void (window.awake = new Promise((wake) => (window.wake = wake))));
  await button(page, "Hint").click();
  await page.clock.fastForward(3_000_000);
  await page.evaluate(() => window.wake());
  await expect(status(page)).toContainText("Look at");
});

test("after a crash the page says so, and a reload brings the game back", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await enter(page, "r1c1", 1);
  await page.evaluate(() => window.loshuShell.crashed("on purpose"));
  await expect(page.getByRole("alert")).toContainText("Your game is saved");
  await button(page, "Reload").click();
  await expect(cell(page, "r1c1")).toHaveText("1");
});
