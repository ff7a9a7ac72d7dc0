// Entries and their figures, for every combination of the values of some fields.
import { checkFormula } from "../check/book/formulas.ts";
import { LIMITS, withCommas } from "../diagnostics/limits.ts";
import { asUsageError, UsageError } from "../diagnostics/usage-error.ts";
import { ask } from "../evaluate/evaluation.ts";
import { instanceOf } from "../evaluate/figures.ts";
import type { Evaluation, Instance } from "../evaluate/frame.ts";
import { newSharing } from "../evaluate/sharing.ts";
import type { Book, BookEntry } from "../model/book.ts";
import { NO_VALUE } from "../model/show.ts";
import type { Kind } from "../model/system.ts";
import { overlaps } from "../model/type.ts";
import type { Value } from "../model/value.ts";
import { blocksOf } from "../present/card.ts";
import { exactlyWritten } from "../present/part-text.ts";
import { isCalculation } from "../syntax/flags.ts";
import { casterInstanceOf } from "./caster.ts";
import { knockOnErrors } from "./knock-on.ts";
import type { Column } from "./columns.ts";
import { type FieldPath, pathsOverlap, typeAt } from "./path.ts";
import { readRuns, type TextRun } from "./range.ts";
import { answerOf, type EntrySelection, type Rank, ranksIfSelected, sortedEntries } from "./select.ts";
import { type Change, errorsOf, readAssignment, readChange, type Setting, whatIfIn } from "./what-if.ts";

/** A field that varies. */
export interface Axis {
  /** As it was typed. */
  readonly label: string;
  readonly path: FieldPath;
  readonly values: readonly Setting[];
  /** For a field that has no values of its own, but follows those before it: `slot=ceil(caster.level / 2)`. */
  readonly follows?: Column;
}

export interface Sweep extends EntrySelection {
  readonly evaluation: Evaluation;
  readonly entries: readonly BookEntry[];
  readonly axes: readonly Axis[];
  readonly columns: readonly Column[];
}

/** An entry, with one value from each axis. */
export interface Combination {
  readonly entry: BookEntry;
  readonly point: readonly Setting[];
}

/** What becomes of an entry with those values. */
export interface Trial extends Combination {
  readonly instance: Instance;
  /** The first of the system's errors that makes the entry illegal with these values. */
  readonly illegal: string | undefined;
  readonly blocked: string | undefined;
  /** Why it is not known whether the entry is legal, if it ran out of steps. */
  readonly unworked: string | undefined;
}

export interface SweepRow extends Omit<Trial, "instance"> {
  /** One for each column. An illegal entry has no figures, so all are absent. */
  readonly values: readonly Value[];
  readonly ranks: readonly Rank[];
}

/** Something that the reader must hear of, even if its row is not selected. */
export interface Remark extends Combination {
  readonly about: "illegal" | "illegal caster" | "knock-on" | "unanswered" | "unworked";
  readonly message: string;
}

export interface Observer {
  readonly remark: (remark: Remark) => void;
  /** Is called for each combination, selected or not. */
  readonly step: () => void;
}

function axisOf(book: Book, { label, path }: Setting, runs: readonly TextRun[]): Axis {
  const texts = runs.flatMap(({ count, textAt }) =>
    Array.from({ length: count }, (_, index) => textAt(index)),
  );
  // A wrong value is refused before any row is printed.
  for (const text of texts) readChange(book, path, text);
  return { label, path, values: texts.map((text) => ({ label, path, text })) };
}

/** What is no value of the field, but a formula over the entry's figures, follows the other fields. */
function planOf(
  book: Book,
  kind: Kind,
  assignment: Setting,
): { assignment: Setting; runs?: TextRun[]; follows?: Column } {
  const { path, text } = assignment;
  try {
    const runs = readRuns(book.system, typeAt(path), text);
    readChange(book, path, runs[0]?.textAt(0) ?? text);
    return { assignment, runs };
  } catch (thrown) {
    const { formula, problems } = checkFormula(book.system, kind, "figure", text);
    if (formula && overlaps(formula.node.type, typeAt(path)))
      return { assignment, follows: { label: text, node: formula.node } };
    if (problems[0] && isCalculation(text)) throw new UsageError(problems[0].message);
    throw thrown;
  }
}

/** Reads each `FIELD=VALUES` of a sweep over so many entries. Too many rows are refused before any is made. */
export function readAxes(book: Book, kind: Kind, texts: readonly string[], entries: number): Axis[] {
  const assignments = texts.map((text) => readAssignment(book, kind, text));
  const repeat = assignments.find(
    ({ path }, index) => assignments.findIndex((other) => pathsOverlap(other.path, path)) < index,
  );
  if (repeat) throw new UsageError(`${repeat.label} is varied twice. Give all its values in one list.`);
  const plans = assignments.map((assignment) => planOf(book, kind, assignment));
  const counts = plans.map(({ runs }) => runs?.reduce((count, run) => count + run.count, 0) ?? 1);
  const rows = counts.reduce((product, count) => product * count, Math.max(1, entries));
  if (texts.length > 0 && rows > LIMITS.sweepRows) {
    const advice = `Use shorter ranges or a larger step${entries > 1 ? ", or name one entry" : ""}.`;
    throw new UsageError(
      `error[too-many-rows]: This sweep has ${withCommas(rows)} rows, and the limit is ${withCommas(LIMITS.sweepRows)}. ${advice}`,
    );
  }
  return plans.map(({ assignment, runs, follows }) => ({
    ...axisOf(book, assignment, runs ?? []),
    ...(follows && { follows }),
  }));
}

export function combinationCount({ entries, axes }: Sweep): number {
  return axes.reduce((product, axis) => product * (axis.follows ? 1 : axis.values.length), entries.length);
}

/** The last axis moves fastest. */
function* pointsOf([first, ...rest]: readonly Axis[]): Generator<Setting[]> {
  if (!first) return yield [];
  for (const value of first.values) for (const others of pointsOf(rest)) yield [value, ...others];
}

/** So many values are kept once they are read. 100,000 of them would take far more room than their texts. */
const KEPT_CHANGES = 2000;

/** The value that a formula gives a field, read as a book's would be, so that the field's limits hold. */
function followed(
  instance: Instance,
  { label, path }: Axis,
  { node }: Column,
): { text: string; change?: Change; why?: string } {
  const { value, error, gap } = ask(instance, node);
  if (error ?? gap)
    return {
      text: NO_VALUE,
      why: `${label} cannot be worked out. ${error?.message ?? "It needs a caster."}`,
    };
  const text = exactlyWritten(value, node.type);
  try {
    return { text, change: readChange(instance.evaluation.book, path, text) };
  } catch (thrown) {
    return { text, why: `${label} would be ${text}. ${asUsageError(thrown).message}` };
  }
}

/** Tries each entry with each combination of values. Tables and charts are both made from these. */
export function* trialsOf({
  evaluation,
  entries,
  axes,
}: Pick<Sweep, "evaluation" | "entries" | "axes">): Generator<Trial> {
  const kept = new Map<Setting, Change>();
  const changeOf = (value: Setting): Change => {
    const change = kept.get(value) ?? readChange(evaluation.book, value.path, value.text);
    if (kept.size < KEPT_CHANGES) kept.set(value, change);
    return change;
  };
  const sharing = newSharing();
  const leading = axes.filter((axis) => !axis.follows);
  for (const entry of entries) {
    const tried = (changes: readonly Change[]): Instance =>
      changes.length > 0 ? whatIfIn(evaluation, entry, changes, sharing) : instanceOf(evaluation, entry);
    for (const point of pointsOf(leading)) {
      const changes = point.map(changeOf);
      let refusal: string | undefined;
      for (const [index, axis] of axes.entries()) {
        if (!axis.follows) continue;
        const { text, change, why } = followed(tried(changes), axis, axis.follows);
        point.splice(index, 0, { label: axis.label, path: axis.path, text });
        if (change) changes.push(change);
        refusal ??= why;
      }
      const instance = tried(changes);
      const error = refusal ?? errorsOf(instance)[0];
      const [illegal, unworked] = instance.steps < 0 ? [refusal, error] : [error, undefined];
      yield {
        entry,
        point,
        instance,
        illegal,
        unworked,
        blocked: error === undefined ? blocksOf(instance)[0] : undefined,
      };
    }
  }
}

function* selectedRows(sweep: Sweep, observer: Observer): Generator<SweepRow> {
  // A caster may list every spell of the book, so each version of it is checked once and not for each row.
  const casterErrors = new Map<string, string | undefined>();
  const casterErrorOf = (instance: Instance, point: readonly Setting[]): string | undefined => {
    const changed = point.filter(({ path }) => path.ofCaster).map(({ text }) => text);
    const caster = changed.length > 0 ? casterInstanceOf(instance) : undefined;
    if (!caster) return undefined;
    const key = `${caster.checked.entry.index}\n${changed.join("\n")}`;
    if (!casterErrors.has(key)) casterErrors.set(key, errorsOf(caster)[0]);
    return casterErrors.get(key);
  };

  for (const { entry, point, instance, illegal, blocked, unworked } of trialsOf(sweep)) {
    observer.step();
    const remark = (about: Remark["about"], message: string | undefined): void => {
      if (message !== undefined) observer.remark({ entry, point, about, message });
    };
    const complain = (cause: string): void => remark(instance.steps < 0 ? "unworked" : "unanswered", cause);
    remark("illegal", illegal);
    const casterError = casterErrorOf(instance, point);
    remark("illegal caster", casterError);
    if (point.length > 0 && (illegal ?? casterError) === undefined)
      remark("knock-on", knockOnErrors(sweep.evaluation, instance)[0]?.message);
    remark("unworked", unworked);
    if (illegal !== undefined || unworked !== undefined) {
      if (!sweep.where) yield { entry, point, values: [], ranks: [], illegal, blocked, unworked };
      continue;
    }
    const ranks = ranksIfSelected(instance, sweep, complain);
    if (!ranks) continue;
    const values = sweep.columns.map((column) => answerOf(instance, column, complain));
    yield { entry, point, values, ranks, illegal, blocked, unworked };
  }
}

/** Each row is worked out as it is taken, unless they must be sorted. No row keeps its entry's other figures alive. */
export function rowsOf(sweep: Sweep, observer: Observer): Iterable<SweepRow> {
  const rows = selectedRows(sweep, observer);
  return sweep.sort.length > 0 ? sortedEntries(rows, sweep.sort) : rows;
}
