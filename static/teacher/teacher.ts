import { teacher } from "build:parts";
import type { Widget } from "#wasm";
import type { Language } from "../browser/language.ts";
import { find } from "../common/find.ts";
import type { Host } from "../loader/host.ts";
import type { Instance } from "../loader/instance.ts";
import { randomSeed } from "../loader/values.ts";
import { PageElement } from "../sets/page-element.ts";

class TeacherElement extends PageElement {
  protected readonly wasm = teacher;

  protected create(exports: Instance["exports"], host: Host): Widget {
    return exports.teacher(host, randomSeed());
  }

  wordsIn(language: string): Promise<Language> {
    return teacher.words(language);
  }
}

customElements.define("castling-teacher", TeacherElement);
find("main").replaceChildren(new TeacherElement());
