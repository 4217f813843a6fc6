import type { Manifest } from "../build/manifest.ts";

type Addresses = Record<"url" | "bugs" | "manifest" | "download", string>;

/** The manifest with the addresses of a GitHub release, for Foundry's "install by manifest URL". */
export function releaseManifest(manifest: Manifest, repository: string, tag: string): Manifest & Addresses {
  if (!/^https:\/\/[^/\s]+\/[\w.-]+\/[\w.-]+$/.test(repository)) {
    throw new Error(`The repository must be https://HOST/OWNER/NAME, not "${repository}".`);
  }
  if (tag !== `v${manifest.version}`) {
    throw new Error(
      `The tag is "${tag}", but system.json has version ${manifest.version}. Tag it v${manifest.version}.`,
    );
  }
  return {
    ...manifest,
    url: repository,
    bugs: `${repository}/issues`,
    // Foundry looks for updates at the first address, and fetches this very version from the second.
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/saga.zip`,
  };
}
