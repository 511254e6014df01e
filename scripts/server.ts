// A loopback file server for the browser tests and the benchmark.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

export interface Server {
  origin: string;
  /** Serves `body` at `path`, and returns its address. */
  add(path: string, body: string | Uint8Array, headers?: Record<string, string>): string;
  addFolder(path: string, folder: string): void;
  close(): void;
}

export async function serve(): Promise<Server> {
  const files = new Map<string, { body: string | Uint8Array; headers: Record<string, string> }>();
  const http = createServer((request, response) => {
    const file = files.get(new URL(request.url ?? "/", "http://127.0.0.1").pathname);
    response.writeHead(file ? 200 : 404, file?.headers).end(file?.body);
  });
  await new Promise<void>((listening) => http.listen(0, "127.0.0.1", listening));
  const server: Server = {
    origin: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    add(path, body, headers) {
      files.set(path, { body, headers: { "content-type": TYPES[extname(path)] ?? "text/plain", ...headers } });
      return server.origin + path;
    },
    addFolder(path, folder) {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        const source = join(folder, entry.name);
        if (entry.isDirectory()) server.addFolder(`${path}/${entry.name}`, source);
        else server.add(`${path}/${entry.name}`, readFileSync(source));
      }
    },
    close() {
      http.close().closeAllConnections();
    },
  };
  return server;
}
