// The esbuild plugins behind the modules declared in static/modules.d.ts.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "@babel/parser";
import { build as bundle, type Plugin } from "esbuild";
import { pieces, symbols } from "./artwork.ts";
import type { Locales } from "./locales.ts";
import { glueFile, wasmFile } from "./wasm.ts";

/** Answers each import that matches with a module made from the pattern's first group. */
export function supply(filter: RegExp, make: (name: string) => string | Promise<string>): Plugin {
  const namespace = filter.source;
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter }, ({ path }) => ({ path, namespace }));
      build.onLoad({ filter: /./, namespace }, async ({ path }) => ({
        contents: await make(filter.exec(path)?.[1] ?? ""),
        resolveDir: "static/loader",
      }));
    },
  };
}

/** The few sentences that are built in. */
export function sentences(locales: Locales): Plugin {
  return supply(/^build:sentences\/(.+)/, (name) => {
    const byLanguage = locales.languages.map((tag) => [tag, locales.sentences(tag, `pages/${name}.ftl`)]);
    return `export default ${JSON.stringify(Object.fromEntries(byLanguage))}`;
  });
}

/** Stand-ins for what every browser of scripts/browsers.ts has, and support for `using`. */
const UNUSED_GLUE =
  /\(typeof FinalizationRegistry === 'undefined'\)\n.*\n *:|^if \(!\('encodeInto'[\s\S]*?^\}|^if \(Symbol\.dispose\).*/gm;

/** The glue holds on to one instance of its wasm. As the body of a function, it can be run again for another. */
export const glue = supply(/^build:glue\/(.+)/, async (name) => {
  const wasm = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasmFile(name))));
  const direct = wasm.filter(({ module }) => !module.startsWith("."));
  // Yew numbers its listeners on the elements, and would take those of another wasm, nested in this one, for its own.
  const source = readFileSync(glueFile(name), "utf8").replaceAll(".__yew_", `._${name}_`).replace(UNUSED_GLUE, "");
  const { program } = parse(source, { sourceType: "module" });
  // Its imports stay outside the function, so that the bundle has only the calls that it uses.
  const imports = program.body.filter((node) => node.type === "ImportDeclaration");
  const split = imports.at(-1)?.end ?? 0;
  const [statements, members] = [[], []] as [string[], string[]];
  for (const node of program.body.slice(imports.length)) {
    const own = node.type === "ExportNamedDeclaration" ? node.declaration : node;
    const [text, name] = [
      source.slice(own?.start ?? 0, own?.end ?? 0),
      own && "id" in own && own.id?.type === "Identifier" ? own.id.name : "",
    ];
    // What only the wasm calls is written straight into the object, so that its name stands once.
    if (own !== node && /^_\d+$/.test(name)) members.push(text.replace("function ", ""));
    else {
      statements.push(text);
      if (own !== node) members.push(name);
    }
  }
  const named = direct.map(({ module, name }, index) => `import { ${name} as direct${index} } from "${module}";`);
  const given = direct.map(({ module, name }, index) => `(imports["${module}"] ??= {}).${name} = direct${index};`);
  return `${source.slice(0, split)} ${named.join("")} export default () => { ${statements.join("\n")}; const glue = {${members}};
    const imports = { "./${name}_bg.js": glue }; ${given.join("")} return { glue, imports }; }`;
});

export const assets: Plugin = {
  name: "assets",
  setup(build) {
    supply(/^build:pieces$/, () => `export default ${JSON.stringify(pieces())}`).setup(build);
    // No sentence may use Fluent's own functions: scripts/languages/check.ts sees to that.
    build.onLoad({ filter: /@fluent.bundle.esm.builtins/ }, () => ({ contents: "export let NUMBER, DATETIME;" }));
    // Nor is any fact a date, no term is shipped, and nobody reads the errors.
    build.onLoad({ filter: /@fluent.bundle.esm.(resolver|resource|bundle)/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace(
          /FluentDateTime.supportsValue\(arg\)|scope.reportError\(.*\)|(?<=return )resolveTermReference\(.*\)|scope\.params(?=\))/g,
          "false",
        )
        .replace(/(?<=new (?:\w*Error|errorClass)\()[^;]*?[`"](?=\))/g, ""),
    }));
    build.onLoad({ filter: /\.svg$/ }, ({ path }) => ({
      contents: symbols(readFileSync(path, "utf8")),
      loader: "text",
    }));
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await bundle({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
  },
};

/** Leaves these dynamic imports in files of their own, beside the bundle. */
export function keepApart(files: Record<string, () => Promise<string>>): Plugin {
  return {
    name: "keep-apart",
    setup(build) {
      build.onResolve({ filter: /^\.\/castling-lab\..*\.js$/ }, ({ path }) => ({ path, external: true }));
      build.onResolve({ filter: /\.ts$/ }, async ({ path, kind }) => {
        const file = kind === "dynamic-import" && (await files[basename(path)]?.());
        return file ? { path: `./${file}`, external: true } : undefined;
      });
    },
  };
}
