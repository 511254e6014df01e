// The elements as frameworks and editors want them described. All of it comes from static/types.ts.

import { readFileSync } from "node:fs";
import { parse } from "@babel/parser";
import { ATTRIBUTES, propertyName } from "../static/loader/attributes.ts";

const source = readFileSync("static/types.ts", "utf8");

interface Member {
  name: string;
  type: { text: string };
  description: string;
}

function membersOf(name: string): Member[] {
  const declarations = parse(source, { sourceType: "module", plugins: ["typescript"] }).program.body.map((node) =>
    node.type === "ExportNamedDeclaration" ? node.declaration : node,
  );
  const found = declarations.find((node) => node?.type === "TSInterfaceDeclaration" && node.id.name === name);
  const text = (node?: { start?: number | null; end?: number | null }): string =>
    source.slice(node?.start ?? 0, node?.end ?? 0);
  return (found?.type === "TSInterfaceDeclaration" ? found.body.body : [])
    .filter((member) => member.type === "TSPropertySignature")
    .map(({ key, typeAnnotation, leadingComments }) => ({
      name: key.type === "StringLiteral" ? key.value : text(key),
      type: { text: text(typeAnnotation?.typeAnnotation) },
      description: leadingComments?.at(-1)?.value.slice(1).trim() ?? "",
    }));
}

const elements = Object.entries(ATTRIBUTES).map(([kind, names]) => {
  const title = kind.replace(/^./, (first) => first.toUpperCase());
  const properties = [title, "Common"].flatMap((own) => membersOf(`${own}Properties`));
  const attributes = [...names, "pieces"].map((name) => {
    const property = properties.find((own) => own.name === propertyName(name));
    if (!property) throw new Error(`${title}Properties in static/types.ts lacks ${name}`);
    return { ...property, name, fieldName: property.name };
  });
  return { tagName: `castling-${kind}`, name: `Castling${title}Element`, attributes, properties };
});

export function manifest(): unknown {
  const declarations = elements.map(({ properties, ...element }) => ({
    kind: "class",
    customElement: true,
    ...element,
    members: properties.map((property) => ({ kind: "field", ...property })),
    events: membersOf("CastlingEventMap"),
  }));
  const path = "dist/castling-lab.js";
  const exports = elements.map(({ tagName, name }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name, module: path },
  }));
  return { schemaVersion: "1.0.0", modules: [{ kind: "javascript-module", path, declarations, exports }] };
}

/** Under the attributes' own names, which a server renders as they are. */
function props({ attributes }: (typeof elements)[number]): string {
  return `{\n${attributes.map((it) => `      /** ${it.description} */\n      "${it.name}"?: ${it.type.text};\n`).join("")}    }`;
}

const IMPORTS = `import type { CastlingEventMap, ${elements.map(({ name }) => name).join(", ")} } from "./castling-lab.js";`;

export function reactTypes(): string {
  const tags = elements.map((it) => `    "${it.tagName}": Base<${it.name}> & ${props(it)};`);
  return `import type { DetailedHTMLProps, HTMLAttributes } from "react";
${IMPORTS}

type Listeners = { [Name in keyof CastlingEventMap as \`on\${Name}\`]?: (event: CastlingEventMap[Name]) => void };
type Base<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Listeners;

declare module "react" {
  namespace JSX { interface IntrinsicElements {
${tags.join("\n")}
  } }
}
`;
}

export function vueTypes(): string {
  const tags = elements.map((it) => `    "${it.tagName}": Tag<${it.name}, ${props(it)}>;`);
  return `import type { EmitFn, HTMLAttributes, PublicProps } from "vue";
${IMPORTS}

type Emits = { [Name in keyof CastlingEventMap]: (event: CastlingEventMap[Name]) => void };
type Tag<Element, Props> = new () => Element & { $props: HTMLAttributes & Props & PublicProps; $emit: EmitFn<Emits> };

declare module "vue" {
  interface GlobalComponents {
${tags.join("\n")}
  }
}
`;
}
