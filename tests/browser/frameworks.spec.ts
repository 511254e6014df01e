// The recipes of docs/frameworks.md, run as they are written against the packed package.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { install, run } from "./installing.ts";
import { BISHOP, test as base, expect, Widget } from "./support.ts";

const doc = readFileSync("docs/frameworks.md", "utf8");
const recipe = (heading) => new RegExp(`## ${heading}\\n.*?\`\`\`\\w+\\n(.*?)\`\`\``, "s").exec(doc)[1];
const strict = { strict: true, noEmit: true, target: "es2022", module: "preserve", jsx: "react-jsx", types: [] };
const tsconfig = (...files) => JSON.stringify({ compilerOptions: { ...strict, skipLibCheck: false }, files });
const script = (name) => `<!doctype html><html lang="en"><script type="module" src="./${name}"></script>`;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  root: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "castling-app-"));
    await use(root);
    rmSync(root, { recursive: true });
  },
  publish: async ({ page, server, root }, use, info) => {
    await use(async (options = {}) => {
      await build({ root, base: "./", logLevel: "error", ...options });
      server.addFolder(`/${info.testId}`, join(root, "dist"));
      await page.goto(`${server.origin}/${info.testId}/index.html`);
      const board = new Widget(page.locator("castling-board"));
      await board.ready();
      return board;
    });
  },
});

test("React, rendered on a server and typed", async ({ page, root, publish }) => {
  const files = {
    "Puzzle.tsx": recipe("React"),
    "wrong.tsx": `import "./Puzzle";\n// @ts-expect-error\nexport const wrong = <castling-board hints="sometimes" />;`,
    "server.tsx": `import { renderToString } from "react-dom/server"; import { Puzzle } from "./Puzzle";
      console.log(renderToString(<Puzzle fen="${BISHOP}" />));`,
    "client.tsx": `import { hydrateRoot } from "react-dom/client"; import { Puzzle } from "./Puzzle";
      hydrateRoot(document.querySelector("main"), <Puzzle fen="${BISHOP}" />);`,
    "tsconfig.json": tsconfig("Puzzle.tsx", "wrong.tsx"),
  };
  install(root, files, ["react", "react-dom", "@types"]);
  run("npx", "tsc", "-p", root);
  const bundling = ["--bundle", "--packages=external", "--format=esm", "--jsx=automatic", "--log-level=error"];
  run("npx", "esbuild", join(root, "server.tsx"), ...bundling, `--outfile=${join(root, "server.js")}`);
  const html = run("node", join(root, "server.js"));
  expect(html).toContain("<castling-board fen=");
  writeFileSync(join(root, "index.html"), `${script("client.tsx")}<main>${html}</main>`);
  const board = await publish();
  await expect(board.find(".board")).toHaveCount(1);
  await board.drag("e1", "c1");
  await expect(page.locator("output")).toHaveText("O-O-O");
});

test("Vue, with a computer's reply", async ({ page, root, publish }) => {
  const main = `import { createApp, ref } from "vue"; import "castling-lab";
    const app = createApp({ setup: () => ({ fen: ref("${BISHOP}"), last: ref("") }), template: ${JSON.stringify(recipe("Vue"))} });
    app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith("castling-");
    app.mount("main");`;
  const typed = `import type {} from "castling-lab/vue"; import type { GlobalComponents } from "vue";
    type Props = InstanceType<GlobalComponents["castling-board"]>["$props"];
    export const right: Props = { hints: "off" };\n// @ts-expect-error\nexport const wrong: Props = { hints: "sometimes" };`;
  const files = { "main.js": main, "typed.ts": typed, "tsconfig.json": tsconfig("typed.ts") };
  install(root, { ...files, "index.html": `${script("main.js")}<main></main>` }, ["vue"]);
  run("npx", "tsc", "-p", root);
  const board = await publish({ resolve: { alias: { vue: "vue/dist/vue.esm-bundler.js" } } });
  await board.drag("e1", "c1");
  await expect(page.locator("output")).toHaveText("O-O-O");
  await board.set("opponent", "black");
  await expect.poll(board.position).toMatch(/ w /);
});

test("reveal.js shows the board and its verdict on one slide", async ({ page, root, publish }) => {
  const main = `import Reveal from "reveal.js"; import "reveal.js/reveal.css"; import "reveal.js/theme/black.css";
    import "castling-lab"; await new Reveal().initialize();`;
  const slides = `<div class="reveal"><div class="slides">${recipe("reveal.js")}<section>Next</section></div></div>`;
  install(root, { "main.js": main, "index.html": script("main.js") + slides }, ["reveal.js"]);
  await page.setViewportSize({ width: 1366, height: 650 });
  const board = await publish();
  await board.drag("e1", "g1");
  await expect(board.status).toContainText("the bishop on c4");
  for (const part of [board.status, board.board]) await expect(part).toBeInViewport({ ratio: 1 });
  await board.keys("e1", "c1");
  await expect(board.status).toContainText("castled queenside");
  await expect(page.locator("section.present")).not.toHaveText("Next");
});

test("Node imports the package, and its functions answer there", ({ root }) => {
  const more = `import { arbitrate, retro } from "castling-lab";
    console.log((await retro({ fen: "r3k3/p1p5/Q3K3/8/8/8/8/8 w q - 0 1" })).rights[0].status);
    console.log((await arbitrate({ fen: "${BISHOP}", touchMove: "fide", actions: [{ touch: "h1" }] })).rule);
    console.log(String((await diagram({ rules: "capablanca" })).includes('href="#castling-warchbishop"')));`;
  install(root, { "build.js": recipe("Node") + more });
  const [text, svg, ...rest] = run("node", join(root, "build.js")).split("\n");
  expect(text).toContain("Läufer");
  expect(svg.match(/<use href="#castling-[wb].(?=" x)/g)).toHaveLength(19);
  expect(rest).toEqual(["disproved", expect.stringContaining("FIDE"), "true"]);
});

test("a board fills a theme's flex row", async ({ page, server }) => {
  await page.goto(
    server.add(
      "/post.html",
      `<div style="display:flex"><script type="module" src="/lab/castling-lab.js"></script><castling-board></castling-board></div>`,
    ),
  );
  const board = new Widget(page.locator("castling-board"));
  await board.ready();
  expect((await board.board.boundingBox()).width).toBeGreaterThan(300);
});
