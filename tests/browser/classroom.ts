// Helpers for the tests of the teacher's page.

import { readFileSync } from "node:fs";
import { expect, Widget } from "./support.ts";

/** Would run, or break out, wherever it is not kept as text. */
export const HOSTILE = `</script><img src=x onerror="alert(1)"> & <!-- "é" ]]>`;

export async function openTeacher(page, server) {
  await page.goto(`${server.origin}/lab/teacher.html`);
  const editor = new Widget(page.locator("#editor"));
  await expect(editor.cell("e1")).toBeVisible();
  return editor;
}

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

/** A question with the bishop on c4, and the same position as a board. */
export async function makeSet(page, server) {
  const editor = await openTeacher(page, server);
  await page.getByLabel("Title").fill(HOSTILE);
  await press(page, "black bishop");
  await editor.click("c4");
  for (const isAsked of [true, false]) {
    await page.getByLabel("Words for your pupils").fill(HOSTILE);
    await page.getByLabel("Ask it as a question").setChecked(isAsked);
    await press(page, "Add to the set");
  }
  await expect(page.locator("#items li")).toHaveCount(2);
  return editor;
}

export async function downloaded(page, button, folder, within = page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(within, button)]);
  const path = `${folder}/${download.suggestedFilename()}`;
  await download.saveAs(path);
  return { path, bytes: readFileSync(path) };
}

/** Plays the set of `makeSet` to its end, in a page or a frame. */
export async function playSet(within, answer = "Queenside only") {
  await expect(within.getByRole("heading", { level: 1 })).toHaveText(HOSTILE);
  await expect(within.locator(".prompt")).toContainText(HOSTILE);
  await press(within, answer);
  await expect(within.getByRole("status")).toContainText("the bishop on c4");
  await press(within, "Next part");
  await expect(within.locator(".caption")).toHaveText(HOSTILE);
  await expect(within.locator("[data-square=c4]")).toHaveAttribute("aria-label", /black bishop/);
  await expect(within.locator("img")).toHaveCount(0);
}
