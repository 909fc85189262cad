// The two ways to reach a folder of pages: from disk, and from a static host under a sub-path.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { WWW } from "./project.mjs";

export const WAYS = ["disk", "http"];

const SUB_PATH = "/some/sub-path/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".xml": "application/xml",
};

/**
 * Serves a folder on loopback, as a static host would. It never keeps the process alive.
 * Gives its `url`, a way to `close` it, and how many bytes of files it has `sent`.
 * @param options `gzip`: compress each file, and keep the result, so the folder must not change;
 *   `footer`: text that the host adds to every page; `bare`: whether it leaves `.html` off its addresses
 */
export async function serve(root = WWW, { gzip = false, footer = "", bare = false } = {}) {
  const compressed = new Map();
  const compress = (file, bytes) => compressed.get(file) ?? compressed.set(file, gzipSync(bytes)).get(file);
  let sent = 0;
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
      if (bare && path.endsWith(".html")) return response.writeHead(308, { location: path.replace(/(index)?\.html$/, "") }).end();
      const ending = path.endsWith("/") ? "index.html" : bare && !extname(path) ? ".html" : "";
      const file = join(root, path.slice(SUB_PATH.length) + ending);
      if (!path.startsWith(SUB_PATH) || !file.startsWith(join(root, sep))) throw new Error("outside the site");
      const bytes = Buffer.concat([await readFile(file), Buffer.from(file.endsWith(".html") ? footer : "")]);
      const etag = `"${createHash("sha1").update(bytes).digest("hex")}"`;
      const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "cache-control": "no-cache", etag };
      if (request.headers["if-none-match"] === etag) return response.writeHead(304, headers).end();
      const body = gzip ? compress(file, bytes) : bytes;
      sent += body.length;
      response.writeHead(200, { ...headers, ...(gzip && { "content-encoding": "gzip" }) }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    sent: () => sent,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

const servers = new Map();

/**
 * The address of a page.
 * @param path inside the site, such as "chute/index.html"
 * @param options `via`: "disk" or "http"; `root`: the site's folder; `query`: an object or text; `hash`: text
 */
export async function address(path, { via = "disk", root = WWW, query = "", hash = "" } = {}) {
  if (via === "http" && !servers.has(root)) servers.set(root, serve(root));
  const url = new URL(path, via === "http" ? (await servers.get(root)).url : pathToFileURL(join(root, sep)));
  url.search ||= new URLSearchParams(query);
  url.hash ||= hash;
  return url.href;
}

/**
 * A copy of the site, to use as `root`. It goes only when the process ends: a page may ask for a file until it closes.
 * @param changes the new text of files by path, or null to remove one
 */
export function copyOfSite(changes = {}) {
  const root = mkdtempSync(join(tmpdir(), "tinygames-"));
  process.once("exit", () => rmSync(root, { recursive: true }));
  cpSync(WWW, root, { recursive: true });
  for (const [path, text] of Object.entries(changes)) {
    if (text === null) rmSync(join(root, path), { recursive: true });
    else writeFileSync(join(root, path), text);
  }
  return root;
}
