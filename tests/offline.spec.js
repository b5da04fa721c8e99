// Every page works with no server: from the cache of one visit, and in the single file.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { P, button, expect, nearlySolved, paste, press, test } from "./support/index.js";

const SMALL = "4x4:1.3..4.22.4..3.1";

/** Each address, and words that it shows only once its code, its language and its worker have done their parts. */
const PAGES = {
  "variants?day=2026-12-20&shape=thermo": "Digits rise along a thermometer",
  [`edit?p=${P}`]: "One solution",
  "learn/lesson/x-wing/1": "Find the pattern",
  "learn/rule/arrow": "add up to the number in its circle",
  "route/lesson": "Cheburashka’s problem",
  "magic/lesson": "This is the Lo Shu",
  class: "The set’s code",
  today: "to build a streak",
  statistics: "longest streak",
};

async function usesEveryPage(page, home) {
  const main = page.locator("main");
  for (const [address, words] of Object.entries(PAGES)) {
    await page.goto(`${home}#/${address}`);
    await expect(main).toContainText(words);
  }
  await page.goto(`${home}#/sudoku?p=${nearlySolved(1)}`);
  await page.locator("[data-cell=r1c1]").click();
  await press(page, "1");
  await button(page, "Review").click();
  await expect(page.locator(".game")).toHaveCount(0);

  await paste(page, `${P}\n${SMALL}`);
  await page.getByRole("link", { name: "Booklet" }).click();
  await expect(page.locator(".page").last()).toContainText("Solutions");

  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Deutsch" }).click();
  await expect(page.locator(".page").last()).toContainText("Lösungen");
}

test("in the single file", ({ page }) => usesEveryPage(page, pathToFileURL(resolve("dist/loshu.html")).href));

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit to the first board", async ({ page, site, baseURL }) => {
    await page.goto(baseURL);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    site.close();
    await page.reload();
    await usesEveryPage(page, baseURL);
  });
});
