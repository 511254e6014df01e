// The offline file and the SCORM package. Both hold static/sets/exported.ts, the set, the licence and the credits.

import { strToU8, zipSync } from "fflate";
import { download, fileName } from "../common/download.ts";
import { escapeMarkup } from "../common/snippet.ts";
import type { Export } from "../sets/exported.ts";
import { type TeachingSet, titleOf } from "../sets/set.ts";

const PLAYER = "castling-lab.player.js";

async function parts(): Promise<{ script: string; licence: string; credits: string }> {
  const text = async (name: string): Promise<string> => {
    const response = await fetch(name).catch(() => undefined);
    if (!response?.ok)
      throw new Error(`${name} could not be fetched from this site. Check the network, and try again.`);
    return response.text();
  };
  const [script, licence, credits] = await Promise.all([text(PLAYER), text("LICENSE.txt"), text("CREDITS.txt")]);
  return { script, licence, credits };
}

function page(data: Export, notices: string, script: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(titleOf(data.set))}</title>
<link rel="icon" href="data:,">
<main><noscript>Castling Lab needs JavaScript.</noscript><div id="warnings"></div></main>
<footer><details><summary>Castling Lab: licence and credits</summary><pre>${escapeMarkup(notices)}</pre></details></footer>
<script type="application/json" id="export">${JSON.stringify(data).replace(/</g, "\\u003c")}</script>
${script}
</html>
`;
}

export async function saveForOffline(set: TeachingSet): Promise<void> {
  const { script, licence, credits } = await parts();
  download(
    fileName(set.title, ".html"),
    page({ set }, `${credits}\n${licence}`, `<script>${script}</script>`),
    "text/html",
  );
}

/** It names no mastery score: an LMS would hold a half-finished attempt against one, and mark it failed. */
function manifest(title: string, files: string[]): string {
  // XML has no way to write most control characters.
  const name = escapeMarkup([...title.replace(/[\p{Cc}\ufffe\uffff]/gu, " ")].slice(0, 200).join(""));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="castling-lab-${Date.now().toString(36)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="set">
    <organization identifier="set">
      <title>${name}</title>
      <item identifier="item" identifierref="player"><title>${name}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="index.html">
      ${files.map((file) => `<file href="${file}"/>`).join("")}
    </resource>
  </resources>
</manifest>
`;
}

export async function exportForLms(set: TeachingSet, passMark: number): Promise<void> {
  const { script, licence, credits } = await parts();
  const files: Record<string, string> = {
    "index.html": page({ set, passMark }, credits, `<script src="${PLAYER}"></script>`),
    [PLAYER]: script,
    "LICENSE.txt": licence,
    "CREDITS.txt": credits,
  };
  files["imsmanifest.xml"] = manifest(titleOf(set), Object.keys(files));
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  download(fileName(set.title, "-scorm.zip"), zip as Uint8Array<ArrayBuffer>, "application/zip");
}
