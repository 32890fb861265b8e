// A plain file server for this machine alone. It sends no header that any other server would not.

import { once } from "node:events";
import { createReadStream, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/**
 * @param {{ folder?: string, port?: number, base?: string }} options Port 0 is any that is free.
 *   `base` is the path at which the folder appears.
 */
export async function serve({ folder = DIST, port = 0, base = "/" }) {
  /** @type {string[]} The files that were sent. */
  const sent = [];
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const name = normalize(`/${path.slice(base.length)}${path.endsWith("/") ? "index.html" : ""}`);
    const file = join(folder, name);
    const found = path.startsWith(base) ? statSync(file, { throwIfNoEntry: false }) : undefined;
    if (!found?.isFile()) return void response.writeHead(404).end();
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-length": found.size });
    createReadStream(file).pipe(response);
    sent.push(file);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${address.port}${base}`, sent, close };
}
