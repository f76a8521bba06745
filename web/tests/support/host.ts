/** A plain static host for `dist`, under a sub-path, which a test can slow, break or update. */

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";

const DIST = join(import.meta.dirname, "../../dist");
const FOLDER = "/some/folder/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".book": "application/octet-stream",
  ".net": "application/octet-stream",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Each file of the build by its path, compressed. */
export const built = new Map(
  readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(DIST, path).replaceAll(sep, "/"), gzipSync(readFileSync(path))]),
);

export class Host {
  /** Every path asked for, with its query. */
  readonly requests: string[] = [];
  /** Requests that match fail as on a dead connection. */
  refuses: RegExp | null = null;
  private readonly files = new Map(built);
  private held = { pattern: /^$/, until: Promise.resolve() };

  private readonly server = createServer(async ({ url = "" }, response) => {
    this.requests.push(url);
    if (this.held.pattern.test(url)) await this.held.until;
    if (this.refuses?.test(url)) return response.destroy();
    const name = url.replace(/\?.*/, "").replace(FOLDER, "") || "index.html";
    const file = this.files.get(name);
    if (!file) return response.writeHead(404).end();
    const headers = {
      "cache-control": name.startsWith("assets/") ? "max-age=600" : "no-cache",
      "content-encoding": "gzip",
      "content-type": TYPES[extname(name)],
    };
    return response.writeHead(200, headers).end(file);
  });

  start(): Promise<void> {
    return new Promise((resolve) => this.server.listen(0, "127.0.0.1", resolve));
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${FOLDER}`;
  }

  /** Requests that match wait until the returned function is called. */
  hold(pattern: RegExp): () => void {
    let release = (): void => {};
    const until = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.held = { pattern, until };
    return release;
  }

  /** Publishes a release whose page has `<meta name="release">`. */
  release(): void {
    const edit = (name: string, from: RegExp, to: string): void => {
      this.files.set(name, gzipSync(readFileSync(join(DIST, name), "utf8").replace(from, to)));
    };
    edit("index.html", /<title>/, '<meta name="release"><title>');
    edit("sw.js", /(url:"index.html",revision:")/, "$1next");
  }
}
