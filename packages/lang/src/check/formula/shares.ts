// 65% is 0.65, so `1d100 <= 65%` would never hold and `cost + 50%` would add a half. Nobody means either.
import { problem } from "../../diagnostics/diagnostic.ts";
import { definitionNamedBy, type Node, type Operation } from "../../model/formula.ts";
import { isPercent } from "../../model/show.ts";
import { isPlainNumber } from "../../model/type.ts";
import { is } from "../../model/value.ts";
import { isRational, toFloat } from "../../values/rational.ts";
import { factorIn, quoteSource, type Scope } from "./scope.ts";

/**
 * What a number is made of. The 1 of `1 + bonus` and the 1.5 of `skill * 1.5` are `small`, and leave a `share` one.
 * `level * 5%` is so many `steps`, which may be a share or a part of an amount.
 */
type Stuff = "small" | "count" | "share" | "steps" | "other";
type Locals = Scope["locals"];

const [LEAST_COUNT, LARGEST_STEP] = [5, 0.1];
const COUNTS: ReadonlySet<Operation> = new Set(["dice", "counted dice", "hits", "count", "position"]);
const ROUNDS: ReadonlySet<Operation> = new Set(["floor", "ceil", "round"]);
const KEEPS_STUFF: ReadonlySet<Operation> = new Set(["+", "-", "min", "max", "keep highest", "keep lowest"]);

function sizeOf(part: Node | undefined): number {
  return part?.op === "constant" && isRational(part.value) ? Math.abs(toFloat(part.value)) : NaN;
}

function together(all: readonly Stuff[]): Stuff {
  const [first = "small", other] = new Set(all.filter((stuff) => stuff !== "small"));
  return other ? "other" : first;
}

function stuffOfCall(operation: Operation, args: readonly Node[], all: readonly Stuff[]): Stuff {
  if (COUNTS.has(operation) || (ROUNDS.has(operation) && args.length === 1)) return "count";
  if (operation === "/") return all[1] === "small" && all[0] !== "count" ? (all[0] ?? "other") : "other";
  if (operation !== "*") return KEEPS_STUFF.has(operation) ? together(all) : "other";
  if (args.some((arg) => sizeOf(arg) === 100) && all.includes("share")) return "count";
  const isStep = args.some((arg) => isPercent(arg.type) && sizeOf(arg) <= LARGEST_STEP);
  if (isStep && all.includes("count")) return "steps";
  if (args.every(({ op }) => op === "constant") && all.includes("share")) return "other";
  // Half of a count need not be one.
  return all.includes("count") && args.some((arg) => sizeOf(arg) % 1 > 0) ? "other" : together(all);
}

function findStuff(locals: Locals, part: Node): Stuff {
  const { type } = part;
  if (isPercent(type)) return "share";
  if (type.tag !== "number" || !isPlainNumber(type) || type.fraction) return "other";
  if (part.op === "constant") {
    const size = sizeOf(part);
    return size < LEAST_COUNT
      ? "small"
      : is("dice", part.value) || Number.isInteger(size)
        ? "count"
        : "other";
  }
  if (type.whole || type.dice) return "count";
  const stuffIn = (parts: readonly Node[]): Stuff[] => parts.map((each) => stuffOf(locals, each));
  if (part.op === "call") return stuffOfCall(part.operation, part.args, stuffIn(part.args));
  if (part.op === "cases")
    return together(stuffIn([...part.cases.map(({ result }) => result), part.otherwise]));
  if (part.op === "fresh" || part.op === "or else") return together(stuffIn(part.children));
  const bound = part.op === "local" ? locals[part.slot]?.value : undefined;
  if (bound) return stuffOf(locals, bound);
  const named = definitionNamedBy(part);
  const body = named?.tag === "figure" && named.role !== "field" && !named.recursive && named.formula?.node;
  return body ? stuffOf([], body) : "other";
}

const known = new WeakMap<Node, Stuff>();

function stuffOf(locals: Locals, part: Node): Stuff {
  const found = known.get(part) ?? findStuff(locals, part);
  // What goes by a name is an amount, however little it comes to.
  const stuff = found === "small" && part.op !== "constant" && part.op !== "call" ? "other" : found;
  known.set(part, stuff);
  return stuff;
}

export function isCount({ locals }: Scope, part: Node): boolean {
  return stuffOf(locals, part) === "count";
}

export function isShare({ locals }: Scope, part: Node): boolean {
  return stuffOf(locals, part) === "share";
}

function isPercentileRoll(locals: Locals, part: Node): boolean {
  if (part.op === "constant") return is("dice", part.value) && part.value.term.key === "1d100";
  if (!part.random && part.children.length === 0) return false;
  const inner =
    part.op === "local"
      ? locals[part.slot]?.value
      : part.op === "inline"
        ? part.figure.formula?.node
        : undefined;
  return (inner ? [inner] : part.children.slice(0, 1)).some((each) => isPercentileRoll(locals, each));
}

function adviceOn(scope: Scope, share: Node, count: Node, operator: string | undefined): string {
  const [whole, part] = [factorIn(scope, count), factorIn(scope, share)];
  if (count.op === "constant") return `Write ${whole}% if it is one too.`;
  const points = share.op === "constant" ? part.replace("%", "") : `100 * ${part}`;
  if (operator === undefined) return `To count its points, write ${points}.`;
  const asIs = share.op === "constant" ? "" : ` For the fraction itself, write ${part} / 100%.`;
  const verb = operator === "+" ? "raise" : "lower";
  return `To ${verb} ${whole} by that share, write ${whole} * (1 ${operator} ${part}). For its points, write ${points}.${asIs}`;
}

/** Reports a count that is compared with a percentage, or that an `operator` adds to one. */
export function reportMixedShares(scope: Scope, left: Node, right: Node, operator?: string): boolean {
  const [count, share] = isCount(scope, left) ? [left, right] : [right, left];
  if (!isCount(scope, count)) return false;
  const stuff = stuffOf(scope.locals, share);
  if (stuff !== "share" && (stuff !== "steps" || operator || !isPercentileRoll(scope.locals, count)))
    return false;
  const span = { start: Math.min(left.start, right.start), end: Math.max(left.end, right.end) };
  const cause = `${quoteSource(scope, share)} is a percentage, in which 100% is 1, and ${quoteSource(scope, count)} is not.`;
  scope.report(problem("ambiguous", span, `${cause} ${adviceOn(scope, share, count, operator)}`));
  return true;
}
