// How long a player waits for a hint and for a new game, from the tap to the changed page.
import { readFileSync } from "node:fs";
import { median, percentile, report, withSite } from "./support.js";

const LEVELS = ["Novice", "Medium", "Hard", "Expert", "Master"];
const bank = readFileSync(`${process.argv[2]}/rated/bank.tsv`, "utf8").trim().split("\n").map((line) => line.split("\t"));

/** Gives the page `timeUntil(act, isDone)`. */
function addStopwatch() {
  window.timeUntil = (act, isDone) =>
    new Promise((resolve) => {
      const start = performance.now();
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve(performance.now() - start);
      });
      observer.observe(document.body, { childList: true, subtree: true, characterData: true });
      act();
    });
}

async function newPage(browser, address) {
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  await page.addInitScript(addStopwatch);
  await page.goto(address);
  return page;
}

/** Every hint of every twentieth puzzle rated up to 7.5. */
async function hints(browser, address) {
  const page = await newPage(browser, address);
  await page.waitForTimeout(3000);
  const times = [];
  for (const [puzzle] of bank.filter(([, rating]) => Number(rating) <= 7.5).filter((_, index) => index % 20 === 0)) {
    await page.goto(`${address}#/sudoku?p=${puzzle}`);
    await page.waitForFunction(() => !document.querySelector(".solved"));
    times.push(...(await page.evaluate(async () => {
      const tap = () => document.querySelector("[aria-label=Hint]").click();
      const isShown = () => Boolean(document.querySelector(".hint"));
      const times = [];
      while (!document.querySelector(".solved")) {
        times.push(await window.timeUntil(tap, isShown));
        await window.timeUntil(() => [tap(), tap(), tap()], () => !isShown());
      }
      return times;
    })));
  }
  report(`A hint, 99th percentile of ${times.length} (median ${median(times).toFixed(1)} ms)`, `${percentile(times, 0.99).toFixed(1)} ms`, "50 ms");
  await page.close();
}

async function newGame(page, level) {
  await page.getByRole("button", { name: "New game" }).click();
  return page.getByRole("dialog").getByRole("button", { name: level }).evaluate((button) => {
    const board = () => document.querySelector("[role=grid]").textContent;
    const before = board();
    return window.timeUntil(() => button.click(), () => board() !== before);
  });
}

async function newGames(browser, address) {
  const [cold, prepared] = [[], []];
  for (const level of [...LEVELS, ...LEVELS, ...LEVELS]) {
    const page = await newPage(browser, address);
    cold.push(await newGame(page, level));
    await page.waitForTimeout(2000);
    prepared.push(await newGame(page, level));
    await page.close();
  }
  report(`A new game, prepared ahead, worst of ${prepared.length}`, `${Math.max(...prepared).toFixed(0)} ms`, "100 ms");
  report(`A new game on a cold start, worst of ${cold.length}`, `${Math.max(...cold).toFixed(0)} ms`, "1000 ms");
}

await withSite(async (browser, address) => {
  await hints(browser, address);
  await newGames(browser, address);
});
