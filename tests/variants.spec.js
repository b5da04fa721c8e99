import { readFileSync } from "node:fs";
import { P, button, cell, cellsWith, digits, enter, expect, exportAsText, menu, open, paste, press, status, test } from "./support/index.js";

/** Its solution is 1234 3412 2143 4321. */
const SMALL = "variant:4;givens:0000001000004020;thermo:r1c1r1c2r1c3r1c4;cage=7:r2c1r2c2;cage=5:r3c2r3c3";
const figures = (page, selector) => page.locator(`.board .rules ${selector}`);

test("New game leads to a Killer, which shows a cage's combinations and survives a reload", async ({ page }) => {
  await open(page, "sudoku");
  await button(page, "New game").click();
  await page.getByRole("button", { name: "Killer and variants" }).click();
  await expect(page.locator(".caption")).toContainText("Killer · Novice");
  await button(page, "New game").click();
  await page.getByRole("dialog").getByRole("button", { name: "Medium" }).click();
  await expect(page.locator(".caption")).toContainText("Killer · Medium");
  expect(await digits(page)).toBe("0".repeat(81));
  await expect(status(page)).toContainText("The digits in a dashed cage add up");
  await enter(page, "r5c5", 5);
  await expect(cell(page, "r5c5")).toHaveAttribute("aria-label", /Cage \d+: .*r5c5/);
  await cell(page, "r1c1").click();
  await expect(status(page)).toContainText(/\d+ in \d cells?: \d/);
  await page.reload();
  await expect(cell(page, "r5c5")).toHaveText("5");
});

test("a broken rule turns red, a hint mends it, and hints finish the puzzle", async ({ page }) => {
  await open(page, `variants?p=${SMALL}`);
  await enter(page, "r1c1", 3);
  await expect(figures(page, ".thermo.broken").first()).toBeAttached();
  expect(await cellsWith(page, ".conflict")).toEqual(["r1c1"]);
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toBeVisible();
  await press(page, "h h h");
  await expect(figures(page, ".broken")).toHaveCount(0);
  await expect(async () => {
    await press(page, "h h h h");
    expect(await digits(page)).toBe("1234341221434321");
  }).toPass({ intervals: [20] });
  await expect(status(page)).toContainText("Solved");
});

test("its f-puzzles link opens again by a paste, and what can't be read is named", async ({ page }) => {
  await open(page, `variants?p=${SMALL}`);
  await exportAsText(page);
  await page.getByRole("dialog").getByRole("combobox").selectOption("f-puzzles link");
  const link = await page.getByRole("dialog").getByRole("textbox").last().inputValue();
  expect(link).toMatch(/f-puzzles\.com\/\?load=/);
  await button(page, "Close").click();

  await paste(page, P);
  await expect(page).toHaveURL(/#\/sudoku/);
  await expect(cell(page, "r9c9")).toBeVisible();
  await paste(page, link);
  await expect(figures(page, ".thermo").first()).toBeAttached();

  await paste(page, "variant:4;quadruple:r1c1");
  await expect(page.getByRole("alert")).toHaveText("The puzzle has rules that Loshu lacks: quadruple.");
  expect(await digits(page)).toBe("0000001000004020");
});

test("a faulty link is named, though the first game takes a while to make", async ({ page }) => {
  await open(page, "variants?p=variant:9;cage");
  await expect(status(page)).toContainText("the rule “cage”");
});

test("it prints with its rules, and walks through its solution", async ({ page }) => {
  await open(page, `variants?p=${SMALL}`);
  await menu(page, "Print");
  await expect(page.locator("figcaption").first()).toContainText("Digits rise along a thermometer");
  await page.goBack();
  await menu(page, "Walk");
  await expect(page.locator(".steps li").first()).toBeAttached();
  await expect(figures(page, ".thermo").first()).toBeAttached();
});

test("the Sudoku tab leads back to the variant that was left, and from there to the classic game", async ({ page }) => {
  const tab = (name) => page.locator("header").getByRole("link", { name });
  await open(page, `variants?p=${SMALL}`);
  await enter(page, "r1c1", 1);
  await tab("Route").click();
  await expect(page.getByText("Your sum")).toBeVisible();
  await tab("Sudoku").click();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(cell(page, "r1c1")).toHaveText("1");
  await tab("Sudoku").click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

test("a widget plays one, and the single file makes one", async ({ page, baseURL, startServer }) => {
  const script = `<script src="${baseURL}embed.js"></script>`;
  const pages = {
    "/index.html": `<!doctype html>${script}<loshu-puzzle kind="variants" puzzle="${SMALL}"></loshu-puzzle>`,
    "/loshu.html": readFileSync("dist/loshu.html", "utf8"),
  };
  const { origin } = await startServer({ pages });
  await page.goto(origin);
  const widget = page.locator("loshu-puzzle").frameLocator("iframe");
  await enter(widget, "r1c1", 1);
  await expect(cell(widget, "r1c1")).toHaveText("1");
  await expect(status(widget).getByRole("link")).toHaveCount(0);

  await page.goto(`${origin}/loshu.html#/variants?day=2026-12-20&shape=arrow&level=novice`);
  await expect(figures(page, ".shaft").first()).toBeAttached();
});
