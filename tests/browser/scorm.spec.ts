import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { downloaded, HOSTILE, makeSet, openTeacher, playSet, press, tab } from "./classroom.ts";
import { expect, test } from "./support.ts";

let packages = 0;

/** Exports the real zip, and serves its files. */
async function exported(page, server, info, prepare = makeSet) {
  await prepare(page, server);
  await tab(page, "Give");
  const files = unzipSync((await downloaded(page, "Export for LMS", info.outputDir)).bytes);
  const folder = `/scorm${packages++}`;
  for (const [name, bytes] of Object.entries(files)) server.add(`${folder}/${name}`, bytes);
  server.add("/scorm12.js", readFileSync("node_modules/scorm-again/dist/scorm12.js"));
  /** `prepare` runs in the LMS's page, with scorm-again as `API`. The content is two frames down. */
  const launch = async (prepare = "") => {
    const lms = `<script src="/scorm12.js"></script><script>
      API = new Scorm12API({ logLevel: 5 });
      commits = 0; refusals = [];
      API.on("LMSCommit", () => commits++);
      API.on("LMSSetValue", (name) => API.lastErrorCode === "0" || refusals.push(name));
      ${prepare}</script><iframe width="950" height="760" src="${folder}/middle.html"></iframe>`;
    server.add(`${folder}/middle.html`, `<iframe width="920" height="720" src="index.html"></iframe>`);
    await page.goto(server.add(`${folder}/lms${packages++}.html`, lms));
    return page.frameLocator("iframe").frameLocator("iframe");
  };
  return { files, folder, launch };
}

const cmi = (page) => page.evaluate(() => JSON.parse(JSON.stringify(API.cmi)));
const resuming = ({ core: { lesson_status, score }, suspend_data }) =>
  `API.loadFromJSON(${JSON.stringify({ cmi: { core: { lesson_status, score: { raw: score.raw } }, suspend_data } })})`;

test("the package reports answers, score and status, resumes, and never takes back a pass", async ({
  page,
  server,
}, info) => {
  const { files, launch } = await exported(page, server, info);
  const manifest = await page.evaluate((xml) => {
    const read = new DOMParser().parseFromString(xml, "application/xml");
    const all = (name, part) => [...read.querySelectorAll(name)].map(part);
    return {
      faults: all("parsererror", String),
      titles: all("title", (t) => t.textContent),
      files: all("file", (f) => f.getAttribute("href")),
    };
  }, strFromU8(files["imsmanifest.xml"]));
  expect(manifest).toEqual({
    faults: [],
    titles: [HOSTILE, HOSTILE],
    files: expect.arrayContaining(["LICENSE.txt", "CREDITS.txt", "NOTICES.txt"]),
  });
  expect([...manifest.files, "imsmanifest.xml"].sort()).toEqual(Object.keys(files).sort());

  let content = await launch();
  await expect(content.locator(".options")).toBeVisible();
  expect((await cmi(page)).core.score.raw).toBe("");
  const before = await page.evaluate(() => commits);
  await press(content, "Both sides");
  await expect.poll(() => page.evaluate(() => commits)).toBeGreaterThan(before);
  const missed = await cmi(page);
  expect(missed.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "0" } });
  expect(missed.interactions[0]).toMatchObject({ student_response: "Both sides", result: "wrong" });
  const pupilsKeys = await page.evaluate(() => Object.keys(localStorage).filter((key) => !key.includes(":teacher-")));
  expect([await page.evaluate(() => refusals), pupilsKeys]).toEqual([[], []]);

  content = await launch(resuming(missed));
  await playSet(content);
  expect((await cmi(page)).core).toMatchObject({ lesson_status: "failed", exit: "" });
  await expect(content.locator("#total")).not.toContainText("Well done");
  await press(content, "Start again");
  await press(content, "Yes");
  await playSet(content);
  const passed = await cmi(page);
  expect(passed.core).toMatchObject({ lesson_status: "passed", score: { raw: "100" } });

  content = await launch(resuming({ ...passed, suspend_data: "damaged" }));
  await playSet(content, "Neither side");
  await page.locator("iframe").evaluate((frame) => frame.remove());
  expect((await cmi(page)).core).toMatchObject({ lesson_status: "passed", score: { raw: "100" } });
  expect(await page.evaluate(() => API.isTerminated())).toBe(true);

  content = await launch(resuming({ ...missed, suspend_data: "v2;newer" }));
  await playSet(content);
  expect((await cmi(page)).suspend_data).toBe("v2;newer");
});

test("an LMS that is absent, refuses or throws never stops the pupil", async ({ page, server }, info) => {
  const { launch } = await exported(page, server, info);
  for (const [prepare, warning] of [
    ["delete window.API", "No learning platform"],
    [`localStorage.clear(); sessionStorage.clear(); API.LMSInitialize = () => "false"`, "No learning platform"],
    [`API.LMSCommit = () => "false"`, "not saving"],
    ["API.LMSSetValue = API.LMSGetValue = () => { throw new Error() }", "not saving"],
  ]) {
    const content = await launch(prepare);
    await playSet(content);
    await expect(content.getByRole("alert")).toContainText(warning);
  }
});

test("the package finds an LMS in the window that opened it", async ({ page, server }, info) => {
  const { launch, folder } = await exported(page, server, info);
  await launch(`document.write("<plaintext hidden>")`);
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate((url) => void open(url), `${folder}/index.html`),
  ]);
  await playSet(popup);
  expect((await cmi(page)).core.lesson_status).toBe("passed");
});

test("a lesson that was finished earlier in the set counts as done", async ({ page, server }, info) => {
  const { launch } = await exported(page, server, info, async () => {
    await openTeacher(page, server);
    for (const count of [1, 2]) {
      await press(page, "Built-in lesson");
      await expect(page.locator("#items > li")).toHaveCount(count);
    }
  });
  const content = await launch();
  for (const squares of ["e1 g1", "e1 c1", "e8 g8", "c8 d8", "e8 a8"]) {
    for (const square of squares.split(" ")) await content.locator(`[data-square=${square}]`).click();
    if (squares === "c8 d8") await press(content, "Check");
    await press(content, "Next");
  }
  expect((await cmi(page)).core.lesson_status).toBe("incomplete");
  await press(content, "Go on");
  await expect
    .poll(async () => (await cmi(page)).core)
    .toMatchObject({ lesson_status: "passed", score: { raw: "100" } });
});

test("the package reconnects when its page comes back from the cache", async ({ page, server }, info) => {
  const content = await (await exported(page, server, info)).launch();
  await expect(content.locator(".options")).toBeVisible();
  await page.evaluate(() => {
    window.calls = [];
    for (const name of ["LMSInitialize", "LMSFinish"]) API[name] = () => calls.push(name) && "true";
  });
  await content.locator("html").evaluate(() => {
    for (const type of ["pagehide", "pageshow"]) dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
  });
  await playSet(content);
  expect(await page.evaluate(() => [calls, API.cmi.core.lesson_status])).toEqual([
    ["LMSFinish", "LMSInitialize"],
    "passed",
  ]);
});

test("an LMS that agrees while the network is down is not believed", async ({ page, server, context }, info) => {
  const content = await (await exported(page, server, info)).launch();
  await expect(content.locator(".options")).toBeVisible();
  await context.setOffline(true);
  await press(content, "Both sides");
  await context.setOffline(false);
  await playSet(content);
  await expect(content.getByRole("alert")).toContainText("not saving");
  await expect(content.getByRole("heading", { name: "Hand it in" })).toBeVisible();
});
