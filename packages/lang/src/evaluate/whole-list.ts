// Formulas over `every(spell)`. Each entry asks for the same mean, so a pass over the list is made once for each
// set of the entry's own values that it reads, and a book stays linear.
import { unknownEntry } from "../check/book/references.ts";
import { asEvalError, EvalError } from "../diagnostics/diagnostic.ts";
import { spend } from "../diagnostics/limits.ts";
import { type Book, findEntry } from "../model/book.ts";
import type { Node } from "../model/formula.ts";
import type { Figure, Kind, System } from "../model/system.ts";
import { isOfBook } from "../model/type.ts";
import { is, isList, type Reference, type Value } from "../model/value.ts";
import { isRandom } from "../odds/graph.ts";
import { TupleIndex } from "../values/tuples.ts";
import {
  type Answer,
  BROKEN,
  type Compiled,
  type Frame,
  noteGap,
  othersOf,
  ownInstance,
  ownSlot,
} from "./frame.ts";
import { spelledKey } from "./inputs.ts";
import { hangsOnCaster, otherCasterOf } from "./own-caster.ts";

const listsByBook = new WeakMap<Book, Map<Kind, readonly Reference[]>>();

/** A cast is one use of a spell, and an entry that is imported `for reference` is another book's. */
export function everyEntry(frame: Frame, kind: Kind): Value {
  const { book } = frame.instance.evaluation;
  if (book.incomplete || book.lostNames.size > 0) return noteGap(frame, BROKEN);
  const lists = listsByBook.get(book) ?? new Map<Kind, readonly Reference[]>();
  const list =
    lists.get(kind) ??
    book.entries
      .filter((entry) => entry.kind === kind && entry.published && !entry.isCast)
      .map(({ name }): Reference => ({ tag: "reference", kind, name }));
  listsByBook.set(book, lists.set(kind, list));
  return list;
}

/** `spell("Spark")`. The name is a text, or is already read as a reference. */
export function namedEntry(frame: Frame, kind: Kind, named: Value): Value {
  if (named === undefined) return undefined;
  const { book } = frame.instance.evaluation;
  const name = is("reference", named) ? named.name : (named as string);
  if (findEntry(book, name, kind)) return is("reference", named) ? named : { tag: "reference", kind, name };
  const found = unknownEntry(book, { text: name, kind, start: 0, end: 0 }, true);
  if (found) throw new EvalError(found.code, found.message);
  return noteGap(frame, BROKEN);
}

/** What a formula reads of the entry in hand, and of the formula around it. */
interface Dependencies {
  readonly figures: Set<Figure>;
  readonly locals: Set<number>;
  isOfEntry: boolean;
  /** Whether it matters who casts the entry in hand. */
  isForCaster: boolean;
}

const OF_THE_ENTRY: ReadonlySet<Node["op"]> = new Set([
  "this",
  "has caster",
  "unblocked",
  "run",
  "inline",
  "of owner",
]);

function readsOf(pass: Node): Dependencies {
  const reads: Dependencies = { figures: new Set(), locals: new Set(), isOfEntry: false, isForCaster: false };
  const seen = new Set<Node>();
  const visit = (node: Node, boundFrom: number): void => {
    if (seen.has(node)) return;
    seen.add(node);
    if (node.op === "figure") reads.figures.add(node.figure);
    if (node.op === "local" && node.slot < boundFrom) reads.locals.add(node.slot);
    if (node.op === "helper" && node.helper.formula) visit(node.helper.formula.node, 0);
    reads.isOfEntry ||= OF_THE_ENTRY.has(node.op);
    reads.isForCaster ||= node.op === "member" && hangsOnCaster(node.figure);
    const bound = node.op !== "local" && "slot" in node ? Math.min(boundFrom, node.slot) : boundFrom;
    for (const child of node.children) visit(child, bound);
  };
  visit(pass, Infinity);
  return reads;
}

const LONG_LIST = 50;

/** A long list is nearly always the result of another pass, and so the very same list each time. */
function keyOf(value: Value | symbol): unknown {
  return typeof value === "symbol" || (isList(value) && value.length > LONG_LIST) ? value : spelledKey(value);
}

function makePass(frame: Frame, code: Compiled): Answer {
  const inner: Frame = {
    ...frame,
    budget: frame.instance.evaluation.listBudget,
    rolling: undefined,
    inputs: undefined,
    gap: undefined,
  };
  try {
    return { value: code(inner), gap: inner.gap, error: undefined };
  } catch (thrown) {
    return { value: undefined, gap: inner.gap, error: asEvalError(thrown) };
  }
}

const UNDER_WAY: Answer = {
  value: undefined,
  gap: undefined,
  error: new EvalError(
    "cycle",
    "It depends on itself through the whole list. Use another figure of the other entries.",
  ),
};

/** Whether a node goes through a list that comes from the whole book. */
export function isListPass({ random, children }: Node): boolean {
  return !random && children.some(({ type }) => isOfBook(type));
}

export function oncePerBook(node: Node, code: Compiled): Compiled {
  const { figures, locals, isOfEntry, isForCaster } = readsOf(node);
  return (frame) => {
    const evaluation = othersOf(frame);
    const given = [...locals].map((slot) => frame.locals[slot]);
    if (frame.rolling && given.some(isRandom)) return code(frame);
    const own = [...figures].map((figure) => ownSlot(frame, figure));
    const passes = evaluation.listPasses.get(node) ?? { keys: new TupleIndex(), results: [] };
    evaluation.listPasses.set(node, passes);
    const at = passes.keys.indexOf([
      frame.handlesAbsence,
      isOfEntry && ownInstance(frame),
      isForCaster && keyOf(otherCasterOf(frame)),
      ...[...own, ...given].map(keyOf),
    ]);
    if (!passes.results[at]) {
      passes.results[at] = UNDER_WAY;
      passes.results[at] = makePass(frame, code);
    }
    const { value, gap, error } = passes.results[at];
    // Odds that are cached by their inputs outlive this revision of the book.
    if (frame.inputs) frame.inputs.isComplete = false;
    if (gap) noteGap(frame, gap);
    if (evaluation.listBudget.steps < 0 && error) spend(frame.budget, Infinity);
    if (error) throw error;
    return value;
  };
}

/** Whether any figure or rule of a system depends on the whole list. */
export function readsWholeList({ kinds, parts }: System): boolean {
  return [...kinds.values(), ...parts.values()].some(({ figures, rules }) =>
    [
      ...figures.map(({ formula }) => formula?.node),
      ...rules.flatMap(({ list, condition }) => [list, condition]),
    ].some((each) => each?.readsBook),
  );
}
