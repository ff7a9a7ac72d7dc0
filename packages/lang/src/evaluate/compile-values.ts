// The closures for forms that only work on their operands' values, whether or not dice decide those.
import { equalTerms } from "../builtins/equality.ts";
import { EvalError } from "../diagnostics/diagnostic.ts";
import { certain } from "../dice/distribution.ts";
import type { Node, NodeOf } from "../model/formula.ts";
import type { Apply, DrawRule } from "../model/random.ts";
import { itemType, joinedText, show } from "../model/show.ts";
import type { Row } from "../model/system.ts";
import { isPlainNumber } from "../model/type.ts";
import { is, type Odds, type PhraseValue, type Value } from "../model/value.ts";
import { resultsOfStored } from "../odds/answers.ts";
import { derive, rolled } from "../odds/graph.ts";
import { isVariable, variable } from "../odds/variables.ts";
import type { Compiler } from "./compile-control.ts";
import type { Compiled } from "./frame.ts";

/** Code that does one thing to a value, or to each of its results if dice decide the whole of it. */
export function onValue({ type }: Node, operand: Compiled, then: (value: Value) => Value): Compiled {
  const traits = { isStrict: false, isAmount: isPlainNumber(type) };
  const apply: Apply = (_, value: Value) => then(value);
  return (frame) => {
    const value = operand(frame);
    return frame.rolling && isVariable(value) ? derive(frame, [value], apply, traits) : then(value);
  };
}

export function partReader({ target, index }: NodeOf<"part">): (whole: Value) => Value {
  if (target.type.tag === "phrase") return (whole) => (whole as PhraseValue | undefined)?.parts[index];
  if (target.type.tag === "row") return (whole) => (whole as Row | undefined)?.cells[index];
  return (whole) => {
    const chance = index < 0 ? (whole as Odds | undefined) : (whole as Odds | undefined)?.outcomes[index];
    return chance?.bounds ?? chance?.chance;
  };
}

const rollingStored: DrawRule["law"] = ([value], effort) => resultsOfStored(value, effort) ?? certain(value);

/** Stored dice as a new roll. Other dice may decide which they are. */
export function compileFresh({ type }: Node, operand: Compiled): Compiled {
  return (frame) => {
    const value = operand(frame);
    if (!frame.rolling || !isVariable(value)) return frame.rolling ? rolled(frame, value) : value;
    if (type.tag === "list")
      throw new EvalError("depends-on-dice", "A roll cannot pick a whole list of dice. Pick each by itself.");
    return variable(
      { tag: "draw", law: rollingStored },
      [value],
      isPlainNumber(type),
      frame.rolling.scope.level,
    );
  };
}

export function compileEquals(first: Compiled, second: Compiled): Compiled {
  return (frame) => {
    const a = first(frame);
    const b = second(frame);
    return !frame.rolling && is("row", a) ? a === b : equalTerms(frame, a, b);
  };
}

export function compileText({ items }: NodeOf<"text" | "list">, compile: Compiler): Compiled {
  const codes = items.map(compile);
  const apply: Apply = ({ budget }, ...values: Value[]) => {
    let at = 0;
    return joinedText(items, "", ({ type }) => show(values[at++], type), budget);
  };
  return (frame) =>
    derive(
      frame,
      codes.map((code) => code(frame)),
      apply,
    );
}

export function compileJoin(node: NodeOf<"join">, compile: Compiler): Compiled {
  const [list, separator] = [compile(node.list), compile(node.separator)];
  const type = itemType(node.list.type);
  const apply: Apply = ({ budget }, items: readonly Value[], between: string) =>
    joinedText(
      items.filter((item) => item !== undefined),
      between,
      (item) => show(item, type),
      budget,
    );
  return (frame) => derive(frame, [list(frame), separator(frame)], apply);
}
