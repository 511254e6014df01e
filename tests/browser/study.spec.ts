import { readdirSync } from "node:fs";
import {
  BISHOP,
  call,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  heard,
  PHONE,
  test,
  Widget,
} from "./support.ts";

const LESSON = `<castling-lesson topic="how-to-castle"></castling-lesson>`;
/** The squares to choose at each step of that lesson. The fourth step is marked, and then checked. */
const STEPS = ["e1 g1", "e1 c1", "e8 g8", "c8 d8", "e8 a8"].map((squares) => squares.split(" "));
const QUIZ = `<castling-quiz seed="class 4b" count="6"></castling-quiz>`;
const OWN = `<castling-quiz>
  <castling-question fen="${BISHOP}" prompt="&lt;img src=x&gt; Mind the bishop"></castling-question>
  <castling-question fen="8/8/8 w"></castling-question>
  <castling-question fen="1r2k2r/p1p2ppp/2b5/8/8/6P1/P1P2P1P/R3K2R w KQk - 0 1"></castling-question>
</castling-quiz>`;

const byTouch = (widget) => ({
  squares: (...squares) => widget.tap(...squares),
  press: (button) => button.tap(),
});

/** Reaches each control with Tab, and never uses the pointer or a script's focus. */
const byKeyboard = ({ page, element }) => {
  const focused = (read) => element.evaluate((e, read) => e.shadowRoot.activeElement?.getAttribute(read), read);
  const tabTo = async (target) => {
    for (let tries = 0; tries < 60; tries++) {
      if (await target.evaluate((node) => node.getRootNode().activeElement === node)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error("Tab never got there");
  };
  return {
    async squares(...squares) {
      await tabTo(element.locator('[role=gridcell][tabindex="0"]'));
      const order = await element.getByRole("gridcell").evaluateAll((all) => all.map((cell) => cell.dataset.square));
      for (const square of squares) {
        for (let at = await focused("data-square"); at !== square; at = await focused("data-square")) {
          const [from, to] = [order.indexOf(at), order.indexOf(square)];
          const across = (to % 8) - (from % 8);
          await page.keyboard.press(`Arrow${across ? (across > 0 ? "Right" : "Left") : to > from ? "Down" : "Up"}`);
        }
        await page.keyboard.press("Enter");
      }
    },
    async press(button) {
      await tabTo(button);
      await page.keyboard.press("Enter");
    },
  };
};

const exactly = (widget, name) => widget.element.getByRole("button", { name, exact: true });

/** Gives some answer to whatever kind of question is asked, and turns the page. */
async function answerAnyhow(quiz, hand) {
  const question = await quiz.find(".ask").innerText();
  const isWhite = (await quiz.element.getByRole("gridcell").first().getAttribute("data-square")) === "a8";
  if (await quiz.find(".options").count()) await hand.press(quiz.find(".options button").first());
  else if (await exactly(quiz, "Check").count()) {
    await hand.squares("f1");
    await hand.press(exactly(quiz, "Check"));
  } else await hand.squares(...(isWhite ? ["e1", "g1"] : ["e8", "g8"]));
  await expect(quiz.status, question).toContainText(/Correct|Not quite/);
  await hand.press(quiz.find(".primary"));
}

for (const [way, handOf, options] of [
  ["touch", byTouch, PHONE],
  ["keyboard", byKeyboard, {}],
]) {
  test.describe(`by ${way}`, () => {
    test.use(options);

    test("a lesson is finished, across a reload", async ({ open, page }) => {
      const lesson = await open(LESSON);
      const hand = handOf(lesson);
      await hand.squares("e1", "c1");
      await expect(lesson.status).toContainText("the bishop on c1 and the queen on d1 are in the way");
      await expect(lesson.find(".note")).toContainText("Hint");
      for (const [index, squares] of STEPS.entries()) {
        if (index === 2) await page.reload();
        await expect(lesson.find(".banner")).toContainText(`Step ${index + 1} of 5`);
        await hand.squares(...squares);
        if (index === 3) await hand.press(exactly(lesson, "Check"));
        await expect(lesson.status).toContainText("Correct");
        await expect(exactly(lesson, "Next")).toBeInViewport();
        await hand.press(exactly(lesson, "Next"));
      }
      await expect(lesson.find(".summary")).toContainText("4 of 5");
      await expect(lesson.find(".summary")).toBeFocused();
      expect(await heard(page, "complete")).toEqual([
        { topic: "how-to-castle", correct: 4, total: 5, misconceptions: [] },
      ]);
      await expectAccessible(page);
    });

    test("a quiz is finished, across a reload", async ({ open, page }) => {
      const quiz = await open(QUIZ);
      for (let index = 0; index < 6; index++) {
        if (index === 3) await page.reload();
        await expect(quiz.find(".banner")).toContainText(`Question ${index + 1} of 6`);
        await expectNoSidewaysScroll(page);
        await answerAnyhow(quiz, handOf(quiz));
      }
      const [result] = await heard(page, "complete");
      expect((await heard(page, "answer")).map(({ index }) => index)).toEqual([3, 4, 5]);
      await expect(quiz.find(".summary")).toContainText(`${result.correct} of 6`);
      await expectAccessible(page);
    });
  });
}

test("a teacher's own questions: nothing is given away, a bad one is reported, and the lesson is a click away", async ({
  open,
  page,
}) => {
  const quiz = await open(OWN);
  await expect(quiz.alert).toContainText("Question 2 was left out");
  await expect(quiz.find(".prompt")).toContainText("<img src=x> Mind the bishop");
  await expect(quiz.find(".arrow, .ghost, .card, .over use")).toHaveCount(0);
  await expect(quiz.cell("f1")).toHaveAttribute("aria-label", "f1, empty");
  await expectAccessible(page);
  await quiz.button("Both sides").click();
  await expect(quiz.status).toContainText("attacked by the bishop on c4");
  await expect(quiz.find(".arrow.attacked")).toHaveCount(1);
  await expectAccessible(page);
  await exactly(quiz, "Next").click();
  await quiz.button("Both sides").click();
  await quiz.button("See my result").click();
  expect(await heard(page, "answer")).toMatchObject([
    { index: 0, topic: "through-check", fen: BISHOP, correct: false, misconception: "through-check-allowed" },
    { index: 1, correct: true, misconception: null },
  ]);
  await quiz.element.getByRole("link", { name: "Not through check" }).first().click();
  await expect(quiz.find(".banner")).toContainText("Step 1 of");
  await quiz.button("Back to my result").click();
  await expect(quiz.find("code")).toHaveText(/^(\w{4}-){3}\w{4}$/);

  await quiz.element.evaluate((element) => element.children[1].setAttribute("fen", "4k3/8/8/8/8/8/8/4K2R w K"));
  await expect(quiz.find(".banner")).toContainText("Question 1 of 3");
  await expect(quiz.alert).toHaveCount(0);
});

test("the course has contents, and progress that can be cleared", async ({ open, page }) => {
  const course = await open("<castling-lesson></castling-lesson>");
  await course.click("e1", "g1");
  await course.button("Contents").click();
  await expect(course.find(".contents button")).toHaveCount(readdirSync("static/lessons").length - 1);
  await expect(course.button(/^How to castle/)).toContainText("1 of 5");
  await expectAccessible(page);
  await course.button("Castling myths").click();
  await page.reload();
  await expect(course.find(".banner")).toContainText("Castling myths");
  await course.button("Contents").click();
  await course.button("Clear my progress").click();
  await course.button("Yes, clear it").click();
  await expect(course.find(".banner")).toContainText("How to castle Step 1");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("two quizzes that are alike keep their own progress, and nothing leaves the device", async ({ open, page }) => {
  const first = await open(OWN + OWN);
  const second = new Widget(page.locator("castling-quiz").last());
  await second.ready();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await second.button("Both sides").click();
  expect(requests).toEqual([]);
  await page.reload();
  await expect(first.find(".banner")).toContainText("Question 1");
  await expect(second.find(".banner")).toContainText("Question 2");
});

test("blocked storage stops nothing", async ({ open, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => JSON.parse("blocked") });
    }
  });
  const quiz = await open(OWN);
  await quiz.button("Queenside only").click();
  await expect(quiz.element).toContainText("cannot be saved");
  await exactly(quiz, "Next").click();
  await expect(quiz.find(".banner")).toContainText("Question 2");
});

test("a problem shows its proof in steps, with no lesson to download", async ({ open, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const fen = "r3k3/p1p5/Q3K3/8/8/8/8/8 w q - 0 1";
  const board = await open(`<castling-board problem fen="${fen}"></castling-board>`);
  expect(await board.position()).toContain(" w - ");
  await board.button("The last move was not by").click();
  await expect(board.cell("a7")).toHaveAttribute("aria-label", /a7, black pawn, ./);
  await expectAccessible(page);
  expect(await call(page, "retro", { fen })).toMatchObject({ rights: [{ right: "q", status: "disproved" }] });
  expect(requests.filter((url) => url.includes("course"))).toEqual([]);
});

test("follow-up questions can be declined, and the name by the code is kept", async ({ open, page }) => {
  const quiz = await open(`<castling-quiz><castling-question fen="${BISHOP}"></castling-question></castling-quiz>`);
  await quiz.button("Both sides").click();
  await quiz.find("[part=next]").click();
  await expect(quiz.element.getByRole("list", { name: "Not sure yet" })).toContainText("cannot cross");
  await page.getByText("Show a code for my teacher").click();
  await page.getByLabel("Your name").fill("Ann");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await quiz.button("Copy").click();
  await expect(quiz.element).toContainText("cannot copy");
  await page.getByLabel("Your name").fill("Anna");
  await expect(quiz.element).not.toContainText("cannot copy");
  await quiz.button("Ask me").click();
  await expect(quiz.find(".banner")).toContainText("no points");
  await quiz.button("Back to my result").click();
  await expect(quiz.find(".name")).toContainText("Anna");
  await quiz.button("No, thanks").click();
  expect(await heard(page, "diagnosis")).toMatchObject([
    { confirmed: [], undecided: expect.arrayContaining(["through-check-allowed"]) },
  ]);
});
