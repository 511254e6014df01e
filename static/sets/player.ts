import { player } from "build:parts";
import type { Widget } from "#wasm";
import type { Host } from "../loader/host.ts";
import type { Instance } from "../loader/instance.ts";
import { randomSeed } from "../loader/values.ts";
import { connect, type Lms } from "./lms.ts";
import { PageElement } from "./page-element.ts";

/** An LMS is initialised once, however often the wasm starts. */
let lms: Lms | undefined;

/** Shows a set, and sends on the events of its steps, lessons and quizzes. It is no public element. */
class PlayerElement extends PageElement {
  protected readonly wasm = player;
  set = { text: "", purpose: "" };

  protected create(exports: Instance["exports"], host: Host): Widget {
    if (this.set.purpose === "link") return exports.linkedSet(host, randomSeed(), this.set.text);
    if (this.set.purpose === "lms") lms ??= connect();
    return exports.exportedSet(host, randomSeed(), this.set.text, this.set.purpose, lms);
  }
}

customElements.define("castling-player", PlayerElement);

export function playerElement(text: string, purpose: string): HTMLElement {
  return Object.assign(new PlayerElement(), { set: { text, purpose } });
}
