/** The verdict in a picture from `diagram()`, as markup. Empty if it has none. */
export function sentenceOf(svg: string): string {
  return /<desc>(.*?)<\/desc>/.exec(svg)?.[1] ?? "";
}
