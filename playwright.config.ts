import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/setup/browser.ts";

/** Nobody looks at a run on CI, and filling in the pixels is a seventh of its work. Layout and clicks do not need them. */
const drawsPixels = !process.env.CI;

const FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface"];

const isOnTwoCores = Boolean(process.env.CI) && availableParallelism() === 2;

// A worker and its browser do less work if they keep to one of two cores. This file is read by each worker.
const worker = process.env.TEST_PARALLEL_INDEX;
if (isOnTwoCores && worker && process.platform === "linux")
  spawnSync("taskset", ["--all-tasks", "--cpu-list", "--pid", String(Number(worker) % 2), String(process.pid)]);

export default defineConfig<{ foundry: 13 | 14 }>({
  testDir: "test/browser",
  testMatch: "**/*.spec.js",
  globalSetup: "./tools/setup/browser-tests.ts",
  forbidOnly: Boolean(process.env.CI),
  // No retries: a test that passes the second time has found a race.
  retries: 0,
  // A test spends much of its time waiting for frames and replies, so two cores are kept busy by four.
  workers: Math.max(4, Math.floor(availableParallelism() / 2)),
  fullyParallel: true,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    screenshot: drawsPixels ? "only-on-failure" : "off",
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        // Most pages live for a few seconds, which is too short to repay the optimising of all their code.
        "--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=60000",
        ...(drawsPixels ? [] : ["--force-gpu-mem-available-mb=0", ...FEWER_PROCESSES]),
      ],
    },
  },
  projects: [
    // Each worker starts a new browser for each project, and that is slow to warm up, so one worker plays all of v13.
    { name: "v13", use: { foundry: 13 }, grep: /@both/, workers: isOnTwoCores ? 1 : undefined },
    { name: "v14", use: { foundry: 14 } },
  ],
});
