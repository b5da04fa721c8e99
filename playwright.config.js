import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  testIgnore: process.env.LOSHU_DATA ? [] : ["outside.spec.js"],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    // The offline tests let them in.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
