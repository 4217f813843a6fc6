import { spawnSync } from "node:child_process";
import { ROOT } from "../build/project.ts";
import { findBrowser } from "./browser.ts";

function succeeds(command: string): boolean {
  return spawnSync(command, { cwd: ROOT, shell: true, stdio: "inherit" }).status === 0;
}

/** Playwright's global set-up: the tests get a browser, and never run on a stale build. */
export default function prepareBrowserTests(): void {
  if (!findBrowser() && !succeeds("npx playwright install chromium")) {
    throw new Error("No Chrome or Chromium was found, and none could be downloaded. Install one, or set CHROME_PATH.");
  }
  if (!succeeds("npm run --silent build:quick")) throw new Error("The build failed, so no browser test can run.");
}
