import type { Span } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { instanceOf } from "../evaluate/figures.ts";
import type { Instance } from "../evaluate/frame.ts";
import { type BookEntry, placeIn } from "../model/book.ts";
import { blocksOf, headlineOf } from "../present/card.ts";
import { termsByLine } from "./contribution.ts";
import { entriesIn, headerOf, point, textAt, touches } from "./cursor.ts";
import type { View } from "./project.ts";
import { recalling } from "./recall.ts";
import { answerHints } from "./sheet.ts";

export interface Hint {
  readonly offset: number;
  readonly shows: "headline" | "blocked" | "field";
  readonly text: string;
}

export interface HintOptions {
  readonly headline: boolean;
  readonly fields: boolean;
}

/** The hints of fields cost an explanation. No screen shows this many entries, but some editors ask for a whole file. */
const MOST_WITH_FIELDS = 300;
const EXPLAINED_STEPS = 2 * LIMITS.entrySteps;
const LONGEST_HINT = 200;

const recalledTerms = recalling(termsByLine);

function hint(offset: number, shows: Hint["shows"], text: string | undefined): Hint[] {
  const line = text?.slice(0, LONGEST_HINT + 1).replace(/\s+/g, " ") ?? "";
  if (line === "") return [];
  return [{ offset, shows, text: line.length > LONGEST_HINT ? `${line.slice(0, LONGEST_HINT - 1)}…` : line }];
}

/** After the opening brace; for an entry on one line, after the closing one. */
function headlineOffset(view: View, entry: BookEntry): number {
  const { body } = entry.syntax;
  if (!body) return headerOf(entry).end;
  const text = textAt(view, placeIn(entry, body));
  return entry.offset + (/[\r\n]/.test(text) ? body.start + Number(text.startsWith("{")) : body.end);
}

function headlineHints(view: View, instance: Instance): Hint[] {
  const offset = headlineOffset(view, instance.checked.entry);
  const blocks = blocksOf(instance);
  return [
    ...hint(offset, "headline", headlineOf(instance)),
    ...hint(offset, "blocked", blocks.length > 0 ? `blocked: ${blocks.join(" ")}` : undefined),
  ];
}

/** The figures of the entries in a span. Nothing outside it is worked out, unless they read it. */
export function hints(
  view: View,
  span: Span,
  options: HintOptions = { headline: true, fields: true },
): Hint[] {
  const { evaluation } = view;
  if (!evaluation)
    return options.headline
      ? answerHints(view, span).flatMap(({ offset, text }) => hint(offset, "headline", text))
      : [];
  const entries = entriesIn(view, span);
  const found: Hint[] = [];
  let stepsLeft = EXPLAINED_STEPS;
  let exhausted = 0;
  for (const entry of entries) {
    const instance = instanceOf(evaluation, entry);
    if (options.headline) found.push(...headlineHints(view, instance));
    if (instance.steps < 0 && ++exhausted === LIMITS.exhaustedEntries) break;
    stepsLeft -= LIMITS.entrySteps - instance.steps;
    if (instance.steps < 0 || stepsLeft < 0 || !options.fields || entries.length > MOST_WITH_FIELDS) continue;
    for (const [line, terms] of recalledTerms(instance))
      found.push(...hint(entry.offset + line.value.end, "field", terms));
  }
  return found.filter(({ offset }) => touches(span, point(offset))).toSorted((a, b) => a.offset - b.offset);
}
