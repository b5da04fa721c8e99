import { chromium } from "@playwright/test";
import { serve } from "../tests/support/server.js";

/** Runs `measure` with a browser and the address of `dist/`, and closes both afterwards. */
export async function withSite(measure, { args = [], mounts = {} } = {}) {
  const site = await serve({ mounts: { ...mounts, "/": "dist" }, brotli: true });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  try {
    console.log(`\nChromium ${browser.version()}`);
    await measure(browser, `${site.origin}/`);
  } finally {
    await browser.close();
    site.close();
  }
}

export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => percentile(values, 0.5);

export function report(name, value, target = "") {
  console.log(`${name.padEnd(64)}${String(value).padStart(22)}   ${target && `target ${target}`}`);
}
