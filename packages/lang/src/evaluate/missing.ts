// The ways in which a figure would vanish though nobody meant it to: a key with no row, and a sum with an absent term.
import { implementationOf } from "../builtins/index.ts";
import { unsetSideOf } from "../check/formula/adjustments.ts";
import { EvalError } from "../diagnostics/diagnostic.ts";
import { excerpt } from "../diagnostics/wording.ts";
import type { Node, NodeOf, WrittenTerms } from "../model/formula.ts";
import type { Apply } from "../model/random.ts";
import { show } from "../model/show.ts";
import { NUMBER, type Type } from "../model/type.ts";
import { type Bands, is, isList, isNumeric, type Value } from "../model/value.ts";
import { derive, isRandom } from "../odds/graph.ts";
import { isVariable } from "../odds/variables.ts";
import { lookUpName, mayBeAbsent } from "./absence.ts";
import type { Compiled, Frame } from "./frame.ts";

export function compileLookUp(node: NodeOf<"call">, [bands, key]: readonly Compiled[]): Compiled {
  const {
    args: [table],
    table: name = "The table",
  } = node;
  const written = lookUpName(node);
  const find = implementationOf(node.operation).run as (
    frame: Parameters<Apply>[0],
    bands: Bands,
    key: Value,
  ) => Value;
  const keyType: Type = table?.type.tag === "bands" ? table.type.key : NUMBER;
  const noRow = (missing: Value): never => {
    const advice = "Add one, or say what to give instead, as in “or else 0” or “or else absent”.";
    const lack = node.operation === "item" ? "item" : "row for";
    throw new EvalError("no-row", `${excerpt(name)} has no ${lack} ${show(missing, keyType)}. ${advice}`);
  };
  return (frame) => {
    const [rows, value] = [bands?.(frame), key?.(frame)];
    if (rows === undefined || value === undefined) return undefined;
    if (!frame.rolling || !(isRandom(rows) || isRandom(value)))
      return find(frame, rows as Bands, value) ?? (mayBeAbsent(frame, written) ? undefined : noRow(value));
    return derive(
      frame,
      [rows, value],
      mayBeAbsent(frame, written)
        ? find
        : (context, each: Bands, result: Value) => find(context, each, result) ?? noRow(result),
    );
  };
}

/** What a `match` that should have a key for every value comes to when no key fits. */
export function compileNoKey(key: Node, subject: Compiled): Compiled {
  return (frame) => {
    const value = subject(frame);
    if (
      frame.gap ||
      !(isNumeric(value) || isRandom(value) || (key.type.tag === "row" && value)) ||
      mayBeAbsent(frame)
    )
      return undefined;
    const missing = isRandom(value) ? "some results of its roll" : show(value, key.type);
    const advice = "Add one, or end it with “otherwise: 0” or “otherwise: absent”.";
    throw new EvalError("no-row", `A match has no key for ${missing}. ${advice}`);
  };
}

function fieldBehind(side: Node): string {
  return "figure" in side ? side.figure.name : side.children[0] ? fieldBehind(side.children[0]) : "A value";
}

/** What an `if` comes to when its condition is absent. A number after its `else` was meant for that case too. */
export function undecidedCase(
  frame: Frame,
  node: NodeOf<"cases">,
  index: number,
  otherwise: Compiled,
): undefined {
  const side = unsetSideOf(node.cases[index]?.when ?? node);
  if (!side || node.key || node.type.tag !== "number" || frame.gap || mayBeAbsent(frame)) return undefined;
  // Odds pick their outcome by a number too, and are rightly absent with their target.
  if (frame.figure?.role === "odds" || otherwise(frame) === undefined || frame.gap) return undefined;
  const name = fieldBehind(side);
  const advice =
    "To take the “else” then, write ((…) or else no) around the condition. For no figure, write ((…) or else absent) around the “if”.";
  throw new EvalError(
    "absent-term",
    `${name} is not set, or is of another sort, so the “if” has no answer. ${advice}`,
  );
}

function absentTerm({ place }: WrittenTerms, text: string, when = ""): EvalError {
  const term = excerpt(text);
  const advice = `To count it as nothing, write (${term} or else 0). To have no figure then, write ((…) or else absent) around the whole.`;
  return Object.assign(
    new EvalError("absent-term", `${term} is absent${when}, so the figure would be too. ${advice}`),
    { place },
  );
}

/** What a sum comes to when one of its terms is absent, or both. */
export function absentSum(frame: Frame, terms: WrittenTerms, left: Value, right: Value): undefined {
  const losesNothing = left === undefined ? terms.isAdjustment || right === undefined : terms.needsRight;
  if (losesNothing || frame.gap || mayBeAbsent(frame)) return undefined;
  throw absentTerm(terms, left === undefined ? terms.left : terms.right);
}

/** A term that fails for any roll that leaves it absent, as in `1d8 + (if critical then 1d8)`. */
export function neededTerm(frame: Frame, terms: WrittenTerms, side: "left" | "right", term: Value): Value {
  if (!isVariable(term) || !term.hasAbsentBranch || mayBeAbsent(frame)) return term;
  const need: Apply = (_, value: Value) => {
    if (value === undefined) throw absentTerm(terms, terms[side], " for some rolls");
    return value;
  };
  return derive(frame, [term], need, { isStrict: false, isAmount: term.isAmount });
}

/** What an `if` with no `else` comes to when dice decide, and only some rolls give it a value. */
export function patchyRoll(frame: Frame, value: Value): undefined {
  const chosen = is("quantity", value) ? value.amount : value;
  const branches = isVariable(chosen) && chosen.rule.tag === "choice" ? chosen.inputs.slice(1) : [];
  if (branches.every((branch) => branch === undefined) || frame.gap || mayBeAbsent(frame)) return undefined;
  const advice = "Add “else 0”, or count only those rolls with “given”.";
  throw new EvalError("absent-term", `It has a value on only some rolls. ${advice}`);
}

/** The list that `sum` is given. One with no number at all in it has no sum. */
export function requireItems(frame: Frame, list: Value): void {
  const isPatchy = isList(list) && list.includes(undefined) && list.some((item) => item !== undefined);
  if (!isPatchy || frame.gap || mayBeAbsent(frame)) return;
  const advice = "Put “or else 0” after the item to count it as nothing, or “or else absent” after the sum.";
  throw new EvalError("absent-term", `An item of a sum is absent. ${advice}`);
}
