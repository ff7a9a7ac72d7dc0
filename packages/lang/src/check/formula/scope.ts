import type { Code } from "../../diagnostics/codes.ts";
import { type Problem, problem, type Span } from "../../diagnostics/diagnostic.ts";
import { capitalised, excerpt } from "../../diagnostics/wording.ts";
import type { Node } from "../../model/formula.ts";
import type { Figure, Helper, Kind, Local, NameRef, System } from "../../model/system.ts";
import { describeType, fits, optionsOf, type Type, YES_NO } from "../../model/type.ts";
import type { Expression, Snippet } from "../../syntax/ast.ts";
import { isOptionalSwitch } from "./adjustments.ts";
import { constant, invalid, node, unrolled } from "./nodes.ts";
import { rollsReadBy } from "./rolls.ts";

/** Everything that a formula can see, and where its findings go. */
export interface Scope {
  readonly system: System;
  readonly kind: Kind | undefined;
  readonly source: Snippet;
  readonly locals: readonly Local[];
  /** For a book's own formula: the only figures that it may use. */
  readonly offers?: readonly Figure[] | undefined;
  /** What `inherited` means, in a figure that replaces another. */
  readonly inherited?: Figure | undefined;
  /** Whether it sees the entry as a reader does, with no odds when blocked. */
  readonly seesPublished?: boolean;
  /** Whether `damage = 1d6` asks if the dice are alike, as in `expect`, or if two rolls tie. */
  readonly comparesDice?: boolean;
  /** In what an outcome says then happens, the condition that it is that outcome. */
  readonly outcome?: Node | undefined;
  /** Whether this stands before an `or else`, which is then what answers for a yes or no that is not set. */
  readonly seesAbsence?: boolean;
  readonly depth: { current: number };
  /** Checks a part of the formula. `hint` is the type wanted there, which settles what a bare word means. */
  readonly check: (scope: Scope, expression: Expression, hint?: Type) => Node;
  /** Makes sure that the type of a figure or helper is known. False if it depends on itself. */
  readonly resolve: (item: Figure | Helper, at: Span, inOtherEntry?: boolean) => boolean;
  readonly report: (found: Problem) => void;
  readonly addRef: (ref: NameRef) => void;
  readonly file: string | undefined;
}

export function fail(
  scope: Scope,
  code: Code,
  span: Span,
  message: string,
  ...fixes: (string | undefined)[]
): Node {
  scope.report(problem(code, span, message, ...fixes));
  return invalid(span);
}

export function sourceIn({ source: { text, start } }: Scope, span: Span): string {
  return text.slice(span.start - start, span.end - start);
}

/** Its source, in brackets unless it is one word. */
export function factorIn(scope: Scope, span: Span): string {
  const text = sourceIn(scope, span);
  return /^[\p{L}\d_.%]+$/u.test(text) ? text : `(${text})`;
}

export function quoteSource(scope: Scope, span: Span): string {
  return `“${excerpt(sourceIn(scope, span))}”`;
}

export function addRef(scope: Scope, span: Span, target: NameRef["target"]): void {
  scope.addRef({ start: span.start, end: span.end, target });
}

/** The scope inside which `name` is a local. A nameless local is for the checker's own use. */
export function withLocal(
  scope: Scope,
  name: Snippet | undefined,
  type: Type,
  random: boolean,
  value?: Node,
): [Scope, Local] {
  const place =
    name && scope.file !== undefined ? { file: scope.file, start: name.start, end: name.end } : undefined;
  const local: Local = {
    tag: "local",
    name: name?.text ?? "",
    doc: "",
    place,
    slot: scope.locals.length,
    type,
    random,
    value,
  };
  if (name) addRef(scope, name, local);
  return [{ ...scope, locals: [...scope.locals, local] }, local];
}

export function withLocalFor(scope: Scope, name: Snippet | undefined, value: Node): [Scope, Local] {
  return withLocal(scope, name, value.type, value.random, value);
}

export function readLocal(local: Local, span: Span): Node {
  return node({ op: "local", slot: local.slot }, local.type, span, local.random);
}

export function mismatch(scope: Scope, operand: Node, wanted: string, advice = ""): Node {
  const message = `${quoteSource(scope, operand)} is ${describeType(operand.type)}, but ${wanted} is needed here.${advice}`;
  return fail(scope, "type-mismatch", operand, capitalised(message));
}

/** From a union, the one option that suits: `range > 3 m` is absent when the range is `touch`. */
export function narrowed(operand: Node, suits: (option: Type) => boolean): Node | undefined {
  if (operand.type.tag === "any" || suits(operand.type)) return operand;
  const [only, other] = optionsOf(operand.type).filter(suits);
  return only && !other ? node({ op: "narrow", operand }, only, operand) : undefined;
}

/** A box that is not ticked is no. Anything else stays as it is. */
export function orElseNo({ seesAbsence, locals }: Scope, operand: Node): Node {
  const read = operand.op === "local" ? (locals[operand.slot]?.value ?? operand) : operand;
  if (seesAbsence || !isOptionalSwitch(read)) return operand;
  return node({ op: "or else", left: operand, right: constant(false, YES_NO, operand) }, YES_NO, operand);
}

export function coerce(scope: Scope, operand: Node, wanted: Type): Node {
  // Were it narrowed, a number would count as absent, and its rule would never fire.
  if (wanted.tag === "yes/no" && operand.type.tag === "union")
    return mismatch(scope, operand, describeType(wanted), " Compare it with something, as in x = yes.");
  if (wanted.tag === "yes/no" && operand.type.tag === "yes/no") return orElseNo(scope, operand);
  const fitted = narrowed(operand, (option) => fits(option, wanted));
  if (fitted) return fitted;
  if (operand.type.tag === "odds")
    return mismatch(scope, operand, describeType(wanted), " Add .chance to it.");
  const lacksUnit =
    wanted.tag === "number" &&
    operand.type.tag === "number" &&
    wanted.dimension !== "" &&
    operand.type.dimension === "";
  return mismatch(
    scope,
    operand,
    describeType(wanted.tag === "number" ? { ...wanted, whole: false, dice: false } : wanted),
    lacksUnit ? " Give it a unit." : "",
  );
}

export function checkAs(scope: Scope, expression: Expression, wanted: Type): Node {
  return coerce(scope, scope.check(scope, expression, wanted), wanted);
}

/** A number or a quantity, of any dimension. */
export function numeric(scope: Scope, operand: Node): Node {
  const advice = operand.type.tag === "odds" ? " Add .chance to it." : "";
  return (
    narrowed(operand, (option) => option.tag === "number") ?? mismatch(scope, operand, "a number", advice)
  );
}

export function listIn(scope: Scope, operand: Node): [Node, Type] {
  const list =
    narrowed(operand, (option) => option.tag === "list") ??
    mismatch(scope, operand, "a list", operand.random ? " To count dice, write hits(5d6 >= 5)." : "");
  return [list, list.type.tag === "list" ? list.type.item : list.type];
}

/** In the text of an outcome, what hangs on the same rolls counts only where that outcome comes about. */
export function inOutcome({ outcome }: Scope, operand: Node): Node {
  const rolls = outcome && operand.random && operand.op !== "given" ? rollsReadBy(outcome) : [];
  return outcome && rolls.length > 0 && rollsReadBy(operand).some((roll) => rolls.includes(roll))
    ? node({ op: "given", left: operand, right: outcome }, operand.type, operand, true)
    : operand;
}

/** A value that is the same however the dice fall. Numbers become distributions; nothing else can. */
export function settled(scope: Scope, operand: Node): Node {
  const isStored = operand.op === "fresh" && !operand.operand.random;
  if (!operand.random || isStored || operand.type.tag === "number" || operand.type.tag === "any")
    return unrolled(inOutcome(scope, operand));
  const advice =
    operand.type.tag === "yes/no"
      ? "Ask for chance(…) of it, or compare a .mean, .min or .max."
      : "Use odds to give the chance of each result.";
  return fail(
    scope,
    "depends-on-dice",
    operand,
    `${quoteSource(scope, operand)} depends on how the dice fall. ${advice}`,
  );
}
