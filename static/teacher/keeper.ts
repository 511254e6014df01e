import { messageOf } from "../common/make.ts";
import type { TeacherEngine } from "../engine/teacher.ts";
import { answer } from "../loader/values.ts";
import { setOf, type TeachingSet } from "../sets/set.ts";
import type { CastlingError } from "../types.ts";

const KEY = "castling-lab:teacher-set";

/** Holds the teacher's set, and keeps it across reloads. Every set that it takes has passed the wasm's reader. */
export class Keeper {
  set = setOf("", []);
  /** What the last change did. */
  said = "";
  /** A title is typed with no step of its own, so a step holds one only if it replaced it. */
  #earlier: Partial<TeachingSet>[] = [];
  #listeners: (() => void)[] = [];
  /** The stored set is from a newer release, and must be left as it is. */
  #isShutOut = false;

  constructor(
    private readonly engine: TeacherEngine,
    private readonly warn: (message: string) => void,
  ) {
    this.#load();
    // Each tab follows the others, so none can write an outdated set over theirs, even by Undo.
    addEventListener("storage", ({ key }) => {
      if (key !== KEY) return;
      this.#load();
      this.#earlier = [];
      this.#tell("");
    });
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** Throws, and changes nothing, if the set is not sound. */
  change(set: TeachingSet, said: string): void {
    const checked = this.#read(JSON.stringify(set, wholeCharacters));
    this.#earlier.push(checked.title === this.set.title ? { items: this.set.items } : this.set);
    this.#keep(checked, said);
  }

  rename(title: string): void {
    this.#keep({ ...this.set, title: wholeCharacters("", title) }, this.said);
  }

  open(json: string, name: string): void {
    try {
      this.change(this.#read(json), `Opened ${name}.`);
    } catch (error) {
      throw new Error(`${name} was not opened, and your set is as it was. ${messageOf(error)}`);
    }
  }

  undo(): void {
    this.#keep({ ...this.set, ...this.#earlier.pop() }, "Undone.");
  }

  #read(json: string): TeachingSet {
    return answer(() => this.engine.readSet(json));
  }

  #load(): void {
    try {
      const stored = localStorage.getItem(KEY);
      if (stored) this.set = this.#read(stored);
    } catch (error) {
      this.#isShutOut = (error as CastlingError).code === "newer-version";
      this.warn(`The set kept in this browser cannot be opened. ${messageOf(error)}`);
    }
  }

  #keep(set: TeachingSet, said: string): void {
    this.set = set;
    try {
      if (this.#isShutOut) throw new Error("newer data");
      localStorage.setItem(KEY, JSON.stringify(set));
    } catch {
      this.warn("This browser cannot keep your set. Use “Save set” before you leave.");
    }
    this.#tell(said);
  }

  #tell(said: string): void {
    this.said = said;
    for (const listener of this.#listeners) listener();
  }
}

/** A field's length limit can cut an emoji in half, and half of one is not valid text. */
function wholeCharacters<T>(_key: string, value: T): T {
  return typeof value === "string" ? (value.replace(/\p{Surrogate}/gu, "") as T) : value;
}
