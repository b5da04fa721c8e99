import { readFileSync } from "node:fs";
import { P, SUB_PATH, button, cell, digits, enter, expect, nearlySolved, status, test } from "./support/index.js";

const HOSTILE_CSS = `<style>
  * { color: lime !important; font: 40px serif !important; letter-spacing: 9px; }
  iframe { width: 10px !important; height: 10px !important; }
  div, button, .cell, .grid { display: none !important; }
</style>`;
// Another origin by its port alone. Across sites the test browser blocks a frame's storage.
const SAME_SITE = "127.0.0.1";
const RECORDER = `<script>
  window.events = [];
  for (const type of ["ready", "move", "solved", "error"]) {
    addEventListener(type, (event) => events.push({ type, id: event.target.id, ...event.detail }), true);
  }
</script>`;

const widget = (page, index = 0) => page.locator("loshu-puzzle").nth(index).frameLocator("iframe");
const events = (page, type) => page.evaluate((type) => window.events.filter((event) => event.type === type), type);
const call = (page, method, argument) =>
  page.locator("loshu-puzzle").evaluate((element, [method, argument]) => element[method](argument), [method, argument]);
const setAttribute = (page, ...pair) =>
  page.locator("loshu-puzzle").evaluate((element, pair) => element.setAttribute(...pair), pair);

const embed = test.extend({
  // Shows HTML on a second origin, with the embed script.
  host: async ({ page, baseURL, startServer }, use) => {
    await use(async (body, host = "localhost") => {
      const html = `<!doctype html><title>Host</title>${RECORDER}<script src="${baseURL}embed.js" defer></script>${body}`;
      const { origin } = await startServer({ host, pages: { "/index.html": html } });
      await page.goto(origin);
    });
  },
});

embed("three widgets under hostile CSS size themselves and keep separate games", async ({ page, host }) => {
  await page.setViewportSize({ width: 700, height: 3000 });
  await host(`${HOSTILE_CSS}<loshu-puzzle puzzle="${P}"></loshu-puzzle><loshu-puzzle puzzle="${P}"></loshu-puzzle>
    <loshu-puzzle kind="route" size="4" lang="ru" theme="dark" accent="teal"></loshu-puzzle>`, SAME_SITE);
  await enter(widget(page, 0), "r1c1", 1);
  await cell(widget(page, 1), "r1c1").click();
  await page.keyboard.press("2");
  await expect(widget(page, 2).getByRole("gridcell")).toHaveCount(16);
  await expect(widget(page, 2).getByText("Ваша сумма")).toBeVisible();
  await expect(cell(widget(page, 0), "r1c2")).toHaveCSS("color", "rgb(35, 32, 27)");
  await expect(page.locator("body")).toHaveCSS("margin-top", "8px");
  for (const frame of page.frames().slice(1)) {
    await expect.poll(() => frame.evaluate(() => Math.abs(innerHeight - document.body.offsetHeight) <= 2)).toBe(true);
  }
  await page.reload();
  await expect(cell(widget(page, 0), "r1c1")).toHaveText("1");
  await expect(cell(widget(page, 1), "r1c1")).toHaveText("2");
});

embed("it takes no focus, keys, scroll or history from the host", async ({ page, host }) => {
  await host(`<input autofocus><loshu-puzzle puzzle="${P}"></loshu-puzzle><p style="height:3000px">`);
  const entries = await page.evaluate(() => history.length);
  await expect(cell(widget(page), "r1c1")).toBeVisible();
  await setAttribute(page, "theme", "dark");
  await expect(widget(page).locator("html")).toHaveAttribute("data-theme", "dark");
  await page.keyboard.type("123");
  await expect(page.locator("input")).toHaveValue("123");
  await cell(widget(page), "r1c1").click();
  for (let press = 0; press < 12; press++) await page.keyboard.press("ArrowDown");
  expect(await page.evaluate(() => [scrollY, history.length])).toEqual([0, entries]);
  expect(await digits(widget(page))).toBe(P);
});

embed("a widget far down the page loads only when it comes near", async ({ page, host, site }) => {
  await host(`<p style="height:20000px"></p><loshu-puzzle level="medium"></loshu-puzzle>`);
  await page.waitForLoadState("networkidle");
  expect(site.requests).toEqual([`${SUB_PATH}embed.js`]);
  await page.locator("loshu-puzzle").scrollIntoViewIfNeeded();
  await expect.poll(() => events(page, "ready")).toMatchObject([{ level: "medium" }]);
});

embed("events and methods", async ({ page, host }) => {
  await host(`<loshu-puzzle id="a" puzzles="${P} ${nearlySolved(2)}"></loshu-puzzle>`);
  expect(await call(page, "getState")).toMatchObject({ puzzle: P.replaceAll("0", "."), moves: 0, solved: false });
  await call(page, "newGame");
  await expect.poll(() => digits(widget(page))).toBe(nearlySolved(2));
  await call(page, "load", "nonsense");
  await expect.poll(() => events(page, "error")).toMatchObject([{ message: expect.stringContaining("Cell 1") }]);
  await call(page, "load", nearlySolved(1));
  await expect.poll(() => digits(widget(page))).toBe(nearlySolved(1));
  await enter(widget(page), "r1c1", 1);
  await expect.poll(() => events(page, "solved")).toMatchObject([{ id: "a", hints: 0, timeMs: expect.any(Number) }]);
  expect(await events(page, "move")).toMatchObject([{ moves: 1 }]);
  expect(await events(page, "ready")).toHaveLength(3);
});

embed("a changed attribute updates it, and a wrong one is explained as text", async ({ page, host }) => {
  await host(`<loshu-puzzle id="a" level="novice"></loshu-puzzle>`);
  await expect(widget(page).getByRole("timer")).toBeVisible();
  await setAttribute(page, "level", "<img src=x>");
  await expect(widget(page).getByText("level=“<img src=x>” can’t be used. Expected: novice")).toBeVisible();
  expect(await events(page, "error")).toHaveLength(1);
  await expect(call(page, "getState")).rejects.toThrow("no game");
  await setAttribute(page, "level", "hard");
  await setAttribute(page, "helpers", "none");
  await expect(widget(page).locator(".caption")).toHaveText("Hard");
  await button(widget(page), "More").click();
  await expect(button(widget(page), "Solve")).toHaveCount(0);
  await setAttribute(page, "kind", "magic");
  await expect(widget(page).locator(".caption")).toHaveText("Hard · 5×5");
});

embed("messages from other windows, or in another form, are ignored", async ({ page, host }) => {
  await host(`<loshu-puzzle puzzle="${P}"></loshu-puzzle>`);
  await expect(cell(widget(page), "r1c1")).toBeVisible();
  const load = { loshu: 1, type: "load", puzzle: nearlySolved(1) };
  await page.frames()[1].evaluate((load) => postMessage(load, "*"), load);
  await page.evaluate((load) => {
    postMessage({ loshu: 1, type: "solved", detail: {} }, "*");
    const frame = document.querySelector("loshu-puzzle").shadowRoot.firstChild.contentWindow;
    for (const noise of [null, 7, "load", [], { ...load, loshu: 2 }, { loshu: 1, type: {} }]) frame.postMessage(noise, "*");
  }, load);
  expect((await call(page, "getState")).board).toBe(P.replaceAll("0", "."));
  expect(await events(page, "solved")).toEqual([]);
});

embed("no run of commands, however spoilt, stops it", async ({ page, host }) => {
  await host(`<loshu-puzzle puzzle="${P}"></loshu-puzzle>`);
  await expect(cell(widget(page), "r1c1")).toBeVisible();
  await page.evaluate((P) => {
    let state = 1;
    const pick = (list) => list[(state = (state * 48271) % 2147483647) % list.length];
    const pieces = [P, P.slice(40), "jigsaw:", "4x4:", "latin:", "/", "1".repeat(81), "1".repeat(16), "Ж", "\ud800", ""];
    const frame = document.querySelector("loshu-puzzle").shadowRoot.firstChild.contentWindow;
    for (let round = 0; round < 300; round++) {
      const text = pick(pieces) + pick(["", ...pieces]);
      frame.postMessage({ loshu: pick([1, 1, 1, "1"]), type: pick(["load", "load", "newGame", 7]), puzzle: pick([text, text, [text], null]) }, "*");
    }
  }, P);
  await call(page, "load", nearlySolved(1));
  await expect.poll(() => digits(widget(page))).toBe(nearlySolved(1));
  expect((await events(page, "error")).length).toBeGreaterThan(50);
});

embed("a plain sandboxed frame plays with storage blocked", async ({ page, host, baseURL }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
    }
  });
  await host(`<iframe sandbox="allow-scripts allow-same-origin" width="400" height="680"
    src="${baseURL}#/widget?kind=sudoku&puzzle=${nearlySolved(1)}"></iframe>`);
  await enter(page.frameLocator("iframe"), "r1c1", 1);
  await expect(status(page.frameLocator("iframe"))).toContainText("Solved");
});

embed("the builder shows a live widget, and both its snippets work elsewhere", async ({ page, startServer }) => {
  await page.goto("./#/embed");
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("route");
  await page.getByLabel("Size N").fill("3");
  await page.getByLabel("Name to save").fill('a"<b>&');
  await page.keyboard.press("Enter");
  await expect(widget(page).getByRole("gridcell")).toHaveCount(9);
  await button(page, "Copy").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const withScript = await page.getByLabel("Code for your page").inputValue();
  await page.getByRole("radio", { name: "Plain frame" }).click();
  const plain = await page.getByLabel("Code for your page").inputValue();
  await page.goto((await startServer({ host: "localhost", pages: { "/index.html": withScript + plain } })).origin);
  await expect(page.locator("loshu-puzzle")).toHaveId('a"<b>&');
  for (const frame of [0, 1]) await expect(page.locator("iframe").nth(frame).contentFrame().getByRole("gridcell")).toHaveCount(9);
});

test("the documented sandbox is the one that the element uses", () => {
  const [tokens] = readFileSync("web/embed.js", "utf8").match(/allow-scripts[a-z -]*/);
  expect(readFileSync("docs/embedding.md", "utf8")).toContain(tokens);
});
