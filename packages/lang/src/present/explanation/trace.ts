// The evaluator with tracing on: it runs a copy of a formula whose nodes note what they come to.
import { node as made, unrolled } from "../../check/formula/nodes.ts";
import { asEvalError } from "../../diagnostics/diagnostic.ts";
import { spend } from "../../diagnostics/limits.ts";
import { codeOf, type WatchedNode } from "../../evaluate/compile.ts";
import { type Compiled, frameFor, type Instance } from "../../evaluate/frame.ts";
import { isListPass } from "../../evaluate/whole-list.ts";
import type { Formula, Node } from "../../model/formula.ts";
import { show } from "../../model/show.ts";
import type { Figure } from "../../model/system.ts";
import { PERCENT } from "../../model/type.ts";
import { is, type Value } from "../../model/value.ts";
import { withChildren } from "./rewrite.ts";

/** An entry, with the figures of it that have been traced. */
export interface Tracer {
  readonly instance: Instance;
  readonly figures: Map<Figure, Worked | undefined>;
}

/** One run of one node. */
export interface Worked {
  readonly tracer: Tracer;
  readonly node: Node;
  readonly formula: Formula;
  readonly outer: Worked | undefined;
  /** As they were when it began. */
  readonly locals: readonly Value[];
  /** What it ran, in order. The body of a helper, or of a book's own formula, comes last. */
  readonly parts: Worked[];
  /** Undefined where dice decide; `foreseen` says what can be known of those. */
  value: Value;
  label: string | undefined;
  /** What `foreseen` has found. */
  foresight: Value | typeof UNSEEN;
}

const UNSEEN = Symbol("unseen");

type Setting = Pick<Worked, "tracer" | "formula" | "outer" | "locals">;

/** What it takes to look at one node, or to put it in words. */
export const TELLING_STEPS = 50;
/** A longer run is still worked out, but is not taken apart. */
const MOST_NOTED = 20_000;
/** These run their operands once for each way that the dice can fall, which is nothing to show. */
const MEASURES: ReadonlySet<Node["op"]> = new Set(["distribution", "chance", "odds", "row odds"]);

/** The run under way. A figure that it reads is worked out by plain code, which notes nothing. */
let recording: { open: Worked; left: number } | undefined;

function begun(node: Node, { tracer, formula, outer, locals }: Setting): Worked {
  return {
    tracer,
    node,
    formula,
    outer,
    locals,
    parts: [],
    value: undefined,
    label: undefined,
    foresight: UNSEEN,
  };
}

/** What a definite node comes to. Where it has no answer, the entry's own diagnostics say why. */
export function valueIn(instance: Instance, node: Node, locals: readonly Value[] = []): Value {
  const frame = frameFor(instance);
  frame.locals = [...locals];
  try {
    const value = codeOf(node)(frame);
    return frame.gap ? undefined : value;
  } catch (thrown) {
    if (asEvalError(thrown).code === "too-much-work") throw thrown;
    return undefined;
  }
}

function labelOf({ node: { label }, tracer, locals }: Worked): string | undefined {
  const words = label && valueIn(tracer.instance, label, locals);
  return label && words !== undefined ? show(words, label.type) : undefined;
}

function noting(node: Node, formula: Formula, code: Compiled): Compiled {
  return (frame) => {
    if (!recording || recording.left-- <= 0) return code(frame);
    const outer = recording.open;
    const worked = begun(node, { tracer: outer.tracer, formula, outer, locals: frame.locals.slice() });
    outer.parts.push((recording.open = worked));
    worked.value = code(frame);
    worked.label = labelOf(worked);
    recording.open = outer;
    // A book's own formula is a value, and is traced like any other once it is run.
    const isRun = outer.node.op === "run" && !outer.node.random;
    return isRun && is("formula", worked.value) ? watchedFormula(worked.value) : worked.value;
  };
}

const copies = new WeakMap<Node, WatchedNode>();
const formulas = new WeakMap<Formula, Formula>();

function watchedFormula(formula: Formula): Formula {
  const copy = formulas.get(formula) ?? { ...formula, node: watched(formula.node, formula) };
  formulas.set(formula, copy);
  return copy;
}

function watched(node: Node, formula: Formula): WatchedNode {
  const known = copies.get(node);
  if (known) return known;
  let inner =
    MEASURES.has(node.op) || isListPass(node) ? node : withChildren(node, (child) => watched(child, formula));
  if (inner.op === "helper" && inner.helper.formula)
    inner = { ...inner, helper: { ...inner.helper, formula: watchedFormula(inner.helper.formula) } };
  const copy = { ...inner, watch: (code: Compiled) => noting(node, formula, code) };
  copies.set(node, copy);
  return copy;
}

function run(node: Node, setting: Setting): Worked {
  const top = begun(node, setting);
  const own = { open: top, left: MOST_NOTED };
  recording = own;
  let value: Value;
  try {
    value = valueIn(setting.tracer.instance, watched(node, setting.formula), setting.locals);
  } finally {
    recording = undefined;
  }
  const whole = own.left >= 0 && own.open === top ? top.parts[0] : undefined;
  return Object.assign(whole ?? begun(node, setting), { outer: setting.outer, value });
}

/** Of a node that dice decide, the definite parts are run, and the branches that they rule out are left out. */
function sketch(node: Node, setting: Setting): Worked {
  spend(setting.tracer.instance, TELLING_STEPS);
  const worked = begun(node, setting);
  worked.label = labelOf(worked);
  const add = (child: Node, locals = setting.locals, formula = setting.formula): Worked => {
    const part = traced(child, { tracer: setting.tracer, formula, outer: worked, locals });
    worked.parts.push(part);
    return part;
  };
  if (node.op === "cases") {
    const isClosed = node.cases.some(({ when, result }) => {
      const truth = foreseen(add(when));
      if (truth !== false) add(result);
      return truth === true;
    });
    if (!isClosed) add(node.otherwise);
  } else if (node.op === "let") {
    const locals = [...setting.locals];
    locals[node.slot] = add(node.value).value;
    add(node.body, locals);
  } else if (node.op === "or else") {
    if (isAbsent(add(node.left))) add(node.right);
  } else if (!("slot" in node)) {
    const values = node.children.map((child) => add(child).value);
    const isDefinite = node.children.every((child) => !child.random);
    const body = node.op === "helper" ? node.helper.formula : node.op === "run" ? values[0] : undefined;
    if (isDefinite && is("formula", body)) add(body.node, node.op === "helper" ? values : [], body);
  }
  return worked;
}

function traced(node: Node, setting: Setting): Worked {
  return node.random ? sketch(node, setting) : run(node, setting);
}

/** Traces an operand of a measure, such as the condition of an outcome. */
export function tracedIn(outer: Worked, node: Node): Worked {
  const known = outer.parts.find((part) => part.node === node);
  const part =
    known ?? traced(node, { tracer: outer.tracer, formula: outer.formula, outer, locals: outer.locals });
  if (!known) outer.parts.push(part);
  return part;
}

/** False of a field that the entry sets, or whose default is a plain value. */
export function isWorkedOut({ checked }: Instance, { formula, role, slot }: Figure): boolean {
  return (
    formula !== undefined &&
    !checked.fieldValues[slot] &&
    (role !== "field" || formula.node.op !== "constant")
  );
}

export function traceOf(tracer: Tracer, figure: Figure): Worked | undefined {
  const { formula } = figure;
  if (!formula || !isWorkedOut(tracer.instance, figure)) return undefined;
  if (!tracer.figures.has(figure))
    tracer.figures.set(figure, traced(formula.node, { tracer, formula, outer: undefined, locals: [] }));
  return tracer.figures.get(figure);
}

function readsRolledLocal(node: Node): boolean {
  if (node.lowestLocal === Infinity) return false;
  return node.op === "local" ? node.random : node.children.some(readsRolledLocal);
}

const measures = new WeakMap<Node, Node>();

function measureOf(node: Node): Node {
  const isTest = node.type.tag === "yes/no";
  const measure =
    measures.get(node) ?? (isTest ? made({ op: "chance", operand: node }, PERCENT, node) : unrolled(node));
  measures.set(node, measure);
  return measure;
}

/** What is known before the dice fall: the dice of a number, and yes or no for a condition that is certain. */
export function foreseen(worked: Worked): Value {
  if (!worked.node.random) return worked.value;
  if (worked.foresight === UNSEEN) worked.foresight = foresee(worked);
  return worked.foresight;
}

function foresee({ node, tracer, locals, outer }: Worked): Value {
  // Dice that other dice pick out of a table have no total until they are rolled in their turn.
  if (outer?.node.op === "fresh") return foreseen(outer);
  const { tag } = node.type;
  if (readsRolledLocal(node) || (tag !== "number" && tag !== "yes/no")) return undefined;
  const measured = valueIn(tracer.instance, measureOf(node), locals);
  if (tag === "number") return measured;
  return measured === 0 || measured === 1 ? measured === 1 : undefined;
}

function isAbsent(worked: Worked): boolean {
  const { node } = worked;
  const isKnown = !node.random || (node.type.tag === "number" && !readsRolledLocal(node));
  return isKnown && foreseen(worked) === undefined;
}
