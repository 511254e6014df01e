import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "../../scripts/server.ts";

export { expect };

/** The bishop on c4 covers f1: O-O is illegal, O-O-O is legal. */
export const BISHOP = "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1";
export const LONG_CASTLED = "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/2KR3R b kq - 1 1";
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
export const SHORT_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const EVENTS = ["move", "position", "refused", "ruling", "answer", "complete", "diagnosis", "error"];

export const tag = (attributes = `fen="${BISHOP}"`) => `<castling-board ${attributes}></castling-board>`;

let pages = 0;

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      // In a folder, since dist/ must work from any.
      server.addFolder("/lab", "dist");
      server.add("/favicon.ico", "");
      await use(server);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Every test fails on an uncaught error or a CSP violation, and can read the events sent. */
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    await page.addInitScript((names) => {
      window.heard = [];
      for (const name of names) addEventListener(`castling-${name}`, ({ detail }) => heard.push({ name, detail }));
    }, EVENTS);
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Opens a host page under the strict CSP, and returns its first widget. */
  open: async ({ page, server }, use) => {
    await use(async (body, { css = "", html = "", wait = true } = {}) => {
      const name = `/page${pages++}`;
      server.add(`${name}.css`, css);
      const head = `<meta name="viewport" content="width=device-width"><title>Host</title><link rel="stylesheet" href="${name}.css">`;
      const script = `<script type="module" src="/lab/castling-lab.js"></script>`;
      const markup = `<!doctype html><html lang="en" ${html}>${head}${script}<main><h1>Host</h1>${body}</main>`;
      await page.goto(server.add(`${name}.html`, markup, { "content-security-policy": STRICT_CSP }));
      const widget = new Widget(
        page.locator("castling-figure, castling-board, castling-question, castling-lesson, castling-quiz").first(),
      );
      if (wait) await widget.ready();
      return widget;
    });
  },
});

export class Widget {
  constructor(element) {
    this.element = element;
    this.page = element.page();
    this.status = element.locator(".status");
    this.alert = element.getByRole("alert");
    this.board = element.locator("[part=board]");
  }

  ready = () => this.element.evaluate((element) => element.ready);
  position = () => this.element.evaluate((element) => element.position);
  cell = (square) => this.element.locator(`[role=gridcell][data-square=${square}]`);
  find = (selector) => this.element.locator(selector);
  button = (name) => this.element.getByRole("button", { name });
  set = (name, value) =>
    this.element.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);

  async centre(square) {
    const { x, y, width, height } = await this.cell(square).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async drag(from, to) {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
  }

  async click(...squares) {
    for (const square of squares) await this.cell(square).click();
  }

  async tap(...squares) {
    for (const square of squares) await this.cell(square).tap();
  }

  /** Walks the cursor to each square with the arrow keys, and presses Enter. White must be at the bottom. */
  async keys(...squares) {
    const cursor = this.find('[role=gridcell][tabindex="0"]');
    for (const square of squares) {
      await cursor.focus();
      const at = await cursor.getAttribute("data-square");
      const [files, ranks] = [square.charCodeAt(0) - at.charCodeAt(0), square.slice(1) - at.slice(1)];
      for (let i = 0; i < Math.abs(files); i++) await this.page.keyboard.press(files > 0 ? "ArrowRight" : "ArrowLeft");
      for (let i = 0; i < Math.abs(ranks); i++) await this.page.keyboard.press(ranks > 0 ? "ArrowUp" : "ArrowDown");
      await this.page.keyboard.press("Enter");
    }
  }

  /** A real touch, so that the browser decides between a drag and a scroll. */
  async swipe(from, to, end = "touchEnd") {
    const [a, b] = [await this.centre(from), await this.centre(to)];
    const cdp = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", a);
    for (let i = 1; i <= 6; i++)
      await touch("touchMove", { x: a.x + ((b.x - a.x) * i) / 6, y: a.y + ((b.y - a.y) * i) / 6 });
    await touch(end);
  }
}

export const heard = (page, name) =>
  page.evaluate((name) => heard.filter((e) => e.name === name).map((e) => e.detail), name);

/** Calls an export of the module; a rejection comes back as `{ code, message }`. */
export const call = (page, name, argument) =>
  page.evaluate(
    async ([name, argument]) =>
      (await import("/lab/castling-lab.js"))[name](argument).catch(({ code, message }) => ({ code, message })),
    [name, argument],
  );

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // What has been scrolled under the navigation would count as too small.
    const top = scrollY;
    scrollTo(0, 0);
    const { violations } = await axe.run({ preload: false, rules: { "target-size": { enabled: true } } });
    scrollTo(0, top);
    // A move shows as Ba6 and is said as "bishop a6".
    const isWanted = ({ id, nodes }) =>
      id === "label-content-name-mismatch" && nodes.every(({ html }) => /data-ply/.test(html));
    return violations
      .filter((it) => !isWanted(it))
      .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
  expect(violations).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)).toBe(
    0,
  );
}
