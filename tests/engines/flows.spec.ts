// The main flows, once in Firefox and once in WebKit. tests/browser has the detail, in Chromium.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BISHOP, expect, LONG_CASTLED, tag } from "../browser/support.ts";
import { test } from "./support.ts";
import { button, square } from "./tab.ts";

const STATUS = ".status";
const REFUSAL = "your king would cross f1, and the bishop on c4 attacks it";

const position = (tab) => tab.read("find('castling-board').position");
const expectCastled = (tab) => expect.poll(() => position(tab)).toBe(LONG_CASTLED);

/** WebKitGTK's driver has no touch screen, and turns a touch into a click. */
async function tap(tab, ...targets) {
  for (const target of targets) await tab.press(target, "touch");
}

async function dragBothWays(tab, pointer) {
  await tab.drag(square("e1"), square("g1"), pointer);
  await tab.sees(STATUS, REFUSAL);
  expect(await position(tab)).toBe(BISHOP);
  await tab.drag(square("e1"), square("c1"), pointer);
  await expectCastled(tab);
}

for (const pointer of ["mouse", "touch"]) {
  test(`a drag by ${pointer} is refused on one wing, and castles on the other`, async ({ tab, host }, { project }) => {
    test.skip(pointer === "touch" && project.name === "webkit", "its driver has no touch screen");
    await tab.open(host(tag()));
    await dragBothWays(tab, pointer);
  });
}

test("tap-then-tap castles", async ({ tab, host }) => {
  await tab.open(host(tag()));
  await tap(tab, square("e1"), square("h1"));
  await tab.sees(STATUS, REFUSAL);
  await tap(tab, square("e1"), square("c1"));
  await expectCastled(tab);
});

test("the keyboard castles", async ({ tab, host }) => {
  await tab.open(host(`<button>Before</button>${tag()}`));
  await tab.until("find(arguments[0]).tabIndex === 0", square("e1"));
  await tab.press(button("Before"));
  const walk = async (key, ...squares) => {
    for (const name of squares) {
      await tab.keys(key);
      await tab.sees(`${square(name)}:focus`, "");
    }
  };
  await tab.keys("Tab");
  await tab.sees(".typed:focus", "");
  await walk("Tab", "e1");
  await tab.keys("Enter");
  await walk("Right", "f1", "g1");
  await tab.keys("Enter");
  await tab.sees(STATUS, REFUSAL);
  await walk("Left", "f1", "e1");
  await tab.keys("Space");
  await walk("Left", "d1", "c1");
  await tab.keys("Space");
  await expectCastled(tab);
});

test("a made-up pointer and its click, as VoiceOver sends them, are one tap", async ({ tab, host }) => {
  await tab.open(host(tag()));
  await tab.sees(square("e1"), "");
  for (const [detail, name] of ["e1", "c1"].entries()) {
    await tab.read(
      `["pointerdown", "pointerup", "click"].forEach((type) => {
        const [cell, { x, y }] = [find(arguments[0]), find("[data-square=e1]").getBoundingClientRect()];
        const pointer = { width: 0.33, height: 0.33, pointerType: "touch", isPrimary: true, clientX: x + 9, clientY: y + 9 };
        cell.dispatchEvent(new PointerEvent(type, { ...pointer, detail: arguments[1], bubbles: true, composed: true }));
      })`,
      square(name),
      detail,
    );
  }
  await expectCastled(tab);
});

for (const name of ["board", "lesson"]) {
  test(`a still ${name} stands as it is, however slow the first render`, async ({ tab, host }) => {
    await tab.open(host(""));
    const layouts = await tab.read(
      `customElements.whenDefined("castling-${name}").then(async () => {
        // Yew gives way to the browser whenever this clock has run on. Firefox gives this script a Date of its own.
        let now = Date.now();
        window.Date.now = () => (now += 100);
        const widget = document.body.appendChild(document.createElement("castling-${name}"));
        const panel = widget.shadowRoot.querySelector(".panel"), top = panel.offsetTop;
        const layout = () => [widget.offsetHeight, panel.isConnected ? panel.offsetTop : top].join();
        const layouts = [layout()];
        // It resumes by a timer, and what stands until then may be painted.
        const later = window.setTimeout;
        window.setTimeout = (resume, delay) => later(() => layouts.push(layout()) && resume(), delay);
        await widget.ready;
        return layouts;
      })`,
    );
    expect(layouts.length).toBeGreaterThan(1);
    expect([...new Set(layouts)]).toHaveLength(1);
  });
}

test("every man is drawn, the fairy men too", async ({ tab, host }) => {
  await tab.open(host(tag()));
  await tab.sees(square("e1"), "");
  for (const rules of ["apothecary-modern", "apothecary-classic", "capablanca", "medieval"]) {
    const undrawn = await tab.read(
      `(async (board) => {
        board.removeAttribute("fen");
        board.setAttribute("rules", arguments[0]);
        await board.reset();
        await new Promise(requestAnimationFrame);
        const men = [...board.shadowRoot.querySelectorAll("[part=piece] use")];
        return men.filter((man) => !man.getBBox().width).map((man) => man.getAttribute("href"));
      })(find("castling-board"))`,
      rules,
    );
    expect(undrawn).toEqual([]);
    expect(await position(tab)).not.toBe(BISHOP);
  }
});

test("a lesson is finished, across a reload", async ({ tab, host }) => {
  const url = host(`<castling-lesson topic="how-to-castle"></castling-lesson>`);
  for (const [index, squares] of ["e1 g1", "e1 c1", "e8 g8", "c8 d8", "e8 a8"].entries()) {
    if (index === 0 || index === 2) await tab.open(url);
    await tab.sees(".banner", `Step ${index + 1} of 5`);
    await tap(tab, ...squares.split(" ").map(square));
    if (index === 3) await tap(tab, button("Check"));
    await tab.sees(STATUS, "Correct");
    await tap(tab, button("Next"));
  }
  await tab.sees(".summary:focus", "5 of 5");
});

test("a seeded quiz asks what it asks in Chromium, and ends in the same result", async ({ tab, host, page }) => {
  const url = host(`<castling-quiz seed="class 4b" count="4"></castling-quiz>`);
  await Promise.all([tab.open(url), page.goto(url)]);
  const inBoth = async (selector) => {
    await tap(tab, selector);
    await page.locator(selector).first().click();
  };
  const expectAlike = async (selector) => tab.sees(selector, await page.locator(selector).textContent());
  for (let number = 1; number <= 4; number++) {
    await expect(page.locator(".banner")).toContainText(`Question ${number} of 4`);
    await expectAlike(".brief");
    const men = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    expect(await tab.read("[...find('.grid').querySelectorAll('[data-square]')].map((c) => c.ariaLabel)")).toEqual(men);

    const rank = men[0].startsWith("a8") ? 1 : 8;
    let answer = [square(`e${rank}`), square(`g${rank}`)];
    if (await page.locator(".options").count()) answer = [".options button"];
    else if (await page.locator(".primary").count()) answer = [square("f1"), ".primary"];
    for (const target of answer) await inBoth(target);
    await expect(page.locator(".status")).toContainText(/Correct|Not quite/);
    await expectAlike(STATUS);
    await inBoth(".primary");
  }
  await expectAlike(".summary");
  await expectAlike("code");
});

test("the standalone script works from file://", async ({ tab }, info) => {
  copyFileSync("dist/castling-lab.standalone.js", info.outputPath("lab.js"));
  writeFileSync(info.outputPath("page.html"), `<!doctype html><script src="lab.js"></script>${tag()}`);
  await tab.open(pathToFileURL(info.outputPath("page.html")).href);
  await dragBothWays(tab);
});

test("a teacher's question is saved for offline, and answered from file://", async ({ tab, server }, info) => {
  await tab.open(`${server.origin}/lab/teacher.html`);
  await tab.press(button("Castling question"));
  await tab.sees(square("c4"), "");
  await tab.drag(button("black bishop"), square("c4"));
  await tab.until("find(arguments[0]).ariaLabel.includes('black bishop')", square("c4"));
  await tab.read("void (location.hash = 'give')");

  // WebDriver cannot answer a browser's Save dialog, so the file is taken from the link that would open it.
  await tab.read("void (HTMLAnchorElement.prototype.click = function () { window.saved = this.href; })");
  await tab.press(button("Save for offline"));
  const saved = await tab.until("window.saved && fetch(saved).then((file) => file.text())");
  writeFileSync(info.outputPath("offline.html"), saved);

  await tab.open(pathToFileURL(info.outputPath("offline.html")).href);
  await tap(tab, button("Queenside only"));
  await tab.sees(STATUS, /Correct.*the bishop on c4/s);
  await tap(tab, button("Next"));
  await tab.sees("#total", "1 of 1");
});

test("the computer replies, in Arabic", async ({ tab, host }) => {
  await tab.open(host(tag(`lang="ar" opponent="black" fen="${BISHOP}"`)));
  await tab.drag(square("e1"), square("c1"), "mouse");
  await expect.poll(() => position(tab)).toMatch(/2KR3R w /);
});

test("castling-lab.css holds just the room that a board will take", async ({ tab, host }) => {
  const css = readFileSync("dist/castling-lab.css", "utf8");
  await tab.open(host(tag()));
  await tab.sees(square("e1"), "");
  const heights = await tab.read(
    `[360, 800].map((width) => {
      const [sheet, board, undefinedOne] = [new CSSStyleSheet(), find("castling-board"), document.createElement("not-yet")];
      sheet.replaceSync(arguments[0].replaceAll("castling-board", "not-yet"));
      document.adoptedStyleSheets = [sheet];
      board.after(undefinedOne);
      for (const each of [board, undefinedOne]) each.style.width = width + "px";
      return board.offsetHeight - undefinedOne.offsetHeight;
    })`,
    css,
  );
  expect(heights).toEqual([0, 0]);
});

test("a board works in another document", async ({ tab, host }) => {
  await tab.open(host(`${tag()}<iframe title="Other" width="900" height="600"></iframe>`));
  await tab.sees(square("e1"), "");
  const [from, to] = await tab.read(
    `(async (board, frame) => {
      frame.contentDocument.body.append(window.moved = board);
      await board.reset();
      const { x, y } = frame.getBoundingClientRect();
      return ["e1", "c1"].map((name) => {
        const box = board.shadowRoot.querySelector("[data-square=" + name + "]").getBoundingClientRect();
        return { x: Math.round(x + box.x + box.width / 2), y: Math.round(y + box.y + box.height / 2) };
      });
    })(find("castling-board"), find("iframe"))`,
  );
  await tab.point("mouse", [from, { x: (from.x + to.x) >> 1, y: from.y }, to]);
  await expect.poll(() => tab.read("window.moved.position")).toBe(LONG_CASTLED);
});
