// Download weight, Lighthouse, and the time from a key press to its paint.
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
  report("Fetched until the first board, brotli", kilobytes(Object.values(sizes).reduce((a, b) => a + b)), "250 KB");
  report("Embed script, brotli", kilobytes(brotliSize("embed.js")), "3 KB");
}

async function audit(address) {
  const runs = [];
  for (let run = 0; run < 3; run++) runs.push((await lighthouse(address, { port: DEBUG_PORT, logLevel: "silent" })).lhr);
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

/** From the key's handlers to the end of the next frame's style, layout and paint. */
async function keyToPaint(browser, name, load, target) {
  const { page } = await slowedPage(browser);
  await load(page);
  await page.click("[data-cell=r1c1]");
  await page.evaluate(() => {
    window.samples = [];
    let pressed;
    addEventListener("keydown", () => (pressed = performance.now()), true);
    addEventListener("keydown", () => {
      const handling = performance.now() - pressed;
      requestAnimationFrame(() => {
        const frameStart = performance.now();
        const channel = new MessageChannel();
        channel.port1.onmessage = () => window.samples.push([handling + performance.now() - frameStart, performance.now() - pressed]);
        channel.port2.postMessage(null);
      });
    });
  });
  await page.waitForTimeout(3000);
  for (let round = 0; round < 25; round++) {
    for (const key of ["1", "Delete", "ArrowDown", "2", "Delete", "ArrowUp"]) {
      await page.keyboard.press(key);
      await page.waitForTimeout(60);
    }
  }
  const samples = await page.evaluate(() => window.samples);
  const figure = (times) => `${median(times).toFixed(1)} ms (p90 ${percentile(times, 0.9).toFixed(1)})`;
  report(name, figure(samples.map(([, whole]) => whole)), target);
  report("  without the wait for the next frame", figure(samples.map(([work]) => work)));
  await page.close();
}

await withSite(async (browser, address) => {
  await weight(browser, address);
  await firstVisit(browser, address);
  await audit(address);
  await keyToPaint(browser, "Key press to paint, CPU slowed 4×", (page) => page.goto(`${address}#/sudoku?p=${PUZZLE}`), "16 ms");
  await keyToPaint(browser, "The same on a page of one element", (page) => page.setContent(BARE_PAGE));
}, { args: [`--remote-debugging-port=${DEBUG_PORT}`] });
