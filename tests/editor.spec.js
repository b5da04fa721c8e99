import { P, SUB_PATH, button, cell, cellsWith, digits, enter, expect, menu, newGame, open, panel, paste, status, test } from "./support/index.js";

const verdict = (page) => page.locator(".editor .caption p");

test("a newspaper puzzle is typed in with a typo, which is pointed to", async ({ page }) => {
  await open(page, "sudoku");
  await newGame(page, "Your own puzzle");
  await button(page, "Type it on the board").click();
  await expect(verdict(page)).toHaveText("Your own puzzle");
  // The 8 of row 3 becomes a 9, which clashes with no other clue.
  await page.keyboard.type(`${P.slice(0, 21)}9${P.slice(22)}`);
  await expect(verdict(page)).toHaveText("No solution");
  await expect(status(page)).toContainText("Check row 3, column 4.");
  expect(await cellsWith(page, ".blamed")).toEqual(["r3c4"]);
  await enter(page, "r3c4", 8);
  await expect(verdict(page)).toHaveText(/One solution · \d\.\d · /);
  await button(page, "Play").click();
  await expect(cell(page, "r3c4")).toHaveAccessibleName(/8, given/);
  expect(await digits(page)).toBe(P);
});

test("a draft outlasts a reload and a link to another puzzle, and follows another tab", async ({ page, context }) => {
  await open(page, "edit");
  await page.keyboard.type("12");
  await expect.poll(() => digits(page)).toMatch(/^120{79}$/);
  await page.reload();
  await expect.poll(() => digits(page)).toMatch(/^120{79}$/);
  const other = await context.newPage();
  await open(other, "edit");
  await enter(other, "r1c3", 3);
  await expect.poll(() => digits(page)).toMatch(/^1230/);

  await open(page, `edit?p=${P}`);
  await expect.poll(() => digits(page)).toBe(P);
  await enter(page, "r1c1", 1);
  await page.reload();
  await expect.poll(() => digits(page)).toBe(`1${P.slice(1)}`);
  await menu(page, "My drafts");
  await page.getByRole("button", { name: "9×9 · 3 clues" }).click();
  await expect.poll(() => digits(page)).toMatch(/^1230/);
});

test("a pasted puzzle opens beside the draft, a faulty one is explained, and Back returns", async ({ page }) => {
  await open(page, "edit");
  await page.keyboard.type("12");
  await paste(page, P.slice(1));
  await expect(page.getByRole("dialog")).toContainText("80 cells, one short");
  await button(page, "Close").click();
  await paste(page, P.replace(/.{9}/g, "$&\n"));
  await expect(verdict(page)).toContainText("One solution");
  expect(await digits(page)).toBe(P);
  await page.goBack();
  await expect.poll(() => digits(page)).toMatch(/^120{79}$/);
});

test("the first release's link to a half-typed puzzle opens in the editor", async ({ page }) => {
  await open(page, `sudoku?p=${"0".repeat(81)}&m=0.1.7`);
  await expect(page).toHaveURL(/#\/edit/);
  await expect.poll(() => digits(page)).toMatch(/^070{79}$/);
});

test("a Killer made in the editor is solved in a widget", async ({ page, startServer }) => {
  const solution = "1234341221434321";
  const cages = [
    ["r1c1 r1c2", 3], ["r1c3 r2c3", 4], ["r1c4 r2c4", 6], ["r2c1 r3c1", 5],
    ["r2c2", 4], ["r3c2 r3c3", 5], ["r4c1 r4c2", 7], ["r3c4 r4c4 r4c3", 6],
  ];
  await open(page, "edit");
  await button(page, "Grid").click();
  await page.getByRole("combobox", { name: "Size" }).selectOption("4×4");
  await button(page, "Close").click();
  await button(page, "Drawing tools").click();
  await page.getByRole("dialog").getByRole("button", { name: "Cages" }).click();
  for (const [cells, total] of cages) {
    for (const [index, name] of cells.split(" ").entries()) {
      await cell(page, name).hover();
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await panel(page, total).click();
  }
  await expect(verdict(page)).toContainText("One solution");
  await menu(page, "Add to a collection");
  await page.getByRole("dialog").locator(".primary").click();
  await page.getByRole("dialog").getByRole("link").click();
  await expect(page.locator('.collection a[href*="variants?p="]')).toHaveCount(1);
  await page.goBack();
  await menu(page, "Embed");
  const snippet = await page.getByRole("textbox").inputValue();
  expect(snippet).toContain(`${SUB_PATH}embed.js`);

  const listener = `<script>addEventListener("solved", () => (document.title = "solved"), true)</script>`;
  const host = await startServer({ pages: { "/index.html": `<!doctype html>${listener}${snippet}` } });
  await page.goto(host.origin);
  const widget = page.frameLocator("loshu-puzzle iframe");
  for (const [index, digit] of [...solution].entries()) {
    await widget.locator(".board [data-cell]").nth(index).click();
    await page.keyboard.press(digit);
  }
  await expect(page).toHaveTitle("solved");
});
