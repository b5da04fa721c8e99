import { P, button, cell, digits, enter, expect, exportAsText, nearlySolved, newGame, open, paste, pickFile, press, status, test } from "./support/index.js";

const rows = (line, separator = "") => line.match(/.{9}/g).map((row) => [...row].join(separator)).join("\r\n");

const drop = (page, name, bytes) =>
  page.evaluate(([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, [...bytes]]);

test("a spreadsheet's range is pasted anywhere, with the real shortcut", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#/learn");
  await page.locator("article").waitFor();
  await page.evaluate((text) => navigator.clipboard.writeText(text), rows(P, "\t").replaceAll("0", ""));
  await page.keyboard.press("ControlOrMeta+v");
  await expect.poll(() => digits(page)).toBe(P);
});

test("a dropped file in UTF-16 keeps its entries, and its author stays text", async ({ page }) => {
  await open(page, "sudoku");
  const text = `\ufeff#A<b>Ёж</b>\r\n[Puzzle]\r\n${rows(P)}\r\n[State]\r\n${rows(`1${P.slice(1)}`)}`;
  await drop(page, "a.sdk", Buffer.from(text, "utf16le"));
  await expect(status(page)).toHaveText("<b>Ёж</b>");
  await expect(cell(page, "r1c1")).toHaveAccessibleName("Row 1, column 1, 1");
});

test("four kinds of bad puzzle get four messages, and change nothing", async ({ page }) => {
  await open(page, `sudoku?p=${nearlySolved(9)}`);
  await newGame(page, "Your own puzzle");
  for (const [text, message] of [
    [P.slice(1), "Line 1: 80 cells, one short."],
    [`5${P.slice(1)}`, "Two 5s in row 1."],
    [`2${P.slice(1)}`, "This puzzle has no solution."],
    [`${"0".repeat(27)}${P.slice(27)}`, "This puzzle has several solutions."],
  ]) {
    await page.getByRole("textbox").fill(text);
    await button(page, "Open").click();
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(page.getByRole("textbox")).toHaveValue(text);
    expect(await digits(page)).toBe(nearlySolved(9));
  }
  await button(page, "Show it on the board").click();
  await expect(page.locator(".ambiguous")).toHaveCount(2);
});

test("a collection shows levels and faults, and remembers what is solved", async ({ page }) => {
  await open(page, "sudoku");
  await newGame(page, "Your own puzzle");
  await pickFile(page, "Choose a file", "<i>pack.sdm", `${nearlySolved(1)}\n${P.slice(2)}\n${P}\n`);
  await expect(page.getByRole("heading", { name: "<i>pack.sdm" })).toBeVisible();
  await expect(page.getByText("Line 2: 79 cells, 2 short.")).toBeVisible();
  await page.getByRole("link", { name: "1 Novice" }).click();
  await enter(page, "r1c1", 1);
  await page.reload();
  await newGame(page, "Collection");
  await expect(page.getByRole("listitem")).toHaveText(["1 Novice solved", "2 Novice"]);
});

test("a collection of 100,000 draws one page, and leaves the storage to the games", async ({ page }) => {
  await open(page, "sudoku");
  await newGame(page, "Your own puzzle");
  await pickFile(page, "Choose a file", "many.txt", `${P}\n`.repeat(99_999) + nearlySolved(3));
  await expect(page.getByText("100000 puzzles")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(24);
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(10_000);
  await page.getByRole("spinbutton").fill("100000");
  await press(page, "Enter");
  await page.getByRole("link", { name: "100000 Novice" }).click();
  await expect.poll(() => digits(page)).toBe(nearlySolved(3));
});

test("each export is pasted back as the same game", async ({ page }) => {
  for (const [form, first] of [["One line: the clues", ""], ["A grid: the clues", ""], ["Pencil marks: your position", "1"], [".sdk: your position", "1"]]) {
    await open(page, `sudoku?p=${P}&m=0.0.1`);
    await exportAsText(page);
    await page.getByLabel("Text format").selectOption(form);
    const text = await page.getByLabel("Text for a forum").inputValue();
    const fresh = await page.context().browser().newPage({ serviceWorkers: "block" });
    await fresh.goto(page.url());
    await cell(fresh, "r1c1").waitFor();
    await paste(fresh, text);
    await expect.poll(() => digits(fresh)).toBe((first || "0") + P.slice(1));
    await fresh.close();
    await press(page, "Escape");
  }
});

test("a table pasted or dropped on the route or the square goes to its own page", async ({ page }) => {
  await open(page, "route");
  await drop(page, "t.csv", Buffer.from("\xd2\xe5\xf1\xf2;\r\n1;2,0\r\n3;4", "latin1"));
  await expect(status(page)).toContainText("Greatest sum 8");
  await paste(page, "1 2\n3 x");
  await expect(status(page)).toContainText("Row 2, column 2 (line 2): “x” is not a whole number.");
  await expect(page.getByRole("textbox")).toHaveValue("1 2\n3 4");
  await open(page, "magic");
  await paste(page, "[[4, 9, 2], [3, 5, 7], [8, 1, 6]]");
  await expect.poll(() => digits(page)).toBe("492357816");
});

test("a paste into a field, or into a widget, opens nothing", async ({ page }) => {
  const isTaken = (target) =>
    target.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      return !element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, P);
  await open(page, "route/own");
  expect([await isTaken(page.getByRole("textbox")), await isTaken(cell(page, "r1c1"))]).toEqual([false, true]);
  await page.goto("./?framed#/widget");
  expect(await isTaken(cell(page, "r1c1"))).toBe(false);
});
