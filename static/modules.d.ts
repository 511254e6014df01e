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

interface Glue {
  default(options: { module_or_path: Response | URL }): Promise<unknown>;
}

/** Makes a new copy of wasm-bindgen's glue, for one instance of the wasm. loader/binding.ts types its exports. */
declare module "build:glue" {
  export default function newGlue(): Glue;
}

declare module "build:think-glue" {
  export default function newGlue(): Glue;
}

/** The address of a part of this release, written out so that bundlers find it. */
declare module "build:file/*" {
  export default function address(): URL;
}

declare module "build:worker" {
  export default function start(): Worker;
}

/** What the site keeps for use without a network. Each of `files` has its digest. */
declare module "build:offline" {
  const site: { release: string; pages: string[]; files: Record<string, string> };
  export default site;
}

declare module "build:think-wasm" {
  export default function wasm(): Promise<Response>;
}

/** The words of one engine. */
declare module "build:locales/*" {
  const locales: import("./loader/binding.ts").Locales;
  export default locales;
}

/** One file of static/locales/LANGUAGE/pages, by language and id, with `{$name}` for each fact. */
declare module "build:sentences/*" {
  const sentences: Record<string, Record<string, string>>;
  export default sentences;
}

/** In a bundle with a sole engine: that engine's script, and a way to get its wasm. */
declare module "build:engine" {
  type Module = import("./loader/binding.ts").EngineModule<import("./loader/binding.ts").CourseExports>;
  export const start: Module["start"];
  export const Language: Module["Language"];
}

declare module "build:wasm" {
  export default function wasm(cache: RequestCache): Promise<Response>;
}
