// The block of the WordPress plug-in: the element itself as its preview, and its fields in the sidebar.

import type { ComponentType, createElement, ReactElement } from "react";
import { applies, attributesOf, type Field, kindOf, type Values } from "../common/fields.ts";

type Component = ComponentType<Record<string, unknown>>;
type Control = "SelectControl" | "TextareaControl" | "TextControl" | "ToggleControl";

declare const castlingLab: { script: string; about: string; fields: Field[] };
declare const wp: {
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: { InspectorControls: Component; useBlockProps(props: object): object };
  components: Record<Control | "PanelBody", Component>;
  element: { createElement: typeof createElement };
};

interface Props {
  attributes: { values: string };
  setAttributes(attributes: { values: string }): void;
  isSelected: boolean;
}

const make = wp.element.createElement;
const { PanelBody, SelectControl, TextareaControl, TextControl, ToggleControl } = wp.components;
const FIRST: Values = { pgn: "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1" };

function control(
  { name, label, kind, choices = [], example }: Field,
  value: string,
  onChange: (value: string) => void,
): ReactElement {
  const props = { key: name, label, value, onChange };
  if (kind === "switch")
    return make(ToggleControl, {
      key: name,
      label,
      checked: !!value,
      onChange: (isOn: boolean) => onChange(isOn ? "on" : ""),
    });
  if (kind === "choice")
    return make(SelectControl, { ...props, options: choices.map(([value, label]) => ({ value, label })) });
  return make(kind === "notation" ? TextareaControl : TextControl, { ...props, placeholder: example });
}

/** The editor may show the post in a frame, which needs the script for itself. */
function loadScript(node: Element | null): void {
  const owner = node?.ownerDocument;
  if (!owner || owner.getElementById("castling-lab-script")) return;
  owner.head.append(
    Object.assign(owner.createElement("script"), {
      id: "castling-lab-script",
      type: "module",
      src: castlingLab.script,
    }),
  );
}

/** Percent-encoded, since WordPress takes `<`, `>` and `&` for HTML when it cleans an Author's post. */
function written(values: Values): { values: string } {
  return { values: encodeURIComponent(JSON.stringify(values)) };
}

function Edit({ attributes, setAttributes, isSelected }: Props): ReactElement {
  const values: Values = JSON.parse(decodeURIComponent(attributes.values) || "{}");
  const controls = (isText: boolean): ReactElement[] =>
    castlingLab.fields
      .filter(({ name, kind }) => applies(name, values) && (kind === "notation") === isText)
      .map((it) =>
        control(it, values[it.name] ?? "", (value) => setAttributes(written({ ...values, [it.name]: value }))),
      );
  const place = kindOf(values) === "figure" ? { display: "grid", justifyItems: "center" } : undefined;
  return make(
    "div",
    wp.blockEditor.useBlockProps({}),
    make(wp.blockEditor.InspectorControls, null, make(PanelBody, null, controls(false))),
    make("div", { ref: loadScript, style: place }, make(`castling-${kindOf(values)}`, attributesOf(values))),
    isSelected && controls(true),
  );
}

const kinds = castlingLab.fields.find(({ name }) => name === "element")?.choices ?? [];

wp.blocks.registerBlockType("castling-lab/widget", {
  apiVersion: 2,
  title: "Castling Lab",
  description: castlingLab.about,
  category: "embed",
  icon: "screenoptions",
  variations: kinds.map(([element, label], index) => ({
    name: element,
    title: `Castling Lab: ${label}`,
    isDefault: index === 0,
    attributes: written({ ...FIRST, element }),
  })),
  edit: Edit,
  save: () => null,
});
