import { readFileSync } from "node:fs";
import {
  P, button, cell, digits, enter, expect, menu, nearlySolved, newGame, open, press, status, stored, test,
  openAllSettings, toggleSetting,
} from "./support/index.js";

async function restore(page, text) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Restore").click();
  await (await chooser).setFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("new games and links leave games in progress to be resumed", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await enter(page, "r1c1", 1);
  await open(page, `sudoku?p=${nearlySolved(5)}`);
  await enter(page, "r1c3", 8);
  await newGame(page, "Medium");
  await expect(page.locator(".caption")).toContainText("Medium");
  await newGame(page, "My games");
  await expect(page.locator(".saved-game")).toHaveCount(2);
  for (const [answer, left] of [["Cancel", 2], ["Delete", 1]]) {
    await button(page, "Delete this game").first().click();
    await button(page, answer).click();
    await expect(page.locator(".saved-game")).toHaveCount(left);
  }
  await page.locator(".saved-game .menu-item").click();
  expect(await digits(page)).toBe(`1${P.slice(1)}`);
});

test("statistics keep hinted games apart, and leave out shown solutions", async ({ page }) => {
  await open(page, `sudoku?p=${nearlySolved(1)}`);
  await enter(page, "r1c1", 1);
  await open(page, `sudoku?p=${nearlySolved(2)}`);
  await enter(page, "r1c1", 1);
  await button(page, "Hint").click();
  await button(page, "Name the method").waitFor();
  await enter(page, "r1c3", 8);
  await open(page, `sudoku?p=${nearlySolved(3)}`);
  await menu(page, "Solve");
  await expect(status(page)).toContainText("This is the solution");
  await menu(page, "Statistics");
  for (const name of ["Without hints", "With hints"]) {
    await expect(page.getByRole("table", { name }).getByRole("cell")).toHaveText(["1", /0:\d\d/, /0:\d\d/]);
  }
});

test("the daily puzzle follows the local calendar day, in the app and in a widget", async ({ browser, baseURL }) => {
  const [pinned] = readFileSync("crates/sudoku/tests/playing.rs", "utf8").match(/[.\d]{81}/);
  const daily = async (timezoneId, time, isWidget) => {
    const page = await browser.newPage({ baseURL, timezoneId, locale: "en", serviceWorkers: "block" });
    await page.clock.setFixedTime(new Date(time));
    await open(page, isWidget ? "widget?daily&level=novice" : "sudoku");
    if (!isWidget) {
      await button(page, "New game").click();
      await page.getByRole("radio", { name: "Today’s" }).click();
      await page.getByRole("button", { name: "Novice" }).click();
    }
    await expect(page.locator(".caption")).toContainText("Daily · Novice");
    return digits(page).finally(() => page.close());
  };
  expect(await daily("Asia/Tokyo", "2026-12-24T16:00Z")).toBe(pinned.replaceAll(".", "0"));
  expect(await daily("America/Denver", "2026-12-26T05:00Z", true)).toBe(pinned.replaceAll(".", "0"));
  expect(await daily("Asia/Tokyo", "2026-12-26T05:00Z")).not.toBe(pinned.replaceAll(".", "0"));
});

test("a backup restores into an empty browser, and a bad file changes nothing", async ({ page, browser, baseURL }) => {
  await open(page, `sudoku?p=${P}`);
  await enter(page, "r1c1", 1);
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Dark" }).click();
  const download = page.waitForEvent("download");
  await button(page, "Back up to a file").click();
  const backup = readFileSync(await (await download).path(), "utf8");

  const other = await browser.newPage({ baseURL, locale: "en", serviceWorkers: "block" });
  await open(other, `sudoku?p=${P}`);
  await button(other, "Settings").click();
  const before = await stored(other);
  for (const [text, complaint] of [[backup.slice(0, -9), "not a Loshu backup"], [backup.replace(":1,", ":99,"), "newer Loshu"]]) {
    await restore(other, text);
    await expect(other.getByText(complaint)).toBeVisible();
  }
  expect(await stored(other)).toEqual(before);
  await restore(other, backup);
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(cell(other, "r1c1")).toHaveText("1");
  await other.close();
});

test("a backup in format version 1 opens whole", async ({ page }) => {
  await open(page, "sudoku");
  await openAllSettings(page);
  await restore(page, readFileSync("tests/support/backup-version-1.json", "utf8"));
  await expect(page.getByRole("switch", { name: "Digit first" })).toBeChecked();
  await open(page, `sudoku?p=${P}`);
  await expect(cell(page, "r1c3")).toHaveAccessibleName("Row 1, column 3, notes 2 8, corners 9, 8 blue, orange");
  await expect(page.locator(".caption")).toContainText(/Daily · Novice\s*2:/);
  await menu(page, "Statistics");
  await expect(page.getByRole("row", { name: "Hard 1 10:00 10:00" })).toBeVisible();
});

test("two tabs share one game, and keep different ones apart", async ({ page, context }) => {
  await open(page, `sudoku?p=${P}`);
  const other = await context.newPage();
  await open(other, "sudoku");
  await enter(page, "r1c1", 1);
  await expect(cell(other, "r1c1")).toHaveText("1");
  await enter(other, "r1c3", 8);
  await expect(cell(page, "r1c3")).toHaveText("8");
  await newGame(page, "Novice");
  await expect(page.locator(".caption")).toContainText("Novice");
  await other.reload();
  await expect.poll(() => digits(other)).toBe(`158${P.slice(3)}`);
});

test("with storage full, play goes on and says so once", async ({ page }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }));
  await open(page, `sudoku?p=${P}`);
  await expect(page.getByRole("alert")).toContainText("can’t save");
  await button(page, "Close").click();
  await enter(page, "r1c1", 1);
  await page.getByRole("link", { name: "Route" }).click();
  await page.getByRole("link", { name: "Sudoku" }).click();
  await expect(cell(page, "r1c1")).toHaveText("1");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the warning about storage leaves the game's buttons free", async ({ page }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }));
  await open(page, `sudoku?p=${P}`);
  for (const [width, height] of [[320, 568], [390, 844], [568, 320], [1366, 768]]) {
    await page.setViewportSize({ width, height });
    const banner = await page.getByRole("alert").boundingBox();
    const boxes = await page.locator(".toolbar, [data-panel]").evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    const isCovered = (box) =>
      box.left < banner.x + banner.width && banner.x < box.right && box.top < banner.y + banner.height && banner.y < box.bottom;
    expect(boxes.map(isCovered), `${width}×${height}`).toEqual([false, false]);
  }
});

for (const [kind, text] of [["damaged", '{"version":1,"data":{"ki'], ["newer", '{"version":99,"data":{}}']]) {
  test(`${kind} data is set aside, and left alone where there is no room for that`, async ({ page, context }) => {
    await open(page, `sudoku?p=${P}`);
    const key = Object.keys(await stored(page)).find((key) => key.includes(":game:"));
    const spoil = async () => {
      await page.goto("./embed.js");
      await page.evaluate(([key, text]) => [localStorage.clear(), localStorage.setItem(key, text)], [key, text]);
    };
    await spoil();
    await open(page, `sudoku?p=${P}`);
    await expect(page.getByRole("alert")).toContainText("set aside");
    expect(Object.values(await stored(page))).toContain(text);

    await spoil();
    await context.addInitScript(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (key.includes("aside")) throw new DOMException("full", "QuotaExceededError");
        setItem.call(this, key, value);
      };
    });
    await open(page, `sudoku?p=${P}`);
    await press(page, "ArrowDown 1");
    await expect(cell(page, "r1c1")).toHaveText("1");
    expect((await stored(page))[key]).toBe(text);
  });
}

test("Solve and a link to the answer can be undone, and the game then goes on as hinted", async ({ page }) => {
  await open(page, `sudoku?p=${nearlySolved(2)}`);
  await enter(page, "r1c1", 1);
  await menu(page, "Solve");
  await expect(status(page)).toContainText("This is the solution");
  await menu(page, "Start over");
  await press(page, "Control+z Control+z");
  await open(page, `sudoku?p=${nearlySolved(2)}&m=0.0.1-0.2.8`);
  await expect(status(page)).toContainText("This is the solution");
  await press(page, "Control+z");
  await enter(page, "r1c3", 8);
  await menu(page, "Statistics");
  await expect(page.getByRole("table")).toHaveAccessibleName("With hints");
});

test("a slip in the clues can be mended", async ({ page }) => {
  await open(page, `sudoku?p=5${P.slice(1)}`);
  await button(page, "Edit the clues").click();
  await expect(page.locator(".editor")).toBeVisible();
  await enter(page, "r1c1", 10);
  await button(page, "Play").click();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/given/);
  expect(await digits(page)).toBe(P);
});

test("a restore into full storage says so, and clearing a part makes room", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await page.evaluate(() => {
    for (let size = 1 << 22, n = 0; size > 0; n++) {
      try { localStorage.setItem(`loshu:aside:${n}`, "x".repeat(size)); } catch { size >>= 1; }
    }
  });
  await enter(page, "r1c1", 1);
  await page.evaluate(() => window.loshuShell.offerUpdate(() => {}));
  await expect(page.getByText("a reload would lose your last moves")).toBeVisible();
  await button(page, "Later").click();
  await button(page, "Settings").click();
  const backup = readFileSync("tests/release/backup.json", "utf8");
  await restore(page, backup);
  await expect(page.getByText("Storage is full or blocked")).toBeVisible();
  await button(page, "Stored data").click();
  await page.getByRole("listitem").filter({ hasText: "Damaged data" }).getByRole("button").click();
  await button(page, "Delete").click();
  await expect(page.locator("html")).not.toHaveAttribute("data-unsaved");
  await page.reload();
  await expect(cell(page, "r1c1")).toHaveText("1");
});

test("a pause lasts through a reload and a hidden timer, and P ends it wherever the focus is", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await toggleSetting(page, "Show the timer");
  await button(page, "Pause").click();
  await page.reload();
  await page.getByText("Paused").click();
  await press(page, "p");
  await expect(cell(page, "r1c1")).toBeVisible();
});

test("a position from a link says that the player's own marks can be had back", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await enter(page, "r1c1", 1);
  await open(page, `sudoku?p=${P}&m=0.2.8`);
  await button(page, "Bring mine back").click();
  expect(await digits(page)).toBe(`1${P.slice(1)}`);
});

test("a widget tells its host of a win once, however often the puzzle is played again", async ({ page }) => {
  await page.goto("./embed.js");
  await page.evaluate((puzzle) => {
    window.told = [];
    addEventListener("message", ({ data }) => window.told.push(data.type));
    document.body.innerHTML = `<iframe src="./#/widget?puzzle=${puzzle}" width="500" height="780"></iframe>`;
  }, nearlySolved(1));
  const widget = page.frameLocator("iframe");
  await enter(widget, "r1c1", 1);
  await menu(widget, "Start over");
  await enter(widget, "r1c1", 1);
  await button(widget, "Undo").click();
  const told = (type) => page.evaluate((type) => window.told.filter((told) => told === type).length, type);
  await expect.poll(() => told("move")).toBe(4);
  expect(await told("solved")).toBe(1);
});
