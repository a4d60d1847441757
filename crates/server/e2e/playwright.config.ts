import { defineConfig } from "@playwright/test";
import { chromiumFlags, findChromium } from "./harness/chromium";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../../target/e2e",
  // Each test has its own server and contexts, and much of its time is spent waiting.
  workers: 2,
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  // Generous, since no test measures speed and a busy machine should fail none.
  timeout: 300_000,
  expect: { timeout: 45_000 },
  use: {
    actionTimeout: 45_000,
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: chromiumFlags },
  },
});
