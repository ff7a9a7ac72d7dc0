import { checkEntry, checkHeir } from "../check/book/entry.ts";
import { EvalError } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { summaryOf } from "../dice/summary.ts";
import { type BookEntry, type CheckedEntry, findEntry } from "../model/book.ts";
import type { Formula, Node } from "../model/formula.ts";
import { CASTER_KIND, type Figure, partFields } from "../model/system.ts";
import { amountOf, is, isNumeric, type Reference, type Value } from "../model/value.ts";
import {
  ABSENT,
  BROKEN,
  type Evaluation,
  failed,
  type Frame,
  frameFor,
  type Instance,
  type PartPlace,
  type Recursion,
  type Slot,
} from "./frame.ts";
import { hasBounds, heldTo } from "./held.ts";
import { partNamed, partsIn, referenceOf, startParts } from "./parts.ts";
import { codeOfFigure, programOf } from "./program.ts";
import { filledProse } from "./prose.ts";
import { computeBlocked } from "./rules.ts";
import { frameToShare, memosFor, share, sharedResult } from "./sharing.ts";

const NONE: readonly never[] = [];

function createInstance(evaluation: Evaluation, checked: CheckedEntry, asPart?: PartPlace): Instance {
  const { kind } = checked.entry;
  const slots = Array<Slot | undefined>(kind.figures.length);
  return {
    evaluation,
    checked,
    asPart,
    program: programOf(kind),
    memos: memosFor(evaluation.sharing, kind),
    slots,
    steps: LIMITS.entrySteps,
    verdicts: undefined,
    blocks: NONE,
    failures: NONE,
    reads: undefined,
  };
}

/** A what-if also changes the entries that start from it, with `like` or `cast`, however far back. */
function checkedIn({ book, substitutes, instances }: Evaluation, entry: BookEntry): CheckedEntry {
  const own = substitutes?.get(entry) ?? checkEntry(book, entry);
  if (!substitutes || substitutes.has(entry)) return own;
  const heirs = [entry];
  for (let written = own.original; written; written = written.original) {
    const known = substitutes.get(written.entry) ?? instances.get(written.entry.index)?.checked;
    if (known === written) break;
    if (known) return heirs.reduceRight((original, heir) => checkHeir(book, heir, original), known);
    heirs.push(written.entry);
  }
  return own;
}

export function instanceOf(evaluation: Evaluation, entry: BookEntry): Instance {
  let instance = evaluation.instances.get(entry.index);
  if (!instance)
    evaluation.instances.set(
      entry.index,
      (instance = createInstance(evaluation, checkedIn(evaluation, entry))),
    );
  return instance;
}

/** The parts that an entry or a part holds itself, field by field. */
export function partsOf(instance: Instance): readonly Instance[] {
  const fields = partFields(instance.checked.entry.kind);
  return fields.length === 0 ? NONE : fields.flatMap((field) => partsInField(instance, field));
}

export function partsInField(instance: Instance, field: Figure): Instance[] {
  const slot = slotOf(instance, field);
  return typeof slot === "symbol" ? [] : partsIn(slot);
}

export function instanceNamed(evaluation: Evaluation, reference: Reference): Instance | undefined {
  const known = reference.kind.isPart ? partNamed(reference) : evaluation.byReference.get(reference);
  if (known) return known;
  const { book } = evaluation;
  const { name, kind, cast } = reference;
  const entry = cast === undefined ? findEntry(book, name, kind) : book.entries[cast];
  const instance = entry && instanceOf(evaluation, entry);
  evaluation.byReference.set(reference, instance);
  return instance;
}

/** A figure's value, or why it has none. It is worked out once. */
export function slotOf(instance: Instance, figure: Figure): Slot {
  return (instance.slots[figure.slot] ??= figure.recursive
    ? computeRecursive(instance, figure)
    : compute(instance, figure));
}

/** What is published must have a finite number for JSON: dice need their mean, and plain numbers an end. */
function checkPublishable(instance: Instance, value: Value): void {
  if (value === Infinity || value === -Infinity)
    throw new EvalError("arithmetic", "It would be endless. Use an amount that has an end, not forever.");
  const amount = typeof value === "object" && isNumeric(value) ? amountOf(value) : undefined;
  if (is("dice", amount)) summaryOf(amount.term, instance);
}

/** Runs the figure's formula, or checks the dice that the entry has `written` for it. */
function workOut(frame: Frame, figure: Figure, body: Node | undefined, written?: Value): Slot {
  const { instance } = frame;
  try {
    const value = body ? (instance.program.figures[figure.slot] ??= codeOfFigure(body))(frame) : written;
    if (frame.gap) return frame.gap;
    if (figure.role === "field" && body) heldTo(value, figure.type);
    if (figure.role === "stat" || figure.role === "field") checkPublishable(instance, value);
    return value ?? ABSENT;
  } catch (thrown) {
    return failed(frame, figure, thrown);
  }
}

function computeFormula(instance: Instance, figure: Figure, body: Node): Slot {
  const memo = instance.memos?.figures[figure.slot];
  const known = memo && sharedResult(memo, instance);
  if (known !== undefined) return known;
  const frame = frameToShare(memo, instance, figure);
  const slot = workOut(frame, figure, body);
  // Each entry has its own mistakes to report.
  if (memo && frame.reads && slot !== BROKEN) share(memo, instance, frame.reads, slot);
  return slot;
}

function computeProse(instance: Instance, figure: Figure, prose: readonly (string | Formula)[]): Slot {
  try {
    return filledProse(instance, prose);
  } catch (thrown) {
    return failed(frameFor(instance, figure), figure, thrown);
  }
}

function compute(instance: Instance, figure: Figure): Slot {
  const fieldValue = instance.checked.fieldValues[figure.slot];
  if (fieldValue) {
    const { broken, parts, value, read } = fieldValue;
    if (broken) return BROKEN;
    if (read.prose && read.prose.length > 1) return computeProse(instance, figure, read.prose);
    if (parts) return startParts(instance, figure, parts, createInstance) ?? ABSENT;
    return figure.random ? workOut(frameFor(instance, figure), figure, undefined, value) : (value ?? ABSENT);
  }
  if (!figure.place) return builtIn(instance, figure);
  const body = figure.formula?.node;
  if (!body) return figure.role === "field" && !figure.required ? ABSENT : BROKEN;
  const isPlain = body.op === "constant" && !figure.random && !hasBounds(figure.type);
  return isPlain ? (body.value ?? ABSENT) : computeFormula(instance, figure, body);
}

const LONGEST_RING_SHOWN = 8;

function computeRecursive(instance: Instance, figure: Figure): Slot {
  const { recursions } = instance.evaluation;
  const from = recursions.findIndex(
    (open) =>
      open.figure === figure &&
      open.instance.checked === instance.checked &&
      open.instance.evaluation.caster === instance.evaluation.caster,
  );
  if (from >= 0) {
    const names = recursions
      .slice(from, from + LONGEST_RING_SHOWN)
      .map((open) => `“${open.instance.checked.entry.name}”`);
    return failed(
      frameFor(instance),
      figure,
      new EvalError("cycle", `It depends on itself: ${[...names, names[0]].join(" → ")}. Break the ring.`),
    );
  }
  if (recursions.length >= LIMITS.chain) {
    return failed(
      frameFor(instance),
      figure,
      new EvalError(
        "chain-too-long",
        `It ends a chain of more than ${LIMITS.chain} entries. Shorten the chain.`,
      ),
    );
  }
  const outer = recursions.at(-1);
  const open = {
    instance,
    figure,
    depth: (outer?.depth ?? 0) + (figure.formula?.node.height ?? PROSE_HEIGHT),
  };
  if (!outer) return computeFromEmptyStack(open);
  recursions.push(open);
  if (open.depth > DEEPEST) throw POSTPONED;
  const slot = compute(instance, figure);
  recursions.pop();
  return slot;
}

/** How many calls deep a chain of entries may go before the stack is unwound. */
const DEEPEST = 600;
/** About how many it takes to fill in a description. */
const PROSE_HEIGHT = 40;
const POSTPONED = new Error("The last of the open figures is to be worked out first");

/** Works out the open figures from the innermost on. Each that was waiting for another is begun again. */
function computeFromEmptyStack(first: Recursion): Slot {
  const { recursions } = first.instance.evaluation;
  recursions.push(first);
  for (let open = recursions.at(-1); open; open = recursions.at(-1)) {
    try {
      open.depth = 0;
      open.instance.slots[open.figure.slot] = compute(open.instance, open.figure);
      recursions.pop();
    } catch (thrown) {
      if (thrown === POSTPONED) continue;
      recursions.length = 0;
      throw thrown;
    }
  }
  return first.instance.slots[first.figure.slot] ?? BROKEN;
}

/** An entry is blocked if any of its parts is. */
function blockedWithParts(instance: Instance): Slot {
  let blocked = computeBlocked(instance);
  for (const part of partsOf(instance)) {
    const own = slotOf(part, part.checked.entry.kind.common.blocked);
    if (own === true) instance.blocks = [...instance.blocks, ...part.blocks];
    if (own === true || blocked === false) blocked = own;
  }
  return blocked;
}

function builtIn(instance: Instance, figure: Figure): Slot {
  const { kind, name } = instance.checked.entry;
  const { evaluation } = instance;
  if (figure === kind.common.name) return name;
  if (figure === kind.common.blocked) return blockedWithParts(instance);
  const { asPart } = instance;
  const ownersCaster = asPart?.owner.checked.entry.kind.common.caster;
  if (asPart && figure === kind.common.owner) return asPart.ownerReference;
  if (asPart && ownersCaster && figure === kind.common.caster) return slotOf(asPart.owner, ownersCaster);
  if (figure !== kind.common.caster) return figure === kind.common.tags ? NONE : ABSENT;
  return kind.key === CASTER_KIND ? referenceOf(instance) : evaluation.caster;
}
