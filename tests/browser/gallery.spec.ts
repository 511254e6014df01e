// authors.html: whatever it gives to copy works where it is pasted.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, expectAccessible, test } from "./support.ts";

const CAPTION = `"Rook" & <b>king</b> [!]`;

test("each example shows a board, and a change outlasts a reload", async ({ page, server }) => {
  await page.goto(`${server.origin}/lab/authors.html`);
  for (const link of await page.locator(".gallery > nav a").all()) {
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "true");
    await expect(page.locator("#preview [role=grid]")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await page.getByLabel("Kind").selectOption("Figure");
  await page.getByLabel("Position (FEN)").fill("1. e4 e5 2. Ke2 d6");
  await page.reload();
  await expect(page.locator("#preview").locator(".status")).toContainText("2. Ke2");
  await expectAccessible(page);
});

test("the HTML works with the files that it offers, and so do the frame and the picture", async ({ page, server }) => {
  await page.goto(`${server.origin}/lab/authors.html`);
  await page.getByLabel("Your caption").fill(CAPTION);
  const copied = async (way, sign) => {
    await page.getByRole("button", { name: way, exact: true }).click();
    await expect(page.locator("#code")).toHaveValue(sign);
    return page.locator("#code").inputValue();
  };
  const [html, frame, picture] = [
    await copied("HTML", /king/),
    await copied("Frame", /^<iframe/),
    await copied("Picture", /^<figure/),
  ];
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync("dist/castling-lab-widget.zip"))))
    server.add(`/club/${name}`, bytes);
  await page.goto(server.add("/club/rules.html", `<!doctype html>${html}${frame}${picture}`));
  for (const within of [page, page.frameLocator("iframe")]) {
    await expect(within.locator(".status")).toContainText("would cross f1");
    await expect(within.locator(".own-words")).toHaveText(CAPTION);
  }
  expect(await page.frames()[1].evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await expect(page.locator("figcaption")).toContainText(`${CAPTION} Not now`);
});

test("a figure can be copied to float beside the text, and takes the whole line on a phone", async ({
  page,
  server,
}) => {
  await page.goto(`${server.origin}/lab/authors.html`);
  await page.getByLabel("Where it stands").selectOption("right");
  await expect(page.locator("#code")).toHaveValue(/float/);
  const html = (await page.locator("#code").inputValue()).replaceAll('"castling-lab/', '"/lab/');
  await page.goto(server.add("/floated.html", `<!doctype html><body style="margin:0">${html}<p>Text</p>`));
  const box = () => page.locator("castling-figure").boundingBox();
  expect(await box()).toMatchObject({ x: 1000 - 224, width: 224 });
  await page.setViewportSize({ width: 360, height: 560 });
  expect(await box()).toMatchObject({ x: 0, width: 360 });
});
