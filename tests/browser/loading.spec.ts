// From the still diagram to the live board.

import { execFileSync } from "node:child_process";
import { BISHOP, expect, expectAccessible, heard, LONG_CASTLED, tag, test, Widget } from "./support.ts";

/** Holds the wasm back until the returned function is called. */
async function holdWasm(page) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

async function moveTo({ board, page }, square) {
  const { x, y, width } = await board.boundingBox();
  await page.mouse.move(x + ((square.charCodeAt(0) - 96.5) * width) / 8, y + ((8.5 - square[1]) * width) / 8, {
    steps: 3,
  });
}

/** In any channel of any pixel, out of 255. */
function greatestDifference(page, pngs) {
  const compare = async (files) => {
    const [one, other] = await Promise.all(
      files.map(async (bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        pen.drawImage(picture, 0, 0);
        return pen.getImageData(0, 0, picture.width, picture.height).data;
      }),
    );
    return one.reduce((most, value, at) => Math.max(most, Math.abs(value - other[at])), 0);
  };
  return page.evaluate(
    compare,
    pngs.map((png) => [...png]),
  );
}

for (const orientation of ["white", "black"]) {
  test(`the still diagram is the live board's picture, with ${orientation} below`, async ({ open, page }) => {
    const release = await holdWasm(page);
    const board = await open(tag(`fen="${BISHOP}" hints="off" orientation="${orientation}"`), { wait: false });
    await expect(board.find("[part=piece]")).toHaveCount(19);
    await expect(board.element.getByRole("gridcell")).toHaveCount(0);
    await expectAccessible(page);
    const still = await board.board.screenshot();
    release();
    await board.ready();
    // Only the smoothing of edges may differ.
    expect(await greatestDifference(page, [still, await board.board.screenshot()])).toBeLessThan(64);
  });
}

for (const width of [360, 1000]) {
  test(`no widget changes its size as it wakes, at ${width} px`, async ({ open, page }) => {
    await page.setViewportSize({ width, height: 760 });
    const release = await holdWasm(page);
    const boards = [`fen="${BISHOP}"`, `pgn="1. e4 e5 2. Nf3" touch-move="fide"`, `rules="free"`, `hints="off"`].map(
      tag,
    );
    await open(`${boards.join("")}<castling-lesson></castling-lesson><castling-quiz></castling-quiz>`, { wait: false });
    await expect(page.locator("[part=board]")).toHaveCount(6);
    const widgets = page.locator("main > :not(h1)");
    const heights = () => widgets.evaluateAll((all) => all.map((widget) => widget.offsetHeight));
    const before = await heights();
    release();
    await widgets.evaluateAll((all) => Promise.all(all.map((widget) => widget.ready)));
    expect(await heights()).toEqual(before);
  });
}

for (const [when, wakesInMidDrag] of [
  ["ends before", false],
  ["goes on after", true],
]) {
  test(`a drag that ${when} the wasm comes is not lost`, async ({ open, page }) => {
    const release = await holdWasm(page);
    const board = await open(tag(), { wait: false });
    await moveTo(board, "e1");
    await page.mouse.down();
    await moveTo(board, "d3");
    if (wakesInMidDrag) await Promise.all([release(), board.ready()]);
    await moveTo(board, "c1");
    await page.mouse.up();
    release();
    await expect.poll(board.position).toBe(LONG_CASTLED);
  });
}

test("an early tap is not applied to a position that came after it", async ({ open, page }) => {
  const release = await holdWasm(page);
  const board = await open(tag(), { wait: false });
  await moveTo(board, "e1");
  await page.mouse.down();
  await page.mouse.up();
  await board.set("orientation", "black");
  release();
  await board.ready();
  await expect(board.find("[aria-selected=true]")).toHaveCount(0);
});

test("a board far down sleeps, yet prints, has a name, and wakes for the keyboard", async ({ open, page }, info) => {
  await open(`<button>Before</button><p></p>${tag()}`, { css: "p{height:5000px}", wait: false });
  const board = new Widget(page.locator("castling-board"));
  await expect(board.element.getByRole("img", { name: BISHOP })).toBeAttached();
  await page.pdf({ path: info.outputPath("page.pdf") });
  expect(execFileSync("pdftotext", [info.outputPath("page.pdf"), "-"], { encoding: "utf8" })).toMatch(/8.*1.*h/s);
  await page.reload();
  expect(await board.position()).toBeNull();
  await page.getByRole("button", { name: "Before" }).press("Tab");
  await expect(board.cell("e1")).toBeFocused();
});

test("if the wasm cannot load, the diagram stays and says why", async ({ open, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 403 }), { times: 1 });
  const board = await open(tag(), { wait: false });
  await expect(board.alert).toContainText("This did not load");
  await expect(board.find("[part=piece]")).toHaveCount(19);
  expect(await heard(page, "error")).toMatchObject([{ code: "load-failed" }]);
  await expectAccessible(page);
  await board.ready();
  await expect(board.alert).toHaveCount(0);
});

test("removed widgets are collected", async ({ open, page }) => {
  await open(tag());
  await page.evaluate(async () => {
    window.removed = [];
    window.views = new Set();
    for (const name of ["board", "lesson", "quiz"].flatMap((name) => Array(5).fill(name))) {
      const widget = document.createElement(`castling-${name}`);
      document.body.prepend(widget);
      await widget.ready;
      views.add(widget.shadowRoot.querySelector(".view"));
      widget.remove();
      removed.push(new WeakRef(widget));
    }
  });
  // Yew would keep each one for ever, so they are used again: one for each of the two engines.
  expect(await page.evaluate(() => views.size)).toBe(2);
  const left = async () => {
    await page.requestGC();
    return page.evaluate(() => removed.filter((widget) => widget.deref()).length);
  };
  await expect.poll(left).toBe(0);
});

test("a widget that takes another's place inherits none of its nodes, and is played by its own", async ({
  open,
  page,
}) => {
  const board = await open(tag(`fen="4k3/8/8/8/8/8/8/4K2R w K - 0 1"`));
  const sharesNodes = await page.evaluate(async (fen) => {
    const [old, next] = [document.querySelector("castling-board"), document.createElement("castling-board")];
    next.setAttribute("fen", fen);
    await next.ready;
    const square = old.shadowRoot.querySelector("[data-square]");
    old.replaceWith(next);
    await next.reset();
    return square.isConnected;
  }, BISHOP);
  expect(sharesNodes).toBe(false);
  await board.drag("e1", "c1");
  await expect.poll(board.position).toBe(LONG_CASTLED);
});

test("a long game opens with its last move in sight", async ({ open }) => {
  const board = await open(tag(`pgn="${"Nf3 Nf6 Ng1 Ng8 ".repeat(20)}"`));
  await expect(board.find(".moves .current")).toBeInViewport();
});

test("a browser without WebAssembly is told so once", async ({ open, page }) => {
  await page.addInitScript("delete window.WebAssembly");
  const board = await open(tag(), { wait: false });
  await expect(board.alert).toContainText("switched off");
  // By the time this observer has reported, the widget's own would have too.
  await board.element.evaluate(
    (element) => new Promise((seen) => new IntersectionObserver(() => seen()).observe(element)),
  );
  expect(await heard(page, "error")).toMatchObject([{ code: "load-failed" }]);
});
