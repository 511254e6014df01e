// A new release on the server, while the browser still holds an earlier one.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { Locales } from "../../scripts/locales.ts";
import { Outputs } from "../../scripts/outputs.ts";
import { partIn } from "../../scripts/release.ts";
import { TYPES } from "../../scripts/server.ts";
import { expect, heard, tag, test, Widget } from "./support.ts";

const release = () => /Castling Lab (\w{8})"/.exec(readFileSync("dist/index.html", "utf8"))[1];
const PAGE = `<!doctype html><script type="module" src="castling-lab.js"></script>${tag()}`;
const CALM = {
  folder: "dist",
  isDown: false,
  stalls: 0,
  stalled: /\.wasm$/,
  cut: undefined,
  home: "",
  dropsEnding: false,
};
const host = { ...CALM, origin: "" };
let [earlier, http] = [];

test.describe.configure({ mode: "serial" });
test.use({ serviceWorkers: "allow" });

test.beforeAll(async () => {
  // EARLIER_BUILD names the dist/ of a past release. Without it, this one is built again under another name.
  earlier = process.env.EARLIER_BUILD ?? mkdtempSync(join(tmpdir(), "castling-earlier-"));
  if (!process.env.EARLIER_BUILD) await new Outputs(new Locales("static/locales"), false, "earlier").write(earlier);
  http = createServer(({ url }, response) => {
    let name = url.slice(1).replace(/\?.*/, "");
    if (host.isDown || host.cut?.test(name)) return response.destroy();
    if (host.stalled.test(name) && host.stalls-- > 0) return;
    if (host.home && ["", "index.html"].includes(name)) {
      return response.writeHead(200, { "content-type": "text/html" }).end(host.home);
    }
    if (host.dropsEnding && name.endsWith(".html")) {
      return response
        .writeHead(308, { location: url.replace(/(index)?\.html/, ""), "cache-control": "no-cache" })
        .end();
    }
    if (!name || (host.dropsEnding && !TYPES[extname(name)] && !name.endsWith(".txt")))
      name = `${name || "index"}.html`;
    const body =
      name === "host.html" ? PAGE : readdirSync(host.folder).includes(name) && readFileSync(join(host.folder, name));
    const caching = name.endsWith(".html") || !body ? "no-cache" : "max-age=3600";
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      "cache-control": caching,
    });
    response.end(body || "");
  });
  await new Promise((listening) => http.listen(0, "127.0.0.1", listening));
  host.origin = `http://127.0.0.1:${http.address().port}`;
});

test.beforeEach(() => Object.assign(host, CALM));

test.afterAll(() => {
  http.close().closeAllConnections();
  if (!process.env.EARLIER_BUILD) rmSync(earlier, { recursive: true });
});

async function expectPlayable(page, path) {
  await page.goto(`${host.origin}/${path}`);
  const board = new Widget(page.locator("castling-board, castling-figure, castling-check").first());
  await board.ready();
  await board.click("e1", path === "index.html" ? "g1" : "c1");
  await expect(board.status.filter({ hasText: "castled" })).toBeVisible();
  return board;
}

test("a new script never meets the parts of the release before it", async ({ page }) => {
  host.folder = earlier;
  await expectPlayable(page, "host.html");
  host.folder = "dist";
  await expectPlayable(page, "host.html");
  await page.evaluate(() => fetch("castling-lab.js", { cache: "reload" }).then((response) => response.text()));
  await expectPlayable(page, "host.html");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded).toContainEqual(expect.stringContaining(partIn("dist", "board.wasm")));
});

test("an old script whose parts are gone says so, and a reload heals it", async ({ page }) => {
  test.skip(!!process.env.EARLIER_BUILD, "A past release does what it did.");
  host.folder = earlier;
  const board = await expectPlayable(page, "host.html");
  host.folder = "dist";
  const refreshed = page.waitForEvent("requestfinished", (request) => request.url().endsWith("/castling-lab.js"));
  await board.set("pgn", "1. Sf3");
  await expect(board.alert).toContainText("did not load");
  await refreshed;
  await expectPlayable(page, "host.html");
  await board.element.evaluate((it) => it.removeAttribute("fen"));
  await board.set("pgn", "1. Sf3");
  await expect(board.button(/knight f3/)).toBeVisible();
});

test("Try again gets past a request that the server holds open", async ({ page }) => {
  Object.assign(host, { folder: "dist", stalls: 1 });
  await page.clock.install();
  await page.goto(`${host.origin}/host.html`);
  await expect.poll(() => host.stalls).toBe(0);
  await page.clock.runFor(16_000);
  const board = new Widget(page.locator("castling-board"));
  await board.button("Try again").click();
  await expect(board.cell("e1")).toBeVisible();
});

test("an opponent whose wasm has stalled is reported, and Try again gets past it", async ({ page }) => {
  Object.assign(host, { stalled: /opponent.*wasm$/, stalls: 1 });
  await page.clock.install();
  const board = await expectPlayable(page, "host.html");
  await board.set("opponent", "black");
  await expect.poll(() => host.stalls).toBe(0);
  await page.clock.runFor(16_000);
  await expect.poll(() => heard(page, "error")).toEqual([expect.objectContaining({ code: "load-failed" })]);
  await board.button("Try again").click();
  await expect(board.status).toContainText("White to move");
});

async function visitUntilKept(page, path) {
  await expectPlayable(page, path);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("the worker never keeps the host's own home page", async ({ page }) => {
  host.home = "<h1>The club, on Monday</h1>";
  await visitUntilKept(page, "check.html");
  host.isDown = true;
  for (const path of ["", "index.html", "?p=123"]) await expect(page.goto(`${host.origin}/${path}`)).rejects.toThrow();
  await expectPlayable(await page.context().newPage(), "check.html");
});

test("on a host that drops .html, the site works offline in any language, and the quiz goes on", async ({ page }) => {
  host.dropsEnding = true;
  await visitUntilKept(page, "index.html");
  await page.goto(`${host.origin}/learn.html#quiz`);
  await page.evaluate(() => document.querySelector("castling-quiz").ready);
  await answerAnyhow(new Widget(page.locator("castling-quiz")));
  host.isDown = true;
  await page.locator(".languages summary").click();
  await page.getByRole("link", { name: "Deutsch" }).click();
  await expect(page.locator("castling-quiz .banner")).toContainText("Frage 2 von 15");
  await page.goto(`${host.origin}/`);
  await expect(page).toHaveURL(`${host.origin}/index.de`);
  await expect(page.getByRole("grid").first()).toBeVisible();
});

async function answerAnyhow(quiz) {
  const button = quiz.find("[part=option], [part=check]").first();
  if (await button.count()) return button.click();
  const king = quiz.find(".movable[aria-label*=king]");
  const square = await king.getAttribute("data-square");
  await quiz.click(square, `g${square[1]}`);
  if (!(await quiz.find("[part=next]").count())) await quiz.click(square, `c${square[1]}`);
}

test("an upgrade that is cut short leaves the last release whole", async ({ page }) => {
  host.folder = earlier;
  await visitUntilKept(page, "index.html");
  Object.assign(host, { folder: "dist", cut: /course.*wasm$/ });
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== "redundant")
      await new Promise((on) => installing.addEventListener("statechange", on));
  });
  host.isDown = true;
  await page.goto(`${host.origin}/learn.html#first-steps`);
  await expect(page.getByRole("grid").first()).toBeVisible();
});

test("the site works offline after one visit, and takes a new release on the next", async ({ page }) => {
  test.skip(!!process.env.EARLIER_BUILD, "A past release may have no worker.");
  host.folder = earlier;
  await visitUntilKept(page, "index.html");
  host.isDown = true;
  await expectPlayable(page, "check.html");
  await page.goto(`${host.origin}/learn.html#first-steps`);
  await expect(page.getByRole("grid").first()).toBeVisible();
  Object.assign(host, { isDown: false, folder: "dist" });
  await expectPlayable(page, "index.html");
  expect(await page.content()).toContain(release());
  await expect
    .poll(() => page.evaluate(() => caches.keys()), { timeout: 20_000 })
    .toEqual([expect.stringContaining(release())]);
});
