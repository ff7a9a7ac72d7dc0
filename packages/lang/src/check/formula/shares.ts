// 65% is 0.65, so `1d100 <= 65%` would never hold and `cost + 50%` would add a half. Nobody means either.
import { problem, type Span } from "../../diagnostics/diagnostic.ts";
import { definitionNamedBy, type Node, type Operation } from "../../model/formula.ts";
import { isPercent } from "../../model/show.ts";
import { isPlainNumber } from "../../model/type.ts";
import { is } from "../../model/value.ts";
import { quoteSource, type Scope, sourceIn } from "./scope.ts";

/** What a number is made of. The 1 of `1 + bonus` is `small`, and may well stand for 100%. */
type Stuff = "small" | "count" | "other";

type Locals = Scope["locals"];

const LEAST_COUNT = 5;
const COUNTS: ReadonlySet<Operation> = new Set(["dice", "counted dice", "hits", "count", "position"]);
const KEEPS_STUFF: ReadonlySet<Operation> = new Set([
  "+",
  "-",
  "*",
  "min",
  "max",
  "keep highest",
  "keep lowest",
]);

function together(locals: Locals, parts: readonly Node[]): Stuff {
  const all = parts.map((part) => stuffOf(locals, part));
  return all.includes("other") ? "other" : all.includes("count") ? "count" : "small";
}

function findStuff(locals: Locals, part: Node): Stuff {
  const { type } = part;
  if (type.tag !== "number" || !isPlainNumber(type) || type.percent || type.fraction) return "other";
  if (part.op === "constant") {
    const { value } = part;
    if (is("dice", value)) return "count";
    return typeof value !== "number" ? "other" : Math.abs(value) < LEAST_COUNT ? "small" : "count";
  }
  if (type.whole || type.dice) return "count";
  if (part.op === "call")
    return COUNTS.has(part.operation)
      ? "count"
      : KEEPS_STUFF.has(part.operation)
        ? together(locals, part.args)
        : "other";
  if (part.op === "cases")
    return together(locals, [...part.cases.map(({ result }) => result), part.otherwise]);
  if (part.op === "fresh" || part.op === "or else") return together(locals, part.children);
  const bound = part.op === "local" ? locals[part.slot]?.value : undefined;
  if (bound) return stuffOf(locals, bound);
  const named = definitionNamedBy(part);
  const body = named?.tag === "figure" && named.role !== "field" && !named.recursive && named.formula?.node;
  return body ? stuffOf([], body) : "other";
}

const known = new WeakMap<Node, Stuff>();

function stuffOf(locals: Locals, part: Node): Stuff {
  const stuff = known.get(part) ?? findStuff(locals, part);
  known.set(part, stuff);
  return stuff;
}

export function isCount({ locals }: Scope, part: Node): boolean {
  return stuffOf(locals, part) === "count";
}

/** Reports a count that is added to a percentage, or compared with one. */
export function reportMixedShares(scope: Scope, left: Node, right: Node): void {
  const [share, count] = isPercent(left.type) ? [left, right] : [right, left];
  if (!isPercent(share.type) || !isCount(scope, count)) return;
  const named = (span: Span): string => {
    const text = sourceIn(scope, span);
    return /^[\p{L}\d_.%]+$/u.test(text) ? text : `(${text})`;
  };
  const [whole, part] = [named(count), named(share)];
  const points = share.op === "constant" ? part.replace("%", "") : `100 * ${part}`;
  const advice =
    count.op === "constant" && !count.random
      ? `Write ${whole}% if it is one too.`
      : `To count its points, write ${points}. For a share of the other, write ${whole} * ${part}.`;
  const span = { start: Math.min(left.start, right.start), end: Math.max(left.end, right.end) };
  const message = `${quoteSource(scope, share)} is a percentage, in which 100% is 1, and ${quoteSource(scope, count)} is not. ${advice}`;
  scope.report(problem("ambiguous", span, message));
}
