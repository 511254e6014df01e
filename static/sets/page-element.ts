import { WidgetElement } from "../loader/widget-element.ts";

/** One of our own pages. It has no shadow root, since the page's styles are meant for it. */
export abstract class PageElement extends WidgetElement {
  protected override makeRoot(): HTMLElement {
    return this;
  }
}
