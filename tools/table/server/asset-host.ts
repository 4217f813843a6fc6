import { createServer, type Server } from "node:http";
import { extname } from "node:path";
import { CONTENT_TYPES, readInside } from "./pages.ts";

/** Serves a system's files to pages of another origin, as The Forge's asset library does. */
export function createAssetHost(systemDir: string): Server {
  return createServer(async (request, response) => {
    const [path] = request.url!.split("?");
    const file = await readInside(systemDir, path);
    response.writeHead(file ? 200 : 404, {
      "Content-Type": CONTENT_TYPES[extname(path)] ?? "text/plain; charset=utf-8",
      "Access-Control-Allow-Origin": "*",
    });
    response.end(file);
  });
}
