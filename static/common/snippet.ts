export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"\n]/g, (sign) => (sign === "&" ? "&amp;" : `&#${sign.charCodeAt(0)};`));
}

/** The two lines that embed an element. */
export function scriptSnippet(script: string, element: string): string {
  return `<script ${script.endsWith(".standalone.js") ? "defer" : 'type="module"'} src="${escapeMarkup(script)}"></script>\n${element}`;
}

export function elementMarkup(name: string, attributes: Record<string, string | undefined>, inner = ""): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escapeMarkup(value)}"`,
  );
  return `<${name}${written.join("")}>${inner}</${name}>`;
}
