import { teacher } from "build:parts";
import type { Widget } from "#wasm";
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
}

customElements.define("castling-teacher", TeacherElement);
find("main").replaceChildren(new TeacherElement());
