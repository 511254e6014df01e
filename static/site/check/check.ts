import { check } from "build:parts";
import type { Widget } from "#wasm";
import { find } from "../../common/find.ts";
import type { Host } from "../../loader/host.ts";
import type { Instance } from "../../loader/instance.ts";
import { randomSeed } from "../../loader/values.ts";
import { PageElement } from "../../sets/page-element.ts";

class CheckElement extends PageElement {
  protected readonly wasm = check;

  protected create(exports: Instance["exports"], host: Host): Widget {
    return exports.check(host, randomSeed());
  }
}

customElements.define("castling-check", CheckElement);
find("main").append(new CheckElement());
