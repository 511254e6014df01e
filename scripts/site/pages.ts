// Puts the site's pages together. A comment such as `<!-- header -->` stands for a part, and `[[id]]` for a sentence.

import { readFileSync } from "node:fs";
import { chapters as eras, timeline } from "./eras.ts";
import { fields, samples } from "./gallery.ts";
import { conditions, firstTry, longCastle, myths } from "./home.ts";
import { chapters } from "./manual.ts";

const read = (path: string): string => readFileSync(path, "utf8");

const quizzes = [
  ["easy", "[[quiz-easy]]", "[[quiz-easy.text]]"],
  ["rule", "[[quiz-rule]]", "[[quiz-rule.text]]"],
  ["tournament", "[[quiz-tournament]]", "[[quiz-tournament.text]]"],
  ["history", "[[quiz-history]]", "[[quiz-history.text]]"],
  ["weak", "[[quiz-weak]]", "[[quiz-weak.text]]"],
]
  .map(
    ([id, title, text]) => `<li><h2 id="about-${id}">${title}</h2><p>${text}</p>
      <a href="#quiz-${id}-short" aria-describedby="about-${id}">[[quiz-short]]</a>
      <a href="#quiz-${id}" aria-describedby="about-${id}">[[quiz-long]]</a></li>`,
  )
  .join("\n");

function compose(name: string, template: string, own: Record<string, string> = {}): [string, string] {
  const parts: Record<string, string> = {
    head: read("static/site/head.html"),
    "site-head": '<!-- language alternates -->\n<script src="site.js"></script>',
    header: read("static/site/header.html").replace(`href="${name}.html"`, '$& aria-current="page"'),
    footer: read("static/site/footer.html"),
    timeline,
    eras,
    ...own,
  };
  const part = (_: string, id: string): string => {
    if (parts[id] === undefined) throw new Error(`${name}.html asks for the unknown part ${id}`);
    return parts[id];
  };
  return [name, read(template).replace(/<!-- ([\w-]+) -->/g, part)];
}

/** By name, each page with its sentences still to be filled in. */
export function pages(): [name: string, template: string][] {
  return [
    compose("index", "static/site/index.html", { "first-try": firstTry, "long-castle": longCastle, conditions, myths }),
    compose("authors", "static/site/gallery/gallery.html", { samples, fields }),
    compose("check", "static/site/check/check.html"),
    compose("learn", "static/site/learn.html", { quizzes }),
    compose("exam", "static/site/exam.html"),
    compose("history", "static/site/history.html"),
    compose("teacher", "static/teacher/teacher.html"),
    compose("embed", "static/embed/embed.html"),
    ...chapters().map(({ name, title, html }) => compose(name, "static/site/doc.html", { title, doc: html })),
  ];
}
