import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "../browser/support.ts";
import { firefox } from "./firefox.ts";
import { Tab } from "./tab.ts";
import { webkit } from "./webkit.ts";

const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const WATCHER = `window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(violatedDirective));`;

export const test = base.extend({
  session: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const profile = mkdtempSync(join(tmpdir(), "castling-lab-"));
      const session = await { firefox, webkit }[project.name](profile);
      await session.send("resize", { width: 1100, height: 1000 });
      await use(session);
      await session.close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: "worker" },
  ],

  tab: async ({ session }, use, info) => {
    const tab = new Tab(session);
    await use(tab);
    if (info.status === info.expectedStatus) base.expect(await tab.read("window.faults ?? []")).toEqual([]);
    else writeFileSync(info.outputPath("failure.png"), await session.send("screenshot", { full: false }), "base64");
  },

  /** Serves a host page under the strict CSP, and returns its address. An uncaught error there fails the test. */
  host: async ({ server }, use, { testId }) => {
    server.add("/watcher.js", WATCHER);
    const scripts = `<script src="/watcher.js"></script><script type="module" src="/lab/castling-lab.js"></script>`;
    await use((body) =>
      server.add(`/${testId}.html`, `<!doctype html>${scripts}${body}`, { "content-security-policy": STRICT_CSP }),
    );
  },
});
