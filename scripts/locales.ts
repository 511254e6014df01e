// Reads static/locales for the build. Whatever a language lacks is taken from English.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { type Message, parse, Resource, serialize } from "@fluent/syntax";
import { isolateLatin } from "../static/common/direction.ts";

import { filesIn } from "./release.ts";

const FIGURE = ["board/board.ftl", "board/castles.ftl", "board/names.ftl"];
const BOARD = ["board", "extras"];
const COURSE = [...BOARD, "course", "lessons"];
const CLASSROOM = [...COURSE, "classroom"];
/** What check.html and the teacher's page both do. */
const BRINGING = "check/bringing.ftl";

/** The folders of a language that each wasm speaks from. */
export const WORDS: Record<string, string[]> = {
  figure: FIGURE,
  reader: [...FIGURE, "board/input.ftl", "extras/games.ftl", "keys"],
  board: BOARD,
  functions: BOARD,
  course: COURSE,
  standalone: [...COURSE, "keys"],
  player: [...COURSE, "classroom/sets.ftl", "classroom/plans.ftl"],
  offline: [...CLASSROOM, "keys"],
  teacher: [...CLASSROOM, BRINGING],
  check: [...BOARD, "check"],
  exam: [...BOARD, "course", "exam"],
  dev: [...CLASSROOM, "check", "exam", "keys"],
};

/** The site calls things by the same names as the board. */
const NAMES = ["board/names.ftl", "board/rule-sets.ftl", "check/page.ftl", "lessons"];

export class Locales {
  readonly languages: string[];
  readonly #sources = new Map<string, Message[]>();
  readonly #ofPages = new Map<string, Record<string, string>>();

  constructor(private readonly root: string) {
    this.languages = readdirSync(root, { withFileTypes: true }).flatMap((it) => (it.isDirectory() ? it.name : []));
  }

  /** The Fluent text of these files and folders, without its comments. */
  source(language: string, paths: string[], isUnused = (_id: string): boolean => false): string {
    const key = `${language} ${paths}`;
    const messages = this.#sources.get(key) ?? this.#merged(language, paths);
    this.#sources.set(key, messages);
    return serialize(new Resource(messages.filter(({ id }) => !isUnused(id.name))), {});
  }

  /** The value and each attribute fall back by themselves. */
  #merged(language: string, paths: string[]): Message[] {
    const messages = new Map<string, Message>();
    for (const message of [...new Set(["en", language])].flatMap((own) =>
      paths.flatMap((it) => this.#messages(own, it)),
    )) {
      const english = messages.get(message.id.name);
      const attributes = new Map([...(english?.attributes ?? []), ...message.attributes].map((it) => [it.id.name, it]));
      const value = message.value ?? english?.value;
      messages.set(
        message.id.name,
        Object.assign(message, { value, attributes: [...attributes.values()], comment: null }),
      );
    }
    return [...messages.values()];
  }

  /** Each entry and attribute of these files, formatted. Fluent writes `{$name}` for a fact that it lacks. */
  sentences(language: string, ...files: string[]): Record<string, string> {
    const bundle = new FluentBundle(language, { useIsolating: false });
    const resource = new FluentResource(this.source(language, files));
    bundle.addResource(resource);
    const sentences: Record<string, string> = {};
    for (const { id, value, attributes } of resource.body) {
      if (value) sentences[id] = bundle.formatPattern(value, {}, []);
      for (const [key, form] of Object.entries(attributes))
        sentences[`${id}.${key}`] = bundle.formatPattern(form, {}, []);
    }
    return sentences;
  }

  direction(language: string): string {
    return this.sentences(language, "pages/loader.ftl").direction ?? "ltr";
  }

  /** Fills in each `[[id]]`. */
  fill(language: string, template: string, escaped: (text: string) => string): string {
    const sentences = this.#ofPages.get(language) ?? this.sentences(language, "pages", ...NAMES);
    this.#ofPages.set(language, sentences);
    return template.replace(/\[\[([\w.-]+)\]\]/g, (_, id: string) => {
      if (!sentences[id]) throw new Error(`static/locales/en/pages has no ${id}`);
      return escaped(sentences.direction === "rtl" ? isolateLatin(sentences[id]) : sentences[id]);
    });
  }

  /** A page in the language, with its links staying in it. */
  page(language: string, template: string): string {
    const page = template
      .replace('<html lang="en">', `<html lang="${language}" dir="${this.direction(language)}">`)
      .replace(/href="([\w-]+)\.html/g, (_, name: string) => `href="${pageName(name, language)}`);
    return this.fill(language, page, (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`));
  }

  #messages(language: string, path: string): Message[] {
    const full = join(this.root, language, path);
    if (!existsSync(full)) return [];
    const files = path.endsWith(".ftl") ? [full] : filesIn(full).filter((name) => name.endsWith(".ftl"));
    const entries = files.flatMap((file) => parse(readFileSync(file, "utf8").trimStart(), { withSpans: false }).body);
    return entries.filter((entry) => entry.type === "Message");
  }
}

export function pageName(name: string, language: string): string {
  return language === "en" ? `${name}.html` : `${name}.${language}.html`;
}
