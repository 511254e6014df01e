// Turns the messages of crates/rules into text. crates/testing/src/english.rs does the same for the native tests.

import { FluentBundle, FluentNumber, FluentResource, FluentType, type FluentValue } from "@fluent/bundle";
import { END, ISOLATE, isolateLatin } from "../common/direction.ts";

type Fact = number | string | Message | Fact[];

interface Message {
  /** `id`, or `id.attribute`. */
  id: string;
  args: [name: string, fact: Fact][];
}

/** A board says the same few hundred things over and over. */
const MOST_REMEMBERED = 2000;

/** In the order of the entry `piece-letters`. */
const ENGLISH_LETTERS = "KQRBNACDEGMW";
/** The letter of a man that moves, or that a pawn becomes. */
const PIECE_LETTER = /(?<![A-Za-z])[KQRBNACDEGMW](?=[a-j]?\d*x?[a-j]\d|[ ,]|$)|(?<==)[QRBNACDEGMW]/g;

const SIGNS = ["O-O-O", "O-O", ..."x+#=", ...ENGLISH_LETTERS];
const SIGN = new RegExp(`O-O(-O)?|[+#=]|x(?=[a-j]\\d)|${PIECE_LETTER.source}`, "g");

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

/** Every language writes it in the digits of chess notation, and the first `Intl.NumberFormat` holds a phone for 80 ms. */
class Count extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

export class Language {
  readonly #bundle: FluentBundle;
  readonly #said = new Map<string, string | undefined>();
  #isAloud = false;

  constructor(
    readonly tag: string,
    source: string,
    readonly direction: string = "ltr",
  ) {
    const functions = {
      NAME: ([fact]: FluentValue[], naming: Naming): string =>
        fact instanceof Unnamed ? fact.name(naming) : this.#name({ id: String(fact), args: [] }, naming),
      CAPITAL: ([fact]: FluentValue[]): string => String(fact).replace(/^./u, (first) => first.toLocaleUpperCase(tag)),
      MOVE: ([written]: FluentValue[]): string =>
        this.#isAloud ? this.#inWords(String(written)) : this.#inOwnLetters(String(written)),
      COUNT: ([fact]: FluentValue[]): FluentValue =>
        new Count(fact instanceof Unnamed && Array.isArray(fact.value) ? fact.value.length : 1),
    };
    this.#bundle = new FluentBundle(tag, { functions, useIsolating: false });
    this.#bundle.addResource(new FluentResource(source));
  }

  /** Takes the JSON of a message, or of a passage's lines. `undefined` if there is no such entry. */
  say(json: string, isAloud = false): string | undefined {
    const key = +isAloud + json;
    const known = this.#said.get(key);
    if (known !== undefined) return known;
    this.#isAloud = isAloud;
    const told: Message | Message[][] = JSON.parse(json);
    const plain = Array.isArray(told)
      ? told.map((sentences) => this.#name(sentences, { list: "sentences" })).join("\n")
      : this.#format(told);
    const text = plain && this.direction === "rtl" ? isolateLatin(plain) : plain;
    if (this.#said.size >= MOST_REMEMBERED) this.#said.clear();
    this.#said.set(key, text);
    return text;
  }

  /** Takes the JSON of a result, an error or an event, and gives it with text in the place of each passage. */
  read<T>(json: string): T {
    return JSON.parse(json, (_, value) => (value?.lines ? (this.say(JSON.stringify(value.lines)) ?? "") : value));
  }

  /** The entry `move-aloud` has the words for `SIGNS`. */
  #inWords(written: string): string {
    const words = this.#format({ id: "move-aloud", args: [] })?.split("|") ?? [];
    return written.replace(SIGN, (sign) => ` ${words[SIGNS.indexOf(sign)]} `);
  }

  #inOwnLetters(written: string): string {
    const letters = this.#format({ id: "piece-letters", args: [] })?.split(" ") ?? [];
    // Without it, a rank that follows an Arabic letter would change places with it.
    const mark = this.direction === "rtl" ? "\u200e" : "";
    const own = written.replace(PIECE_LETTER, (letter) => (letters[ENGLISH_LETTERS.indexOf(letter)] ?? letter) + mark);
    // In a list, only the moves run from left to right, and the words between them do not.
    const isolated = (): string =>
      own.replace(/(?:\d+(?:\.+|\u2026) ?)?\S*(?:[a-j]\d|O-O)[^\s\u060c]*/g, `${ISOLATE}$&${END}`);
    if (this.direction !== "rtl") return own;
    return /[^\P{L}A-Za-z]/u.test(written) ? isolated() : ISOLATE + own + END;
  }

  #format({ id, args }: Message): string | undefined {
    const dot = id.indexOf(".");
    const entry = this.#bundle.getMessage(dot < 0 ? id : id.slice(0, dot));
    const pattern = dot < 0 ? entry?.value : entry?.attributes[id.slice(dot + 1)];
    if (typeof pattern !== "object" || !pattern) return pattern ?? undefined;
    const values: Record<string, FluentValue> = {};
    for (const [name, fact] of args) values[name] = this.#value(fact);
    // With a list for its errors, Fluent shows a fault in a translation and does not throw.
    return this.#bundle.formatPattern(pattern, values, []);
  }

  #value(fact: Fact): FluentValue {
    if (typeof fact === "string") return fact;
    if (typeof fact === "number") return new Count(fact);
    return new Unnamed(fact, (naming) => this.#name(fact, naming));
  }

  #name(fact: Fact, { form, list = "and" }: Naming): string {
    if (typeof fact !== "object") return String(fact);
    if (!Array.isArray(fact)) {
      return (form && this.#format({ ...fact, id: `${fact.id}.${form}` })) || (this.#format(fact) ?? fact.id);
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
