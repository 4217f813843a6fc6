import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Server } from "socket.io";
import type { Data } from "../common/loose.ts";
import type { Write } from "../common/protocol.ts";
import { createAssetHost } from "./asset-host.ts";
import { Hub } from "./hub.ts";
import type { Link } from "./link.ts";
import { emptyWorld, fieldWorld, foundryWorld } from "./new-world.ts";
import { isOwnRequest, servePage } from "./pages.ts";
import { practiceWorld } from "./practice-world.ts";
import { Store } from "./store.ts";
import { loadSystem } from "./system.ts";
import { World } from "./world.ts";

const MAX_MESSAGE_BYTES = 100_000_000;

export interface TableOptions {
  /** 0 takes any free port. */
  port: number;
  dataDir: string;
  foundry: 13 | 14;
  systemDir: string;
  clientDir: string;
  routePrefix?: string;
  /** Whether the system's files come from a second port, and so from another origin. */
  systemElsewhere?: boolean;
  /** Lets a browser keep each file without asking again, so it would miss a new build. */
  filesNeverChange?: boolean;
  /** Whether a new world starts with a fight ready to play, or with one bare scene. */
  practiceWorld?: boolean;
  /** In place of either: nothing but its users, or what Foundry gives a new world. */
  sceneless?: "empty" | "foundry";
  /** World settings that a new world starts with, by their full keys. */
  settings?: Record<string, unknown>;
  /** Flags that each user and each scene of a new world starts with. */
  userFlags?: Record<string, unknown>;
  sceneFlags?: Record<string, unknown>;
  /** Whether a new top-level document replaces one with its id, as Foundry is reported to, or is refused. */
  replacesDuplicate?(): boolean;
  onWrite?(write: Write): void;
}

export interface Table {
  /** Ends in a slash. */
  url: string;
  port: number;
  /** False if the data folder held a world already, which is then opened as it was. */
  isNew: boolean;
  /** Each connected client, by its socket id. */
  links: ReadonlyMap<string, Link>;
  /** The documents of one kind, as the server has them. */
  stored(type: string): Data[];
  settled(): Promise<void>;
  close(): Promise<void>;
}

const portOf = (server: HttpServer): number => (server.address() as AddressInfo).port;

export async function startTable(options: TableOptions): Promise<Table> {
  const { foundry: generation, systemDir, clientDir, filesNeverChange } = options;
  const routePrefix = options.routePrefix ? `/${options.routePrefix.replace(/^\/|\/$/g, "")}` : "";
  const system = await loadSystem(systemDir);
  const store = await Store.open(join(options.dataDir, "world"));
  const world = new World(store, system, generation, options.replacesDuplicate);

  const assets = options.systemElsewhere ? createAssetHost(systemDir) : undefined;
  const http = createServer((request, response) => {
    const assetOrigin = assets && `http://127.0.0.1:${portOf(assets)}`;
    const site = { world, generation, routePrefix, systemDir, clientDir, assetOrigin, filesNeverChange };
    servePage(site, request, response).catch((error) => {
      console.error(error);
      response.writeHead(500).end();
    });
  });
  const io = new Server(http, {
    path: `${routePrefix}/socket.io`,
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    allowRequest: (request, decide) => decide(null, isOwnRequest(request)),
  });
  const hub = new Hub(io, world, routePrefix, options.onWrite);

  const isNew = world.all("User").length === 0;
  try {
    if (isNew) {
      const { sceneless, settings, userFlags, sceneFlags } = options;
      const contents = {
        practice: () => practiceWorld(system, settings),
        field: () => fieldWorld(system.manifest, settings),
        empty: () => emptyWorld(settings),
        foundry: () => foundryWorld(settings),
      }[sceneless ?? (options.practiceWorld ? "practice" : "field")]();
      hub.paused = sceneless === "foundry";
      for (const user of contents.User) user.flags = userFlags;
      for (const scene of contents.Scene) scene.flags = sceneFlags;
      await store.commit(
        Object.entries(contents).flatMap(([shelf, all]) => all.map((source) => ({ shelf, id: source._id, source }))),
      );
    }
    await once(http.listen(options.port, "127.0.0.1"), "listening");
    if (assets) await once(assets.listen(0, "127.0.0.1"), "listening");
  } catch (error) {
    await store.close();
    throw error;
  }

  const port = portOf(http);
  return {
    url: `http://127.0.0.1:${port}${routePrefix}/`,
    port,
    isNew,
    links: hub.links,
    stored: (type) => world.all(type),
    settled: () => hub.settled(),
    async close() {
      const closed = io.close();
      http.closeAllConnections();
      assets?.close().closeAllConnections();
      await closed;
      await hub.idle();
      await store.close();
    },
  };
}
