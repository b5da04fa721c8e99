// Download weight, Lighthouse, and the time from a key press to its paint.
import { readdirSync } from "node:fs";
import lighthouse from "lighthouse";
import { brotliSize, firstBoardWeight } from "../tests/support/weight.js";
import { median, percentile, report, withSite } from "./support.js";

const DEBUG_PORT = 9333;
const PUZZLE = "050703060007000800000816000000030000005000100730040086906000204840572093000409000";

async function weight(browser, address) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const sizes = await firstBoardWeight(page, address);
  await page.close();
  const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
  report("Fetched until the first board, brotli", kilobytes(Object.values(sizes).reduce((a, b) => a + b)), "300 KB");
  report("Embed script, brotli", kilobytes(brotliSize("embed.js")), "3 KB");
}

/** The server compresses a file when it is first asked for, which must not happen in a timed run. */
async function warmServer(address) {
  const files = readdirSync("dist", { recursive: true }).filter((name) => name.startsWith("app") && name.includes("."));
  for (const file of files) await (await fetch(address + file)).arrayBuffer();
}

async function audit(address) {
  const runs = [];
  for (let run = 0; run < 5; run++) runs.push((await lighthouse(address, { port: DEBUG_PORT, logLevel: "silent" })).lhr);
  const score = (name) => median(runs.map((run) => Math.round(100 * run.categories[name].score)));
  report("Lighthouse performance, accessibility, best practices", ["performance", "accessibility", "best-practices"].map(score).join(", "), "95, 100, 100");
  report("Layout shift", median(runs.map((run) => run.audits["cumulative-layout-shift"].numericValue)), "0");
}

async function slowedPage(browser) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return { page, devtools };
}

/** With Lighthouse's mobile network: 150 ms a round trip, 1.6 Mbit/s. */
async function firstVisit(browser, address) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    const { page, devtools } = await slowedPage(browser);
    await devtools.send("Network.enable");
    const speed = (1.6 * 1024 * 1024) / 8;
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: speed, uploadThroughput: speed / 2 });
    await page.goto(address, { waitUntil: "commit" });
    times.push(await (await page.waitForFunction(() => document.querySelector("[data-cell]") && performance.now())).jsonValue());
    await page.close();
  }
  report("First visit to a board, mobile throttling", `${(median(times) / 1000).toFixed(2)} s`, "2.5 s");
}

/** The least that a page can do: it shows the last key in its one element. */
const BARE_PAGE = `<p data-cell="r1c1">0</p><script>onkeydown = ({ key }) => document.querySelector("p").replaceChildren(key)</script>`;

/** Has the page time each key, from its first handler to the end of the next frame's style, layout and paint. */
function timeKeys() {
  window.samples = [];
  let pressed;
  addEventListener("keydown", () => (pressed = performance.now()), true);
  addEventListener("keydown", () => {
    const handling = performance.now() - pressed;
    requestAnimationFrame(() => {
      const frameStart = performance.now();
      const channel = new MessageChannel();
      channel.port1.onmessage = () => {
        window.samples.push({ work: handling + performance.now() - frameStart, whole: performance.now() - pressed });
      };
      channel.port2.postMessage(null);
    });
  });
}

/** With every candidate noted, each digit takes notes from its peers, and each undo puts them back. */
const KEYS = ["1", "Control+z", "ArrowDown", "2", "Control+z", "ArrowUp"];

async function keyPage(browser, load) {
  const { page } = await slowedPage(browser);
  await load(page);
  await page.click("[data-cell=r1c1]");
  await page.keyboard.press("f");
  await page.evaluate(timeKeys);
  // A modifier going down is no key press.
  await page.evaluate(() => addEventListener("keydown", (event) => event.key === "Control" && event.stopPropagation(), true));
  return page;
}

/** The two pages take turns, so that a change in the machine's speed meets both. */
async function keyToPaint(browser, address) {
  const game = await keyPage(browser, (page) => page.goto(`${address}#/sudoku?p=${PUZZLE}`));
  const bare = await keyPage(browser, (page) => page.setContent(BARE_PAGE));
  if ((await game.locator(".board i").count()) < 100) throw new Error("the board has no notes");
  await game.waitForTimeout(5000);
  for (let round = 0; round < 40; round++) {
    for (const page of [game, bare]) {
      for (const [index, key] of KEYS.entries()) {
        await page.keyboard.press(key);
        // Uneven pauses spread the presses over the display's cycle.
        await page.waitForTimeout(60 + ((round * KEYS.length + index) * 7) % 17);
      }
    }
  }
  const medians = [];
  for (const [name, page] of [["Key press to paint, CPU slowed 4×", game], ["The same on a page of one element", bare]]) {
    const samples = await page.evaluate(() => window.samples);
    const figure = (times) => `${median(times).toFixed(1)} ms (p90 ${percentile(times, 0.9).toFixed(1)})`;
    report(name, figure(samples.map(({ whole }) => whole)));
    report("  without the wait for the next frame", figure(samples.map(({ work }) => work)));
    medians.push(median(samples.map(({ whole }) => whole)));
    await page.close();
  }
  report("Key press to paint, against the page of one element", `${(medians[0] / medians[1]).toFixed(2)}×`, "2×");
}

await withSite(async (browser, address) => {
  await warmServer(address);
  await weight(browser, address);
  await firstVisit(browser, address);
  await audit(address);
  await keyToPaint(browser, address);
}, { args: [`--remote-debugging-port=${DEBUG_PORT}`] });
