// What scripts/plugins.ts supplies.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.svg" {
  const markup: string;
  export default markup;
}

/** The cburnett men as SVG markup, under names from `wk` to `bp`. */
declare module "build:pieces" {
  const markup: Record<string, string>;
  export default markup;
}

/** One for each wasm of src/bin. A script that carries its wasm inside has one part under several names. */
declare module "build:parts" {
  type Part = import("./loader/part.ts").Part;
  export const figure: Part, board: Part, course: Part, player: Part, teacher: Part, check: Part, exam: Part;
  export const functions: Part, reader: Part, prover: Part, opponent: Part, text: Part, picture: Part;
}

/** What the site keeps for use without a network. Each of `files` has its digest. */
declare module "build:offline" {
  const site: { release: string; pages: string[]; files: Record<string, string> };
  export default site;
}

/** One file of static/locales/LANGUAGE/pages, by language and id, with `{$name}` for each fact. */
declare module "build:sentences/*" {
  const sentences: Record<string, Record<string, string>>;
  export default sentences;
}
