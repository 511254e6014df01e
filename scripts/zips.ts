// The widget's files for a host: as they are, and as a WordPress plug-in.

import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { ATTRIBUTES } from "../static/loader/attributes.ts";
import type { Outputs } from "./outputs.ts";
import type { Content } from "./release.ts";
import { FIELDS } from "./site/fields.ts";

const WIDGET =
  /^castling-lab\.(js$|css$|(language|figure|board|course|functions|reader|prover|opponent)\.)|^[A-Z]+\.txt$/;

async function widgetFiles(outputs: Outputs): Promise<[string, Content][]> {
  const names = (await outputs.names()).filter((name) => WIDGET.test(name) || name.includes(".debug."));
  return Promise.all(names.map(async (name) => [name, (await outputs.read(name)) ?? ""]));
}

/** They unpack into one folder. */
function zip(files: [string, Content][]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(([name, content]) => [`castling-lab/${name}`, Buffer.from(content)])), {
    level: 9,
  });
}

export async function widgetArchive(outputs: Outputs): Promise<Uint8Array> {
  return zip([
    ...(await widgetFiles(outputs)),
    ["castling-lab-source.zip", (await outputs.read("castling-lab-source.zip")) ?? ""],
  ]);
}

export async function wordpressPlugin(outputs: Outputs, block: string): Promise<Uint8Array> {
  const template = JSON.stringify({ about: "[[block-about]]", needsSource: "[[plugin-needs-source]]", fields: FIELDS });
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const own = ["castling-lab.php", "elements.php", "readme.txt"];
  const widget = (await widgetFiles(outputs)).filter(([name]) => !name.includes(".functions."));
  const files: [string, Content][] = [
    ...own.map((name): [string, Content] => [name, readFileSync(`static/wordpress/${name}`)]),
    ["block.js", block],
    ["attributes.json", JSON.stringify(ATTRIBUTES)],
    ...outputs.locales.languages.map((tag): [string, Content] => [
      `words/${tag}.json`,
      outputs.locales.fill(tag, template, inJson),
    ]),
    ...widget.map(([name, content]): [string, Content] => [`widget/${name}`, content]),
  ];
  return zip(files);
}
