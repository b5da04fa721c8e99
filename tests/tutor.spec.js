import {
  P, P_SOLVED, button, cell, cellsWith, digits, enter, expect, menu, newGame, open, panel, press, status, test,
} from "./support/index.js";

const VERY_HARD = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

async function showHint(page) {
  await button(page, "Hint").click();
  await button(page, "Name the method").click();
  await button(page, "Show me").click();
}

test("a hint is three taps deep, and a fourth applies it", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await button(page, "Hint").click();
  await expect(status(page).locator("p")).toHaveText(/^Look at box \d\.$/);
  expect(await cellsWith(page, ".focus")).toHaveLength(9);
  await expect(status(page)).not.toContainText("single");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hidden single");
  expect(await digits(page)).toBe(P);
  await button(page, "Hint").click();
  const [, digit, row, column] = (await status(page).textContent()).match(/(\d) has only one place left: row (\d), column (\d)/);
  expect(P_SOLVED[row * 9 + Number(column) - 10]).toBe(digit);
  await expect(page.locator(".board i:not(.letter)")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(cell(page, `r${row}c${column}`)).toHaveAccessibleName(`Row ${row}, column ${column}, ${digit}`);
});

test("a wrong digit is pointed out first, then a note that lost the true digit", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await enter(page, "r1c1", 2);
  await cell(page, "r1c3").click();
  await page.keyboard.press("Shift+Digit4");
  await showHint(page);
  await expect(status(page)).toContainText("The 2 in row 1, column 1 is not part of the solution");
  await button(page, "Apply").click();
  await showHint(page);
  await expect(status(page)).toContainText("row 1, column 3 have lost the true digit");
  await button(page, "Apply").click();
  await expect(cell(page, "r1c3")).toHaveText("12489");
});

test("hints alone finish an Expert, and never repeat", async ({ page }) => {
  await open(page, "sudoku");
  await newGame(page, "Expert");
  await expect(page.locator(".caption")).toContainText("Expert");
  const told = [];
  while (!(await status(page).textContent()).includes("Solved")) {
    await page.keyboard.press("h");
    await page.locator(".hint").waitFor();
    await page.keyboard.type("hh");
    told.push(await status(page).locator(".told > p").textContent());
    await page.keyboard.press("h");
  }
  expect(new Set(told).size).toBe(told.length);
  expect(told.join()).toContain("Remove");
});

test("the hardest puzzles get a folded tree of trials", async ({ page }) => {
  await open(page, `sudoku?p=${VERY_HARD}`);
  await menu(page, "Walk through");
  await page.getByRole("listitem").getByRole("button", { name: "Trial and error" }).first().click({ timeout: 60_000 });
  await expect(status(page).getByText(/trying it fails/).first()).toBeHidden();
  await page.getByText("Line by line").click();
  await status(page).getByText(/trying it fails/).first().click();
  await expect(status(page).locator("details details").getByText(/^Contradiction/).first()).toBeAttached();
});

test("the walk-through moves to the solution, and leaves the game alone", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await menu(page, "Walk through");
  await button(page, "Step forward").click();
  await expect(page.locator(".caption")).toHaveText("Step 2 of 51");
  await page.locator(".steps button").last().click();
  await expect.poll(() => digits(page)).toBe(P_SOLVED);
  await button(page, "Back to the game").click();
  await expect.poll(() => digits(page)).toBe(P);
});

test("a puzzle from outside is rated in its caption", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await expect(page.locator(".caption")).toContainText("1.2 · Novice");
  await open(page, `sudoku?p=${P.replace(/[1-4]/g, "0")}`);
  await expect(status(page)).toContainText("several solutions");
  await expect(page.locator(".caption")).toContainText("Your own puzzle");
});

test("Learn has the rules, the history, and a live example of each technique", async ({ page }) => {
  await page.goto("./#/learn/techniques");
  await expect(page.getByText("Maki Kaji")).toBeVisible();
  await expect(page.locator("article li")).toHaveCount(64);
  await page.getByRole("link", { name: "XY-chain" }).click();
  await expect(page.locator(".arrow.weak").first()).toBeAttached();
  await expect(page.locator("i.struck").first()).toBeVisible();
});

test("Practise checks the answer", async ({ page }) => {
  await open(page, "learn/full-house");
  await page.getByRole("link", { name: "Practise" }).click();
  await expect(page.getByRole("status")).toContainText("just one empty cell");
  const board = await digits(page);
  const all = [...Array(81).keys()];
  const houses = [(i) => Math.floor(i / 9), (i) => i % 9, (i) => Math.floor(i / 27) * 3 + Math.floor((i % 9) / 3)]
    .flatMap((houseOf) => all.slice(0, 9).map((house) => all.filter((index) => houseOf(index) === house)));
  const house = houses.find((cells) => cells.filter((index) => board[index] === "0").length === 1);
  const missing = 45 - house.reduce((sum, index) => sum + Number(board[index]), 0);
  await page.locator(".board [data-cell]").nth(house.find((index) => board[index] === "0")).click();
  for (const [digit, verdict] of [[(missing % 9) + 1, "No, "], [missing, "Right!"]]) {
    await button(page, String(digit)).click();
    await button(page, "Check").click();
    await expect(page.getByRole("status")).toContainText(verdict);
  }
  await expect(panel(page, 1)).toHaveCount(0);
});

test("arrow keys step the walk-through, its list follows, and a tapped step keeps the board in view", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await menu(page, "Walk");
  const current = page.locator(".steps [aria-current]");
  await expect(current).toBeVisible();
  await cell(page, "r1c1").click();
  await press(page, `${"ArrowRight ".repeat(30)}ArrowDown ArrowLeft`);
  await expect(page.locator(".caption")).toContainText("Step 31 of");
  await expect(current).toBeInViewport({ ratio: 1 });
  await press(page, "Home");
  await expect(page.locator(".steps button").first()).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 320, height: 568 });
  await page.locator(".steps button").nth(20).click();
  await expect(page.locator(".caption")).toContainText("Step 21 of");
  await expect(page.locator(".board")).toBeInViewport({ ratio: 0.99 });
});
