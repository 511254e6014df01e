// `make serve`. A file is made when the browser asks for it, and the page reloads when a source has changed.

import { watch } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { dirname, extname } from "node:path";
import { Locales } from "./locales.ts";
import { Outputs } from "./outputs.ts";
import { filesIn } from "./release.ts";
import { TYPES } from "./server.ts";
import { buildDebug } from "./wasm.ts";

const PORT = Number(process.env.PORT ?? 8080);
const RELOAD = '<script>new EventSource("changes").onmessage = () => location.reload()</script></head>';

const listeners = new Set<ServerResponse>();
let outputs: Outputs | undefined;
let rust: Promise<void> = buildDebug();
let isRustQueued = false;

function reload(): void {
  outputs = undefined;
  for (const listener of listeners) listener.write("data: changed\n\n");
}

function rebuild(): void {
  if (isRustQueued) return;
  isRustQueued = true;
  const next = (): Promise<void> => {
    isRustQueued = false;
    return buildDebug().finally(reload);
  };
  rust = rust.then(next, next);
  rust.catch(() => {});
}

// One watcher for each folder, since a recursive one loses a file that an editor has replaced.
for (const folder of new Set(["src", "crates", "static", "docs"].flatMap(filesIn).map((file) => dirname(file)))) {
  watch(folder, /^(src|crates|static\/lessons)/.test(folder) ? rebuild : reload);
}

await rust.catch(() => {});
createServer(async (request, response) => {
  const name = new URL(request.url ?? "/", "http://127.0.0.1").pathname.slice(1) || "index.html";
  if (name === "changes") {
    listeners.add(response.writeHead(200, { "content-type": "text/event-stream" }));
    return void response.on("close", () => listeners.delete(response));
  }
  try {
    await rust;
    outputs ??= new Outputs(new Locales("static/locales"), true);
    // A service worker would keep the files of a moment ago.
    const content = name === "offline.js" ? "" : await outputs.read(name);
    response.writeHead(content === undefined ? 404 : 200, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(name.endsWith(".html") ? String(content).replace("</head>", RELOAD) : content);
  } catch (error) {
    response.writeHead(500, { "content-type": "text/html" }).end(`${RELOAD}<xmp>${error}`);
  }
}).listen(PORT, "127.0.0.1", () => console.log(`Serving http://127.0.0.1:${PORT}/`));
