// The fragment names the code.

import { exam } from "build:parts";
import type { Widget } from "#wasm";
import { find } from "../common/find.ts";
import type { Host } from "../loader/host.ts";
import type { Instance } from "../loader/instance.ts";
import { randomSeed } from "../loader/values.ts";
import { WidgetElement } from "../loader/widget-element.ts";

class ExamElement extends WidgetElement {
  static readonly observedAttributes = ["code"];
  protected readonly wasm = exam;

  protected create(exports: Instance["exports"], host: Host): Widget {
    return exports.exam(host, randomSeed());
  }
}

customElements.define("castling-exam", ExamElement);
const element = new ExamElement();
const follow = (): void => element.setAttribute("code", location.hash.slice(1));
addEventListener("hashchange", follow);
follow();
find("main").append(element);
// A reload opens the next question, whose top must be in sight.
history.scrollRestoration = "manual";
