// A formula as a rule, with no entry in hand: `4 × level − the preparation’s saving`.
import { listed } from "../../diagnostics/wording.ts";
import { type Action, asWritten, type Node, type NodeOf } from "../../model/formula.ts";
import { show } from "../../model/show.ts";
import { is } from "../../model/value.ts";
import { spaced } from "../../values/names.ts";
import { isSame } from "./origin.ts";
import {
  boundText,
  diceText,
  HALF,
  ITEM,
  LIMITING,
  OF_DICE,
  owned,
  presence,
  ROUNDINGS,
  SIGNS,
  stated,
  withMinus,
} from "./vocabulary.ts";

/** The words for each local, by its slot. */
type Locals = readonly string[];

/** Stands where there are no plain words. A rule that has one anywhere is not told at all. */
const UNTOLD = "\0";
const LONGEST_RULE = 320;

const OVER_LISTS: Record<string, string> = {
  sum: "the sum of",
  product: "the product of",
  least: "the lowest of",
  greatest: "the highest of",
};

/** `any(Area in e.extras for e in effects)`, or its denial. */
function anyWords(node: Node, locals: Locals, holds: boolean): string | undefined {
  const each = node.op === "call" && node.operation === "any" ? node.args[0] : undefined;
  if (each?.op !== "each" || each.where || each.yields.op === "local") return undefined;
  const test = say(each.yields, withLocal(locals, each.slot, ITEM), 1);
  return `${say(each.list, locals, 1)} include ${holds ? "one" : "none"} where ${test}`;
}

function withLocal(locals: Locals, slot: number, words: string): Locals {
  return Object.assign([...locals], { [slot]: words });
}

function partName({ target: { type }, index }: NodeOf<"part">): string {
  if (type.tag === "odds")
    return index < 0 ? "chance" : `chance of ${spaced(type.outcomes[index]?.name ?? "")}`;
  const parts = type.tag === "row" ? type.table.columns : type.tag === "phrase" ? type.phrase.slots : [];
  return spaced(parts[index]?.name ?? UNTOLD);
}

function eachWords({ list, where, yields, slot }: NodeOf<"each">, locals: Locals): string {
  const inner = withLocal(locals, slot, ITEM);
  const items = `${say(list, locals, 1)}${where ? ` where ${say(where, inner)}` : ""}`;
  return yields.op === "local" ? items : `${say(yields, inner, 1)} for each of ${items}`;
}

function denial(operand: Node, locals: Locals): string {
  if (operand.op === "present") return presence(say(operand.operand, locals), false);
  if (operand.op === "equals") return `${say(operand.left, locals)} is not ${say(operand.right, locals)}`;
  if (operand.op === "in") return `${say(operand.left, locals)} is not among ${say(operand.right, locals)}`;
  return "figure" in operand && !("target" in operand)
    ? stated(operand.figure.label, false)
    : (anyWords(operand, locals, false) ?? `not (${say(operand, locals)})`);
}

/** The words, and how tightly they hold together. */
function callWords({ operation, args }: NodeOf<"call">, locals: Locals): [string, number] {
  const [first, second, third] = args;
  const [sign, precedence = 0] = SIGNS[operation] ?? [];
  if (!first) return [UNTOLD, 9];
  const words = (): string => say(first, locals);
  if (operation === "^" && second?.op === "constant" && isSame(second.value, HALF))
    return [`√${say(first, locals, 4)}`, 3];
  if (sign && second) {
    if (operation === "*" && first.op === "constant" && first.value === -1)
      return [`−${say(second, locals, 3)}`, 2];
    if (operation === "*" && second.op === "constant" && second.value === 1)
      return [say(first, locals, 2), 2];
    return [`${say(first, locals, precedence)} ${sign} ${say(second, locals, precedence + 1)}`, precedence];
  }
  if (operation in ROUNDINGS) return [`${say(first, locals, 1)}, ${ROUNDINGS[operation]}`, 0];
  const isColumn = first.op === "each" && "target" in first.yields && first.yields.target.op === "local";
  if (operation === "sum" && isColumn)
    return [`the total ${words().replace(/^its (.*?) for each of/, "$1 of")}`, 2];
  if (operation in OVER_LISTS) return [`${OVER_LISTS[operation]} ${words()}`, 0];
  if (operation in OF_DICE) return [`the ${OF_DICE[operation]} ${say(first, locals, 3)}`, 3];
  if (operation in LIMITING && second)
    return [`${words()} is ${LIMITING[operation] ?? ""} ${say(second, locals)}`, 1];
  switch (operation) {
    case "min":
    case "max": {
      if (!second) return [UNTOLD, 9];
      const [value, bound] = first.op === "constant" ? [second, first] : [first, second];
      const [low, lower] = value.op === "call" && value.operation === "max" ? value.args.toReversed() : [];
      if (operation === "min" && low && lower)
        return [
          `${say(lower, locals, 1)}, held between ${say(low, locals, 1)} and ${say(bound, locals, 1)}`,
          0,
        ];
      if (bound.op === "constant")
        return [
          `${say(value, locals, 1)}, but at ${operation === "max" ? "least" : "most"} ${say(bound, locals)}`,
          0,
        ];
      return [
        `the ${operation === "max" ? "higher" : "lower"} of ${say(first, locals, 1)} and ${say(second, locals, 1)}`,
        0,
      ];
    }
    case "not":
      return [denial(asWritten(first), locals), 1];
    case "position":
      return [words(), 9];
    case "count":
      return [`the number of ${words()}`, 0];
    case "any":
    case "has items":
      return [`there are any ${words()}`, 0];
    case "abs":
      return [`the size of ${say(first, locals, 3)}`, 3];
    case "happens":
      return [`d100 rolls within ${words()}`, 1];
    case "lookup":
      return [second ? say(second, locals, 3) : UNTOLD, 9];
    case "dice":
    case "counted dice":
      return [
        second
          ? `(${words()})${operation === "dice" ? `d(${say(second, locals)})` : say(second, locals)}`
          : UNTOLD,
        9,
      ];
    case "hits":
      return [
        second && third
          ? `the dice of ${words()} that show ${boundText(say(second, locals), say(third, locals))}`
          : UNTOLD,
        0,
      ];
    case "largest set":
      return [`the most dice of ${words()} that match`, 3];
    default:
      return [UNTOLD, 9];
  }
}

function casesWords({ cases, otherwise }: NodeOf<"cases">, locals: Locals): string {
  const clauses = cases.map(({ when, result }) =>
    when.op === "constant"
      ? `otherwise ${say(result, locals)}`
      : `${say(result, locals, 1)} if ${say(when, locals)}`,
  );
  const isNothing =
    otherwise.op === "constant" &&
    (otherwise.value === undefined || (otherwise.value === 0 && cases.length === 1));
  const rest = isNothing
    ? []
    : otherwise.op === "cases"
      ? casesWords(otherwise, locals)
      : `otherwise ${say(otherwise, locals)}`;
  return [...clauses, rest].flat().join("; ");
}

function actionsWords(actions: readonly Action[], outer: Locals): string {
  let locals = outer;
  const clauses = actions.map((action) => {
    if (action.tag === "branch") {
      const taken = actionsWords(action.actions, locals) || "do nothing";
      if (action.when.op === "constant") return taken;
      const rest = actionsWords(action.otherwise, locals);
      return `if ${say(action.when, locals)}, ${taken}${rest && `; otherwise ${rest}`}`;
    }
    const [name = UNTOLD, value] = [locals[action.slot], say(action.value, locals)];
    if (action.tag !== "let")
      return action.tag === "add" ? `add ${value} to ${name}` : `make ${name} ${value}`;
    const rolled = locals.filter((each) => each?.startsWith("the roll")).length;
    locals = withLocal(
      locals,
      action.slot,
      action.value.random ? `the roll${rolled > 0 ? ` of ${value}` : ""}` : value,
    );
    return action.value.random ? `roll ${value}` : "";
  });
  return clauses.filter((clause) => clause !== "").join("; ");
}

function loopWords({ type, slot, firsts, until, stages }: NodeOf<"loop">, outer: Locals): string {
  const names = type.tag === "phrase" ? type.phrase.slots.map(({ name }) => spaced(name)) : [];
  const locals = names.reduce((known, name, at) => withLocal(known, slot + at, name), outer);
  // The last value counts the turns, and the checker's own action keeps it.
  const counter = slot + names.length - 1;
  const actions = stages.flat().filter((action) => action.tag === "branch" || action.slot !== counter);
  const values = firsts.slice(0, names.length - 1).map((value, at) => `${names[at]} ${say(value, outer)}`);
  return `start with ${listed(values, "and")}. Each turn, ${actionsWords(actions, locals)}. Stop when ${say(until, locals)}`;
}

function formWords(node: Node, locals: Locals): [string, number] {
  switch (node.op) {
    case "constant": {
      const text = withMinus(show(node.value, node.type));
      return [node.value === undefined ? "nothing" : is("dice", node.value) ? diceText(text) : text, 9];
    }
    case "figure":
    case "inline":
    case "of owner":
      return [node.type.tag === "yes/no" ? stated(node.figure.label, true) : node.figure.label, 9];
    case "member":
    case "inline member":
      return [owned(say(node.target, locals, 9), node.figure.label), 9];
    case "part":
      if (node.target.op === "call" && node.target.operation === "lookup")
        return [`the ${partName(node)} for ${say(node.target, locals)}`, 2];
      return [owned(say(node.target, locals, 9), partName(node)), 9];
    case "local":
      return [locals[node.slot] ?? UNTOLD, 9];
    case "this":
      return ["this", 9];
    case "has caster":
      return ["there is a caster", 1];
    case "fresh":
    case "run":
    case "narrow":
    case "unblocked":
    case "distribution":
      return formWords(node.operand, locals);
    case "present":
      return [presence(say(node.operand, locals), true), 1];
    case "chance":
      return [`the chance that ${say(node.operand, locals)}`, 0];
    case "equals":
      return [`${say(node.left, locals)} is ${say(node.right, locals)}`, 1];
    case "in":
      return [`${say(node.left, locals)} is among ${say(node.right, locals)}`, 1];
    case "and":
    case "or": {
      const sides = [node.left, node.right].map((side) => say(side, locals, side.op === node.op ? 0 : 1));
      return [sides.join(` ${node.op} `), 0];
    }
    case "or else":
      if (asWritten(node) !== node) return formWords(node.left, locals);
      return [
        `${say(node.left, locals, node.left.op === node.op ? 0 : 1)}, or failing that ${say(node.right, locals, 1)}`,
        0,
      ];
    case "list":
      return [
        listed(
          node.items.map((item) => say(item, locals)),
          "and",
        ),
        1,
      ];
    case "let":
      return formWords(
        node.body,
        withLocal(locals, node.slot, say(node.value, locals, 3).slice(0, LONGEST_RULE + 1)),
      );
    case "cases":
      return [casesWords(node, locals), 0];
    case "each":
      return [eachWords(node, locals), 0];
    case "helper": {
      const args = listed(
        node.args.map((arg) => say(arg, locals, 1)),
        "and",
      );
      return [spaced(node.helper.name) + (args && ` (for ${args})`), 9];
    }
    case "loop":
      return [loopWords(node, locals), 0];
    case "call": {
      const some = anyWords(node, locals, true);
      return some === undefined ? callWords(node, locals) : [some, 0];
    }
    default:
      return [UNTOLD, 9];
  }
}

function say(node: Node, locals: Locals, least = 0): string {
  const [words, precedence] = formWords(node, locals);
  return precedence < least ? `(${words})` : words;
}

/** Undefined for a formula that is too long or too intricate to put in a sentence. */
export function ruleWords(node: Node, parameters: readonly string[] = []): string | undefined {
  const words = say(node, parameters);
  return words.includes(UNTOLD) || words.length > LONGEST_RULE ? undefined : words;
}

/** A text with each hole in words. */
export function templateWords(node: Node): string | undefined {
  const pieces = (node.op === "text" ? node.items : [node]).map((piece) =>
    piece.op === "constant" ? show(piece.value, piece.type) : `[${ruleWords(piece, [ITEM]) ?? "…"}]`,
  );
  return node.op === "text" || node.op === "constant" ? pieces.join("") : undefined;
}
