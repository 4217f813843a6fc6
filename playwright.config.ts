import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/setup/browser.ts";

export default defineConfig<{ foundry: 13 | 14 }>({
  testDir: "test/browser",
  testMatch: "**/*.spec.js",
  globalSetup: "./tools/setup/browser-tests.ts",
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is listed as flaky. The model-based tests get no second try.
  retries: process.env.CI ? 1 : 0,
  // Playwright would leave one of two cores idle.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findBrowser() },
  },
  projects: [
    { name: "v14", use: { foundry: 14 } },
    { name: "v13", use: { foundry: 13 }, grep: /@both/ },
  ],
});
