import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import { JSON_SECTIONS } from "@spellwright/lang/model/compiled.ts";
import type { Figure } from "@spellwright/lang/model/system.ts";
import {
  compileBook,
  compileEntries,
  compileFigure,
  type EntryWith,
} from "@spellwright/lang/present/compiled.ts";
import { memoised, remember } from "@spellwright/lang/values/memo.ts";
import type { Publication } from "./publication.ts";

const { stringify } = JSON;

function pairText(key: string, value: unknown): string {
  return `${stringify(key)}: ${stringify(value)}`;
}

function recordText(record: object): string {
  return `{${Object.entries(record)
    .map(([key, value]) => pairText(key, value))
    .join(", ")}}`;
}

/** Entries share most of their values, so each figure keeps the text of those that it has had. */
function figuresWriter(): (instance: Instance, figures: readonly Figure[]) => string {
  const columnsOf = memoised((figures: readonly Figure[]) =>
    figures.map((figure) => ({ figure, texts: new Map<unknown, string>() })),
  );
  return (instance, figures) => {
    let text = "";
    for (const { figure, texts } of columnsOf(figures)) {
      const value = compileFigure(instance, figure);
      if (value === undefined) continue;
      const pair = texts.get(value) ?? remember(texts, value, pairText(figure.key, value));
      text = text === "" ? pair : `${text}, ${pair}`;
    }
    return `{${text}}`;
  };
}

/** Short values share a line. Each list and record starts one, as does the description. */
function entryText(entry: EntryWith<string>): string {
  let text = "";
  for (const key in entry) {
    const value = entry[key as keyof typeof entry];
    const isWritten = key === "fields" || key === "stats" || key === "odds";
    const isShort = typeof value === "string" && !isWritten && key !== "description";
    text += text === "" ? '    {\n      "' : isShort ? ', "' : ',\n      "';
    text += `${key}": ${isWritten ? entry[key] : stringify(value)}`;
  }
  return `${text}\n    }`;
}

/** A line for each part of an entry: quick to write, and a change to one spell is a small diff. */
export function* emitJson({ evaluation, entries }: Publication): Generator<string> {
  const { format, system, book } = compileBook(evaluation, []);
  const figuresText = figuresWriter();
  yield `{\n  "format": ${format},\n  "system": ${recordText(system)},\n  "book": ${recordText(book)}`;
  for (const section of JSON_SECTIONS) {
    let separator = "\n";
    yield `,\n  "${section}": [`;
    for (const entry of compileEntries(evaluation, entries, section, figuresText)) {
      yield separator + entryText(entry);
      separator = ",\n";
    }
    yield separator === "\n" ? "]" : "\n  ]";
  }
  yield "\n}\n";
}
