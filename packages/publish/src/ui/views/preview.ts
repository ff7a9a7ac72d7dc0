// The entry at an editor's cursor, as data for the `Preview` component, and the edits that its form asks for.
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import type { Evaluation, Instance } from "@spellwright/lang/evaluate/frame.ts";
import type { Edit } from "@spellwright/lang/ide/edits.ts";
import { type Book, type BookEntry, placeIn } from "@spellwright/lang/model/book.ts";
import { formEdits } from "@spellwright/lang/query/form/edit.ts";
import { formOf } from "@spellwright/lang/query/form/form.ts";
import type { Form, FormChange, Price, Prices } from "@spellwright/lang/query/form/model.ts";
import { pricingSteps } from "@spellwright/lang/query/form/prices.ts";
import { titleOf } from "@spellwright/lang/query/subject.ts";
import { whatIfChart } from "@spellwright/lang/query/trend.ts";
import { entryDataOf, ownCasterOf, shownProblemsOf } from "./entry.ts";
import type { PreviewData } from "./shapes.ts";

/** A file of a book, with its text as it is now. */
export interface OpenFile {
  readonly evaluation: Evaluation;
  readonly path: string;
  readonly text: string;
}

export interface PreviewOptions {
  /** The field to vary. If the entry has no such field, one is chosen for it. */
  readonly vary?: string | undefined;
  /** Pricing a form's options is work that a folded form can do without. */
  readonly hasForm?: boolean | undefined;
  /** For a host that asks for the form's prices by themselves. */
  readonly isUnpriced?: boolean | undefined;
  /** Whether the explanation has the formulas too. */
  readonly isFull?: boolean | undefined;
}

const MOST_PROBLEMS = 3;
/** How many options are priced for one preview, so that a large form does not hold up the next keystroke. */
const MOST_PRICES = 400;

function startOf(entry: BookEntry): number {
  return placeIn(entry, entry.syntax).start;
}

/** The last entry that starts at or before the offset, or else the file's first. */
function entryNear({ entries, header }: Book, path: string, offset: number): BookEntry | undefined {
  const inFile = entries.filter((entry) => entry.file === path && entry !== header);
  return inFile.findLast((entry) => startOf(entry) <= offset) ?? inFile[0];
}

function pricesOf(instance: Instance, text: string, form: Form): Prices {
  const prices: Record<string, Price> = {};
  let count = 0;
  for (const [key, price] of pricingSteps(instance, text, form)) {
    if (price) prices[key] = price;
    if (++count === MOST_PRICES) break;
  }
  return prices;
}

/** Undefined if the file has no entry to show. */
export function previewAt(
  file: OpenFile,
  offset: number,
  options: PreviewOptions = {},
): PreviewData | undefined {
  const entry = entryNear(file.evaluation.book, file.path, offset);
  if (!entry) return undefined;
  const instance = instanceOf(file.evaluation, entry);
  const form = options.hasForm ? formOf(instance) : undefined;
  return {
    title: entry.name,
    identity: JSON.stringify([entry.file, entry.syntax.kind.text, titleOf(entry)]),
    ownCaster: ownCasterOf(instance),
    offset: startOf(entry),
    entry: entryDataOf(instance, { full: options.isFull }),
    problems: shownProblemsOf(instance).slice(0, MOST_PROBLEMS),
    form,
    prices: form && !options.isUnpriced ? pricesOf(instance, file.text, form) : {},
    whatIf: whatIfChart(instance, options.vary),
  };
}

/** `shown` is the preview whose form was changed. If its entry has moved since, nothing is edited. */
export function previewEdits(
  file: OpenFile,
  shown: Pick<PreviewData, "title" | "offset">,
  change: FormChange,
): Edit[] {
  const entry = entryNear(file.evaluation.book, file.path, shown.offset);
  if (entry?.name !== shown.title || startOf(entry) !== shown.offset)
    throw new UsageError("The text has changed since this form was drawn. Try again.");
  return formEdits(instanceOf(file.evaluation, entry), file.text, change);
}
