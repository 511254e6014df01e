// Helpers for the tests of the teacher's page.

import { readFileSync } from "node:fs";
import { expect, Widget } from "./support.ts";

/** Would run, or break out, wherever it is not kept as text. */
export const HOSTILE = `</script><img src=x onerror="alert(1)"> & <!-- "é" ]]>`;

export async function openTeacher(page, server) {
  await page.goto(`${server.origin}/lab/teacher.html`);
  await expect(page.getByLabel("Title")).toBeVisible();
}

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
export const tab = (page, name) => page.locator(".tabs").getByRole("link", { name, exact: true }).click();
export const storedItems = (page) => page.evaluate(() => JSON.parse(localStorage["castling-lab:teacher-set"]).items);

/** A question with the bishop on c4, and the same position as a board. */
export async function makeSet(page, server) {
  await openTeacher(page, server);
  await page.getByLabel("Title").fill(HOSTILE);
  await press(page, "Castling question");
  await press(page, "black bishop");
  await new Widget(page.locator("#editor")).click("c4");
  await page.getByLabel("Text for your pupils").fill(HOSTILE);
  await press(page, "Duplicate");
  await page.getByLabel("What pupils do").selectOption("Read and explore");
  await press(page, "Done");
  await expect(page.locator("#items > li")).toHaveCount(2);
}

export async function downloaded(page, button, folder, within = page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(within, button)]);
  const path = `${folder}/${download.suggestedFilename()}`;
  await download.saveAs(path);
  return { path, bytes: readFileSync(path) };
}

/** Plays the set of `makeSet` to its summary, in a page or a frame. */
export async function playSet(within, miss) {
  await expect(within.getByRole("heading", { level: 1 })).toHaveText(HOSTILE);
  await expect(within.locator(".prompt")).toContainText(HOSTILE);
  if (miss) await press(within, miss);
  await press(within, "Queenside only");
  await expect(within.locator(".status")).toContainText("the bishop on c4");
  await press(within, "Next");
  await expect(within.locator(".prompt")).toContainText("Step 2 of 2");
  await expect(within.locator("[data-square=c4]")).toHaveAttribute("aria-label", /black bishop/);
  await press(within, "Next");
  await expect(within.locator("#total")).toContainText("every part");
  await expect(within.locator("img")).toHaveCount(0);
}
