// Turns the messages of src/explain into text. tests/core/english.rs does the same for the native tests.

import { FluentBundle, FluentNumber, FluentResource, FluentType, type FluentValue } from "@fluent/bundle";

type Fact = number | string | Message | Fact[];

interface Message {
  /** `id`, or `id.attribute`. */
  id: string;
  args: [name: string, fact: Fact][];
}

interface Passage {
  lines: Message[][];
}

interface Naming {
  /** An attribute of the thing's entry, such as a case. */
  form?: FluentValue;
  list?: FluentValue;
}

/** A thing or a list, which is put into words only once the sentence has said in which form. */
class Unnamed extends FluentType<Message | Fact[]> {
  constructor(
    fact: Message | Fact[],
    readonly name: (naming: Naming) => string,
  ) {
    super(fact);
  }

  toString(): string {
    return this.name({});
  }
}

export class Language {
  readonly #bundle: FluentBundle;

  constructor(tag: string, source: string) {
    // Asking the locale is slow, and sentences start with few letters.
    const capitals: Record<string, string> = {};
    const capital = (letter: string): string => {
      capitals[letter] ??= letter.toLocaleUpperCase(tag);
      return capitals[letter];
    };
    const functions = {
      NAME: ([fact]: FluentValue[], naming: Naming): string =>
        fact instanceof Unnamed ? fact.name(naming) : this.#name({ id: String(fact), args: [] }, naming),
      CAPITAL: ([fact]: FluentValue[]): string => String(fact).replace(/^./u, capital),
      COUNT: ([fact]: FluentValue[]): FluentValue =>
        new FluentNumber(fact instanceof Unnamed && Array.isArray(fact.value) ? fact.value.length : 1),
    };
    this.#bundle = new FluentBundle(tag, { functions, useIsolating: false });
    this.#bundle.addResource(new FluentResource(source));
  }

  /** `undefined` if there is no such entry. */
  format({ id, args }: Message): string | undefined {
    const dot = id.indexOf(".");
    const entry = this.#bundle.getMessage(dot < 0 ? id : id.slice(0, dot));
    const pattern = dot < 0 ? entry?.value : entry?.attributes[id.slice(dot + 1)];
    if (typeof pattern !== "object" || !pattern) return pattern ?? undefined;
    const values: Record<string, FluentValue> = {};
    for (const [name, fact] of args) values[name] = this.#value(fact);
    // With a list for its errors, Fluent shows a fault in a translation and does not throw.
    return this.#bundle.formatPattern(pattern, values, []);
  }

  formatPassage({ lines }: Passage): string {
    return lines.map((sentences) => this.#name(sentences, { list: "sentences" })).join("\n");
  }

  /** Puts text in the place of each passage in a value from the wasm. */
  worded<T>(value: unknown): T {
    if (typeof value !== "object" || !value) return value as T;
    if ("lines" in value) return this.formatPassage(value as Passage) as T;
    const fields = value as Record<string, unknown>;
    for (const [key, field] of Object.entries(fields)) {
      const worded = this.worded(field);
      if (worded !== field) fields[key] = worded;
    }
    return value as T;
  }

  #value(fact: Fact): FluentValue {
    if (typeof fact === "string") return fact;
    if (typeof fact === "number") return new FluentNumber(fact, { useGrouping: false });
    return new Unnamed(fact, (naming) => this.#name(fact, naming));
  }

  #name(fact: Fact, { form, list = "and" }: Naming): string {
    if (typeof fact !== "object") return String(fact);
    if (!Array.isArray(fact)) {
      return (form && this.format({ ...fact, id: `${fact.id}.${form}` })) || (this.format(fact) ?? fact.id);
    }
    if (fact.length === 1) return this.#name(fact[0] ?? "", { form });
    const [head = "", ...rest] = fact.map((item) => this.#name(item, { form }));
    const join = (first: string, next: string, index: number): string => {
      const args: Message["args"] = Object.entries({ first, next });
      return this.#name({ id: `list-${list}`, args }, { form: index === rest.length - 1 ? "last" : undefined });
    };
    return rest.reduce(join, head);
  }
}
