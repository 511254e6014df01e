// One language's messages as they are written, with nothing taken from English.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Message,
  type BaseNode as Node,
  type Pattern,
  parse,
  Resource,
  serialize,
  VariableReference,
  Visitor,
} from "@fluent/syntax";

export const ROOT = "static/locales";

export interface Entry {
  file: string;
  /** Every node of its syntax tree. */
  nodes: Node[];
  /** Facts that English has no use for are named in its comment. */
  comment: string;
}

export interface Folder {
  /** By `id` or `id.attribute`. */
  entries: Map<string, Entry>;
  /** By id: changes whenever the message or one of its attributes does. */
  digests: Record<string, string>;
  faults: string[];
}

export function readFolder(language: string, root = ROOT): Folder {
  const folder: Folder = { entries: new Map(), digests: {}, faults: [] };
  const files = readdirSync(join(root, language), { recursive: true, encoding: "utf8" }).sort();
  for (const file of files.filter((name) => name.endsWith(".ftl"))) {
    const text = readFileSync(join(root, language, file), "utf8").replace(/^\ufeff/, "");
    for (const item of parse(text, { withSpans: false }).body) {
      if (item.type === "Junk") folder.faults.push(`${file}: this cannot be read: ${item.content.trim().slice(0, 80)}`);
      if (item.type === "Message") add(folder, file, item);
    }
  }
  return folder;
}

function add({ entries, digests, faults }: Folder, file: string, message: Message): void {
  const [id, comment] = [message.id.name, message.comment?.content ?? ""];
  if (digests[id]) faults.push(`${id} is there twice`);
  const patterns: [string, Pattern | null][] = message.attributes.map((it) => [`${id}.${it.id.name}`, it.value]);
  for (const [name, pattern] of [[id, message.value] as const, ...patterns]) {
    if (pattern) entries.set(name, { file, nodes: nodesOf(pattern), comment });
  }
  message.comment = null;
  digests[id] = createHash("sha1")
    .update(serialize(new Resource([message]), {}))
    .digest("hex")
    .slice(0, 6);
}

/** The English from which each message was translated. */
export function recordPath(language: string, root = ROOT): string {
  return join(root, language, "translated-from.json");
}

export function readRecord(language: string, root = ROOT): Record<string, string> {
  return existsSync(recordPath(language, root)) ? JSON.parse(readFileSync(recordPath(language, root), "utf8")) : {};
}

export function factsOf({ nodes }: Entry): Set<string> {
  return new Set(nodes.flatMap((node) => (node instanceof VariableReference ? node.id.name : [])));
}

function nodesOf(pattern: Pattern): Node[] {
  const nodes: Node[] = [];
  new (class extends Visitor {
    override visit(node: Node): void {
      nodes.push(node);
      this.genericVisit(node);
    }
  })().visit(pattern);
  return nodes;
}
