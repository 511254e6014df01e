// A pupil's second week, and the arbiter's exam.

import { readdirSync, readFileSync } from "node:fs";
import { downloaded } from "./classroom.ts";
import { expect, expectAccessible, SHORT_PHONE, test } from "./support.ts";

test.use({ viewport: SHORT_PHONE.viewport });

/** Takes the last option of each question, or makes a wrong move, until there are no more. */
async function guess(element) {
  await expect(element.locator(".ask")).toBeVisible();
  while (await element.locator(".ask").isVisible()) {
    const place = await element.locator(".banner").innerText();
    if (await element.locator(".options").isVisible()) await element.locator(".options button").last().click();
    else {
      // Where White may castle, the rook's step is always legal. The king's is not.
      const isKingside = await element.getByRole("gridcell", { name: /^h1, white rook/ }).isVisible();
      for (const square of isKingside ? ["h1", "g1"] : ["a1", "b1"])
        await element.locator(`[data-square=${square}]`).click();
    }
    await element.locator("[part=next]").click();
    await expect(element.locator(".banner, .summary").last()).not.toHaveText(place, { useInnerText: true });
  }
}

test("a week after an easy quiz, the home page leads to a review, and that to a calendar file", async ({
  page,
  server,
}, info) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  await page.goto(`${server.origin}/lab/learn.html#quizzes`);
  await expectAccessible(page);
  await page.getByRole("link", { name: "15 questions" }).first().click();
  const quiz = page.locator("castling-quiz");
  await expect(quiz.locator(".ask")).toHaveText(/^(Can you castle now\?|Castle!)$/);
  await guess(quiz);
  await expect(quiz).not.toContainText("Mastered");

  await quiz
    .getByRole("link", { name: /^Lesson/ })
    .or(quiz.getByRole("button", { name: "First steps" }))
    .first()
    .click();
  await expect(page).toHaveURL(/#quiz-easy\/./);
  await page.goBack();
  await expect(quiz).toContainText("of 15 right");

  await page.clock.setFixedTime(new Date(2027, 2, 8, 12));
  await page.goto(`${server.origin}/lab/learn.html`);
  await expect(page.getByRole("button", { name: /How to castle.*Needs practice/ })).toBeVisible();
  await expectAccessible(page);
  const due = await page.getByRole("button", { name: /\d+ to review today/ }).innerText();
  await page.goto(`${server.origin}/lab/index.html`);
  await page.getByRole("link", { name: due }).click();
  const course = page.locator("castling-lesson");
  await guess(course);
  await expect(course).toContainText("Your next review is tomorrow.");
  const { bytes } = await downloaded(page, "Add it to my calendar", info.outputDir);
  expect(bytes.toString()).toContain("\r\nDTSTART;VALUE=DATE:20270309\r\n");
  await page.goto(`${server.origin}/lab/index.html`);
  await expect(page.getByRole("link", { name: "Go on learning" })).toBeVisible();
});

for (const file of readdirSync("static/lessons").filter((name) => name !== "first-steps.json")) {
  test(`what each step of ${file} asks for is in sight on a phone`, async ({ page, server }) => {
    await page.goto(`${server.origin}/lab/learn.html#${file.replace(".json", "")}`);
    const course = page.locator("castling-lesson");
    for (const index of JSON.parse(readFileSync(`static/lessons/${file}`, "utf8")).steps.keys()) {
      if (index) await course.getByRole("button", { name: /^(Skip|Next)$/ }).click();
      await expect(course.locator(".banner")).toContainText(`Step ${index + 1} of`);
      await course.evaluate((it) => it.ready);
      for (const part of await course.locator(".prompt, .frame, .options, .hands").all()) {
        await expect(part, `step ${index + 1}`).toBeInViewport({ ratio: 0.98 });
      }
    }
  });
}

test("the exam acts out each incident, outlasts a reload, and ends with the articles that were missed", async ({
  page,
  server,
}) => {
  await page.goto(`${server.origin}/lab/exam.html`);
  await page.getByRole("link", { name: "US Chess" }).click();
  const exam = page.locator("castling-exam");
  await expect(exam.locator(".prompt")).toBeFocused();
  await expect(exam.locator(".options button").last()).toBeInViewport();
  await expect(exam.locator(".hands-on use").first()).toBeVisible();
  await exam.locator(".options button").first().click();
  await expect(exam.locator(".article")).toHaveText(/^US Chess \d+\w+ .{30}/);
  await expectAccessible(page);
  await page.reload();
  await expect(exam.locator(".banner")).toContainText("Question 2 of 17");
  await expect(exam.locator(".prompt")).toBeInViewport({ ratio: 1 });
  await guess(exam);
  await expect(exam.locator(".summary")).toContainText(/Not passed yet.*of 17 rulings were right. You need 14 to pass/);
  await expect(exam.locator(".missed").first()).toContainText("US Chess");
  await expectAccessible(page);
});

test("the exam's board answers keys, and gives no hint", async ({ page, server }) => {
  await page.goto(`${server.origin}/lab/exam.html#fide`);
  const exam = page.locator("castling-exam");
  const [focused, told] = [exam.locator("[data-square]:focus"), exam.locator(".frame [aria-live]")];
  await exam.getByRole("textbox", { name: "Type a move" }).focus();
  await page.keyboard.press("Tab");
  await expect(focused).toHaveAttribute("data-square", /e[18]/);
  await page.keyboard.press("ArrowUp");
  await expect(focused).toHaveAttribute("data-square", /e[27]/);
  await page.keyboard.press("r");
  await expect(focused).toHaveAccessibleName(/rook/);
  await page.keyboard.press("s");
  await expect(told).toHaveText(/^White: king \w\d.* Black: king \w\d/);
  await page.keyboard.press("a");
  await expect(told).toHaveText("That would be a hint, and hints are off here.");
});
