import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * A static server on a loopback address. `site.mounts` maps URL prefixes to folders, and
 * `site.pages` paths to HTML; both may be changed while it runs.
 */
export async function serve({ mounts = {}, pages = {}, headers = {}, types = {}, host = "127.0.0.1", brotli }) {
  const compressed = new Map();
  const site = { mounts, pages, requests: [], missing: null };

  async function read(path) {
    if (site.missing?.test(path)) throw new Error("made to fail");
    if (path in site.pages) return site.pages[path];
    const [prefix, folder] = Object.entries(site.mounts).find(([prefix]) => path.startsWith(prefix));
    return readFile(join(folder, path.slice(prefix.length)));
  }

  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://site").pathname.replace(/\/$/, "/index.html");
    site.requests.push(path);
    let body = await read(path).catch(() => null);
    if (body === null) return response.writeHead(404).end();
    if (brotli) {
      if (!compressed.has(path)) compressed.set(path, brotliCompressSync(body));
      body = compressed.get(path);
      response.setHeader("Content-Encoding", "br");
    }
    const type = { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, host, resolve));
  site.origin = `http://${host}:${server.address().port}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
