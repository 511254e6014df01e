// Every file of dist/, each made when it is first asked for.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin, type PluginBuild } from "esbuild";
import { minify } from "terser";
import type { Picture } from "../static/types.ts";
import { ESBUILD_TARGET } from "./browsers.ts";
import { notices } from "./licences.ts";
import { type Locales, WORDS } from "./locales.ts";
import { assets, glue, keepApart, sentences, supply } from "./plugins.ts";
import { type Content, digest, filesIn, partName } from "./release.ts";
import { pictures } from "./site/manual.ts";
import { offlineList, sitePages } from "./site/write.ts";
import { sourceArchive } from "./source-files.ts";
import { isUnusedIn } from "./unused-words.ts";
import { WASMS, wasmFile } from "./wasm.ts";
import { widgetArchive, wordpressPlugin } from "./zips.ts";

const BANNER = "/*! Castling Lab, GPL-3.0-or-later. Pieces by Colin M. L. Burnett. See CREDITS.txt. */";
/** Chromium then compiles a script while it downloads, off the main thread. */
const COMPILE_EAGERLY = "//# allFunctionsCalledOnLoad";
const PARTS = WASMS.filter((name) => name !== "standalone" && name !== "offline");
const BUDGETED = ["figure", "board", "course", "player"];
/** Properties of wasm-bindgen's glue and of Fluent, which may be renamed. */
const PRIVATE_TO_LIBRARIES =
  /^(__wbg_ptr|__destroy_into_raw|__wrap|_(wbg_cb_unref|terms|messages|functions|useIsolating|transform|intls)|memoizeIntlObject|placeables|positional)$/;
/** Terser takes seconds for a script with a wasm inside, and gains nothing there. */
const MOST_TO_SQUEEZE = 300_000;
/** The only parts that another part's own script may load. */
const READERS_OF_FILES: Record<string, string[]> = { teacher: ["text"], check: ["text", "picture"] };
/** The wasm inside each classic script. */
const WASM_IN: Record<string, string> = { standalone: "standalone", player: "offline" };

/** Where a bundle finds its wasm and its words. */
type Packaging =
  /** In files of their own. */
  | { kind: "beside" }
  /** This one wasm inside. With a `script`, only English is too, and other languages are classic scripts. */
  | { kind: "inside"; wasm: string; script?: string };

type Make = () => Content | Promise<Content>;

export class Outputs {
  readonly #files = new Map<string, () => Promise<Content>>();
  readonly #parts = new Map<string, () => Promise<Content>>();
  /** The files that went into the bundles. */
  readonly #inputs = new Set<string>();

  /** With `isDebug` every part is the one debug wasm, and no name has a hash. `salt` makes another release. */
  constructor(
    readonly locales: Locales,
    readonly isDebug = false,
    private readonly salt = "",
  ) {
    this.#addParts();
    this.#addScripts();
    for (const [name, make] of sitePages(this)) this.#add(name, make);
    for (const name of pictures()) this.#add(name, () => readFileSync(`docs/${name}`));
    this.#add("icon.svg", () => readFileSync("static/site/icon.svg"));
    this.#add("CREDITS.txt", () => readFileSync("static/CREDITS.txt"));
    this.#add("LICENSE.txt", () => readFileSync("LICENSE"));
    this.#add("NOTICES.txt", () => this.#scripts().then(() => notices([...this.#inputs])));
    this.#add("castling-lab-source.zip", () => sourceArchive());
    this.#add("castling-lab-widget.zip", () => widgetArchive(this));
    this.#add("castling-lab-wordpress.zip", async () =>
      wordpressPlugin(this, await this.#bundle("wordpress/block.ts", [], { format: "iife" })),
    );
    this.#add("offline.js", async () => {
      const list = JSON.stringify(await offlineList(this));
      const offline = supply(/^build:offline$/, () => `export default ${list}`);
      return this.#bundle("site/offline.ts", [offline], { format: "iife" });
    });
  }

  async names(): Promise<string[]> {
    return [...this.#files.keys(), ...(await Promise.all([...this.#parts.keys()].map((name) => this.part(name))))];
  }

  async write(folder: string): Promise<void> {
    const files = await Promise.all((await this.names()).map(async (name) => [name, await this.read(name)] as const));
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (const [name, content] of files) writeFileSync(`${folder}/${name}`, content ?? "");
  }

  read(file: string): Promise<Content> | undefined {
    return (this.#files.get(file) ?? this.#parts.get(file.replace(/^castling-lab\.|\.\w+(?=\.\w+$)/g, "")))?.();
  }

  /** The file name of a part, such as `board.wasm` or `board.de.js`. */
  async part(name: string): Promise<string> {
    const own = this.isDebug ? name.replace(new RegExp(`^(${PARTS.join("|")})\\b`), "dev") : name;
    // A part's languages share one hash, since the loader lists them all.
    const kin = (file: string): string => file.replace(/\.[\w-]+\.js$/, ".words");
    const family = [...this.#parts].filter(([file]) => kin(file) === kin(own)).map(([, make]) => make);
    if (!this.#parts.has(own)) throw new Error(`There is no part ${name}`);
    return partName(
      own,
      this.isDebug ? "debug" : digest(this.salt, ...(await Promise.all(family.map((each) => each())))),
    );
  }

  /** Changes with any script, style, page or doc. */
  readonly id = once(async () => {
    if (this.isDebug) return "debug";
    const texts = ["static/site", "static/locales", "docs"].flatMap(filesIn).map((file) => readFileSync(file));
    return digest(...(await this.#scripts()), ...texts);
  });

  /** The release's own functions, for pictures that are drawn at build time. */
  readonly functions = once(async (): Promise<{ diagram(source: Picture): Promise<string> }> => {
    const script = (await this.read("castling-lab.dev.js")) ?? "";
    const file = resolve(`target/functions-${digest(script)}-${process.pid}.mjs`);
    writeFileSync(file, script);
    return import(pathToFileURL(file).href).finally(() => rmSync(file));
  });

  #scripts(): Promise<Content[]> {
    const scripts = [...this.#files].filter(([name]) => /\.(js|css)$/.test(name) && name !== "offline.js");
    return Promise.all(scripts.map(([, make]) => make()));
  }

  #add(name: string, make: Make): void {
    this.#files.set(name, once(make));
  }

  #wasm(name: string): string {
    return this.isDebug ? "dev" : name;
  }

  #addParts(): void {
    const add = (name: string, make: Make): unknown => this.#parts.set(name, once(make));
    add("language.js", () => this.#bundle("browser/language.ts", [], { banner: { js: COMPILE_EAGERLY } }));
    for (const name of this.isDebug ? ["dev"] : PARTS) {
      add(`${name}.wasm`, () => readFileSync(wasmFile(name)));
      const plugins = [this.#partsPlugin({ kind: "beside" }, READERS_OF_FILES[name] ?? [])];
      add(`${name}.js`, () => this.#bundle(`build:script/${name}`, plugins, { banner: { js: COMPILE_EAGERLY } }));
      for (const tag of WORDS[name] ? this.locales.languages : [])
        add(`${name}.${tag}.js`, () => this.#words(name, tag));
    }
  }

  #words(part: string, tag: string): string {
    const isUnused = !this.isDebug && BUDGETED.includes(part) ? isUnusedIn(part) : undefined;
    const source = this.locales.source(tag, WORDS[part] ?? [], isUnused).replace(/^ +/gm, " ");
    return `export default \`${source.replace(/[`\\]|\$\{/g, "\\$&")}\``;
  }

  #addScripts(): void {
    const add = (name: string, source: string, packaging: Packaging, parts: string[], options: BuildOptions = {}) =>
      this.#add(name, () => this.#bundle(source, [this.#partsPlugin(packaging, parts)], options));
    const [beside, banner] = [{ kind: "beside" } as const, { js: `${COMPILE_EAGERLY}\n${BANNER}` }];
    const services = ["reader", "prover", "opponent"];
    const elements = ["figure", "board", "course", "functions", ...services];
    add("castling-lab.js", "castling-lab.ts", beside, elements, { banner });
    // For dev servers: Vite 7 and older move a package's script away from its wasm.
    add("castling-lab.dev.js", "castling-lab.ts", { kind: "inside", wasm: "standalone" }, elements, { banner });
    add("castling-lab.set.js", "sets/player.ts", beside, ["player", "reader", "prover"], { banner });
    add("teacher.js", "teacher/teacher.ts", beside, ["teacher", ...services], { banner });
    add("check.js", "site/check/check.ts", beside, ["check", ...services]);
    add("exam.js", "site/exam.ts", beside, ["exam", "reader"]);
    for (const [script, source, parts] of [
      ["standalone", "standalone.ts", elements],
      ["player", "sets/exported.ts", ["player", "reader", "prover"]],
    ] as const) {
      add(`castling-lab.${script}.js`, source, { kind: "inside", wasm: WASM_IN[script] ?? "", script }, [...parts], {
        format: "iife",
        banner,
      });
      for (const tag of this.locales.languages) this.#addScriptWords(script, tag);
    }
    const entries = keepApart({
      "castling-lab.ts": async () => "castling-lab.js",
      "player.ts": async () => "castling-lab.set.js",
    });
    this.#add("embed.js", () => this.#bundle("embed/embed.ts", [entries], { format: "iife" }));
    const besideWidget = {
      name: "beside",
      setup: (build: PluginBuild) =>
        build.onResolve({ filter: /\/castling-lab\.ts$/ }, () => ({ path: "./castling-lab.js", external: true })),
    };
    this.#add("gallery.js", () =>
      this.#bundle("site/gallery/gallery.ts", [besideWidget, this.#partsPlugin(beside, ["text"])]),
    );
    this.#add("site.js", () => this.#bundle("site/site.ts", [], { format: "iife" }));
    for (const name of ["home", "learn"]) this.#add(`${name}.js`, () => this.#bundle(`site/${name}.ts`));
    const styles = {
      embed: "sets/player",
      teacher: "teacher/teacher",
      check: "site/check/check",
      gallery: "site/gallery/gallery",
      "castling-lab": "castling-lab",
      site: "site/site",
    };
    for (const [name, source] of Object.entries(styles)) this.#add(`${name}.css`, () => this.#bundle(`${source}.css`));
  }

  /** It may be put inside a page, and read in that page's encoding. The scripts themselves have English. */
  #addScriptWords(script: string, tag: string): void {
    const file = `castling-lab.${script}.${tag}.js`;
    const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
    this.#add(file, () => {
      const text = JSON.stringify(tag === "en" ? "" : this.locales.source(tag, WORDS[WASM_IN[script] ?? ""] ?? []));
      const key = `${file}?${digest(this.#words(WASM_IN[script] ?? "", tag))}`;
      return `(globalThis.castlingLabWords ??= {})["${key}"] = ${text.replace(/[<\u007f-\uffff]/g, escaped)};\n`;
    });
  }

  /** `build:parts`, with these of its names. The others are `undefined`. */
  #partsPlugin(packaging: Packaging, wanted: string[]): Plugin {
    const wasmOf = (name: string): string => this.#wasm(packaging.kind === "inside" ? packaging.wasm : name);
    const words = async (name: string, tag: string): Promise<string> => {
      if (packaging.kind === "beside") return `import("./${await this.part(`${name}.${tag}.js`)}")`;
      if (!packaging.script || tag === "en") return `import("build:words/${packaging.wasm}/${tag}")`;
      return `scriptWords("castling-lab.${packaging.script}.${tag}.js", "${digest(this.#words(packaging.wasm, tag))}")`;
    };
    const declaration = async (name: string): Promise<string> => {
      const tags = WORDS[name] ? this.locales.languages : [];
      const sources = await Promise.all(tags.map(async (tag) => `"${tag}": () => ${await words(name, tag)}`));
      const [wasm, script] =
        packaging.kind === "inside"
          ? [
              `inlineWasm("${gzipSync(readFileSync(wasmFile(name)), { level: this.isDebug ? 1 : 9 }).toString("base64")}")`,
              `build:script/${name}`,
            ]
          : [
              `fetchWasm(new URL("./${await this.part(`${name}.wasm`)}", import.meta.url), cache)`,
              `./${await this.part(`${name}.js`)}`,
            ];
      return `const ${name}Part = new Part((cache) => ${wasm}, () => import("${script}"), {${sources}});`;
    };
    const source = async (): Promise<string> => {
      const own = wanted.length || !this.isDebug || packaging.kind === "inside" ? wanted : ["text", "picture"];
      return `import { Part, fetchWasm } from "./part.ts"; import { inlineWasm } from "./packaging/inline-wasm.ts";
        ${packaging.kind === "inside" && packaging.script ? 'import { scriptWords } from "./packaging/script-words.ts";' : ""}
        ${(await Promise.all([...new Set(own.map(wasmOf))].map(declaration))).join("\n")}
        ${PARTS.map((name) => `export const ${name} = ${own.includes(name) ? `${wasmOf(name)}Part` : "undefined"};`).join("")}`;
    };
    const plugins = [
      supply(/^build:parts$/, source),
      supply(/^build:words\/(.+)/, (path) => this.#words(...(path.split("/") as [string, string]))),
      keepApart(packaging.kind === "beside" ? { "language.ts": () => this.part("language.js") } : {}),
    ];
    return { name: "parts", setup: (build) => void plugins.map((plugin) => plugin.setup(build)) };
  }

  async #bundle(source: string, plugins: Plugin[] = [], options: BuildOptions = {}): Promise<string> {
    const script = supply(/^build:script\/(.+)/, (name) => {
      const dress = name === "dev" ? "standalone" : name;
      const more = existsSync(`static/engine/${dress}.ts`) ? `export * from "../engine/${dress}.ts";` : "";
      return `export { default as link } from "build:glue/${name}"; ${more}`;
    });
    const isStyle = source.endsWith(".css");
    const { metafile, outputFiles } = await build({
      entryPoints: [source.startsWith("build:") ? source : `static/${source}`],
      bundle: true,
      write: false,
      minify: !this.isDebug,
      mangleProps: PRIVATE_TO_LIBRARIES,
      format: "esm",
      target: isStyle ? "es2022" : ESBUILD_TARGET,
      // A page in another encoding would misread a classic script.
      charset: options.format === "iife" ? "ascii" : "utf8",
      metafile: true,
      logLevel: "warning",
      logOverride: { "empty-import-meta": "silent" },
      // The wasm's glue imports its browser calls by their place in static/.
      nodePaths: ["static"],
      plugins: isStyle ? [] : [...plugins, script, glue, sentences(this.locales), assets],
      ...options,
    });
    const text = outputFiles?.[0]?.text ?? "";
    if (options.format === "iife" && !this.isDebug && /[^\0-\x7f]/.test(text)) {
      throw new Error(`${source} must be ASCII. esbuild leaves regular expressions as they are.`);
    }
    for (const input of Object.keys(metafile?.inputs ?? {})) this.#inputs.add(input);
    if (this.isDebug || isStyle || text.length > MOST_TO_SQUEEZE) return text;
    const format = { comments: /^[!#]/, ascii_only: options.format === "iife", quote_style: 1 };
    // A function that is moved into a method would keep that method's element alive with its closures.
    const compress = { passes: 3, hoist_funs: true, reduce_funcs: false };
    return (await minify(text, { module: options.format !== "iife", ecma: 2020, compress, format })).code ?? "";
  }
}

function once<T>(make: () => T | Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= Promise.resolve().then(make);
    return made;
  };
}
