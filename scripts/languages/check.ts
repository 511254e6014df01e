// What is wrong with a translation.

import { FunctionReference, NamedArgument, SelectExpression, TextElement } from "@fluent/syntax";
import { type Entry, factsOf, ROOT, readFolder, readRecord } from "./entries.ts";

const FUNCTIONS = ["NAME", "CAPITAL", "COUNT", "MOVE"];
/** Forms of a name that English sentences ask for. Another language has its own instead. */
const ENGLISH_FORMS = /\.(whose|adjective)$/;

const functionsOf = ({ nodes }: Entry): string[] =>
  nodes.flatMap((it) => (it instanceof FunctionReference ? it.id.name : []));
const formsOf = ({ nodes }: Entry): string[] =>
  nodes.flatMap((it) => (it instanceof NamedArgument && it.name.name === "form" ? it.value.value : []));

export function faultsOf(language: string, root = ROOT): string[] {
  const [english, own, record] = [readFolder("en", root), readFolder(language, root), readRecord(language, root)];
  const faults = [...own.faults];
  const forms = new Set([...own.entries.keys()].map((id) => id.split(".")[1]));
  for (const id of english.entries.keys()) {
    if (!own.entries.has(id) && !ENGLISH_FORMS.test(id)) faults.push(`${id} is missing`);
  }
  for (const [id, entry] of own.entries) {
    const model = english.entries.get(id) ?? english.entries.get(id.split(".")[0] ?? "");
    if (!model) faults.push(`${id} is not in English`);
    else faults.push(...misuses(entry, model, english.entries.has(id), forms).map((fault) => `${id} ${fault}`));
  }
  for (const [id, digest] of Object.entries(english.digests)) {
    if (own.digests[id] && record[id] !== digest) faults.push(`${id}: the English has changed since it was translated`);
  }
  const letters = (own.entries.get("piece-letters")?.nodes ?? []).flatMap((it) =>
    it instanceof TextElement ? it.value : [],
  );
  if (new Set(letters.join("").split(" ")).size !== 12) faults.push("piece-letters needs 12 different signs");
  return faults;
}

/** An added form, such as a case, may leave out facts that the English sentence has. */
function misuses(entry: Entry, model: Entry, isCounterpart: boolean, forms: Set<string | undefined>): string[] {
  const [facts, given, functions] = [factsOf(entry), factsOf(model), functionsOf(entry)];
  const unknown = [...facts].filter((fact) => !given.has(fact) && !model.comment.includes(`$${fact}`));
  const dropped = [...given].filter((fact) => isCounterpart && !facts.has(fact));
  const isPlain = entry.file.startsWith("pages");
  const writesMove = (it: Entry): boolean => functionsOf(it).includes("MOVE");
  return [
    ...unknown.map((fact) => `uses $${fact}, which it is not given`),
    ...dropped.map((fact) => `leaves out $${fact}`),
    ...functions.filter((name) => isPlain || !FUNCTIONS.includes(name)).map((name) => `cannot use ${name}`),
    ...formsOf(entry).flatMap((form) => (forms.has(form) ? [] : `asks for the form "${form}", which no name has`)),
    ...(isPlain && entry.nodes.some((node) => node instanceof SelectExpression) ? ["cannot choose between forms"] : []),
    ...(isCounterpart && writesMove(entry) !== writesMove(model) ? ["must use MOVE just where English does"] : []),
    ...(entry.file !== model.file ? [`belongs in ${model.file}`] : []),
  ];
}
