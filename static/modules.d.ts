// What scripts/bundle.ts supplies.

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

/** wasm-bindgen's glue. Its exports are `Exports` in loader/binding.ts. */
declare module "build:glue" {
  export default function init(options: { module_or_path: Response }): Promise<unknown>;
}

/** In a bundle with a sole engine: that engine's script, and a way to get its wasm. */
declare module "build:engine" {
  export function start(wasm: Response): Promise<import("./loader/binding.ts").CourseEngine>;
}

declare module "build:wasm" {
  export default function wasm(): Promise<Response>;
}
