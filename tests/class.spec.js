// Sets for a class, homework, and an own table as a handout.
import { readFileSync } from "node:fs";
import { button, cell, expect, open, pickFile, press, status, test } from "./support/index.js";

const ROUTES = "106-24-48210";
const codeField = (page) => page.getByRole("textbox", { name: "The set’s code" });
const sheetsIn = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

for (const game of ["route", "magic", "sudoku"]) {
  test(`a set of ${game} is the same when it is reprinted from its code`, async ({ page }) => {
    await page.goto(`./#/class/${game}`);
    await page.getByRole("spinbutton").fill("7");
    await press(page, "Enter");
    await expect(codeField(page)).toHaveValue(/-07-/);
    await expect(page.locator(".answer-key .key")).toHaveCount(7, { timeout: 30_000 });
    const [code, printed] = [await codeField(page).inputValue(), await page.locator(".pages").innerHTML()];
    await expect(page).toHaveURL(new RegExp(`#/class\\?set=${code}$`));
    await expect(page.locator(".answer-key h3").first()).toContainText(code);
    await expect(page.locator(".worksheet").last()).toContainText(/Variant 7Name, class.*Answer/);
    expect(new Set(await page.locator(".worksheet .pictures").allTextContents()).size).toBe(7);
    expect(sheetsIn(await page.pdf({ preferCSSPageSize: true }))).toBe(4 + 2);

    await page.goto("./?another-visit#/class");
    await codeField(page).fill(code.replaceAll("-", " "));
    await expect.poll(() => page.locator(".pages").innerHTML()).toBe(printed);
  });
}

test("a mistyped code prints nothing, and says so", async ({ page }) => {
  await page.goto(`./#/class?set=${ROUTES.replace("482", "842")}`);
  await expect(page.getByText("A digit of the code is wrong")).toBeVisible();
  await expect(page.locator(".page")).toHaveCount(0);
  await expect(button(page, "Print")).toBeDisabled();
});

test("homework opens the sheet's own variant with no help, and the key's route solves it", async ({ page }) => {
  await page.goto(`./#/class?set=${ROUTES}`);
  await expect(page.locator(".answer-key .key")).toHaveCount(24);
  const table = await page.locator(".worksheet").nth(4).locator("text").allTextContents();
  const [sum, moves] = (await page.locator(".key p b").nth(4).textContent()).split(", ");
  await page.goto(await page.getByRole("textbox", { name: "Homework link" }).inputValue());
  await expect(page.locator(".homework")).toContainText("practice, not an exam");
  await page.getByRole("spinbutton").fill("25");
  await button(page, "Open").click();
  await expect(page.locator(".homework .error")).toContainText("from 1 to 24");
  await page.getByRole("spinbutton").fill("5");
  await button(page, "Open").click();
  await expect(page.locator(".board [data-cell]")).toHaveText(table);
  await expect(page.getByRole("button", { name: /Hint|Show the best/ })).toHaveCount(0);
  for (const [index, move] of [...moves].entries()) {
    await press(page, move === "→" ? "ArrowRight" : "ArrowDown");
    if (index === 3) await page.reload().then(() => cell(page, "r1c1").waitFor());
  }
  await expect(status(page)).toContainText("Solved in");
  await expect(page.locator(".score b").first()).toHaveText(sum);
});

test("a Sudoku's homework is the sheet's, and offers no hint or solution", async ({ page }) => {
  await page.goto("./#/class/sudoku");
  await page.locator(".worksheet").first().waitFor();
  const clues = await page.locator(".worksheet").first().locator("text").allTextContents();
  await page.goto(`${await page.getByRole("textbox", { name: "Homework link" }).inputValue()}&variant=1`);
  await expect(page.locator(".board [data-cell] b:not(:empty)")).toHaveText(clues);
  await button(page, "More").click();
  await expect(page.locator("button", { hasText: /Hint|Solve|Walk through/ })).toHaveCount(0);
});

test("an own table shows B, prints, and hides its answer in a link too", async ({ page }) => {
  await open(page, "route/own?p=1,2/3,4");
  await page.getByRole("radio", { name: "B, min" }).click();
  await expect(page.locator(".board [data-cell]")).toHaveText(["1", "3", "4", "7"]);
  await button(page, "Print").click();
  await expect(page.locator(".page figcaption")).toContainText(["moves right or down", "greatest sum is 8", "least sum is 7"]);
  await button(page, "Back").click();
  await page.getByRole("switch", { name: "Hide the answer" }).click();
  await button(page, "Share").click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link.replace("#", "?another-visit#"));
  await expect(status(page)).toContainText("The answer is hidden");
  await expect(page.locator(".board [data-cell]")).toHaveText(["1", "2", "3", "4"]);
  await expect(page.locator(".richest, .poorest")).toHaveCount(0);
  await button(page, "Print").click();
  await expect(page.locator(".page")).toHaveCount(1);
});

test("a practice workbook reads back to the same answer", async ({ page }) => {
  await open(page, "route/own");
  await page.getByRole("radio", { name: "Any dead end" }).click();
  await button(page, "New practice table").click();
  await page.reload();
  await page.getByRole("switch", { name: "Hide the answer", checked: true }).click();
  await status(page).locator("b").first().waitFor();
  const sums = await status(page).locator("b").allTextContents();
  const download = page.waitForEvent("download");
  await button(page, "Save as .xlsx").click();
  const bytes = readFileSync(await (await download).path());
  await page.getByRole("textbox").fill("1 2\n3 4");
  await expect(status(page).locator("b")).toHaveText(["8", "7"]);
  await pickFile(page, "Open a file", "route.xlsx", bytes);
  await expect(status(page).locator("b")).toHaveText(sums);
});

test("a set keeps its level when its size changes, if that size has it", async ({ page }) => {
  await page.goto("./#/class?set=253-24-48210");
  const title = page.locator(".worksheet h3 span").first();
  await page.getByRole("combobox", { name: "Size" }).selectOption("7×7");
  await expect(title).toHaveText("Magic square · 7×7 · Hard");
  await page.getByRole("combobox", { name: "Level" }).selectOption("Medium");
  await page.getByRole("combobox", { name: "Size" }).selectOption("4×4");
  await expect(title).toHaveText("Magic square · 4×4 · Novice");
  await expect(page.locator("option:checked")).toHaveText(["4×4", "Novice"]);
  await page.reload();
  await expect(title).toHaveText("Magic square · 4×4 · Novice");
});

test("a teacher comes back to the last set, and a pupil to the last number", async ({ page }) => {
  await page.goto("./#/class");
  await expect(page).toHaveURL(/set=/);
  const code = page.url().split("set=")[1];
  await page.goto("./#/learn");
  await page.getByRole("link", { name: "For a class" }).click();
  await expect(page).toHaveURL(new RegExp(`set=${code}$`));

  await page.goto(`./#/class/homework?set=${code}&variant=3`);
  await expect(page.getByText("Variant 3")).toBeVisible();
  await page.goto(`./?again#/class/homework?set=${code}`);
  await expect(page.locator(".homework input")).toHaveValue("3");
});
