import { readFileSync } from "node:fs";
import { P, button, cell, cellName, cellsWith, digits, expect, open, press, status, test, toggleSetting } from "./support/index.js";

const ALL = [...Array(81).keys()];
const HOUSES = [(i) => Math.floor(i / 9), (i) => i % 9, (i) => Math.floor(i / 27) * 3 + Math.floor((i % 9) / 3)]
  .flatMap((houseOf) => ALL.slice(0, 9).map((house) => ALL.filter((index) => houseOf(index) === house)));

const link = (page, name) => page.getByRole("link", { name, exact: true });
const words = (page) => page.locator(".lesson-words [role=status]");

/** A digit with one place left in a house, in the fullest house that has one. */
function single(board) {
  const sees = (index, digit) => HOUSES.some((house) => house.includes(index) && house.some((other) => board[other] === digit));
  const blanks = HOUSES.map((house) => house.filter((index) => board[index] === "0")).sort((a, b) => a.length - b.length);
  for (const house of blanks) {
    for (const digit of "123456789") {
      const places = house.filter((index) => !sees(index, digit));
      if (places.length === 1) return { index: places[0], digit };
    }
  }
}

async function write(page, { index, digit }) {
  await cell(page, cellName(index)).click();
  await page.keyboard.press(digit);
}

async function readIdea(page) {
  await expect(page.locator(".place")).toContainText("Idea 1 of");
  while (await button(page, "Next").isVisible()) await button(page, "Next").click();
  await expect(words(page)).toContainText("How to spot it");
}

async function takeSinglesLesson(page) {
  await readIdea(page);
  await link(page, "Try it yourself").click();
  for (const drill of [1, 2, 3, 4, 5]) {
    await expect(page.locator(".place")).toHaveText(`Drill ${drill} of 5`);
    await write(page, single(await digits(page)));
    await page.keyboard.press("Enter");
    await expect(words(page)).toContainText("Right!");
    if (drill < 5) await page.keyboard.press("Enter");
    else await link(page, "On to the puzzle").click();
  }
  await link(page, "Play the puzzle").click();
  await expect(page.locator(".playing")).toBeVisible();
  const board = [...await digits(page)];
  for (let found; (found = single(board)); board[found.index] = found.digit) await write(page, found);
  await expect(status(page)).toContainText("Solved");
}

/** Asks for help until the answer is marked, and checks it. */
async function giveUp(page) {
  while (await button(page, "Help me").isVisible()) await button(page, "Help me").click();
  await button(page, "Show the answer").click();
  await button(page, "Check").click();
}

test("a chapter is taken from its start to its tick, which outlasts a reload", async ({ page }) => {
  test.slow();
  await page.goto("./#/learn");
  await expect(page.getByText(/^0 of \d+ lessons$/)).toBeVisible();
  await link(page, "Start").click();
  await takeSinglesLesson(page);
  await page.goBack();
  await link(page, "Next lesson").click();
  await takeSinglesLesson(page);
  await link(page, "Learn").click();
  await page.reload();
  await expect(page.getByText(/^2 of \d+ lessons$/)).toBeVisible();
  await expect(page.locator(".chapter summary").getByRole("img", { name: "done" })).toHaveCount(1);
  await expect(page.getByRole("link", { name: "Practise again" })).toHaveCount(0);
  await link(page, "Continue").click();
  await expect(page.getByRole("heading", { name: "Notes", exact: true })).toBeVisible();
});

test("help comes in stages, a partly right answer shows what was missed, and the technique comes back", async ({ page }) => {
  await open(page, "learn/lesson/x-wing/3");
  await button(page, "Help me").click();
  await expect(words(page)).toHaveText(/^Look at the \ds\.$/);
  await button(page, "Help me").click();
  await expect(words(page)).toHaveText(/^Look at (row|column) \d and (row|column) \d\.$/);
  const corners = await cellsWith(page, ".focus.same");
  expect(corners).toHaveLength(4);
  for (const corner of corners.slice(1)) await cell(page, corner).click();
  await button(page, "Check").click();
  expect(await cellsWith(page, ".missed")).toEqual([corners[0]]);
  await page.reload();
  await cell(page, corners[0]).click();
  await button(page, "Check").click();
  await expect(words(page)).toContainText("Yes, those are the cells");
  await giveUp(page);
  await expect(page.locator(".lesson-parts .done")).toHaveText(["3"]);

  await link(page, "All lessons").click();
  await page.getByRole("link", { name: "Practise again X-wing" }).click();
  await expect(page.locator(".place")).toHaveText("Drill 1 of 2");
  await giveUp(page);
  await giveUp(page);
  await button(page, "Next drill").click();
  await expect(page.locator(".place")).toHaveText("Drill 2 of 2");
  await expect(button(page, "Check")).toBeVisible();
});

test("a technique that needed a hint comes back until it is found unaided", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await button(page, "Hint").click();
  await button(page, "Name the method").click();
  await link(page, "Learn").click();
  await page.getByRole("link", { name: "Practise again Hidden single" }).click();
  await expect(button(page, "Check")).toBeVisible();
  await write(page, single(await digits(page)));
  await button(page, "Check").click();
  await link(page, "All lessons").click();
  await expect(link(page, "Start")).toBeVisible();
  await expect(page.getByRole("link", { name: "Practise again" })).toHaveCount(0);
});

test("a chain is stepped a link at a time, by letters or by names, and its terms are explained", async ({ page }) => {
  await open(page, "learn/lesson/xy-chain");
  await button(page, "chain").click();
  await expect(page.getByRole("dialog")).toContainText("each step forces the next");
  await button(page, "Close").click();
  await press(page, "ArrowRight ArrowRight ArrowRight ArrowRight ArrowRight");
  await expect(words(page)).toHaveText(/^Now (row|column|box) \d has its \d in r\dc\d, so r\dc\d isn’t \d\.$/);
  await expect(page.locator(".board .arrow.weak")).toHaveCount(1);
  await expect(page.getByRole("list", { name: "What the marks mean" })).toContainText("weak link");
  const [name] = (await words(page).textContent()).match(/r\dc\d/);
  const [inWords, onBoard] = [words(page).locator(".letter").first(), cell(page, name).locator(".letter")];
  await expect(inWords).toHaveAttribute("data-letter", await onBoard.textContent());
  await expect(inWords).toHaveClass(await onBoard.getAttribute("class"));

  await toggleSetting(page, "Hints name cells as r5c6");
  await expect(page.locator(".letter")).toHaveCount(0);
  await expect(words(page)).toContainText(name);
});

test("a hint is stepped through in the game, and is still there after its lesson", async ({ page }) => {
  const puzzles = readFileSync("crates/course/data/puzzles.txt", "utf8");
  await open(page, `sudoku?p=${puzzles.match(/^hidden-single (.*)$/m)[1]}`);
  for (const name of ["Hint", "Name the method", "Show me", "Step by step", "Next picture"]) await button(page, name).click();
  const told = await status(page).textContent();
  expect(told).toMatch(/2 of \d.*rules out|rules out.*2 of \d/);
  await status(page).getByRole("link", { name: "Hidden single" }).click();
  await expect(page.getByRole("heading", { name: "Cross-hatching" })).toBeVisible();
  await page.goBack();
  await expect(status(page)).toHaveText(told);
  await expect(page.locator(".board i.denied").first()).toBeVisible();
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"hints":1');
});

test("the reference is searched, a list is found as it was left, and an unknown lesson says so", async ({ page }) => {
  await page.goto("./#/learn/techniques");
  await page.getByRole("searchbox").fill("kite");
  await expect(page.locator("article li")).toHaveText(["Two-string kite"]);
  await expect(page.locator("article li .lesson-picture .key")).toBeVisible();
  await link(page, "Two-string kite").click();
  await link(page, "All techniques").click();
  await expect(page.getByRole("searchbox")).toHaveValue("kite");
  await expect(link(page, "Two-string kite")).toBeFocused();
  await page.goto("./#/learn/lesson/xy-chain/2");
  await link(page, "All lessons").click();
  await expect(page.getByRole("link", { name: "XY-chain" })).toBeInViewport();
  for (const address of ["lesson/x-wing/6", "lesson/none", "practice/none", "none"]) {
    await page.goto(`./#/learn/${address}`);
    await expect(page.locator("main .error")).toBeVisible();
  }
});

test("the way on shows without scrolling on a small phone, upright or on its side", async ({ page }) => {
  for (const address of ["learn/lesson/full-house", "learn/lesson/pointing/1", "route/lesson"]) {
    await open(page, address);
    for (const [width, height] of [[320, 568], [568, 320]]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator(".lesson-actions .primary")).toBeInViewport({ ratio: 1 });
    }
  }
});

test("a lesson that is cancelled while it loads leaves a way on", async ({ page }) => {
  await page.route("**/worker.js", () => {});
  await page.goto("./#/learn/x-wing");
  await button(page, "Cancel").click();
  await page.getByRole("link", { name: "From Novice to Master" }).click();
  await expect(page.getByText("0 of 54 lessons")).toBeVisible();
});

test("a Killer drill is solved among its cages, and a rule's screen leads to a game", async ({ page }) => {
  await page.goto("./#/learn/lesson/innies-outies/1");
  await expect(words(page)).toContainText("Add up the cages in");
  await expect(page.locator(".board .rules .cage").first()).toBeAttached();
  await giveUp(page);
  await expect(words(page)).toContainText("Yes, those are the cells.");
  await giveUp(page);
  await expect(words(page)).toContainText("Right!");
  await button(page, "Step by step").click();
  await expect(words(page)).toContainText("1 to 9");
  await page.goto("./#/learn/rule/black-dot");
  await expect(words(page)).toContainText("never 5, 7 or 9");
  await link(page, "Play one").click();
  await expect(page.locator(".playing .rules .black-dot").first()).toBeAttached();
});
