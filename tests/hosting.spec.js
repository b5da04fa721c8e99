import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { P, SUB_PATH, button, cell, digits, enter, expect, menu, newGame, open, test } from "./support/index.js";
import { EMBED_BUDGET, FIRST_BOARD_BUDGET, brotliSize, firstBoardWeight } from "./support/weight.js";

/** The files of each part of the page, without `.wasm`; null in a quick build, which is one module. */
const PARTS = JSON.parse(readFileSync("dist/index.html", "utf8").match(/data-parts='(.*?)'/)?.[1] ?? null);

async function usesTheWorker(page) {
  await newGame(page, "Hard");
  await expect(page.locator(".caption")).toContainText("Hard");
}

const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** A copy of the build, as the next version would look. */
function nextBuild(folder) {
  const [version] = readdirSync("dist/app");
  cpSync("dist", folder, { recursive: true });
  renameSync(`${folder}/app/${version}`, `${folder}/app/next`);
  for (const file of [`${folder}/index.html`, `${folder}/service-worker.js`]) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(version, "next"));
  }
  return folder;
}

test("the first board and the embed script keep to their budgets", async ({ page, baseURL }) => {
  const sizes = await firstBoardWeight(page, baseURL);
  expect(Object.keys(sizes).join()).toMatch(/app_bg\.wasm/);
  expect(PARTS, "this needs the full build").not.toBeNull();
  expect(Object.values(sizes).reduce((sum, size) => sum + size)).toBeLessThanOrEqual(FIRST_BOARD_BUDGET);
  expect(brotliSize("embed.js")).toBeLessThanOrEqual(EMBED_BUDGET);
});

test("it runs under the documented policy, with a wrong type for wasm, on its own origin alone", async ({ page, startServer }) => {
  const [, policy] = readFileSync("docs/hosting.md", "utf8").match(/Content-Security-Policy: (.*)/);
  const headers = { "Content-Security-Policy": policy };
  const { origin } = await startServer({ mounts: { "/": "dist" }, headers, types: { ".wasm": "text/plain" } });
  const complaints = [];
  page.on("console", (line) => ["error", "warning"].includes(line.type()) && !line.text().includes("Playwright") && complaints.push(line.text()));
  page.on("request", (request) => request.url().startsWith(origin) || complaints.push(request.url()));
  await page.goto(origin);
  await usesTheWorker(page);
  expect((await cell(page, "r1c1").boundingBox()).height).toBeGreaterThan(50);
  await page.goto(`${origin}/#/embed`);
  await expect(cell(page.frameLocator("iframe"), "r1c1")).toBeVisible();
  expect(complaints).toEqual([]);
});

test("the single file plays from a disk, solver and all", async ({ page }, info) => {
  cpSync("dist/loshu.html", info.outputPath("alone.html"));
  await page.goto(pathToFileURL(resolve(info.outputPath("alone.html"))).href);
  await usesTheWorker(page);
  await menu(page, "Export");
  await expect(page.getByLabel("Link to the puzzle")).toHaveValue(/^#\/sudoku\?p=/);
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Route" }).click();
  await expect(page.getByText("Your sum")).toBeVisible();
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, pages and the worker not yet used work with no server", async ({ page, site }) => {
    await open(page, `sudoku?p=${P}`);
    await enter(page, "r1c1", 1);
    await isCached(page);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
    site.close();
    await page.reload();
    await expect(cell(page, "r1c1")).toHaveText("1");
    await usesTheWorker(page);
    await page.goto("./index.html#/magic/lesson/square");
    await expect(cell(page, "r5c5")).toHaveText("41");
  });

  test("a new deploy is offered in mid-game, and spares the game and a sibling copy", async ({ page, site }, info) => {
    site.mounts["/games/"] = "dist";
    await page.goto("/games/");
    await isCached(page);
    await open(page, `sudoku?p=${P}`);
    await page.waitForFunction((path) => navigator.serviceWorker.controller?.scriptURL.includes(path), SUB_PATH);
    await isCached(page);
    await enter(page, "r1c1", 1);
    const before = await page.evaluate(() => caches.keys());

    site.mounts[SUB_PATH] = nextBuild(info.outputPath("next"));
    await page.reload();
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect(page.getByRole("alert")).toContainText("A new version");
    // The old page still gets its own worker, which the server no longer has.
    await usesTheWorker(page);
    expect(page.workers().map((worker) => worker.url()).join()).not.toContain("next");
    await open(page, `sudoku?p=${P}`);

    await button(page, "Reload").click();
    await expect(page.locator("script[src*='next/boot.js']")).toBeAttached();
    await expect(cell(page, "r1c1")).toHaveText("1");
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([before[0], expect.stringMatching(/next$/)]);
  });
});

test.describe("when it can't start, it says why", () => {
  test("no WebAssembly", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("need WebAssembly");
  });

  for (const feature of ["color-mix", ":has", "svh", "container-type"]) {
    test(`an older browser, without ${feature}`, async ({ page }) => {
      await page.addInitScript((feature) => (CSS.supports = (condition) => !condition.includes(feature)), feature);
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText("Chrome 111, Firefox 121 or Safari 16.4");
    });
  }

  test("no JavaScript", async ({ browser, baseURL }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(baseURL);
    await expect(page.locator("noscript p").first()).toBeVisible();
    await page.close();
  });

  for (const file of ["app_bg.wasm", "app.js", "boot.js"]) {
    test(`${file} is missing`, async ({ page, site }) => {
      site.missing = new RegExp(`/${file}$`);
      await page.goto("./");
      await expect(page.getByText(/file (has )?failed to load/)).toBeVisible();
    });
  }
});

test.describe("when it stops in mid-game, it says so", () => {
  function refuseOneAttribute() {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = () => {
      Element.prototype.setAttribute = setAttribute;
      throw new Error("refused");
    };
  }

  /** Each makes the next move fail, and names what the console should then hold. */
  const FAILURES = {
    "a panic": [/panicked/, refuseOneAttribute],
    "a trap": [/RuntimeError/, () => (Storage.prototype.setItem = () => reportError(new WebAssembly.RuntimeError("trap")))],
  };
  for (const [name, [logged, sabotage]] of Object.entries(FAILURES)) {
    test(name, async ({ context }) => {
      // The usual page fails its test on any panic.
      const page = await context.newPage();
      const errors = [];
      page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
      await open(page, `sudoku?p=${P}`);
      await enter(page, "r1c1", 1);
      await expect(cell(page, "r1c1")).toHaveText("1");
      await page.evaluate(`void (${sabotage})()`);
      await page.keyboard.press("2");
      await expect(page.getByRole("alert")).toContainText("Something went wrong");
      expect(errors[0]).toMatch(logged);
      await button(page, "Reload").click();
      await expect(cell(page, "r1c1")).toHaveText(/^[12]$/);
    });
  }
});

test("sheets fit within a browser's own margins, however wide", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await menu(page, "Print");
  await page.getByRole("combobox", { name: "Puzzles" }).selectOption("novice");
  await page.getByRole("switch", { name: "Solutions" }).click();
  await expect(page.locator("figcaption")).toHaveCount(12);
  // Safari before 18.2 keeps its own margins whatever a page asks for.
  const style = await page.addStyleTag({ content: "@page {}" });
  for (const margin of ["6mm 6mm 14mm", "25mm 19mm"]) {
    const rules = ["a4", "letter"].map((name) => `@page ${name} { margin: ${margin} }`);
    await style.evaluate((style, rules) => (style.textContent = rules.join("")), rules);
    for (const [perPage, paper] of ["1", "2", "4", "6"].flatMap((count) => [[count, "A4"], [count, "Letter"]])) {
      for (const name of [perPage, paper]) await page.getByRole("radio", { name, exact: true }).click();
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      expect(pdf.match(/\/MediaBox/g), `${perPage} on ${paper} within ${margin}`).toHaveLength(Math.ceil(6 / perPage) + 1);
    }
  }
});

test("the zip holds the site", () => {
  expect(existsSync("dist.zip") && readFileSync("dist.zip", "latin1")).toContain("service-worker.js");
});

test("the vector and the scalar worker are chosen by the browser, and agree", async ({ browser, baseURL, site }) => {
  const results = [];
  for (const [hasSimd, module] of [[true, "engine-simd_bg.wasm"], [false, "engine_bg.wasm"]]) {
    const page = await browser.newPage({ baseURL, serviceWorkers: "block", locale: "en" });
    await page.addInitScript((hasSimd) => {
      if (!hasSimd) WebAssembly.validate = () => false;
      // Every seed is 0.
      crypto.getRandomValues = (bytes) => bytes.fill(0);
    }, hasSimd);
    site.requests.length = 0;
    await open(page, "sudoku");
    await usesTheWorker(page);
    results.push((await digits(page)).replaceAll("0", "."));
    expect(site.requests.filter((path) => /engine.*wasm/.test(path))).toEqual([expect.stringContaining(module)]);
    await page.close();
  }
  const native = execFileSync("target/debug/loshu", "sudoku generate --level hard --seed 0".split(" "), { encoding: "utf8" });
  expect(results).toEqual([native.trim(), native.trim()]);
});

test("another page is fetched when it is asked for, with games kept even in memory", async ({ page, site }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => JSON.parse("refused")));
  await open(page, "sudoku");
  const empty = await page.locator("[data-cell]:not([aria-readonly])").first().getAttribute("data-cell");
  await cell(page, empty).click();
  await page.keyboard.press("f");
  const before = await digits(page);
  expect(site.requests.join()).not.toContain("split_route.wasm");
  await page.getByRole("link", { name: "Route" }).press("Enter");
  await expect(page.getByText("Your sum")).toBeVisible();
  await expect(page.getByRole("link", { name: "Route" })).toBeFocused();
  await page.goBack();
  await expect(cell(page, empty)).toHaveAccessibleName(/notes/);
  expect(await digits(page)).toBe(before);
  await usesTheWorker(page);
  await expect.poll(() => page.workers().length).toBe(1);
});

test.describe("the page's parts", () => {
  test.skip(!PARTS, "a quick build is one module");

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector("main > :not(h1, .trouble)")) window.drawnAt ??= performance.now();
      }).observe(document, { childList: true, subtree: true });
    }));

  /** The modules that the page had asked for when it first drew. */
  async function pageModules(page) {
    await page.waitForFunction(() => window.drawnAt);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").filter((file) => file.startTime <= window.drawnAt).map((file) => file.name));
    return fetched.flatMap((url) => url.match(/(\w+)\.wasm$/)?.[1] ?? []).sort();
  }

  test("a first visit draws with the main module alone", async ({ page }) => {
    await page.goto("./");
    expect(await pageModules(page)).toEqual(["app_bg"]);
  });

  test("no part takes more than 20 requests", () => {
    for (const [part, files] of Object.entries(PARTS)) expect(files.length, part).toBeLessThanOrEqual(20);
  });

  const LINKS = [
    ["#/route", "route"],
    ["#/route/lesson", "route"],
    ["#/magic", "magic"],
    ["#/learn", "learn"],
    ["#/learn/x-wing", "learn"],
    ["#/class", "class"],
    ["#/embed", "embed"],
    ["#/today", "today"],
    ["#/widget?id=route", "widget"],
    ["#/widget?kind=route", "route"],
    ["#/widget?kind=magic", "magic"],
  ];

  for (const [link, part] of LINKS) {
    test(`a visit to ./${link} fetches ${part} beside the main module, and no other page`, async ({ page }) => {
      // The main module is held back until the part is asked for, so the one can't wait for the other.
      const asked = page.waitForRequest(`**/split_${part}.wasm`);
      await page.route("**/app_bg.wasm", (route) => asked.then(() => route.continue()));
      await page.goto(`./${link}`, { waitUntil: "commit" });
      const modules = await pageModules(page);
      // Every widget has the part that dresses it, beside that of its game.
      const parts = [...new Set([part, ...(link.startsWith("#/widget") ? ["widget"] : [])])];
      expect(modules).toEqual([...new Set(["app_bg", ...parts.flatMap((name) => PARTS[name])])].sort());
      expect(modules.filter((name) => name.startsWith("split_"))).toEqual(parts.map((name) => `split_${name}`));
    });
  }

  test("one that fails to load says so, spares the other pages, and comes with a reload", async ({ page, site }) => {
    site.missing = /split_route/;
    await open(page, `sudoku?p=${P}`);
    await page.getByRole("link", { name: "Route" }).click();
    await expect(page.getByRole("alert")).toContainText("failed to load");
    await page.goBack();
    await enter(page, "r1c1", 1);
    await expect(cell(page, "r1c1")).toHaveText("1");
    await page.goForward();
    await expect(page.getByRole("alert")).toContainText("failed to load");
    site.missing = null;
    await button(page, "Reload").click();
    await expect(page.getByText("Your sum")).toBeVisible();
  });

  test("a widget's host is answered when the game's part is slow, and told when it is missing", async ({ page, site }) => {
    site.pages["/host.html"] = `<script src="${SUB_PATH}embed.js"></script><loshu-puzzle kind="route"></loshu-puzzle>`;
    const state = () => page.locator("loshu-puzzle").evaluate((widget) => widget.getState().catch((error) => error.message));
    await page.route("**/split_route.wasm", async (route) => {
      await page.frameLocator("iframe").locator("main").waitFor({ state: "attached" });
      await route.continue();
    });
    await page.goto("/host.html", { waitUntil: "domcontentloaded" });
    expect(await state()).toMatchObject({ kind: "route" });
    site.missing = /split_route/;
    await page.goto("/host.html", { waitUntil: "domcontentloaded" });
    expect(await state()).toBe("the widget has no game");
  });
});
