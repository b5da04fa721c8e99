import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const P = "050703060007000800000816000000030000005000100730040086906000204840572093000409000";
export const P_SOLVED = "158723469367954821294816375619238547485697132732145986976381254841572693523469718";
export const SUB_PATH = "/games/loshu/";

export const test = base.extend({
  // Starts servers that stop with the test.
  // eslint-disable-next-line no-empty-pattern
  startServer: async ({}, use) => {
    const started = [];
    await use(async (options) => started[started.push(await serve(options)) - 1]);
    started.forEach((site) => site.close());
  },
  site: async ({ startServer }, use) => use(await startServer({ mounts: { [SUB_PATH]: "dist" } })),
  baseURL: async ({ site }, use) => use(site.origin + SUB_PATH),
  // An uncaught error or a panic fails whichever test meets it.
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (line) => line.text().includes("panicked") && errors.push(line.text()));
    // After a long drawing, Yew puts its next work behind a timer. No person reloads within that instant.
    const reload = page.reload.bind(page);
    page.reload = async (options) => {
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 10)));
      return reload(options);
    };
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** A cell of the main board, by a name like "r1c3". */
export const cell = (page, name) => page.locator(`.board [data-cell=${name}]`);
export const cellName = (index, size = 9) => `r${Math.floor(index / size) + 1}c${(index % size) + 1}`;
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.locator(".aside [role=status]");
/** The panel's n-th button, from 1. */
export const panel = (page, n) => page.locator("[data-panel] button").nth(n - 1);

export async function open(page, address) {
  await page.goto(`./#/${address}`);
  await expect(cell(page, "r1c1").first()).toBeVisible();
}

/** The board as a line of digits, with 0 for an empty cell. */
export const digits = (page) =>
  page.locator(".board [data-cell] b").evaluateAll((all) => all.map((b) => b.textContent || "0").join(""));

/** The names of the board's cells that match a CSS selector. */
export const cellsWith = (page, selector) =>
  page.locator(`.board [data-cell]${selector}`).evaluateAll((all) => all.map((cell) => cell.dataset.cell));

export async function enter(page, name, digit) {
  await cell(page, name).click();
  await panel(page, digit).click();
}

/** Picks an entry of the toolbar's menu. */
export async function menu(page, name) {
  await button(page, "More").click();
  await page.getByRole("dialog").evaluate((menu) => menu.querySelector("details")?.setAttribute("open", ""));
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

export async function exportAsText(page) {
  await menu(page, "Export");
  await page.locator("summary", { hasText: "Text for a forum" }).click();
}

export async function newGame(page, level) {
  await button(page, "New game").first().click();
  await page.getByRole("dialog").getByRole("button", { name: level }).click();
}

export async function openAllSettings(page) {
  await button(page, "Settings").click();
  await page.getByText("More settings").click();
}

export async function toggleSetting(page, name) {
  await openAllSettings(page);
  await page.getByRole("switch", { name }).click();
  await button(page, "Close").click();
}

/** P with all but its first `blanks` empty cells filled in. */
export function nearlySolved(blanks) {
  return [...P].map((clue, index) => (clue === "0" && blanks-- > 0 ? "0" : P_SOLVED[index])).join("");
}

/** Presses keys in turn: "1 ArrowRight Shift+Digit2". */
export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Pastes text with nothing in focus. */
export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

export async function pickFile(page, buttonName, name, contents) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, buttonName).click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}
