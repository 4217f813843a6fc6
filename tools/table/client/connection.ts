import { io } from "socket.io-client";
import type { Reply, Welcome } from "../common/protocol.ts";

export const socket = io({
  path: new URL("socket.io", location.href).pathname,
  transports: ["websocket"],
  auth: { user: new URLSearchParams(location.search).get("user") },
  autoConnect: false,
});

let postponed: (() => void)[] | undefined = [];

/** Keeps the server's news in order, and back until the world that it changes has been built. */
function inTurn(handle: () => void): void {
  if (postponed) postponed.push(handle);
  else handle();
}

export function catchUp(): void {
  const news = postponed ?? [];
  postponed = undefined;
  for (const handle of news) handle();
}

export function listen<A extends unknown[]>(event: string, handle: (...args: A) => void): void {
  socket.on(event, (...args) => inTurn(() => handle(...(args as A))));
}

export function connect(): Promise<Welcome> {
  // The pause lets work that the last message set off reach its next write.
  listen("roundTrip", (respond: () => void) => setTimeout(respond));
  socket.on("disconnect", () => globalThis.ui?.notifications?.warn("The connection to the practice table was lost."));
  socket.io.on("reconnect", () => location.reload());
  return new Promise((resolve) => socket.once("welcome", resolve).connect());
}

/** `apply` runs as the reply arrives, before any later message from the server. */
export function request<T, R = T>(
  event: string,
  payload: unknown,
  apply = (result: T) => result as unknown as R,
): Promise<R> {
  return new Promise((resolve, reject) => {
    socket.emit(event, JSON.parse(JSON.stringify(payload)), (reply: Reply<T>) => {
      inTurn(() => {
        try {
          if ("error" in reply) {
            ui.notifications.error(reply.error, { console: false });
            throw new Error(reply.error);
          }
          resolve(apply(reply.result));
        } catch (error) {
          reject(error);
        }
      });
    });
  });
}
