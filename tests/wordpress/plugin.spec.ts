// The plug-in is uploaded through WordPress's own form, and used by an administrator and by an Author.

import { expect, test } from "@playwright/test";
import { shortcode } from "../../static/site/gallery/snippets.ts";
import { PASSWORD, startWordPress } from "./site.ts";

const BISHOP = "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1";
const COMMENT = `It's "a" > b & <Qh5> -- 1/2 :) ...`;
const GAME = `[Event "Club > school"]\n[White "O'Neil"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 {${COMMENT}}\nBc5 4. 0-0`;
const HOSTILE = `"><img src=x onerror=alert(1)> [b] & 'é'`;

let site = null;
test.describe.configure({ mode: "serial" });
test.beforeAll(async () => {
  site = await startWordPress();
});
test.afterAll(() => site?.stop());
test.beforeEach(({ context }) =>
  context.route(
    (address) => address.origin !== site.origin,
    (route) => route.abort(),
  ),
);

async function logIn(page, log) {
  await page.request.post(`${site.origin}/wp-login.php`, { form: { log, pwd: PASSWORD }, maxRedirects: 0 });
}

async function publish(page, content) {
  const nonce = await (await page.request.get(`${site.origin}/wp-admin/admin-ajax.php?action=rest-nonce`)).text();
  const data = { title: "Castling", content, status: "publish" };
  const response = await page.request.post(`${site.origin}/?rest_route=/wp/v2/posts`, {
    data,
    headers: { "x-wp-nonce": nonce },
  });
  await page.goto((await response.json()).link);
}

async function expectGame(board) {
  await expect(board.locator(".moves")).toContainText("O-O");
  await expect(board.locator(".game-heading")).toContainText("O'Neil");
  await expect(board.locator(".game-heading")).toContainText("Club > school");
  expect(await board.evaluate((it) => it.getAttribute("pgn"))).toContain(COMMENT);
}

test("an administrator uploads the plug-in, and its source", async ({ page }) => {
  await logIn(page, "admin");
  await page.goto(`${site.origin}/wp-admin/plugin-install.php?tab=upload`);
  await page.locator("#pluginzip").setInputFiles("dist/castling-lab-wordpress.zip");
  await page.getByRole("button", { name: "Install Now" }).click();
  await page.getByRole("link", { name: "Activate Plugin" }).click();
  await expect(page.getByText("Upload castling-lab-source.zip")).toBeVisible();
  await page.goto(`${site.origin}/wp-admin/media-new.php?browser-uploader`);
  await page.locator("#async-upload").setInputFiles("dist/castling-lab-source.zip");
  await page.locator("#html-upload").click();
  await page.waitForURL(/upload\.php/);
  await publish(page, `[castling-figure]${BISHOP}[/castling-figure]`);
  const source = /Source: (\S+)/.exec(await page.content())[1];
  expect((await page.request.get(source)).ok()).toBe(true);
  await publish(page, "No chess here.");
  expect(await page.content()).not.toContain("castling-lab");
});

for (const user of ["admin", "author"]) {
  test(`shortcodes and elements outlast publishing, as ${user}`, async ({ page }) => {
    await logIn(page, user);
    const question = `[castling-question ask="can"]${BISHOP}[/castling-question]`;
    await publish(
      page,
      [
        `[castling-figure fen="${BISHOP}" demo castle="queenside" onclick="alert(1)"]`,
        shortcode("figure", { pgn: BISHOP, caption: HOSTILE }),
        `[castling-board layout="game"]\n${GAME}\n[/castling-board]`,
        `<!-- wp:shortcode -->\n[castling-board layout="game"]${GAME.replace("Nf3", "<strong>Nf3</strong>")}[/castling-board]\n<!-- /wp:shortcode -->`,
        question,
        '[castling-lesson topic="myths"]',
        `[castling-quiz]\n${question}\n${question}\n[/castling-quiz]`,
        `<castling-figure id="raw" ranks="1-4">${BISHOP}</castling-figure>`,
      ].join("\n\n"),
    );
    const figures = page.locator("castling-figure");
    await figures.evaluateAll((all) => Promise.all(all.map((it) => it.ready)));
    await expect(figures.locator(".status")).toContainText(["goes to c1", "would cross f1", "would cross f1"]);
    await expect(figures.locator(".own-words")).toHaveText(HOSTILE);
    await expect(page.locator("castling-board")).toHaveCount(2);
    for (const board of await page.locator("castling-board").all()) await expectGame(board);
    await expect(page.locator("castling-question .prompt")).toContainText("Can White castle");
    await expect(page.locator("castling-lesson .banner")).toContainText("myths");
    await expect(page.locator("castling-quiz .banner")).toContainText("1 of 2");
    await expect(page.locator("main :is([role=alert], [onclick], img), castling-board [role=alert]")).toHaveCount(0);
    await expect(page.locator("main")).not.toContainText("castling-");
  });

  test(`the block previews a game, and publishes it, as ${user}`, async ({ page }) => {
    await logIn(page, user);
    await page.goto(`${site.origin}/wp-admin/post-new.php`);
    await page.getByRole("button", { name: "Close dialog" }).click();
    await page.getByRole("button", { name: "Toggle block inserter" }).click();
    await page.getByRole("searchbox").fill("castling");
    await page.getByRole("option", { name: "Castling Lab: Figure" }).click();
    await expect(page.locator(".wp-block castling-figure").locator(".status")).toContainText("would cross f1");
    await page.getByRole("button", { name: "Settings", exact: true }).click();
    await page.getByLabel("Kind").selectOption("Board");
    await page.getByLabel("Position (FEN) or game (PGN)").fill(GAME);
    await expectGame(page.locator("castling-board"));
    await page.getByRole("button", { name: "Publish", exact: true }).click();
    await page.locator(".editor-post-publish-panel").getByRole("button", { name: "Publish", exact: true }).click();
    await page.locator(".editor-post-publish-panel").getByRole("link", { name: "View Post" }).click();
    await page.waitForURL((address) => !address.pathname.includes("wp-admin"));
    await expectGame(page.locator("castling-board"));
  });
}
