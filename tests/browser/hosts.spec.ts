// Every page here is also under the strict CSP: see `open` in support.ts.

import { partIn } from "../../scripts/release.ts";
import { expect, expectAccessible, expectNoSidewaysScroll, LONG_CASTLED, tag, test } from "./support.ts";

const HOSTS = {
  "scaled down": { css: "main{transform:scale(.6);transform-origin:0 0}" },
  "scaled up": { css: "main{transform:scale(1.15);transform-origin:0 0}" },
  "right to left": { html: 'dir="rtl"' },
  dark: { css: ":root{color-scheme:dark;background:#111;color:#eee}" },
  "dark without saying so": { css: "body{background:#123;color:#fff}" },
  "a flex row": { css: "main{display:flex;align-items:start}" },
  "a centring grid": { css: "main{display:grid;place-items:center}" },
  "making the board a flex box": { css: "castling-board{display:flex}" },
};

for (const [name, host] of Object.entries(HOSTS)) {
  test(`in a host that is ${name}`, async ({ open, page }) => {
    const board = await open(tag(), host);
    const [a1, h8] = [await board.centre("a1"), await board.centre("h8")];
    expect(h8.x - a1.x).toBeGreaterThan(200);
    expect(h8.x - a1.x).toBeCloseTo(a1.y - h8.y, 0);
    await board.drag("e1", "g1");
    await expect(board.status).toContainText("f1");
    await expectAccessible(page);
    await board.drag("e1", "c1");
    expect(await board.position()).toBe(LONG_CASTLED);
  });
}

test("at 320 px", async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const board = await open(tag());
  await board.drag("e1", "c1");
  expect(await board.position()).toBe(LONG_CASTLED);
  expect((await board.cell("a1").boundingBox()).width).toBeGreaterThanOrEqual(24);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("after a layout shift in the middle of a drag", async ({ open, page }) => {
  const board = await open(tag());
  await board.cell("e1").hover();
  await page.mouse.down();
  await board.cell("e3").hover();
  await page.evaluate(() => document.querySelector("main").style.setProperty("margin", "90px 130px"));
  await board.cell("c1").hover();
  await page.mouse.up();
  expect(await board.position()).toBe(LONG_CASTLED);
});

test("in print, the board is painted without backgrounds and both verdicts show", async ({ open, page }) => {
  const board = await open(tag());
  await page.emulateMedia({ media: "print" });
  await expect(board.button("Undo")).toBeHidden();
  await expect(board.find(".verdict:visible")).toHaveCount(2);
  const before = await board.board.screenshot();
  await board.element.evaluate(({ shadowRoot }) => {
    for (const node of shadowRoot.querySelectorAll("*")) node.style.setProperty("background", "none");
  });
  expect((await board.board.screenshot()).equals(before)).toBe(true);
});

test("a host styles it through properties and parts", async ({ open }) => {
  const css = "castling-board{--castling-dark:rgb(1,2,3)}::part(piece){opacity:.5}::part(panel){color:rgb(4,5,6)}";
  const board = await open(tag(), { css });
  await expect(board.find(".dark")).toHaveCSS("fill", "rgb(1, 2, 3)");
  await expect(board.find("[part=piece]")).toHaveCount(19);
  await expect(board.find("[part=piece]").first()).toHaveCSS("opacity", "0.5");
  await expect(board.status).toHaveCSS("color", "rgb(4, 5, 6)");
});

test("a host's own custom properties do not leak in", async ({ open }) => {
  const board = await open(tag(), { css: ":root{--x:50px;--y:50px}" });
  expect(await board.find("[part=piece].x0.y0").boundingBox()).toEqual(await board.cell("a8").boundingBox());
});

test("the wasm loads when its host sends the wrong content type", async ({ open, page }) => {
  await page.route("**/*.wasm", (route) =>
    route.fulfill({ path: `dist/${partIn("dist", "board.wasm")}`, contentType: "text/plain" }),
  );
  await expect((await open(tag())).cell("e1")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 560 } });

  for (const css of ["main{display:flex}", "main{display:grid}", "div{display:table}", "div{float:left}"]) {
    test(`a board in a wrapper fits, with ${css}`, async ({ open, page }) => {
      const board = await open(`<div>${tag()}</div>`, { css: `h1{display:none}${css}` });
      expect((await board.board.boundingBox()).width).toBeGreaterThan(300);
      await expectNoSidewaysScroll(page);
    });
  }
});
