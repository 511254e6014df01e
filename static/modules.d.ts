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

/** wasm-bindgen's glue. loader/binding.ts has the types of its exports. */
declare module "build:glue" {
  export default function init(options: { module_or_path: Response | URL }): Promise<unknown>;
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
  export const start: import("./loader/binding.ts").EngineModule<import("./loader/binding.ts").CourseExports>["start"];
}

declare module "build:wasm" {
  export default function wasm(): Promise<Response>;
}
