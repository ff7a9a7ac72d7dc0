import { asEvalError, type EvalError } from "../diagnostics/diagnostic.ts";
import type { Budget } from "../diagnostics/limits.ts";
import type { Book, BookEntry, CheckedEntry } from "../model/book.ts";
import type { CompiledBlock } from "../model/compiled.ts";
import type { Node } from "../model/formula.ts";
import type { Context } from "../model/random.ts";
import type { Figure, Kind, Rule } from "../model/system.ts";
import type { Reference, Value } from "../model/value.ts";
import type { TupleIndex } from "../values/tuples.ts";

export const ABSENT: unique symbol = Symbol("absent");
export const NO_CASTER: unique symbol = Symbol("no caster");
export const BROKEN: unique symbol = Symbol("broken");

/**
 * Why a value cannot be known. Unlike plain absence, no formula can handle a gap: whatever reads one is
 * itself a gap. So a default never stands in for a missing caster, and a mistake sets off no other errors.
 */
export type Gap = typeof NO_CASTER | typeof BROKEN;

export type Slot = NonNullable<Value> | typeof ABSENT | Gap;

/** The figures of one revision of a book for one choice of caster, each worked out when first asked for. */
export interface Evaluation {
  readonly book: Book;
  /** For entries that name no caster of their own. */
  readonly caster: Reference | Gap;
  /** What-ifs that stand in for entries of the book. */
  readonly substitutes: ReadonlyMap<BookEntry, CheckedEntry> | undefined;
  /** By the index of each entry. */
  readonly instances: Map<number, Instance>;
  /** The figures being worked out that read themselves in other entries, outermost first. */
  readonly recursions: Recursion[];
  readonly byReference: Map<Reference, Instance | undefined>;
  /** The same book for other casters, by name or, for a cast, by index. All of them have this one map. */
  readonly byCaster: Map<string | number, Evaluation>;
  /** What each formula over the whole list has come to, by the values of the entry in hand that it read. */
  readonly listPasses: Map<Node, { readonly keys: TupleIndex; readonly results: Answer[] }>;
  readonly listBudget: Budget;
  /** Undefined if its entries are to share nothing. */
  readonly sharing: Sharing | undefined;
  /** How compiled code gets at figures, whose own code it would otherwise import in a circle. */
  readonly slotOf: (instance: Instance, figure: Figure) => Slot;
  readonly instanceNamed: (evaluation: Evaluation, reference: Reference) => Instance | undefined;
}

export interface Answer {
  readonly value: Value;
  readonly gap: Gap | undefined;
  readonly error: EvalError | undefined;
}

/** A fork if it has a `figure`, and otherwise a leaf. Most forks have one branch, which is kept outside the map. */
export interface MemoNode<Result> {
  figure: Figure | undefined;
  key: Slot | undefined;
  next: MemoNode<Result> | undefined;
  others: Map<Slot | undefined, MemoNode<Result>> | undefined;
  result: Result | undefined;
  steps: number;
}

/** The results of one formula, for entries to share. */
export interface Memo<Result> {
  readonly root: MemoNode<Result>;
  results: number;
  hits: number;
}

/** Those of one kind, by the slot of each figure and the index of each rule. */
export interface Memos {
  readonly figures: readonly Memo<Slot>[];
  readonly rules: readonly Memo<RuleResult>[];
}

/** The results that are shared within one evaluation, or among the what-ifs of one sweep or search. */
export interface Sharing {
  /** How many entries have been started on. */
  started: number;
  readonly memos: Map<Kind, Memos>;
}

/** What a formula has read of the entry in hand. */
export interface FiguresRead {
  readonly figures: Figure[];
  /** The steps that the entry had at first, less those that went on the figures themselves. */
  budget: number;
  /** Whether it matters which entry this is. */
  isOwn: boolean;
}

/** A rule that fired. */
export interface Finding {
  readonly message: string;
  /** For a rule that is tried on each item of a list. */
  readonly item: Value;
  readonly index: number;
}

/** Where a rule fires, or why it could not be tried. */
export type RuleResult = readonly Finding[] | Gap;

export interface Recursion {
  readonly instance: Instance;
  readonly figure: Figure;
  /** How many calls deep the stack may be by the time that it is worked out. */
  depth: number;
}

export interface Failure {
  readonly culprit: Figure | Rule;
  readonly error: Pick<EvalError, "code" | "message" | "place">;
}

export interface CompiledRule {
  readonly rule: Rule;
  /** Its place among its kind's rules. */
  readonly index: number;
  /** Its name in diagnostics and in JSON. */
  readonly key: string;
  readonly list: Compiled | undefined;
  readonly condition: Compiled;
  /** Most rules never fire, so this is compiled only when one does. */
  readonly message: Node;
}

/** The compiled form of a kind. */
export interface Program {
  /** By slot. */
  readonly figures: (Compiled | undefined)[];
  /** The published figures that may turn out to have no answer. */
  readonly computed: readonly Figure[];
  readonly formulaFields: readonly Figure[];
  readonly blocks: readonly CompiledRule[];
  /** Errors and warnings. */
  readonly checks: readonly CompiledRule[];
}

/** Where a part is in its entry. */
export interface PartPlace {
  readonly owner: Instance;
  readonly ownerReference: Reference;
  readonly reference: Reference;
  /** As a flag writes it: `effects[2]`. */
  readonly path: string;
}

/** One entry's or one part's figures, and its budget of steps. */
export interface Instance extends Budget {
  readonly evaluation: Evaluation;
  readonly checked: CheckedEntry;
  readonly asPart?: PartPlace | undefined;
  readonly program: Program;
  readonly memos: Memos | undefined;
  readonly slots: (Slot | undefined)[];
  /** By the index of each rule, from when they are tried ahead until they are reported. */
  verdicts: (RuleResult | undefined)[] | undefined;
  /** Filled in when the `blocked` figure is worked out. */
  blocks: readonly CompiledBlock[];
  failures: readonly Failure[];
  /** Set during `sharedWork`, for every formula that it runs. */
  reads: FiguresRead | undefined;
}

/** The definite values that some odds read, in order. They are the key under which their result is cached. */
export interface Inputs {
  readonly values: Map<Compiled, Value>;
  steps: number;
  /** False if the result depends on anything else. */
  isComplete: boolean;
}

/** The state of working out one figure or rule. */
export interface Frame extends Context {
  readonly instance: Instance;
  locals: Value[];
  gap: Gap | undefined;
  inputs: Inputs | undefined;
  reads: FiguresRead | undefined;
  /** The figure whose formula is running, and whether it is within the left side of `or else` or the like. */
  figure: Figure | undefined;
  handlesAbsence: boolean;
}

/** A compiled formula. */
export type Compiled = (frame: Frame) => Value;

/** Without a figure, a frame is for a part of some formula, which may handle its absence further up. */
export function frameFor(instance: Instance, figure?: Figure): Frame {
  return {
    instance,
    budget: instance,
    rolling: undefined,
    locals: [undefined],
    gap: undefined,
    inputs: undefined,
    reads: instance.reads,
    figure,
    handlesAbsence: !figure,
  };
}

/** A figure of the entry in hand. Formulas read them in no other way, so that their results can be shared. */
export function ownSlot({ instance, reads }: Frame, figure: Figure): Slot {
  const { steps } = instance;
  const slot = instance.slots[figure.slot] ?? instance.evaluation.slotOf(instance, figure);
  if (reads) {
    reads.budget -= steps - instance.steps;
    if (!reads.figures.includes(figure)) reads.figures.push(figure);
  }
  return slot;
}

/** The entry in hand, for a formula that reads more of it than its figures. */
export function ownInstance({ instance, reads }: Frame): Instance {
  if (reads) reads.isOwn = true;
  return instance;
}

/** The evaluation, for a formula that reads other entries. What-ifs do not agree on those. */
export function othersOf(frame: Frame): Evaluation {
  const { evaluation } = frame.instance;
  if (evaluation.substitutes) ownInstance(frame);
  return evaluation;
}

/** What a formula gets from a figure that has no value. */
export function noValue(frame: Frame, slot: Gap | typeof ABSENT): undefined {
  return slot === ABSENT ? undefined : noteGap(frame, slot);
}

export function isBlocked(instance: Instance): boolean {
  const { asPart, checked, evaluation } = instance;
  return asPart
    ? isBlocked(asPart.owner)
    : evaluation.slotOf(instance, checked.entry.kind.common.blocked) === true;
}

export function noteGap(frame: Frame, gap: Gap): undefined {
  if (frame.gap !== BROKEN) frame.gap = gap;
  return undefined;
}

/** Runs code that has locals of its own. */
export function withLocals(frame: Frame, locals: Value[], code: Compiled): Value {
  const outer = frame.locals;
  frame.locals = locals;
  const value = code(frame);
  frame.locals = outer;
  return value;
}

/** Notes why a figure or rule has no answer, unless a gap is the cause. */
export function failed(frame: Frame, culprit: Figure | Rule, thrown: unknown): Gap {
  // The error itself is let go, as its stack trace keeps all the work that it interrupted alive.
  const { code, message, place } = asEvalError(thrown);
  if (frame.gap) return frame.gap;
  frame.instance.failures = [...frame.instance.failures, { culprit, error: { code, message, place } }];
  return BROKEN;
}
