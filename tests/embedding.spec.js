import { readFileSync } from "node:fs";
import { P, SUB_PATH, button, cell, digits, enter, expect, menu, nearlySolved, status, test } from "./support/index.js";
import { SAME_SITE, call, embed, events, setAttribute, widget } from "./support/widgets.js";

const HOSTILE_CSS = `<style>
  * { color: lime !important; font: 40px serif !important; letter-spacing: 9px; }
  iframe { width: 10px !important; height: 10px !important; }
  div, button, .cell, .grid { display: none !important; }
</style>`;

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
  await expect(widget(page).getByText("Solve", { exact: true })).toHaveCount(0);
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
  await expect(page.getByLabel("Name to save")).toBeHidden();
  await page.getByRole("heading", { name: "Your readers" }).click();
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
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

const TWO_FIVES = `5${P.slice(1)}`;
const NO_SOLUTION = `2${P.slice(1)}`;
const MANY_SOLUTIONS = P.slice(0, 27).padEnd(81, "0");

const state = (page, selector = "loshu-puzzle") => page.locator(selector).evaluate((element) => element.getState());
const setBody = (page, html) => page.evaluate((html) => (document.body.innerHTML = html), html);

embed.describe("a widget with no id", () => {
  embed("keeps its game when it is added again or moved down, and each page has its own", async ({ page, host }) => {
    const tag = `<loshu-puzzle kind="route" size="5"></loshu-puzzle>`;
    await host(tag, SAME_SITE);
    const puzzleAt = async (query) => {
      await page.goto(new URL(query, page.url()).href);
      return (await state(page)).puzzle;
    };
    const first = await puzzleAt("?p=1");
    await setBody(page, tag);
    expect((await state(page)).puzzle).toBe(first);
    await setBody(page, `<loshu-puzzle kind="route" size="4"></loshu-puzzle>${tag}`);
    expect((await state(page, "[size='5']")).puzzle).toBe(first);
    expect(await puzzleAt("?p=2")).not.toBe(first);
    expect(await puzzleAt("?p=1&utm_source=mail")).toBe(first);
  });

  embed("finds the game that the release saved by its order, and leaves it to no other page", async ({ page, host, baseURL }) => {
    // The release's element gave its frame this id.
    const saved = Object.entries(JSON.parse(readFileSync("tests/release/storage.json", "utf8")))
      .filter(([key]) => key.includes(":front-page:"))
      .map(([key, value]) => [key.replace("front-page", "/#1"), value]);
    await page.goto(`${baseURL}embed.js`);
    await page.evaluate((saved) => saved.forEach((entry) => localStorage.setItem(...entry)), saved);
    await host(`<loshu-puzzle kind="route"></loshu-puzzle><loshu-puzzle level="medium"></loshu-puzzle>`, SAME_SITE);
    for (const [query, moves] of [["?p=1", 1], ["?p=2", 0], ["?p=1", 1]]) {
      await page.goto(new URL(query, page.url()).href);
      expect(await state(page, "[level]"), query).toMatchObject({ moves });
    }
  });
});

embed("the clock runs only while the widget is on the screen", async ({ page, host }) => {
  await host(`<p style="height:1000px"></p><loshu-puzzle puzzle="${P}"></loshu-puzzle>`);
  const time = async () => (await state(page)).timeMs;
  expect([await time(), await time()]).toEqual([0, 0]);
  await page.locator("loshu-puzzle").scrollIntoViewIfNeeded();
  await expect.poll(time).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(async () => (await time()) - (await time())).toBe(0);
});

embed("an improper puzzle fires error, by load() or as an attribute, and replaces nothing", async ({ page, host }) => {
  await host(`<loshu-puzzle id="a" puzzle="${P}"></loshu-puzzle>`);
  await enter(widget(page), "r1c1", 1);
  for (const puzzle of [TWO_FIVES, NO_SOLUTION, MANY_SOLUTIONS]) await call(page, "load", puzzle);
  expect(await state(page)).toMatchObject({ moves: 1 });
  for (const puzzle of [TWO_FIVES, NO_SOLUTION, MANY_SOLUTIONS]) {
    await setAttribute(page, "puzzle", puzzle);
    await expect(state(page)).rejects.toThrow("no game");
  }
  const reasons = [/Two 5s/, /no solution/, /several solutions/];
  const messages = (await events(page, "error")).map((error) => error.message);
  expect(messages).toEqual([...reasons, ...reasons].map((reason) => expect.stringMatching(reason)));
  expect(await events(page, "ready")).toHaveLength(1);
  await setAttribute(page, "puzzle", P);
  expect(await state(page)).toMatchObject({ moves: 1 });
  await setBody(page, `<loshu-puzzle puzzles="${P} ${P} ${MANY_SOLUTIONS}"></loshu-puzzle>`);
  await expect(widget(page).getByText("Puzzle 3 of the list")).toBeVisible();
});

embed("a script right after the builder's snippet may call it, and is answered in order", async ({ page, startServer }) => {
  await page.goto("./#/embed");
  await page.getByRole("combobox", { name: "Level" }).selectOption("hard");
  await expect(page.getByLabel("Code for your page")).toHaveValue(/level="hard"/);
  const snippet = await page.getByLabel("Code for your page").inputValue();
  const html = `${snippet}<script>
    const widget = document.querySelector("loshu-puzzle");
    const first = widget.getState();
    widget.load("${P}");
    window.states = Promise.all([first, widget.getState()]);
  </script>`;
  await page.goto((await startServer({ host: "localhost", pages: { "/index.html": html } })).origin);
  expect(await page.evaluate(() => window.states)).toMatchObject([
    { level: "hard", puzzle: expect.stringMatching(/[1-9]/) },
    { puzzle: P.replaceAll("0", ".") },
  ]);
});

for (const file of ["app_bg.wasm", "index.html"]) {
  embed(`without ${file} it fires error, and getState() rejects before and after`, async ({ page, host, site }) => {
    site.missing = new RegExp(`loshu/.*${file}$`);
    await host(`<loshu-puzzle></loshu-puzzle>`);
    await expect(state(page)).rejects.toThrow("no game");
    await expect(state(page)).rejects.toThrow("no game");
    expect(await events(page, "error")).toHaveLength(1);
  });
}

embed("after a deploy has taken its files away, it fires error and offers a reload", async ({ page, host, site }) => {
  await host(`<loshu-puzzle level="novice"></loshu-puzzle>`, SAME_SITE);
  const { puzzle } = await state(page);
  const deploy = async () => {
    // By then a widget has fetched its dialogs.
    await menu(widget(page), "Export");
    await widget(page).getByLabel("Link to the puzzle").waitFor();
    await button(widget(page), "Close").click();
    site.missing = /\/app\//;
  };
  await deploy();
  await button(widget(page), "Hint").click();
  await expect.poll(() => events(page, "error")).toHaveLength(1);
  site.missing = null;
  await button(widget(page), "Reload").click();
  await expect.poll(() => events(page, "ready")).toHaveLength(2);

  await deploy();
  await setAttribute(page, "lang", "ru");
  await expect.poll(() => events(page, "error")).toHaveLength(2);
  site.missing = null;
  await button(widget(page), "Обновить").click();
  await expect(button(widget(page), "Подсказка")).toBeVisible();
  expect(await state(page)).toMatchObject({ puzzle });
});

embed("digits can be read in any accent, in both themes", async ({ page, host }) => {
  await host(`<loshu-puzzle puzzle="${P}"></loshu-puzzle>`);
  await enter(widget(page), "r1c1", 1);
  const contrast = (digit) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const light = (colour) => {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1, 1);
      const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((value) => (value / 255) ** 2.2);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const pair = [getComputedStyle(document.documentElement).backgroundColor, getComputedStyle(digit).color].map(light);
    return Math.max(...pair) / Math.min(...pair);
  };
  for (const theme of ["light", "dark"]) {
    for (const accent of ["#ffcc00", "white", "lime", "navy", "transparent"]) {
      await setAttribute(page, "theme", theme);
      await setAttribute(page, "accent", accent);
      await state(page);
      expect(await cell(widget(page), "r1c1").locator("b").evaluate(contrast), `${accent}, ${theme}`).toBeGreaterThan(4.5);
    }
  }
});

embed("a daily route's New game leads somewhere, and Print offers only solutions that exist", async ({ page, host }) => {
  await host(`<loshu-puzzle kind="route" daily helpers="hints"></loshu-puzzle>`);
  await cell(widget(page), "r1c1").click();
  await page.keyboard.type("h".repeat(20));
  await button(status(widget(page)), "Next puzzle").click();
  await widget(page).getByRole("dialog").getByRole("button", { name: "Novice" }).click();
  await expect(widget(page).getByRole("gridcell")).toHaveCount(16);
  await menu(widget(page), "Print");
  await expect(widget(page).locator(".page")).toBeVisible();
  await expect(widget(page).getByText("Solutions at the end")).toHaveCount(0);
});

test("the documented sandbox is the one that the element uses", () => {
  const [tokens] = readFileSync("web/embed.js", "utf8").match(/allow-scripts[a-z -]*/);
  expect(readFileSync("docs/embedding.md", "utf8")).toContain(tokens);
});

test("the builder keeps a list for its kind, and shows a fault in it by the code", async ({ page }) => {
  await page.goto("./#/embed");
  const [list, fault] = [page.getByLabel("Your own puzzles"), page.locator(".outcome > .error")];
  await list.fill(`${P}\n${P.slice(1)}`);
  await list.blur();
  await expect(fault).toContainText("Puzzle 2 of the list");
  await page.getByRole("combobox").first().selectOption("route");
  await expect(list).toHaveValue("");
  await expect(fault).toBeEmpty();
  await page.getByRole("combobox").first().selectOption("sudoku");
  await expect(list).toHaveValue(`${P}\n${P.slice(1)}`);
});
