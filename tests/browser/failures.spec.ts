// A widget fails alone, says so, and carries on.

import { makeSet, playSet, press, tab } from "./classroom.ts";
import { BISHOP, call, expect, heard, LONG_CASTLED, tag, test, Widget } from "./support.ts";

/** These faults are meant, and so are the errors that the browser reports for them. */
const expectFaults = (page) => page.removeAllListeners("pageerror");

/** The next `times` nodes that Yew makes throw. */
const sabotage = (page, times, words = /castled/) =>
  page.evaluate(
    ([times, words]) => {
      const make = Document.prototype.createTextNode;
      window.left = times;
      Document.prototype.createTextNode = function (text) {
        if (words.test(text) && left-- > 0) throw new Error("injected");
        return make.call(this, text);
      };
    },
    [times, words],
  );

/** Holds the matching requests back until the function that it gives is called. */
async function holdBack(page, address) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(address, (route) => released.then(() => route.continue()));
  return release;
}

test("after a throw in a render, every widget starts again with its state", async ({ open, page }) => {
  const first = await open(`${tag()}${tag('pgn="1. e4"')}`);
  const second = new Widget(page.locator("castling-board").last());
  await second.element.evaluate((board) => board.play("e5"));
  expectFaults(page);
  await sabotage(page, 1);
  await first.element.evaluate((board) => board.play("O-O-O"));
  await expect(first.alert).toContainText("started again");
  expect(await heard(page, "error")).toMatchObject([{ code: "internal" }]);
  await expect.poll(first.position).toBe(LONG_CASTLED);
  await second.element.evaluate((board) => board.play("Nf3"));
  await expect(second.find(".moves")).toContainText("e5 2. Nf3");
  await expect(second.alert).toHaveCount(0);
});

test("a widget that fails again and again stops alone, until it is tried again", async ({ open, page }) => {
  const first = await open(tag() + tag());
  const second = new Widget(page.locator("castling-board").last());
  await second.ready();
  expectFaults(page);
  await page.evaluate(() => document.querySelector("castling-board").setAttribute("compare", ""));
  await sabotage(page, Infinity, /castled|Lombard/);
  await first.element.evaluate((board) => board.play("O-O-O"));
  await expect(first.alert).toContainText("Something went wrong here");
  expect(await first.element.evaluate((board) => board.play("a6").catch(({ code }) => code))).toBe("internal");
  await second.element.evaluate((board) => board.play("a3"));
  await page.evaluate(() => (window.left = 0));
  await first.button("Try again").click();
  await expect.poll(first.position).toBe(BISHOP);
});

test("a quiz goes on after an extension has replaced its text nodes", async ({ open }) => {
  const quiz = await open(`<castling-quiz seed="1" count="3" topics="through-check"></castling-quiz>`);
  await quiz.element.evaluate(({ shadowRoot }) => {
    const [walker, texts] = [document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await quiz.find("[part=option], [part=check]").first().click();
  await quiz.find("[part=next]").click();
  await expect(quiz.find(".banner")).toContainText("2 of 3");
});

test("a board's verdicts and focus outlast an extension that wraps its text", async ({ open }) => {
  const board = await open(tag());
  await board.element.evaluate(({ shadowRoot }) => {
    const [walker, texts] = [document.createTreeWalker(shadowRoot.querySelector(".panel"), NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      text.before(Object.assign(document.createElement("span"), { className: "foreign", textContent: text.data }));
      text.remove();
    }
  });
  // The next change has the view built anew, and no key is heard until that is drawn.
  await board.cell("e1").press("ArrowLeft");
  await expect(board.find(".foreign")).toHaveCount(0);
  await expect(board.cell("d1")).toBeFocused();
  await board.keys("a2", "a3");
  await expect(board.find(".panel")).toContainText("Black's castling");
  await expect(board.find(".panel")).not.toContainText("White's castling");
  await expect(board.cell("a3")).toBeFocused();
});

test("a render that is only slow is no fault", async ({ open, page }) => {
  const board = await open(tag());
  const wasHeldUp = await board.element.evaluate(async (it) => {
    // Yew gives way whenever this clock has run on, and resumes by a timer.
    let [now, wasHeldUp] = [Date.now(), false];
    Date.now = () => (now += 100);
    const later = window.setTimeout;
    window.setTimeout = (resume, delay) => {
      if (delay || wasHeldUp) return later(resume, delay);
      wasHeldUp = true;
      return later(resume, 1200);
    };
    await it.play("O-O-O");
    return wasHeldUp;
  });
  expect([wasHeldUp, await heard(page, "error")]).toEqual([true, []]);
});

test("a lesson keeps its step when it starts again", async ({ open, page }) => {
  const lesson = await open(`<castling-lesson topic="how-to-castle"></castling-lesson>`);
  await lesson.click("e1", "g1");
  await lesson.find("[part=next]").click();
  await expect(lesson.find(".banner")).toContainText("Step 2");
  expectFaults(page);
  await sabotage(page, 1, /Correct/);
  await lesson.click("e1", "c1");
  await expect(lesson.alert).toContainText("started again");
  await expect(lesson.find(".banner")).toHaveText([/Step [23]/]);
});

test("calls keep their order while more code is on its way", async ({ open, page }) => {
  const board = await open(tag(""));
  const release = await holdBack(page, "**/*.reader.*.wasm");
  await board.element.evaluate((it) => void Object.assign(it, { pgn: "1. Sf3 Sf6" }).play("e4"));
  const second = board.element.evaluate((it) => it.play("e5").then(() => it.toPgn()));
  await board.position();
  release();
  expect(await second).toContain("2. e4 e5");
});

test("embed.html says in plain words that its script stalls or fails", async ({ page, server }) => {
  await page.clock.install();
  await page.route("**/castling-lab.js", () => {}, { times: 1 });
  await page.goto(`${server.origin}/lab/embed.html#element=board`);
  await page.clock.runFor(2500);
  await expect(page.getByRole("status")).toHaveText("Loading…");
  await page.clock.runFor(13_000);
  await page.route("**/castling-lab.js", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Reload the page" }).click();
  await expect(page.getByRole("alert")).toContainText("This did not load");
});

test("a board works in another document, and so do those that stay", async ({ open, page }) => {
  await open(`${tag()}${tag()}<iframe title="Other" width="900" height="600"></iframe>`);
  await page.evaluate(async () => {
    const board = document.querySelector("castling-board");
    document.querySelector("iframe").contentDocument.body.append(board);
    await board.reset();
  });
  const moved = new Widget(page.frameLocator("iframe").locator("castling-board"));
  await moved.board.scrollIntoViewIfNeeded();
  await moved.drag("e1", "c1");
  await expect(moved.status).toContainText("castled queenside");
  await page.locator("castling-board").evaluate((board) => board.play("a3"));
  expect(await heard(page, "error")).toEqual([]);
});

test("a stalled download says that it is loading, then offers to try again", async ({ open, page }) => {
  await page.clock.install();
  await page.route("**/*.wasm", () => {}, { times: 1 });
  const board = await open(tag(), { wait: false });
  const settled = board.element.evaluate((element) => element.ready.catch(({ code }) => code));
  await expect(board.find("[part=piece]")).toHaveCount(19);
  await page.clock.runFor(2500);
  await expect(board.element.getByRole("status")).toHaveText("Loading…");
  await page.clock.runFor(13_000);
  expect(await settled).toBe("load-failed");
  await board.button("Try again").click();
  await expect(board.cell("e1")).toBeVisible();
  await expect(board.alert).toHaveCount(0);
});

test("an unknown key gets a note, and one that would give a wrong answer an error", async ({ open, page }) => {
  await open(tag());
  expect((await call(page, "explain", { fen: BISHOP, id: 7 })).notes).toEqual([expect.stringContaining("“id”")]);
  expect(await call(page, "explain", { FEN: BISHOP })).toMatchObject({ code: "bad-value" });
  expect(await call(page, "retro", { fen: BISHOP, rules: "chess960" })).toMatchObject({ code: "rules-mismatch" });
});

test("properties reflect attributes, even those set before the element was defined", async ({ page, server }) => {
  const early = `<script>Object.assign(document.querySelector("castling-board"), { fen: "${BISHOP}", touchMove: "fide" })</script>`;
  const late = `<script type="module" src="/lab/castling-lab.js"></script>`;
  await page.goto(server.add("/early.html", tag('compare="false"') + early + late));
  const board = new Widget(page.locator("castling-board"));
  await board.ready();
  await expect(board.element).toHaveAttribute("touch-move", "fide");
  expect([await board.position(), await board.element.evaluate((it) => it.compare)]).toEqual([BISHOP, false]);
  await expect(board.find(".board")).toHaveCount(1);
  await board.element.evaluate((it) => Object.assign(it, { compare: true }));
  await expect(board.find(".board")).not.toHaveCount(1);
  await board.element.evaluate((it) => Object.assign(it, { compare: 0, touchMove: false }));
  expect(await board.element.evaluate((it) => it.getAttributeNames())).toEqual(["fen"]);
});

test("embed.html works in a sandbox that has no origin and no storage", async ({ page, server }) => {
  const framed = async (address) => {
    await page.goto(
      server.add(
        "/sandbox.html",
        `<iframe sandbox="allow-scripts" width="950" height="750" src="${address}"></iframe>`,
      ),
    );
    return page.frameLocator("iframe");
  };
  const lesson = new Widget(
    (await framed("/lab/embed.html#element=lesson&topic=how-to-castle&lang=de")).locator("castling-lesson"),
  );
  await lesson.click("e1", "g1");
  await expect(lesson.status).toContainText("Richtig");
  await makeSet(page, server);
  await tab(page, "Give");
  await playSet(await framed(await page.locator("#link").inputValue()));
});

test("a new element sets no attribute of its own, and a board loads one wasm", async ({ open, page }) => {
  const board = await open(tag());
  expect(await board.element.evaluate((it) => it.getAttributeNames())).toEqual(["fen"]);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.filter((name) => name.endsWith(".wasm"))).toEqual([expect.stringContaining(".board.")]);
});

test("a fault on the teacher's page is told, and a reload brings the set back", async ({ page, server }) => {
  await makeSet(page, server);
  expectFaults(page);
  await page.evaluate(() => {
    Document.prototype.createTextNode = () => {
      throw new Error("injected");
    };
  });
  await tab(page, "Give");
  await page.getByRole("button", { name: "Reload the page" }).click();
  await tab(page, "Write");
  await expect(page.locator("#items > li")).toHaveCount(2);
});

test("a Rust panic restarts its wasm, and a neighbour's touched rook stays touched", async ({ open, page }) => {
  const first = await open(tag() + tag(`fen="${BISHOP}" touch-move="fide"`));
  const second = new Widget(page.locator("castling-board").last());
  await second.ready();
  await second.click("h1");
  const panics = [];
  expectFaults(page).on("pageerror", (error) => panics.push(error.message));
  // Yew panics when the browser refuses an attribute.
  await page.evaluate(() => {
    const set = Element.prototype.setAttribute;
    Element.prototype.setAttribute = () => {
      Element.prototype.setAttribute = set;
      throw new Error("refused");
    };
  });
  await first.button("Flip").click();
  await expect(first.alert).toContainText("started again");
  expect(panics).toContain("unreachable");
  expect(await second.element.evaluate((board) => board.play("a3").catch(({ code }) => code))).toBe("touch-move");
});

test("the host page's own errors restart nothing", async ({ open, page }) => {
  const board = await open(tag(`fen="${BISHOP}" touch-move="fide"`));
  expectFaults(page);
  await page.evaluate(() => addEventListener("pointerup", () => advert.show()));
  await board.click("h1", "h1", "a2", "h1", "h1");
  await expect(board.status).toContainText("rook");
  expect(await heard(page, "error")).toEqual([]);
});

/** As a browser's translator does, in every shadow root too. */
const translate = (page) =>
  page.evaluate(() => {
    const visit = (node) => {
      for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) {
        if (child.nodeType !== Node.TEXT_NODE) visit(child);
        else if (!node.closest?.("svg, select, textarea, script") && child.data.trim())
          child.replaceWith(Object.assign(document.createElement("font"), { textContent: child.data }));
      }
    };
    visit(document.body);
  });

test("a translator leaves no stale text on the teacher's page or in a pupil's set", async ({ page, server }) => {
  await makeSet(page, server);
  await translate(page);
  await page.locator("#items .down").first().click();
  await expect(page.locator("#items > li").last()).toContainText("2. Question");
  await expect(page.locator("#items .down").last()).toBeFocused();
  await page.locator("button#undo").click();
  await tab(page, "Give");
  await page.goto(await page.locator("#link").inputValue());
  await press(page, "Queenside only");
  await translate(page);
  await press(page, "Next");
  await expect(page.locator(".prompt")).toContainText("Step 2 of 2");
  await expect(page.locator(".prompt")).not.toContainText("which side");
});

test("a position that is set during a restart is not lost to the game before it", async ({ open, page }) => {
  const board = await open(tag());
  expectFaults(page);
  await sabotage(page, 1);
  const fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
  await board.element.evaluate((it, fen) => {
    it.addEventListener("castling-error", () => queueMicrotask(() => (it.fen = fen)));
    return it.play("O-O-O");
  }, fen);
  await board.ready();
  expect(await board.position()).toBe(fen);
});

test("a script can try again after the reader did not load", async ({ open, page }) => {
  const board = await open(tag(""));
  await page.route(/reader.*wasm/, (route) => route.abort(), { times: 1 });
  await board.set("pgn", "1. e4 e5 2. Sf3");
  await expect(board.alert).toContainText("did not load");
  await board.ready();
  await expect(board.find(".moves")).toContainText("Nf3");
});

test("a figure keeps its reader's move through a neighbour's fault", async ({ open, page }) => {
  const first = await open(`<castling-figure ranks="1-2" fen="${BISHOP}"></castling-figure>`.repeat(2));
  const second = new Widget(page.locator("castling-figure").last());
  await second.ready();
  await second.click("e1", "c1");
  await expect.poll(second.position).toBe(LONG_CASTLED);
  expectFaults(page);
  await sabotage(page, 1);
  await first.click("e1", "c1");
  await expect(first.alert).toContainText("started again");
  await second.ready();
  expect(await second.position()).toBe(LONG_CASTLED);
  await expect(second.alert).toHaveCount(0);
});

test("a function that has waited in vain begins its download anew", async ({ open, page }) => {
  await page.clock.install();
  await open(tag());
  await page.route("**/*.functions.*.wasm", () => {}, { times: 1 });
  const [stalled, asked] = [call(page, "explain", { fen: BISHOP }), page.waitForRequest("**/*.functions.*.wasm")];
  await asked;
  await page.clock.runFor(15_500);
  expect(await stalled).toMatchObject({ code: "load-failed" });
  expect(await call(page, "explain", { fen: BISHOP })).toMatchObject({ fen: BISHOP });
});
