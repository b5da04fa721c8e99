// Whoever plays by keyboard never loses their place.
import { P, button, cell, expect, nearlySolved, open, press, test } from "./support/index.js";

async function activate(control) {
  await control.focus();
  await control.press("Enter");
}

test("a control that goes away hands the focus on", async ({ page }) => {
  await open(page, `sudoku?p=${nearlySolved(2)}`);
  await press(page, "ArrowDown");
  await activate(button(page, "Pause"));
  await activate(button(page, "Continue"));
  await expect(cell(page, "r1c1")).toBeFocused();

  await activate(button(page, "More"));
  await activate(button(page, "Print"));
  await expect(page.locator(".printing :focus")).toBeVisible();
  await press(page, "Escape");
  await expect(cell(page, "r1c1")).toBeFocused();

  await press(page, "1 h");
  for (const name of ["Name the method", "Show me", "Apply"]) await activate(button(page, name));
  await expect(cell(page, "r1c1")).toBeFocused();
  await activate(button(page, "Next puzzle"));
  await expect(page.locator(".game:not(.won) :focus")).toBeVisible();
});

test("the toolbar is the next stop after the board, and a hint's buttons follow it", async ({ page }) => {
  await open(page, `sudoku?p=${P}`);
  await press(page, "ArrowDown h");
  await button(page, "Name the method").waitFor();
  await press(page, "Tab");
  await expect(button(page, "New game")).toBeFocused();
  await press(page, "Tab Tab Tab Tab Tab");
  await expect(button(page, "Name the method")).toBeFocused();
});

test("the calendar is one stop, and the arrows move in it", async ({ page }) => {
  await page.goto("./#/today?day=2026-03-18");
  await button(page, "Next month").focus();
  await press(page, "Tab ArrowUp ArrowLeft Enter");
  await expect(page).toHaveURL(/day=2026-03-10$/);
  await expect(page.getByRole("link", { name: "10 March" })).toHaveAttribute("aria-current", "date");
  await press(page, "Tab");
  await expect(page.locator(".links a").first()).toBeFocused();
});

test("Step by step hands the focus to the next picture", async ({ page }) => {
  await open(page, "learn/x-wing");
  await press(page, "Tab");
  await activate(button(page, "Step by step"));
  await expect(page.locator(".stepper > :last-child")).toBeFocused();
  await press(page, "Enter");
  await expect(page.locator(".stepper small")).toHaveText(/^2 of/);
});
