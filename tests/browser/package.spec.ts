// The npm package, as a developer meets it: packed, installed away from the checkout, and bundled.

import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { build } from "vite";
import { sourceArchive, sourceFiles } from "../../scripts/source-files.ts";
import { install, run } from "./installing.ts";
import { BISHOP, expect, tag, test } from "./support.ts";

const sourceIn = (archive) => unzipSync(unzipSync(archive)["castling-lab.zip"]);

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
    const installed = install(root, APP);
    run("npx", "tsc", "-p", root);
    for (const entry of ENTRIES) {
      await build({ root, base: "./", logLevel: "error", resolve: { conditions: [entry] } });
      server.addFolder(`/${entry}`, join(root, "dist"));
    }
    server.addFolder("/installed", join(installed, "dist"));
    const source = sourceIn(readFileSync(join(installed, "dist/castling-lab-source.zip")));
    expect(Object.keys(source)).toEqual(
      expect.arrayContaining(["Cargo.lock", "src/lib.rs", "Makefile"].map((it) => `castling-lab/${it}`)),
    );
    const notices = readFileSync(join(installed, "dist/NOTICES.txt"), "utf8");
    for (const holder of ["Arjun Barrett", "Project Nayuki", "Beautement", "Mozilla"])
      expect(notices).toContain(holder);
    const { modules } = JSON.parse(readFileSync(join(installed, "dist/custom-elements.json"), "utf8"));
    expect(modules[0].declarations.find(({ tagName }) => tagName === "castling-board").attributes).toContainEqual(
      expect.objectContaining({ name: "touch-move", fieldName: "touchMove" }),
    );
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

test("the source archive holds the listed files, and nothing else that lies in the folder", () => {
  const root = test.info().outputPath("copy");
  const strays = ["class-4b.csv", "static/.env", "server.pem", "docs/private/notes.md", "tests/cases/pupils.csv"];
  for (const file of sourceFiles()) cpSync(file, join(root, file));
  for (const file of strays) cpSync("LICENSE", join(root, file));
  const listed = sourceFiles().map((file) => `castling-lab/${file}`);
  expect(Object.keys(sourceIn(sourceArchive(root)))).toEqual(listed);
  expect(Object.keys(sourceIn(readFileSync("dist/castling-lab-source.zip")))).toEqual(listed);
});
