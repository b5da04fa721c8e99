// Several collections are kept side by side, and each goes only on request.
import { readFileSync } from "node:fs";
import { P, button, expect, nearlySolved, open, paste, stored, test } from "./support/index.js";

const RELEASED = JSON.parse(readFileSync("tests/release/storage.json", "utf8"))["loshu:collection"];

const counts = (page) => page.locator(".collections .menu-item small");

async function bring(page, count) {
  await open(page, "sudoku");
  await paste(page, `${nearlySolved(1)}\n${`${P}\n`.repeat(count - 1)}`);
  await expect(page.locator(".collection > p").first()).toHaveText(`${count} puzzles`);
}

async function storeTheReleases(page) {
  await page.goto("./embed.js");
  await page.evaluate((text) => localStorage.setItem("loshu:collection", text), RELEASED);
}

test("a new collection, however large, replaces none, and the release's moves over whole", async ({ page }) => {
  await storeTheReleases(page);
  await bring(page, 6000);
  await bring(page, 7000);
  await expect(page.getByText("no room to keep it")).toBeVisible();
  await expect(counts(page)).toHaveText(["6000 puzzles", "Shown above", "2 puzzles"]);
  await page.reload();
  await expect(counts(page)).toHaveText(["Shown above", "2 puzzles"]);
  const storage = await stored(page);
  expect(Object.keys(storage).filter((key) => storage[key] === RELEASED)).toEqual([expect.stringMatching(/^loshu:collection:/)]);

  await page.getByRole("button", { name: "Мой pack.sdm" }).click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Мой pack.sdm" })).toBeVisible();
  await button(page, "Delete this collection").last().click();
  await button(page, "Delete").click();
  await expect(counts(page)).toHaveCount(1);
  await expect(page.getByText("6000 puzzles")).toBeVisible();
});

test("with storage full, the release's collection opens and stays where it is", async ({ page }) => {
  await storeTheReleases(page);
  await page.addInitScript(() => (Storage.prototype.setItem = () => JSON.parse("refused")));
  await page.goto("./#/collection");
  await expect(page.getByRole("listitem")).toHaveCount(2);
  expect(await stored(page)).toEqual({ "loshu:collection": RELEASED });
});

test("a series with a variant in it is listed, played and printed as a booklet", async ({ page }) => {
  const thermo = "variant:4;givens:....3.1.2..3....;thermo:r1c1r1c2r1c3r1c4";
  await open(page, "sudoku");
  await paste(page, `date,puzzle,title\n2027-01-02,${thermo},<b>Warm</b>\n2027-01-01,${P},\n2027-01-03,variant:4,\n`);
  await page.getByRole("link", { name: /^2 Novice 2 January 2027 · <b>Warm<\/b>/ }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await page.goBack();

  await page.getByRole("link", { name: "Booklet" }).click();
  await page.getByLabel("Title").fill("Q&A <i>");
  await page.getByLabel("A5").check();
  await page.reload();
  await expect(page.getByText("no unique solution was found: No. 3.")).toBeVisible();
  await expect(page.locator(".page")).toHaveText([/^Q&A <i>2 puzzles.*Digits rise/, /2\. <b>Warm<\/b>.*Solution: p\. 3/, /^Solutions/]);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[0 0 4[12]\d\b/g)).toHaveLength(3);
});

test("pasted lists get names that tell them apart, and keep them", async ({ page }) => {
  const [one, two, three] = ["4x4:1.3..4.22.4..3.1", "4x4:1..4.4..2..3..2.", "4x4:21...321341...43"];
  for (const [other, name] of [[two, "Collection"], [three, "Collection 2"], [two, "Collection"], [three, "Collection 2"]]) {
    await open(page, "sudoku");
    await paste(page, `${one}\n${other}`);
    await expect(page.locator("main h2").first()).toHaveText(name);
  }
});
