// A coach's hour with a class that shares tablets: slides, paper, one scan for each tablet, and a backup.

import { mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { downloaded, makeSet, openTeacher, playSet, press, tab } from "./classroom.ts";
import { expect, expectAccessible, expectNoSidewaysScroll, SHORT_PHONE, test } from "./support.ts";

async function typeClass(page, names) {
  await tab(page, "Results");
  await page.locator("#class-list").fill(names.join("\n"));
}

const groups = (page) => page.locator("#groups tbody tr");

test("hands on a slide and marks from paper show who needs help, and a backup brings them back", async ({
  page,
  server,
}, info) => {
  await openTeacher(page, server);
  await page.getByRole("button", { name: "A first lesson" }).click();
  await typeClass(page, ["Anna", "Ben", "Cy"]);
  await tab(page, "Show");
  await press(page, "Present");
  for (let slide = 0; slide < 3; slide++) await page.keyboard.press("Shift+ArrowRight");
  const screen = page.getByRole("dialog");
  await expect(screen).toContainText("Question 4");
  for (const name of ["By name", "Ben", "B: 0", "Everybody else"]) await press(screen, name);
  await expect(screen.locator(".hands > button")).toHaveText(["A: 1", "B: 2", "By name"]);
  await expectAccessible(page);
  await page.keyboard.press("Shift+ArrowRight");
  await expect(screen).toContainText("Who said B?");
  await press(screen, "Close");

  await tab(page, "Results");
  await press(page, "Enter marks from paper");
  await page.getByRole("button", { name: "Cy, question 7" }).focus();
  await page.keyboard.type("10");
  await expect(groups(page)).toContainText([/Clear the way.*Ben/, /Not through check.*Cy/]);
  await expectAccessible(page);

  const { path } = await downloaded(page, "Back up everything", info.outputDir);
  await expect(page.locator("#backup")).toContainText("Last backup");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a backup")]);
  await chooser.setFiles(path);
  await page.locator("#sets").selectOption("A first lesson: slides");
  await tab(page, "Results");
  await expect(groups(page)).toHaveCount(2);
  await page.setViewportSize(SHORT_PHONE.viewport);
  await expectNoSidewaysScroll(page);
});

test("one code, as a tablet draws it, brings all its pupils to the scanner", async ({ page, server }, info) => {
  await makeSet(page, server);
  await typeClass(page, ["Anna Berg", "Zoë Okri", "Cy"]);
  await tab(page, "Give");
  await page.getByLabel("Put the class list in the link").check();
  const [link, tablet] = [await page.locator("#link").inputValue(), await page.context().newPage()];
  await tablet.goto(link);
  await expect(tablet.getByRole("heading", { name: "Who are you?" })).toBeVisible();
  await expectAccessible(tablet);
  for (const [name, miss] of [["Anna Berg", "Both sides"], ["Zoë Okri"]]) {
    await press(tablet, name);
    await playSet(tablet, miss);
    await press(tablet, `I am not ${name}`);
  }
  await tablet.getByText("For the teacher").click();
  await tablet.setViewportSize({ width: 640, height: 480 });
  await tablet.locator(".qr").scrollIntoViewIfNeeded();
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath("camera.mjpeg"), await tablet.screenshot({ type: "jpeg", quality: 50 }));

  const camera = ["ui-for-media-stream", "device-for-media-stream"].map((flag) => `--use-fake-${flag}`);
  const args = [
    ...chromiumOptions.args,
    ...camera,
    `--use-file-for-fake-video-capture=${info.outputPath("camera.mjpeg")}`,
  ];
  const browser = await chromium.launch({ ...chromiumOptions, args });
  try {
    const phone = await browser.newPage();
    await phone.goto(`${server.origin}/lab/teacher.html#results`);
    await press(phone, "Scan hand-ins");
    await expect(phone.locator(".roll li")).toHaveText(["✓ Anna Berg", "✓ Zoë Okri"]);
    await expect(phone.getByText("their set is not on this device")).toBeVisible();
    await expect(phone.locator("video")).toBeVisible();
    const handIns = (await phone.locator("#codes").inputValue()).split("\n");
    await page.goto(`${server.origin}/lab/teacher.html#hand-in=${handIns.join(",")}`);
  } finally {
    await browser.close();
  }
  await expect(page).toHaveURL(/#results$/);
  await expect(groups(page)).toContainText([/Anna Berg/]);
  await expect(page.locator("#class")).toContainText("Not handed in (1): Cy");
});

test("a plan arrives in the pupils' language, by a code that fills the screen", async ({ page, server }, info) => {
  await openTeacher(page, server);
  await page.getByRole("button", { name: "A first lesson" }).click();
  await tab(page, "Give");
  await page.locator("#pupils-language").selectOption("de");
  await press(page, "Show the code full-screen");
  expect((await page.locator(".large-code canvas").boundingBox()).height).toBeGreaterThan(500);
  await press(page, "Close");
  const link = await page.locator("#link").inputValue();
  const { path } = await downloaded(page, "Save for offline", info.outputDir);
  await tab(page, "Show");
  await page.evaluate("print = () => {}");
  await press(page, "Print worksheet");
  await expect(page.locator("#paper .pages")).toContainText("Rochade");
  await expect(page.locator("#paper .pages")).not.toContainText(/lesson|castle/);
  for (const address of [link, `file://${path}`]) {
    await page.goto(address);
    await expect(page.locator(".player")).toContainText("Rochade");
    await expect(page.locator(".player")).not.toContainText(/lesson|Castling is/);
  }
});

test("two children share the site's course and quiz", async ({ page, server }) => {
  await page.goto(`${server.origin}/lab/learn.html#quiz`);
  await page.evaluate(() => localStorage.setItem("castling-lab:lesson:how-to-castle", "v1;short long"));
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  const lesson = page.getByRole("button", { name: /^How to castle/ });
  await expect(lesson).toContainText("2 of 5");
  await press(page, "I am someone else");
  await expectAccessible(page);
  await page.locator("castling-lesson").getByLabel("Another name").fill("Ben");
  await page.keyboard.press("Enter");
  await expect(lesson).toContainText("4 min");

  const other = await page.context().newPage();
  await other.goto(`${server.origin}/lab/learn.html#quiz`);
  await press(other, "Pupil 1");
  await expect(other.getByText("Question 1 of").first()).toBeAttached();
  await other.getByRole("link", { name: "Lessons", exact: true }).click();
  await expect(other.getByRole("button", { name: /^How to castle/ })).toContainText("2 of 5");
  await page.reload();
  await expect(page.getByRole("button", { name: "I am not Ben" })).toBeVisible();
});
