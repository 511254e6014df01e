import type { TeacherEngine, ToolWidget } from "../engine/teacher.ts";
import { courseEngine } from "../loader/engines.ts";
import { answer, attempt } from "../loader/values.ts";
import { WidgetElement } from "../loader/widget-element.ts";
import type { Source } from "../types.ts";
import "../castling-lab.ts";

/** The bundles that hold this file are built with the teacher's engine as their only one. */
export const teacherEngine = courseEngine as () => Promise<TeacherEngine>;

/** `kind` is `editor`, `review`, `slide`, `thumbnail`, `worksheet` or `key`. See src/web/teacher/element.rs. */
export class ToolElement extends WidgetElement<TeacherEngine, ToolWidget> {
  static readonly observedAttributes = ["set", "index"];
  /** What `load` was last given. */
  loaded: Source = {};

  protected loadEngine(): Promise<TeacherEngine> {
    return teacherEngine();
  }

  protected createWidget(engine: TeacherEngine): ToolWidget {
    return new engine.ToolElement(this.getAttribute("kind") ?? "");
  }

  load({ fen, pgn, rules }: Source): Promise<void> {
    this.loaded = { fen, pgn, rules };
    return this.change((widget) => attempt(() => widget.load(this.host, fen, pgn, rules)));
  }

  /** Rejects while the position is impossible. */
  async source(): Promise<Source> {
    const widget = await this.wake();
    return answer(() => widget.source());
  }

  /** Tells whether the slide had a step to take. */
  advance(forwards: boolean): boolean {
    return this.current()?.advance(this.host, forwards) ?? false;
  }
}

customElements.define("castling-tool", ToolElement);

declare global {
  interface HTMLElementTagNameMap {
    "castling-tool": ToolElement;
  }
}
