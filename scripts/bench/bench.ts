// Prints the tables of docs/performance.md. Arguments choose among them; RUNS sets the number of runs.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../chromium.ts";
import { besideChessJs, besidePeers } from "./beside-peers.ts";
import { classroom } from "./classroom.ts";
import { limits, longUse, scaling } from "./growth.ts";
import { openSite } from "./pages.ts";
import { pictures } from "./pictures.ts";
import { layoutShift, responses } from "./responses.ts";
import { thinking } from "./thinking.ts";

const TABLES = {
  besidePeers,
  besideChessJs,
  layoutShift,
  responses,
  longUse,
  scaling,
  limits,
  classroom,
  thinking,
  pictures,
};
const [wanted, runs] = [process.argv.slice(2), Number(process.env.RUNS ?? 9)];

const [browser, site] = await Promise.all([chromium.launch(chromiumOptions), openSite()]);
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}; medians of ${runs} runs.`);
try {
  for (const [name, print] of Object.entries(TABLES)) {
    if (!wanted.length || wanted.includes(name)) await print(browser, site, runs);
  }
} finally {
  await browser.close();
  site.server.close();
}
