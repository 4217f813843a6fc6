import { readFile, realpath } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import Handlebars from "handlebars";
import type { Data } from "../common/loose.ts";
import { escapeHTML } from "../common/text.ts";
import type { World } from "./world.ts";

export const CONTENT_TYPES: Record<string, string | undefined> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

const ROLE_NAMES = ["", "Player", "Trusted player", "Assistant GM", "Gamemaster"];

function joinPage(title: string, users: Data[], unknown: string | null): string {
  const choices = users.map(({ name, role }) => {
    const address = escapeHTML(`?user=${encodeURIComponent(name.toLowerCase())}`);
    return `<li><a href="${address}"><b>${escapeHTML(name)}</b> ${ROLE_NAMES[role]}</a></li>`;
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<title>${escapeHTML(title)} practice table</title>
<style>
  :root { color-scheme: dark; font: 1.1rem/1.5 system-ui, sans-serif }
  main { max-width: 26rem; margin: 10vh auto }
  ul { display: grid; gap: .5rem; padding: 0; list-style: none }
  a { display: flex; justify-content: space-between; padding: .6rem 1rem; border: 1px solid; border-radius: .4rem;
      color: inherit; text-decoration: none }
  a:hover { background: #8883 }
</style>
<main>
  <h1>${escapeHTML(title)} practice table</h1>
  ${unknown ? `<p role="alert">Nobody here is called “${escapeHTML(unknown)}”.</p>` : ""}
  <p>Choose who you are. Open another tab to be someone else as well.</p>
  <ul>${choices.join("")}</ul>
</main>
</html>`;
}

export interface Site {
  world: World;
  generation: number;
  routePrefix: string;
  systemDir: string;
  clientDir: string;
  /** Where requests for the system's files are sent on to, if anywhere. */
  assetOrigin?: string;
  filesNeverChange?: boolean;
}

/** A foreign Host is a rebound DNS name; a foreign Origin is another site's page. */
export function isOwnRequest({ headers, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? "" : `:${socket.localPort}`;
  const ownHost = [`localhost${port}`, `127.0.0.1${port}`].includes(headers.host ?? "");
  return ownHost && (headers.origin === undefined || headers.origin === `http://${headers.host}`);
}

export async function readInside(folder: string, encodedPath: string): Promise<Buffer | undefined> {
  try {
    const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, decodeURIComponent(encodedPath)))]);
    return file.startsWith(root + sep) ? await readFile(file) : undefined;
  } catch {
    return undefined;
  }
}

const compiledTemplates = new Map<string, string>();

/** Compiled here once, and not in each tab, where it would be a fifth of the work of starting. */
function precompiled(file: Buffer | undefined): string | undefined {
  if (!file) return undefined;
  const source = file.toString();
  if (!compiledTemplates.has(source))
    compiledTemplates.set(source, String(Handlebars.precompile(source, { preventIndent: true })));
  return compiledTemplates.get(source);
}

export async function servePage(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const send = (status: number, body: string | Buffer, extension = ""): void => {
    const mayBeKept = site.filesNeverChange && status === 200 && extension !== ".html";
    response.writeHead(status, {
      ...(mayBeKept && { "Cache-Control": "max-age=86400, immutable" }),
      "Content-Type": CONTENT_TYPES[extension] ?? "text/plain; charset=utf-8",
      "Content-Security-Policy": "frame-ancestors 'self'",
      "Cross-Origin-Resource-Policy": "same-origin",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(body);
  };
  if (!isOwnRequest(request)) return send(403, "The practice table answers only its own pages.");
  if (request.method !== "GET" && request.method !== "HEAD") return send(405, "Method not allowed");

  const [address, query] = request.url!.split("?");
  const base = `${site.routePrefix}/`;
  if (!address.startsWith(base)) return send(404, `The practice table is at ${base}`);
  const path = address.slice(base.length);
  const { manifest } = site.world.system;

  if (path === "") {
    const wanted = new URLSearchParams(query).get("user");
    const users = site.world.all("User");
    if (users.some(({ name }) => name.toLowerCase() === wanted?.toLowerCase())) {
      const page = await readFile(join(site.clientDir, "index.html"), "utf8");
      return send(200, page.replace("<html", `<html data-generation="${site.generation}"`), ".html");
    }
    return send(wanted ? 404 : 200, joinPage(manifest.title, users, wanted), ".html");
  }

  const systemPath = `systems/${manifest.id}/`;
  if (path === "templates") {
    const paths = new URLSearchParams(query).getAll("path").filter((one) => one.startsWith(systemPath));
    const member = async (one: string): Promise<string> =>
      `${JSON.stringify(one)}: ${precompiled(await readInside(site.systemDir, one.slice(systemPath.length)))}`;
    // A script, since a browser keeps what it has compiled of one.
    return send(200, `export default {${(await Promise.all(paths.map(member))).join(",\n")}};`, ".mjs");
  }
  if (site.assetOrigin && path.startsWith(systemPath))
    return void response.writeHead(302, { Location: `${site.assetOrigin}/${path.slice(systemPath.length)}` }).end();
  const file = path.startsWith(systemPath)
    ? await readInside(site.systemDir, path.slice(systemPath.length))
    : await readInside(site.clientDir, path);
  return file ? send(200, file, extname(path)) : send(404, "Not found");
}
