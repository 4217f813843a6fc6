import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell comes first: it opens a tab for less than half of what a whole browser spends. */
const COMMANDS = ["chromium-headless-shell", "google-chrome", "google-chrome-stable", "chromium", "chromium-browser"];

/** The Chrome or Chromium on this computer, if there is one. CHROME_PATH overrides the search. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) return CHROME_PATH;
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, "Google/Chrome/Application/chrome.exe") : [],
    ),
  ].find((path) => existsSync(path));
}
