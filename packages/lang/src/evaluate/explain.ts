// An explanation runs the parts of a figure's own formula through the evaluator, so it cannot disagree with it.
import { unrolled } from "../check/formula/nodes.ts";
import { asRefusal, type Span } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { type Formula, type Node, sourceOf } from "../model/formula.ts";
import type { Figure } from "../model/system.ts";
import { isList, type Value } from "../model/value.ts";
import { figureText } from "./card.ts";
import { type Chart, chartOf } from "./chart.ts";
import { compile } from "./compile.ts";
import { valueOf } from "./evaluation.ts";
import { isBlocked, slotOf } from "./figures.ts";
import { ABSENT, type Frame, frameFor, type Instance, NO_CASTER } from "./frame.ts";
import { itemType, show } from "./show.ts";

export interface Step {
  /** How it joins the steps before it; none for a condition, a `let` or an outcome. */
  readonly sign: "+" | "−" | undefined;
  /** What the system calls it: a figure's label, an item of a list, or the formula as written. */
  readonly label: string;
  /** The formula with its values filled in, where that says more than `value`. */
  readonly filled: string | undefined;
  readonly value: string | undefined;
}

export interface Explanation {
  readonly figure: Figure;
  /** Undefined if the figure is absent; `absence` then says why. */
  readonly value: string | undefined;
  readonly absence: string | undefined;
  /** The branch of the formula that was taken, as written and with its values filled in. */
  readonly formula: string | undefined;
  readonly filled: string | undefined;
  /** The conditions that led to that branch, and the `let` values that it uses. */
  readonly givens: readonly Step[];
  /** The terms of a sum, or the outcomes of odds. */
  readonly terms: readonly Step[];
  /** The entry's own figures that the formula read, each of which has an explanation too. */
  readonly uses: readonly Figure[];
  readonly chart: Chart | undefined;
}

interface Trace {
  readonly frame: Frame;
  readonly formula: Formula;
  readonly givens: Step[];
  readonly uses: Set<Figure>;
}

const MOST_TERMS = 40;

function run({ frame }: Trace, node: Node): Value {
  frame.gap = undefined;
  return compile(node.type.tag === "number" ? unrolled(node) : node, false)(frame);
}

function written({ formula }: Trace, span: Span): string {
  return sourceOf(formula, span)
    .replace(/(?:\/\/.*|\/\*[^]*?\*\/|\s)+/g, " ")
    .replace(/(?<=\() | (?=\))/g, "");
}

const LEAVES: ReadonlySet<Node["op"]> = new Set([
  "figure",
  "inline",
  "member",
  "part",
  "local",
  "helper",
  "each",
  "fold",
  "cases",
  "let",
  "run",
  "present",
]);

/** The outermost parts that have a value worth showing, in source order. */
function leavesOf(node: Node): Node[] {
  if (node.op === "constant") return [];
  const readsList = node.op === "call" && node.args[0]?.type.tag === "list";
  const isShowable = !node.random || node.type.tag === "number";
  return (LEAVES.has(node.op) || readsList) && isShowable
    ? [node]
    : node.children.flatMap(leavesOf).toSorted((a, b) => a.start - b.start);
}

function noteUses(trace: Trace, node: Node): void {
  if ((node.op === "figure" || node.op === "inline") && node.figure.place) trace.uses.add(node.figure);
  if (node.op !== "cases" || node.lowestLocal !== Infinity || node.cases.some((each) => each.when.random)) {
    for (const child of node.children) noteUses(trace, child);
    return;
  }
  const taken = node.cases.findIndex((each) => run(trace, each.when) !== false);
  for (const { when } of taken < 0 ? node.cases : node.cases.slice(0, taken + 1)) noteUses(trace, when);
  noteUses(trace, node.cases[taken]?.result ?? node.otherwise);
}

function filledIn(trace: Trace, node: Node): string {
  let [text, at] = ["", node.start];
  for (const leaf of leavesOf(node)) {
    if (leaf.start < at || leaf.end > node.end) continue;
    const value = show(run(trace, leaf), leaf.type);
    const needsBrackets = leaf !== node && leaf.type.tag === "number" && /^-|[+–]|\d-/.test(value);
    text += written(trace, { start: at, end: leaf.start }) + (needsBrackets ? `(${value})` : value);
    at = leaf.end;
  }
  return text + written(trace, { start: at, end: node.end });
}

function step(trace: Trace, node: Node, sign: Step["sign"], label?: string): Step {
  const value = node.random && node.type.tag !== "number" ? undefined : show(run(trace, node), node.type);
  const name =
    label ?? (node.op === "figure" || node.op === "inline" ? node.figure.label : written(trace, node));
  const filled = filledIn(trace, node);
  return { sign, label: name, filled: filled === value || filled === name ? undefined : filled, value };
}

/** Follows `let`, `if` and `match` to the part of the formula that gives the value. */
function takenBranch(trace: Trace, node: Node): Node {
  if (node.op === "let" && !node.value.random) {
    const name = /^let (.*?) ?=/i.exec(written(trace, { start: node.start, end: node.value.start }))?.[1];
    if (name === undefined && node.body.op !== "cases") return node;
    trace.givens.push(step(trace, node.value, undefined, name));
    noteUses(trace, node.value);
    trace.frame.locals[node.slot] = run(trace, node.value);
    return takenBranch(trace, node.body);
  }
  if (node.op !== "cases" || node.cases.some((each) => each.when.random)) return node;
  for (const { when, result } of node.cases) {
    const truth = run(trace, when);
    noteUses(trace, when);
    // The arms of a `match` are told by its subject, which is already among the givens.
    const isArm = when.start >= node.start && /^match [^{]/i.test(written(trace, node));
    if (!isArm && when.op !== "constant") trace.givens.push(step(trace, when, undefined));
    if (truth !== false) return truth === undefined ? node : takenBranch(trace, result);
  }
  return takenBranch(trace, node.otherwise);
}

function itemTerms(trace: Trace, each: Node & { op: "each" }, sign: Step["sign"]): Step[] {
  const items = run(trace, each.list);
  return (isList(items) ? items.slice(0, MOST_TERMS) : []).flatMap((item) => {
    trace.frame.locals[each.slot] = item;
    if (each.where && run(trace, each.where) !== true) return [];
    return [step(trace, each.yields, sign, show(item, itemType(each.list.type)))];
  });
}

function termsOf(trace: Trace, node: Node, sign: "+" | "−"): Step[] {
  if (node.op === "odds" && node.pick.op === "cases") {
    const conditions = node.pick.cases.map(({ when, result }) =>
      step(trace, when, undefined, node.outcomes[result.op === "constant" ? Number(result.value) : 0]?.name),
    );
    return conditions.map((each, index) => ({
      ...each,
      filled: each.filled ?? filledIn(trace, node.pick.children[2 * index]!),
    }));
  }
  if (node.op !== "call") return [step(trace, node, sign)];
  const [first, second] = node.args;
  if (node.operation === "+" || node.operation === "-") {
    const isFlipped = node.operation === "-";
    return [
      ...termsOf(trace, first!, sign),
      ...termsOf(trace, second!, isFlipped === (sign === "+") ? "−" : "+"),
    ];
  }
  const isListSum =
    node.operation === "sum" && first?.op === "each" && !first.list.random && !first.where?.random;
  return isListSum ? itemTerms(trace, first, sign) : [step(trace, node, sign)];
}

function absenceOf(instance: Instance, figure: Figure): string | undefined {
  const slot = slotOf(instance, figure);
  if (slot === NO_CASTER) return "It needs a caster.";
  if (slot === ABSENT) return figure.role === "field" ? "It is not set." : "It does not apply here.";
  if (typeof slot === "symbol")
    return (
      instance.failures.find((failure) => failure.culprit === figure)?.refusal.message ??
      "A mistake elsewhere keeps it from being worked out."
    );
  return figure.role === "odds" && isBlocked(instance) ? "The entry is blocked." : undefined;
}

type Working = Pick<Explanation, "formula" | "filled" | "givens" | "terms" | "uses">;

const NO_WORKING: Working = { formula: undefined, filled: undefined, givens: [], terms: [], uses: [] };

function workingOf(instance: Instance, formula: Formula): Working {
  // Explaining repeats work that the entry has already paid for, so it has a budget of its own.
  const trace: Trace = {
    frame: frameFor({ ...instance, steps: LIMITS.entrySteps }),
    formula,
    givens: [],
    uses: new Set(),
  };
  try {
    const branch = takenBranch(trace, formula.node);
    noteUses(trace, branch);
    const terms = termsOf(trace, branch, "+");
    const isOdds = branch.type.tag === "odds";
    const isTrivial =
      terms.length === 1 &&
      terms[0]!.label === (branch.op === "figure" ? branch.figure.label : written(trace, branch));
    return {
      formula: isOdds ? undefined : written(trace, branch),
      filled: isOdds ? undefined : filledIn(trace, branch),
      givens: trace.givens,
      terms: isTrivial ? [] : terms,
      uses: [...trace.uses],
    };
  } catch (thrown) {
    asRefusal(thrown);
    return NO_WORKING;
  }
}

/** How one figure came about. A field that the entry sets has a value and no working. */
export function explainFigure(instance: Instance, figure: Figure): Explanation {
  const isSet =
    instance.checked.settings[figure.slot] !== undefined || figure.formula?.node.op === "constant";
  const isShowable = !figure.random || figure.type.tag === "number";
  const absence = isShowable ? absenceOf(instance, figure) : "It depends on how the dice fall.";
  return {
    figure,
    value: isShowable ? figureText(instance, figure) : undefined,
    absence,
    ...(figure.formula && !isSet && absence === undefined ? workingOf(instance, figure.formula) : NO_WORKING),
    chart: isShowable ? chartOf(valueOf(instance, figure)) : undefined,
  };
}

/** Every stat and odds of an entry, each after the workings (`let` and `roll`) that it is the first to use. */
export function explainEntry(instance: Instance): Explanation[] {
  const { stats, odds } = instance.checked.entry.kind;
  const explanations: Explanation[] = [];
  const seen = new Set<Figure>();
  const visit = (figure: Figure): void => {
    if (seen.has(figure) || figure.role === "field") return;
    seen.add(figure);
    const explanation = explainFigure(instance, figure);
    explanation.uses.forEach(visit);
    explanations.push(explanation);
  };
  [...stats, ...odds].forEach(visit);
  return explanations;
}
