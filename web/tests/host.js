// A plain static host on loopback: it compresses nothing and knows only HTML and JavaScript.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const SUB_PATH = "/courses/week-1/";
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** @returns {Map<string, Buffer>} what `make site` built, by file name */
export function builtSite() {
  const dir = new URL("../../build/site/", import.meta.url);
  return new Map(readdirSync(dir).map((name) => [name, readFileSync(new URL(name, dir))]));
}

/** The name of the gzipped wasm among a site's files. */
export const programName = (files) => [...files.keys()].find((name) => name.endsWith(".bin"));

/** Serves the built site from a sub-path, on a free port. A test may replace `files` and `send`. */
export async function startHost() {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || "index.html" : pathname;
    const body = host.files.get(name);
    if (!body) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    host.send(response, body, name);
  });
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    files: builtSite(),
    /** @type {(response: import("node:http").ServerResponse, body: Buffer, name: string) => void} */
    send: (response, body) => response.end(body),
    /** All that went on the wire, headers included. */
    bytesSent: () => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
