import { BUILT_INS } from "../check/formula/calls.ts";
import type { System } from "../model/system.ts";
import type { Type } from "../model/type.ts";
import { spellType } from "../model/type-syntax.ts";
import { nameKey } from "../values/names.ts";
import { partText, patternTexts } from "./describe.ts";
import { nextParts, tailsOf } from "./next-part.ts";
import type { View } from "./project.ts";
import type { FormulaTyping } from "./typing.ts";
import { typingAt } from "./typing-at.ts";
import * as t from "../syntax/system-lexer.ts";

export interface Signature {
  readonly label: string;
  readonly doc: string;
  /** Each is a stretch of `label`. */
  readonly parameters: readonly (readonly [start: number, end: number])[];
  readonly active: number;
}

function signature(
  [open, between, close]: readonly [string, string, string],
  parts: readonly string[],
  doc: string,
  active: number,
): Signature {
  let at = open.length - between.length;
  const parameters = parts.map((part) => [(at += between.length), (at += part.length)] as const);
  return {
    label: open + parts.join(between) + close,
    doc,
    parameters,
    active: Math.min(active, parts.length - 1),
  };
}

function phraseSignatures(system: System, type: Type, typed: string): Signature[] {
  for (const tail of tailsOf(typed).toReversed()) {
    const places = nextParts(system, type, typed.slice(0, typed.length - tail.length)).flatMap(
      ({ within }) => within ?? [],
    );
    const firsts = places.filter(
      ({ phrase }, at) => places.findIndex((other) => other.phrase === phrase) === at,
    );
    if (firsts.length > 0)
      return firsts.map(({ phrase, index }) =>
        signature([`${phrase.name}: `, " ", ""], patternTexts(phrase, system), phrase.doc, index),
      );
  }
  return [];
}

function callSignature({ system, kind }: FormulaTyping, name: string, active: number): Signature | undefined {
  const key = nameKey(name);
  const call = (callee: { name: string; doc: string }, parts: readonly string[]): Signature =>
    signature([`${callee.name}(`, ", ", ")"], parts, callee.doc, active);
  const [helper, table, builtIn] = [
    kind?.helpers.get(key) ?? system.helpers.get(key),
    system.types.get(key),
    BUILT_INS.get(key),
  ];
  if (helper)
    return call(
      helper,
      helper.parameters.map((part) => partText(part, system)),
    );
  if (table?.tag === "table" && table.lookup)
    return call(table, [`key: ${spellType(table.lookup.key, system)}`]);
  return builtIn && call(builtIn, builtIn.parameters);
}

/** The innermost call that is still open. Its name may be several words. */
function callSignatures(typing: FormulaTyping, typed: string): Signature[] {
  const open: { readonly at: number; readonly isCall: boolean; commas: number }[] = [];
  for (const { tokenType: type, startOffset: at } of t.lexAll(typed, 0, false)) {
    if (type === t.LeftParen || type === t.LeftBracket)
      open.push({ at, isCall: type === t.LeftParen, commas: 0 });
    else if (type === t.RightParen || type === t.RightBracket) open.pop();
    else if (type === t.Comma && open.length > 0) open.at(-1)!.commas++;
  }
  const signatures = open
    .toReversed()
    .flatMap(({ at, isCall, commas }) =>
      isCall ? tailsOf(typed.slice(0, at)).flatMap((name) => callSignature(typing, name, commas) ?? []) : [],
    );
  return signatures.slice(0, 1);
}

/** The phrases or the function that the cursor is in, each with the part that is being typed. */
export function signatures(view: View, offset: number): Signature[] {
  const typing = typingAt(view, offset);
  if (typing?.in === "value") return phraseSignatures(typing.system, typing.type, typing.typed);
  return typing?.in === "formula" ? callSignatures(typing, typing.typed) : [];
}
