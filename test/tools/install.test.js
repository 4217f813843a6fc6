import fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findDataFolder, usualFolders } from "../../tools/cli/data-folder.ts";
import { installSystem } from "../../tools/cli/install.ts";
import { contentsOf, scratchFolder } from "./scratch.js";

const BUILT = { "system.json": '{"id":"saga"}', "saga.mjs": "new", "lang/en.json": "{}" };
const NEIGHBOURS = { "Data/systems/other/system.json": '{"id":"other"}', "Data/worlds/home/world.json": "{}" };
const OLD = { "Data/systems/saga/system.json": '{"id":"saga"}', "Data/systems/saga/chunks/old.mjs": "old" };
const NEW = Object.fromEntries(Object.entries(BUILT).map(([name, text]) => [`Data/systems/saga/${name}`, text]));

const install = (data) => installSystem(scratchFolder(BUILT), data);
const failure = (code) => Object.assign(new Error(code), { code });

afterEach(() => vi.restoreAllMocks());

describe("installing", () => {
  test("fills an empty data folder", () => {
    const data = scratchFolder();
    expect(install(data)).toBe(join(data, "Data/systems/saga"));
    expect(contentsOf(data)).toEqual(NEW);
  });

  test("replaces an earlier copy whole, and touches nothing else", () => {
    const data = scratchFolder({ ...NEIGHBOURS, ...OLD });
    install(data);
    expect(contentsOf(data)).toEqual({ ...NEIGHBOURS, ...NEW });
    expect(fs.readdirSync(join(data, "Data/systems"))).toEqual(["other", "saga"]);
  });

  test("mends a copy with a damaged manifest", () => {
    const data = scratchFolder({ "Data/systems/saga/system.json": "{", "Data/systems/saga/saga.mjs": "old" });
    install(data);
    expect(contentsOf(data)).toEqual(NEW);
  });

  test("keeps the earlier copy when the disk fills up", () => {
    const data = scratchFolder(OLD);
    const { cpSync } = fs;
    vi.spyOn(fs, "cpSync").mockImplementation((from, to) => {
      cpSync(join(from, "saga.mjs"), join(to, "saga.mjs"));
      throw failure("ENOSPC");
    });
    expect(() => install(data)).toThrow("the disk is full");
    expect(contentsOf(data)).toEqual(OLD);
  });

  test.each([1, 2])("keeps the earlier copy when rename %i is refused", (refused) => {
    const data = scratchFolder(OLD);
    const { renameSync } = fs;
    let renames = 0;
    vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
      if (++renames === refused) throw failure("EBUSY");
      renameSync(from, to);
    });
    expect(() => install(data)).toThrow("close Foundry");
    expect(contentsOf(data)).toEqual(OLD);
  });

  test("clears what a killed install left, but not the work of one still running", () => {
    const running = { "Data/systems/.saga-install-b/new/saga.mjs": "half" };
    const data = scratchFolder({ "Data/systems/.saga-install-a/new/saga.mjs": "half", ...running });
    fs.utimesSync(join(data, "Data/systems/.saga-install-a"), 0, 0);
    install(data);
    expect(contentsOf(data)).toEqual({ ...running, ...NEW });
  });

  test.each([
    ["does not exist", {}, "typo"],
    ["is a file, not a folder", { notes: "" }, "notes"],
    ["has no Data folder", { "main.js": "" }, "."],
    ["is inside Foundry's user data folder", NEIGHBOURS, "Data"],
    ["is inside Foundry's user data folder", NEIGHBOURS, "Data/systems"],
    ["a file stands where a folder should be", { "Data/systems": "" }, "."],
    ["is a file, so it was left alone", { "Data/systems/saga": "" }, "."],
    ["is a git checkout", { ...OLD, "Data/systems/saga/.git/HEAD": "" }, "."],
    ["something other than this system", { "Data/systems/saga/system.json": '{"id":"other"}' }, "."],
  ])("refuses, and changes nothing: %s", (cause, files, given) => {
    const data = scratchFolder(files);
    expect(() => install(join(data, given))).toThrow(cause);
    expect(contentsOf(data)).toEqual(files);
  });

  test("leaves a developer's link alone", () => {
    const data = scratchFolder({ "Data/systems/": "" });
    fs.symlinkSync(scratchFolder(BUILT), join(data, "Data/systems/saga"), "junction");
    expect(() => install(data)).toThrow("is a link");
    expect(contentsOf(data)).toEqual(NEW);
  });
});

describe("finding the data folder", () => {
  test.each([
    ["win32", { LOCALAPPDATA: "/local-app-data" }, "/local-app-data/FoundryVTT"],
    ["darwin", {}, "/home/ada/Library/Application Support/FoundryVTT"],
    ["linux", {}, "/home/ada/.local/share/FoundryVTT"],
    ["linux", { XDG_DATA_HOME: "/share" }, "/share/FoundryVTT"],
  ])("looks first in the usual place on %s", (platform, env, folder) => {
    expect(usualFolders(platform, "/home/ada", env)[0]).toBe(join(folder));
  });

  test("takes the first folder that exists", () => {
    const home = scratchFolder({ "b/Data/": "", "c/Data/": "" });
    expect(findDataFolder(["a", "b", "c"].map((name) => join(home, name)))).toBe(join(home, "b"));
  });

  test("follows a data folder that was moved", () => {
    const moved = scratchFolder();
    const usual = scratchFolder({ "Config/options.json": JSON.stringify({ dataPath: moved }) });
    expect(findDataFolder([usual])).toBe(moved);
  });

  test("says where it looked, or what it could not read", () => {
    const usual = scratchFolder({ "Config/options.json": "{" });
    expect(() => findDataFolder([join(usual, "none")])).toThrow(`is not at ${join(usual, "none")}`);
    expect(() => findDataFolder([usual])).toThrow("options.json cannot be read");
  });
});
