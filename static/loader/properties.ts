// Each attribute has a property that reflects it.

import { attributeOf, propertyName, SWITCHES } from "./attributes.ts";

export function reflectAttributes(prototype: HTMLElement, attributes: readonly string[]): void {
  for (const name of attributes) {
    const isSwitch = SWITCHES.includes(name);
    Object.defineProperty(prototype, propertyName(name), {
      configurable: true,
      get(this: Element) {
        return isSwitch ? attributeOf(this, name) !== null : this.getAttribute(name);
      },
      set(this: Element, value: unknown) {
        // A template writes a bare attribute as the empty string.
        const isOff =
          value === null || value === undefined || value === false || (isSwitch && (value === 0 || value === "false"));
        if (isOff) this.removeAttribute(name);
        else this.setAttribute(name, isSwitch ? "" : String(value));
      },
    });
  }
}

/** A value that was set before the element was defined hides the property, and is set again through it. */
export function adoptEarlyProperties(element: HTMLElement): void {
  const { observedAttributes = [] } = element.constructor as { observedAttributes?: string[] };
  for (const name of observedAttributes.map(propertyName).filter((own) => Object.hasOwn(element, own))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
