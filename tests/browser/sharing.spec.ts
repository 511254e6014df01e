import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { downloaded, HOSTILE, makeSet, openTeacher, playSet, press, tab } from "./classroom.ts";
import { BISHOP, expect, expectAccessible, PHONE, test } from "./support.ts";

const host = (server, name, body) => server.add(`/${name}.html`, `<!doctype html><meta charset="utf-8">${body}`);

test("a set made in the editor opens from its link, its QR code and its frame", async ({ page, server }) => {
  await makeSet(page, server);
  await tab(page, "Give");
  await page.getByText("Embed it").click();
  await expectAccessible(page);
  const [link, frame] = await Promise.all(["link", "iframe"].map((id) => page.locator(`#${id}`).inputValue()));
  const { side, pixels } = await page.locator(".qr canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.width);
    return {
      side: canvas.width,
      pixels: data.toBase64?.() ?? btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join("")),
    };
  });
  expect(jsQR(new Uint8ClampedArray(Buffer.from(pixels, "base64")), side, side).data).toBe(link);

  await page.goto(link);
  await playSet(page);
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator("#total")).toContainText("1 of 1");
  await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));

  await page.goto(
    host(server, "framing", `<script>told = []; onmessage = ({ data }) => told.push(data)</script>${frame}`),
  );
  await playSet(page.frameLocator("iframe"));
  const told = await page.evaluate(() => told);
  expect(told.find(({ type }) => type === "castling-answer")).toMatchObject({
    source: "castling-lab",
    detail: { correct: true },
  });

  for (const cut of [
    link.slice(0, -1),
    link.slice(0, -40),
    link.replace(/(#.{6}).*/, "$1"),
    link.replace(/..&end/, "&end"),
  ]) {
    await page.goto("about:blank");
    await page.goto(cut);
    await expect(page.getByRole("alert"), cut).toContainText("cut short");
  }
});

test("a hand-written link works, follows its fragment, and names what is wrong with it", async ({ page, server }) => {
  const visit = (fragment) => page.goto(`${server.origin}/lab/embed.html#${fragment}`);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await visit(`element=board&fen=${BISHOP}&orientation=black&onclick=x`);
  await expect(page.getByRole("gridcell").first()).toHaveAttribute("data-square", "h1");
  await expect(page.locator("[onclick]")).toHaveCount(0);
  expect(requests.filter((url) => /course|teacher|set/.test(new URL(url).pathname))).toEqual([]);
  await expectAccessible(page);
  await visit("v=1&sealed&element=lesson&topic=myths&end).");
  await expect(page.locator(".banner")).toContainText("Castling myths");
  await visit("v=2&element=board");
  await expect(page.getByRole("alert")).toContainText("newer");
  await visit("element=constructor");
  await expect(page.getByRole("alert")).toContainText("board, lesson or quiz");
});

for (const [size, options] of [
  ["wide", {}],
  ["narrow", PHONE],
]) {
  test.describe(`a ${size} frame`, () => {
    test.use(options);

    test("fits its board, and settles at the height that it posts", async ({ page, server }) => {
      const follow = `onmessage = ({ data }) => { if (data.type === "height") document.querySelector("iframe").height = data.height }`;
      const frame = `<iframe src="/lab/embed.html#element=board" width="100%" height="420" frameborder="0"></iframe>`;
      await page.goto(
        host(
          server,
          `fit-${size}`,
          `<meta name="viewport" content="width=device-width"><script>${follow}</script>${frame}`,
        ),
      );
      const inner = page.frameLocator("iframe");
      await expect(inner.getByRole("gridcell")).toHaveCount(64);
      const overflow = () =>
        inner.locator("html").evaluate((html) => [html.scrollHeight - innerHeight, html.scrollWidth - innerWidth]);
      await expect.poll(overflow).toEqual([0, 0]);
      expect((await inner.locator("[part=board]").boundingBox()).width).toBeGreaterThan(300);
    });
  });
}

test("the offline file runs with the network off, and carries its licence", async ({ page, server, context }, info) => {
  await makeSet(page, server);
  await tab(page, "Give");
  const plain = await downloaded(page, "Save for offline", info.outputPath("plain"));
  expect(plain.bytes.toString()).toContain('id="set">');
  await page.getByLabel("Add a Present button").check();
  const { path } = await downloaded(page, "Save for offline", info.outputDir);
  await context.setOffline(true);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await expect(page).toHaveTitle(HOSTILE);
  await playSet(page);
  await expect(page.locator("footer pre")).toContainText(/Burnett.*GNU GENERAL PUBLIC LICENSE.*Project Nayuki/s);
  await expectAccessible(page);
  await press(page, "Present");
  await expect(page.locator(".presenter .guesses li")).toHaveCount(4);
  expect(requests).toHaveLength(1);
});

test("the worksheet and its key print six diagrams to a page, on A4 and on Letter", async ({ page, server }, info) => {
  await makeSet(page, server);
  await press(page, "Quiz");
  await page.getByLabel("Questions").fill("11");
  for (const box of await page.locator("#topics input").all()) await box.check();
  await page.getByLabel("Shuffle number").fill("1");
  await tab(page, "Show");
  await page.evaluate(() => {
    window.print = () => document.body.classList.toggle("printed");
  });
  for (const [button, isKey] of [
    ["Print worksheet", false],
    ["Print answer key", true],
  ]) {
    for (const format of ["A4", "Letter"]) {
      // A sheet is put away once it has been printed.
      await press(page, button);
      await expect(page.locator("body.printed")).toHaveCount(Number(format === "A4"));
      const path = info.outputPath(`${button} ${format}.pdf`);
      await page.pdf({ path, format });
      const pages = execFileSync("pdftotext", ["-raw", path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
      expect(pages.map((text) => text.match(/(?<!with\s)(White|Black)\sto\smove\./g)?.length ?? 0)).toEqual(
        isKey ? [6, 6] : [6, 6, 1],
      );
      expect([/Queenside\sonly/.test(pages[0]), pages.join().includes("Answer:")]).toEqual([true, isKey]);
    }
  }
});

test("six of the longest prompts and games still fit a page", async ({ page, server }, info) => {
  const prompt = "LOOK AT BOTH WINGS BEFORE YOU ANSWER. ".repeat(7).slice(0, 240);
  const shuffle = (times) => `a4 a5 Ra2 Ra7 Ra1 Ra8 ${"Nf3 Nf6 Ng1 Ng8 ".repeat(times)}`;
  const six = (times) => Array(6).fill({ kind: "position", prompt, ask: true, pgn: shuffle(times) });
  const set = JSON.stringify({ format: "castling-lab-set", version: 1, items: [...six(3), ...six(13)] });
  await page.addInitScript((text) => {
    localStorage.setItem("castling-lab:teacher-set", text);
    window.print = () => document.body.classList.add("printed");
  }, set);
  await openTeacher(page, server);
  await tab(page, "Show");
  await press(page, "Print worksheet");
  await expect(page.locator("body.printed")).toBeAttached();
  await page.pdf({ path: info.outputPath("long.pdf"), format: "Letter" });
  const pages = execFileSync("pdftotext", [info.outputPath("long.pdf"), "-"], { encoding: "utf8" }).split("\f");
  expect(pages.slice(0, -1).map((text) => text.includes("Ra2"))).toEqual([true, false]);
});
