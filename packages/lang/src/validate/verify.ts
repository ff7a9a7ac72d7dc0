// The diagnostics that need figures: rules, `expect` lines, and figures that have no answer.
import { writtenIds } from "../check/book/ids.ts";
import { partsWrittenIn } from "../check/book/parts.ts";
import { unrolled } from "../check/formula/nodes.ts";
import { asEvalError, type Diagnostic, type Place, shift } from "../diagnostics/diagnostic.ts";
import { LIMITS, withCommas } from "../diagnostics/limits.ts";
import { listed } from "../diagnostics/wording.ts";
import { workAhead } from "../evaluate/batch.ts";
import { ask } from "../evaluate/evaluation.ts";
import { instanceOf, partsOf, slotOf } from "../evaluate/figures.ts";
import type { Evaluation, Failure, Finding, Instance } from "../evaluate/frame.ts";
import { heldTo } from "../evaluate/held.ts";
import { applyRule, breaksRule } from "../evaluate/rules.ts";
import { partNamed } from "../evaluate/parts.ts";
import { readsWholeList } from "../evaluate/whole-list.ts";
import { type BookEntry, type FieldValue, placeIn } from "../model/book.ts";
import type { Formula, Node } from "../model/formula.ts";
import { type Figure, isBundled } from "../model/system.ts";
import { is, isList } from "../model/value.ts";
import { groupBy } from "../values/groups.ts";
import { spaced } from "../values/names.ts";
import { verifyExpectation } from "./expect.ts";

function itemPlace(entry: BookEntry, fieldValue: FieldValue, { item, index }: Finding): Place | undefined {
  const { value, field, read } = fieldValue;
  if (!isList(value) || !field) return undefined;
  const position = value[index] === item ? index : value.indexOf(item);
  const span = read.items[position - (value.length - read.items.length)];
  if (span) return placeIn(entry, shift(span, field.value.start));
  return fieldValue.base?.owner === entry
    ? itemPlace(entry, fieldValue.base, { item, index, message: "" })
    : undefined;
}

/** The value of the entry's own field, or else the entry's name: what it inherits is not the place to fix it. */
function placeOf(
  { checked: { entry, fieldValues } }: Instance,
  field: Figure | undefined,
  finding?: Finding,
): Place {
  const fieldValue = field && fieldValues[field.slot];
  const { item } = finding ?? {};
  const part = fieldValue?.owner === entry && is("reference", item) && partNamed(item)?.checked;
  if (part && fieldValue?.parts?.includes(part)) return placeIn(part.entry, part.entry.syntax.name);
  if (!fieldValue?.field || fieldValue.owner !== entry)
    return placeIn(entry, entry.syntax.label ?? entry.syntax.name);
  return (finding && itemPlace(entry, fieldValue, finding)) ?? placeIn(entry, fieldValue.field.value);
}

function verifyRules(instance: Instance, diagnostics: Diagnostic[]): void {
  for (const compiled of instance.program.checks) {
    const verdict = applyRule(instance, compiled);
    if (typeof verdict === "symbol") continue;
    for (const finding of verdict) {
      const { rule, key } = compiled;
      const place = placeOf(instance, rule.field, rule.pointsAtItem ? finding : undefined);
      diagnostics.push({
        ...place,
        severity: rule.strength === "error" ? "error" : "warning",
        code: key,
        message: finding.message,
        waivable: true,
      });
    }
  }
}

const runners = new WeakMap<Formula, Node>();

/** Runs what the book itself wrote, so that a mistake there is reported there and not on the figures that use it. */
function verifyOwnFormulas(instance: Instance, diagnostics: Diagnostic[]): void {
  const { entry, fieldValues } = instance.checked;
  const { description } = entry.kind.common;
  for (const part of fieldValues[description.slot]?.read.prose ?? []) {
    // A figure that is only named answers for itself.
    if (typeof part !== "string" && part.node.op !== "figure")
      verifyFormula(instance, description, part.node, diagnostics);
  }
  for (const field of instance.program.formulaFields) {
    const formula = fieldValues[field.slot]?.value;
    if (!is("formula", formula) || (formula.node.random && formula.node.type.tag !== "number")) continue;
    const runner = runners.get(formula) ?? unrolled(formula.node);
    runners.set(formula, runner);
    verifyFormula(instance, field, runner, diagnostics);
  }
}

function verifyFormula(instance: Instance, field: Figure, formula: Node, diagnostics: Diagnostic[]): void {
  const { value, error: failure } = ask(instance, formula, undefined, field);
  let error = failure;
  try {
    if (field.type.tag === "formula") heldTo(value, field.type.result);
  } catch (thrown) {
    error = asEvalError(thrown);
  }
  if (error)
    diagnostics.push({
      ...placeOf(instance, field),
      severity: "error",
      code: error.code,
      message: error.message,
    });
}

/** For a diagnostic that one operator of a system is to blame for: where that is, and the entry that came to it. */
const operatorsToBlame = new WeakMap<Diagnostic, { readonly place: Place; readonly entry: string }>();

function failureDiagnostic(instance: Instance, { culprit, error }: Failure): Diagnostic {
  const subject =
    culprit.tag === "rule"
      ? `The rule ${culprit.name} cannot be checked`
      : `The ${culprit.label} cannot be worked out`;
  const diagnostic: Diagnostic = {
    ...placeOf(instance, culprit.tag === "figure" ? culprit : culprit.field),
    severity: "error",
    code: error.code,
    message: `${subject}. ${error.message}`,
  };
  if (error.place)
    operatorsToBlame.set(diagnostic, { place: error.place, entry: instance.checked.entry.name });
  return diagnostic;
}

/** A power or a division that has no answer is reported once, at its operator, with the entries that came to it. */
function blameOperators(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const blamed = diagnostics.flatMap((diagnostic) => {
    const blame = operatorsToBlame.get(diagnostic);
    return blame ? [{ diagnostic, ...blame }] : [];
  });
  const once = [...groupBy(blamed, ({ place }) => `${place.file}:${place.start}`).values()].flatMap((all) => {
    const names = [...new Set(all.map(({ entry }) => `“${entry}”`))];
    const shown = names.length > 3 ? [...names.slice(0, 2), `${withCommas(names.length - 2)} others`] : names;
    return all.slice(0, 1).map(({ diagnostic, place }) => ({
      ...diagnostic,
      ...place,
      message: diagnostic.message.replace(". ", () => ` for ${listed(shown, "and")}. `),
    }));
  });
  return [...diagnostics.filter((diagnostic) => !operatorsToBlame.has(diagnostic)), ...once];
}

/** What is wrong with a part that is written elsewhere is said at the name of the entry that has taken it on. */
function verifyParts(instance: Instance, isWrittenHere: boolean): Diagnostic[] {
  const parts = partsOf(instance);
  const written = parts.length > 0 && isWrittenHere ? partsWrittenIn(instance.checked) : [];
  return parts.flatMap((part) => {
    if (written.includes(part.checked)) return verifyEntry(part);
    const found = verifyEntry(part, false);
    const prefix = `In ${part.checked.entry.name}: `;
    return found.map((each) => ({
      ...each,
      ...placeOf(instance, undefined),
      message: prefix + each.message,
      waivable: false,
    }));
  });
}

/** Everything that is wrong with one entry. The `expect` lines of a part hold only where it is written. */
export function verifyEntry(instance: Instance, isWrittenHere = true): Diagnostic[] {
  const { incomplete, diagnostics: written } = instance.checked;
  const expectations = isWrittenHere ? instance.checked.expectations : [];
  const diagnostics = verifyParts(instance, isWrittenHere);
  verifyOwnFormulas(instance, diagnostics);
  for (const figure of instance.program.computed) slotOf(instance, figure);
  if (!incomplete) {
    verifyRules(instance, diagnostics);
    for (const expectation of expectations) {
      const failure = verifyExpectation(instance, expectation);
      if (failure) diagnostics.push(failure);
    }
  }
  for (const failure of instance.failures) {
    const isRepeat =
      !failure.error.place && diagnostics.some((other) => other.message.endsWith(failure.error.message));
    // A rule such as “this needs a mass” says better what is absent.
    const isExplained = failure.error.code === "absent-term" && breaksRule(instance);
    if (!isRepeat && !isExplained) diagnostics.push(failureDiagnostic(instance, failure));
  }
  // Which figure meets the end of the budget depends on the order in which they were asked for.
  if (instance.steps < 0) return [...written, exhaustion(instance)];
  return written.length === 0 ? diagnostics : [...written, ...diagnostics];
}

function exhaustion(instance: Instance): Diagnostic {
  const culprit = instance.failures.find(({ error }) => error.code === "too-much-work")?.culprit;
  const place = culprit ? `, and runs out at ${culprit.name}` : "";
  const kind = spaced(instance.checked.entry.kind.name);
  const message =
    instance.evaluation.listBudget.steps < 0
      ? `The book runs out of steps for every(…) at this ${kind}${culprit ? `, in ${culprit.name}` : ""}, since each ${kind} goes through the whole list for itself. Compare by a figure that many share, such as a level, or divide the book.`
      : `This ${kind} takes too many steps to work out${place}. Use fewer dice, fewer shared rolls or shorter lists.`;
  return { ...placeOf(instance, undefined), severity: "error", code: "too-much-work", message };
}

/** A figure that fails in the same way for every entry of its kind is the system's mistake, and is reported there. */
function blameSystem(evaluation: Evaluation, diagnostics: Diagnostic[]): Diagnostic[] {
  const failures = [...evaluation.instances.values()].flatMap((instance) =>
    instance.failures
      .filter(({ error }) => error.code !== "too-much-work")
      .map((failure) => ({ instance, failure })),
  );
  for (const [culprit, failing] of groupBy(failures, ({ failure }) => failure.culprit)) {
    const [first, second] = failing;
    if (!first || !second || !culprit.place || isBundled(culprit.place.file)) continue;
    const { kind } = first.instance.checked.entry;
    if (failing.length < evaluation.book.entries.filter((entry) => entry.kind === kind).length) continue;
    const sample = failureDiagnostic(first.instance, first.failure);
    const others = diagnostics.filter((each) => each.message !== sample.message);
    if (diagnostics.length - others.length === failing.length)
      diagnostics = [...others, { ...sample, ...culprit.place }];
  }
  return diagnostics;
}

/** Whether an entry did a great deal of work and then met a limit, be it that on steps or another. */
function isExhausted({ steps, failures }: Instance): boolean {
  return steps < 0 || (failures.length > 0 && steps < LIMITS.entrySteps * 0.9);
}

/** The first entry to ask for the list's mean would otherwise work out the whole book in one step. */
function* ownFigureSteps(evaluation: Evaluation): Generator<void, void> {
  for (const entry of evaluation.book.entries) {
    const instance = instanceOf(evaluation, entry);
    for (const figure of entry.kind.stats) if (!figure.formula?.node.readsBook) slotOf(instance, figure);
    if (isExhausted(instance)) return;
    yield;
  }
}

const BATCH = 1000;

/**
 * Checks a whole book. It yields after each entry, so that an editor can put a keystroke first. Unless it `keeps`
 * the figures, an entry is forgotten once it is checked; one that another then reads is worked out again, and stays.
 */
export function* verifySteps(evaluation: Evaluation, keeps = true): Generator<void, Diagnostic[]> {
  const { book } = evaluation;
  const diagnostics = [...book.diagnostics];
  if (readsWholeList(book.system)) yield* ownFigureSteps(evaluation);
  let exhausted = 0;
  for (const entry of book.entries) {
    if (keeps && entry.index % BATCH === 0)
      workAhead(evaluation, book.entries.slice(entry.index, entry.index + BATCH));
    const isWanted = keeps || book.checked[entry.index] !== undefined;
    const instance = instanceOf(evaluation, entry);
    for (const diagnostic of verifyEntry(instance)) diagnostics.push(diagnostic);
    instance.verdicts = undefined;
    if (isExhausted(instance) && ++exhausted === LIMITS.exhaustedEntries) {
      const message = `${exhausted} entries took too many steps, so the rest of the book was not checked. Fix those first.`;
      return [
        ...diagnostics,
        { ...placeOf(instance, undefined), severity: "error", code: "book-stopped", message },
      ];
    }
    if (!isWanted && instance.failures.length === 0 && !instance.checked.incomplete) {
      evaluation.instances.delete(entry.index);
      book.checked[entry.index] = undefined;
    }
    yield;
  }
  return [...blameSystem(evaluation, blameOperators(diagnostics)), ...writtenIds(book).diagnostics];
}
