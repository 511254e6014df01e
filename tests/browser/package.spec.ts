// The npm package, as a developer meets it: packed, installed away from the checkout, and bundled.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { BISHOP, expect, tag, test } from "./support.ts";

const ENTRIES = ["production", "development"];
const WIDGETS = `${tag()}<castling-lesson topic="myths"></castling-lesson>`;
const APP = {
  "index.html": `<!doctype html><script type="module" src="./main.ts"></script>${WIDGETS}`,
  "main.ts": `import { explain } from "castling-lab";
    import * as all from "castling-lab";
    document.body.dataset.exports = Object.keys(all).sort().join();
    const { castles } = await explain({ fen: "${BISHOP}" });
    document.title = castles[0].obstacles[0].kind;
    document.querySelector("castling-board")?.addEventListener("castling-move", ({ detail }) => detail.fen.trim());
    // @ts-expect-error
    castles[0].nonsense;`,
  "tsconfig.json": JSON.stringify({
    compilerOptions: { strict: true, noEmit: true, target: "es2022", module: "preserve", types: [] },
    files: ["main.ts"],
  }),
};

test("the packed package has types, and works in a Vite app and from a script tag", async ({ page, server }) => {
  const root = mkdtempSync(join(tmpdir(), "castling-app-"));
  try {
    const installed = join(root, "node_modules/castling-lab");
    mkdirSync(installed, { recursive: true });
    const run = (command, ...words) => execFileSync(command, words, { encoding: "utf8" }).trim();
    // npm 10 runs `prepare` even with --ignore-scripts, which would rebuild dist/ under the other tests.
    const source = join(root, "source");
    const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), scripts: {} };
    for (const path of manifest.files) cpSync(path, join(source, path), { recursive: true });
    writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
    const tarball = run("npm", "pack", source, "--ignore-scripts", "--silent", "--pack-destination", root);
    run("tar", "-xzf", join(root, tarball), "-C", installed, "--strip-components=1");
    for (const [name, text] of Object.entries(APP)) writeFileSync(join(root, name), text);
    run("npx", "tsc", "-p", root);
    for (const entry of ENTRIES) {
      await build({ root, base: "./", logLevel: "error", resolve: { conditions: [entry] } });
      server.addFolder(`/${entry}`, join(root, "dist"));
    }
    server.addFolder("/installed", join(installed, "dist"));
  } finally {
    rmSync(root, { recursive: true });
  }

  const exported = new Set();
  for (const entry of ENTRIES) {
    await page.goto(`${server.origin}/${entry}/index.html`);
    await expect(page).toHaveTitle("through-check");
    await expect(page.getByRole("grid")).toHaveCount(2);
    exported.add(await page.locator("body").getAttribute("data-exports"));
  }
  expect([...exported]).toEqual([expect.stringContaining("explain")]);
  await page.goto(
    server.add("/plain.html", `<script type="module" src="installed/castling-lab.js"></script>${WIDGETS}`),
  );
  await expect(page.getByRole("grid")).toHaveCount(2);
});
