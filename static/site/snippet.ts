function escapeMarkup(text: string): string {
  return text.replace(/[&<>"\n]/g, (sign) => (sign === "&" ? "&amp;" : `&#${sign.charCodeAt(0)};`));
}

/** The two lines that embed a board. */
export function boardSnippet(attributes: Record<string, string | undefined>): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escapeMarkup(value)}"`,
  );
  return `<script type="module" src="castling-lab.js"></script>\n<castling-board${written.join("")}></castling-board>`;
}
