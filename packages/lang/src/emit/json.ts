import { compileBook, compileEntries } from "../evaluate/compiled.ts";
import type { CompiledEntry, CompiledOdds } from "../model/compiled.ts";
import type { Publication } from "./publication.ts";

const { stringify } = JSON;

/** Odds are most of the text, and many entries share them. */
function oddsText(odds: CompiledEntry["odds"], texts: Map<CompiledOdds, string>): string {
  let text = "";
  for (const [key, each] of Object.entries(odds)) {
    if (!texts.has(each)) texts.set(each, stringify(each));
    text += `${text === "" ? "" : ","}${stringify(key)}:${texts.get(each)}`;
  }
  return `{${text}}`;
}

function entryText(entry: CompiledEntry, texts: Map<CompiledOdds, string>): string {
  const { fields, stats, odds, blocked, ...heading } = entry;
  return `    ${stringify(heading).slice(0, -1)},
      "fields":${stringify(fields)},
      "stats":${stringify(stats)},
      "odds":${oddsText(odds, texts)},
      "blocked":${stringify(blocked)}}`;
}

/** Five lines to an entry: short enough to write quickly, and a change to one spell is a small diff. */
export function* emitJson({ evaluation, entries }: Publication): Generator<string> {
  const { format, system, book } = compileBook(evaluation, []);
  const texts = new Map<CompiledOdds, string>();
  yield `{\n  "format": ${format},\n  "system": ${stringify(system)},\n  "book": ${stringify(book)}`;
  for (const section of ["casters", "casts", "records", "spells"] as const) {
    let separator = "\n";
    yield `,\n  "${section}": [`;
    for (const entry of compileEntries(evaluation, entries, section)) {
      yield separator + entryText(entry, texts);
      separator = ",\n";
    }
    yield separator === "\n" ? "]" : "\n  ]";
  }
  yield "\n}\n";
}
