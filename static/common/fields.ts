// What the gallery and the WordPress block share. scripts/site/fields.ts lists the fields.

import { ATTRIBUTES, SWITCHES } from "../loader/attributes.ts";

export interface Field {
  /** An attribute, or `element`. */
  name: string;
  label: string;
  kind: "choice" | "notation" | "words" | "code" | "switch";
  example?: string;
  choices?: [value: string, label: string][];
}

/** By the name of a field. An empty one is left out. */
export type Values = Record<string, string | undefined>;
export type Kind = keyof typeof ATTRIBUTES;

export function kindOf({ element = "" }: Values): Kind {
  return Object.hasOwn(ATTRIBUTES, element) ? (element as Kind) : "figure";
}

export function applies(name: string, values: Values): boolean {
  return name === "element" || (ATTRIBUTES[kindOf(values)] as readonly string[]).includes(name);
}

export function attributesOf(values: Values): Record<string, string> {
  const given = ATTRIBUTES[kindOf(values)].flatMap((name) => {
    const value = values[name]?.trim();
    return value ? [[name, SWITCHES.includes(name) ? "" : value]] : [];
  });
  return Object.fromEntries(given);
}
