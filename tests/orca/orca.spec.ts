// What a real screen reader says.

import { expect, test } from "@playwright/test";
import { serve } from "../../scripts/server.ts";
import { desktop } from "./desktop.ts";

test.skip(process.platform !== "linux", "Orca runs only on Linux.");

const heard = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  listen: async ({}, use) => {
    const [server, orca] = [await serve(), await desktop()];
    server.addFolder("/lab", "dist");
    await use(async (body) => {
      const head = `<title>Host</title><script type="module" blocking="render" src="/lab/castling-lab.js"></script>`;
      const script = `<script type="module">await customElements.whenDefined("castling-quiz");
        await document.querySelector("h1 + *").ready; document.title = "Ready"</script>`;
      await orca.open(server.add("/page.html", `<!doctype html><html lang="en">${head}<h1>Host</h1>${body}${script}`));
      return orca.press;
    });
    orca.close();
    server.close();
  },
});

heard("a figure: the position in two keys, and the reason for a refusal in four more", async ({ listen }) => {
  const press = await listen("<castling-figure>4k3/8/8/8/2b5/8/8/R3K2R w KQ - 0 1</castling-figure>");
  await press("h Down", /Pieces heading.* White: king e1; rook a1, h1. Black: king e8; bishop c4./);
  await press("Tab o o Return", /king would cross f1, and the bishop on c4 attacks it. The king's route/);
  await press("Tab", /Press question mark for its keys.* e1, white king/);
  await press("question", /A says who attacks this square/);
  await press("m", /Moves:.* king d1.* long castling/);
  await press("Right a", /Black attacks f1 with the bishop on c4./);
  await press("b", /c4, black bishop/);
  await press("i R a 7 Return", /White played rook a7/);
});

heard("the first steps say each thing once", async ({ listen }) => {
  const press = await listen('<castling-lesson topic="first-steps"></castling-lesson>');
  await press("h Down", /Step 1 of 12 heading.* Move your king two squares/);
  await press("h Tab z z Return", /“zz” is not a move/);
  const said = await press("R g 1 Return", /Only your rook moved/);
  const later = await press("o o Return", /Correct! That is castling!/);
  expect((said + later).match(/Only your rook moved/g)).toHaveLength(1);
  expect(said.match(/two squares/g)).toHaveLength(1);
});

heard("a quiz gives nothing away, and its feedback can be read again", async ({ listen }) => {
  const press = await listen('<castling-quiz seed="1" count="3" topics="through-check"></castling-quiz>');
  await press("h Down", /Can White castle kingside now\?/);
  await press("h Down Tab", /White: king e1;.* Type a move entry/);
  expect(await press("Tab Right", /f1, empty/)).not.toContain("attacked");
  await press("a", /hints are off/);
  const feedback = /Not quite: White can't castle kingside, because the king would cross f1/;
  await press("Tab Return", feedback);
  await press("Down Down", feedback);
});
