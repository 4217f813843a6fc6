import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readManifest } from "../../tools/build/manifest.ts";
import { releaseManifest } from "../../tools/release/manifest.ts";

const REPOSITORY = "https://example.com/owner/name";
const manifest = { id: "saga", version: "1.2.3" };

test("a release updates from the latest manifest and downloads its own zip", () => {
  expect(releaseManifest(manifest, REPOSITORY, "v1.2.3")).toEqual({
    ...manifest,
    url: REPOSITORY,
    bugs: `${REPOSITORY}/issues`,
    manifest: `${REPOSITORY}/releases/latest/download/system.json`,
    download: `${REPOSITORY}/releases/download/v1.2.3/saga.zip`,
  });
});

test("a tag of another version, or an address that is no repository, is refused", () => {
  expect(() => releaseManifest(manifest, REPOSITORY, "v1.2.4")).toThrow("Tag it v1.2.3");
  expect(() => releaseManifest(manifest, "owner/name", "v1.2.3")).toThrow("https://HOST/OWNER/NAME");
});

test("the package and the system have one version", () => {
  expect(JSON.parse(readFileSync("package.json", "utf8")).version).toBe(readManifest().version);
});
