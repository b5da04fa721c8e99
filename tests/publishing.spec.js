// What a puzzle site does with a widget: a dated series, its own look, readers and language.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { P, SUB_PATH, button, cell, digits, enter, expect, menu, nearlySolved, status, test } from "./support/index.js";
import { SAME_SITE, call, embed, events, setAttribute, widget } from "./support/widgets.js";

const EXAMPLE = "examples/newspaper";
const state = (page) => call(page, "getState");
const lastError = async (page) => (await events(page, "error")).at(-1)?.message;

/** Of a 9×9 Sudoku, given as a list of digits and dots. */
function solution(board) {
  const at = board.indexOf(".");
  if (at < 0) return board;
  const houses = (index) => [index % 9, Math.floor(index / 9), Math.floor(index / 27) * 3 + Math.floor((index % 9) / 3)];
  const seen = board.filter((_, other) => houses(other).some((house, kind) => house === houses(at)[kind]));
  for (const digit of "123456789") {
    const found = !seen.includes(digit) && solution(board.with(at, digit));
    if (found) return found;
  }
}

test.use({ timezoneId: "Europe/Berlin", viewport: { width: 900, height: 1100 } });

test("the example newspaper is played from another origin across midnight", async ({ page, baseURL, startServer }) => {
  const html = readFileSync(`${EXAMPLE}/index.html`, "utf8").replace("../../dist/", baseURL);
  const paper = await startServer({ mounts: { "/": EXAMPLE }, pages: { "/index.html": html } });
  const puzzleOf = (day) => readFileSync(`${EXAMPLE}/puzzles.csv`, "utf8").match(`${day},([^,]+)`)[1];
  const strays = [];
  page.on("request", (request) => {
    if (request.frame() !== page.mainFrame() && !request.url().startsWith(baseURL)) strays.push(request.url());
  });
  await page.clock.install({ time: new Date("2027-01-04T23:50:00+01:00") });
  await page.goto(paper.origin);
  const [frame, monday] = [widget(page), puzzleOf("2027-01-04")];
  expect(await state(page)).toMatchObject({ puzzle: monday, date: "2027-01-04", level: "novice", title: "A gentle start" });
  await expect(frame.locator(".masthead")).toHaveText("A gentle startThe puzzle desk");
  await expect(frame.locator("html")).toHaveCSS("background-color", "rgb(251, 243, 228)");
  await expect(page.locator("loshu-puzzle img")).toHaveJSProperty("complete", true);
  await button(frame, "Archive").click();
  await expect(frame.locator(".calendar li button")).toHaveText(["1", "2", "3", "4"]);
  await button(frame, "Close").click();

  const answer = solution([...monday]);
  const blanks = [...monday].flatMap((clue, index) => (clue === "." ? [index] : []));
  const type = async (index) => {
    await frame.locator(".board [data-cell]").nth(index).click();
    await page.keyboard.press(answer[index]);
  };
  await type(blanks[0]);

  await page.clock.fastForward("20:00");
  await expect(frame.getByText("Today’s puzzle is ready.")).toBeVisible();
  expect(await state(page)).toMatchObject({ date: "2027-01-04", moves: 1 });
  for (const index of blanks.slice(1)) await type(index);
  await expect(page.locator("#result")).toHaveText("You solved “A gentle start”. Mistakes: 0.");
  await expect(frame.getByRole("link", { name: "See how the week runs" })).toHaveAttribute("href", `${paper.origin}/#how-it-runs`);
  await menu(frame, "Export");
  await expect(frame.getByLabel("Link to the puzzle")).toHaveValue(`${paper.origin}/?day=2027-01-04`);
  await button(frame, "Close").click();

  await button(frame, "Play").click();
  expect(await state(page)).toMatchObject({ puzzle: puzzleOf("2027-01-05"), date: "2027-01-05", moves: 0 });
  await button(frame, "Archive").click();
  await button(frame, "4 January, solved").click();
  await page.reload();
  expect(await state(page)).toMatchObject({ date: "2027-01-04", solved: true });
  await button(frame, "Earlier puzzle").click();
  expect(await state(page)).toMatchObject({ kind: "variants", date: "2027-01-03", title: "The Sunday Killer" });
  await expect(frame.locator(".caption")).toContainText("Killer");
  expect(strays).toEqual([]);
});

embed("a series explains a missing day, a day to come and a bad row, and its text stays text", async ({ page, host }) => {
  await page.clock.install({ time: new Date("2027-01-10T12:00:00Z") });
  const rows = ["Date;Puzzle;Title", `10.01.2027;${P};<img src=x>`, "09.01.2027;123;", "07.01.2027;;", `11.01.2027;${P};Secret`];
  await host(`<loshu-puzzle src="days.csv"></loshu-puzzle>`, "localhost", { "/days.csv": `\ufeff${rows.join("\r\n")}` });
  await expect(widget(page).getByRole("heading", { name: "<img src=x>" })).toBeVisible();
  await expect.poll(() => lastError(page)).toBe("days.csv: line 4: the row has no puzzle.");
  for (const [name, value, message] of [
    ["date", "2027-01-11", /^The puzzle for 11 January is not out yet\.$/],
    ["date", "2027-01-08", /^There is no puzzle for 8 January\.$/],
    ["date", "2027-01-09", /^days\.csv: line 3: the puzzle can’t be used\./],
    ["src", "gone.csv", /^gone\.csv: the server answered with status 404\.$/],
    ["message-url", "javascript:alert(1)", /Expected: an address that begins with https/],
  ]) {
    await setAttribute(page, name, value);
    await expect(widget(page).getByText(message)).toBeVisible();
    await expect(state(page)).rejects.toThrow("no game");
    expect((await events(page, "error")).map((error) => error.message)).toContainEqual(expect.stringMatching(message));
    await expect(widget(page).getByText("Secret")).toHaveCount(0);
  }
});

embed("a daily list steps by day, and events count mistakes", async ({ page, host }) => {
  await page.clock.install({ time: new Date("2027-01-03T12:00:00Z") });
  await host(`<loshu-puzzle daily start="2027-01-01" puzzles="${P} ${nearlySolved(1)}" title="Ours"></loshu-puzzle>`);
  // The first fits its row, column and box, and is still wrong.
  for (const digit of [2, 1]) await enter(widget(page), "r1c1", digit);
  expect(await state(page)).toMatchObject({ date: "2027-01-03", title: "Ours", mistakes: 1, moves: 2 });
  await setAttribute(page, "date", "2027-01-02");
  await expect.poll(() => digits(widget(page))).toBe(nearlySolved(1));
});

embed("the look follows the page's CSS, and grey on grey can be read", async ({ page, host }) => {
  await host(`<style>
    loshu-puzzle { --loshu-background: #101a2e; --loshu-radius: 1rem; --loshu-font: Courier }
    .grey loshu-puzzle { ${["background", "text", "lines", "highlight", "accent"].map((name) => `--loshu-${name}: grey`).join(";")} }
  </style><loshu-puzzle puzzle="${P}"></loshu-puzzle>`);
  await enter(widget(page), "r1c1", 1);
  await expect(widget(page).locator("html")).toHaveCSS("background-color", "rgb(16, 26, 46)");
  await expect(widget(page).locator(".digit").first()).toHaveCSS("border-radius", "16px");
  await expect(cell(widget(page), "r1c1")).toHaveCSS("font-family", /^Courier/);
  await page.evaluate(() => (document.body.className = "grey"));
  await expect(widget(page).locator("html")).toHaveAttribute("data-theme", "light");
  const { violations, passes } = await new AxeBuilder({ page }).withRules("color-contrast").analyze();
  expect([violations, passes.length]).toEqual([[], 1]);
  expect(await events(page, "ready")).toHaveLength(1);
});

embed("a host adds and changes languages with no build, and an unknown one only warns", async ({ page, host, site, browser, baseURL }) => {
  site.pages[`${SUB_PATH}locales/pt/start.ftl`] = "language-name = Português";
  site.pages[`${SUB_PATH}locales/pt/common.ftl`] = "\ufeffhint = Dica\r\nundo = { broken\r\n";
  site.pages[`${SUB_PATH}locales/en/start.ftl`] = "hint = Nudge";
  await host(`<loshu-puzzle puzzle="${P}" lang="pt-BR"></loshu-puzzle>`, SAME_SITE);
  await expect(button(widget(page), "Dica")).toBeVisible();
  await expect(button(widget(page), "Undo")).toBeVisible();
  await setAttribute(page, "lang", "tlh");
  await expect(button(widget(page), "Nudge")).toBeVisible();
  await expect.poll(() => events(page, "warning")).toMatchObject([{ message: expect.stringContaining("“tlh”") }]);
  expect([await events(page, "error"), await digits(widget(page))]).toEqual([[], P]);

  const app = await browser.newPage({ locale: "pt-PT", serviceWorkers: "allow" });
  await app.goto(baseURL);
  await expect(button(app, "Dica")).toBeVisible();
  await expect.poll(() => app.evaluate(async () => Boolean(await caches.match("locales/pt/common.ftl") && await caches.match("locales/pt/start.ftl")))).toBe(true);
  site.close();
  await app.reload();
  await expect(button(app, "Dica")).toBeVisible();
  await app.close();
});

for (const script of ["dist/embed.js", "tests/release/embed.js"]) {
  test(`a page written against the release works unchanged, with ${script}`, async ({ page, site, baseURL, startServer }) => {
    site.pages[`${SUB_PATH}embed.js`] = readFileSync(script);
    const html = readFileSync("tests/release/host.html", "utf8").replace("EMBED_SCRIPT", `${baseURL}embed.js`).replace("LOSHU", baseURL);
    await page.setViewportSize({ width: 600, height: 5000 });
    await page.goto((await startServer({ pages: { "/index.html": html } })).origin);
    const heard = () => page.evaluate(() => window.heard);
    const fresh = { moves: 0, hints: 0, solved: false, timeMs: expect.any(Number) };
    await expect.poll(heard).toMatchObject({
      list: { ready: [{ ...fresh, kind: "sudoku", puzzle: "4x4:.234341221434321", level: "novice" }] },
      route: { ready: [{ ...fresh, kind: "route", puzzle: "1,9/2,3", board: "" }] },
      magic: { ready: [{ ...fresh, kind: "magic", level: "4-novice" }] },
      daily: { ready: [{ ...fresh, kind: "sudoku", level: "novice" }] },
      wrong: { error: [{ message: expect.stringContaining("impossible") }] },
      plain: { state: [{ ...fresh, puzzle: "5,6/7,8" }], resize: expect.arrayContaining([{ height: expect.any(Number) }]) },
    });
    await expect(widget(page).locator("html")).toHaveAttribute("data-theme", "dark");
    await enter(widget(page), "r1c1", 1);
    await expect(status(widget(page))).toContainText("Решено");
    const next = await page.locator("#list").evaluate((list) => (list.newGame(), list.getState()));
    expect(next).toMatchObject({ ...fresh, puzzle: "4x4:1.34341221434321" });
    const won = [{ moves: 1, solved: true, board: "4x4:1234341221434321" }];
    expect((await heard()).list).toMatchObject({ move: won, solved: won });
    expect(Object.entries(await heard()).flatMap(([id, its]) => (its.error ? [id] : []))).toEqual(["wrong"]);
  });
}

test("each page has its own title, and a link has a picture", async ({ page, request }) => {
  const titles = new Set();
  const pages = "sudoku route route/own route/lesson magic magic/check learn learn/techniques learn/x-wing learn/swordfish today statistics class embed";
  for (const address of pages.split(" ")) {
    await page.goto(`./#/${address}`);
    // A page may still tidy its address as it opens.
    await page.locator("main > :not(h1)").first().waitFor();
    await expect.poll(async () => titles.has(await page.title()) || !/^[^…]+ · Loshu$/.test(await page.title()), address).toBe(false);
    titles.add(await page.title());
  }
  const picture = await page.locator("meta[property='og:image']").getAttribute("content");
  expect((await request.get(picture)).headers()["content-type"]).toBe("image/png");
});

embed("a solved day with no level comes back filled in", async ({ page, host }) => {
  await page.clock.install({ time: new Date("2027-01-10T12:00:00Z") });
  const rows = ["date,puzzle", `2027-01-09,${P}`, `2027-01-10,${nearlySolved(1)}`];
  await host(`<loshu-puzzle src="days.csv"></loshu-puzzle>`, "localhost", { "/days.csv": rows.join("\n") });
  await enter(widget(page), "r1c1", 1);
  await expect(status(widget(page))).toContainText("Solved");
  await setAttribute(page, "date", "2027-01-09");
  await expect.poll(() => digits(widget(page))).toBe(P);
  await setAttribute(page, "date", "2027-01-10");
  await expect.poll(() => digits(widget(page))).toBe(nearlySolved(0));
});
