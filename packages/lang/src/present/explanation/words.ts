// A traced formula in words, with its values filled in: `4 × level 3`, `no gestures`, `die is 11 or more`.
import { spend } from "../../diagnostics/limits.ts";
import { listed } from "../../diagnostics/wording.ts";
import { isListPass } from "../../evaluate/whole-list.ts";
import { sourceOf } from "../../model/formula.ts";
import { show } from "../../model/show.ts";
import type { Figure } from "../../model/system.ts";
import { PERCENT } from "../../model/type.ts";
import { is, isList } from "../../model/value.ts";
import { spaced } from "../../values/names.ts";
import { isRational } from "../../values/rational.ts";
import { bindingOf, bodyOf, figureOf, isSame, operationOf, originOf, sidesOf, unlabelled } from "./origin.ts";
import { poolWords } from "./pool-words.ts";
import { foreseen, TELLING_STEPS, tracedIn, type Worked } from "./trace.ts";
import {
  boundText,
  diceText,
  HALF,
  LIMITING,
  OF_DICE,
  percentileText,
  ROUNDINGS,
  SIGNS,
  stated,
  withMinus,
} from "./vocabulary.ts";

/** One piece of wording under way. */
export interface Telling {
  /** The figures that it has named, which may deserve steps of their own. */
  readonly named: Worked[];
  readonly depth: number;
  /** Other words for some rolls. */
  readonly instead: ((worked: Worked) => string | undefined) | undefined;
}

const DEEPEST = 8;

export function telling(): Telling {
  return { named: [], depth: 0, instead: undefined };
}

function valueText(worked: Worked): string {
  const { outer, node } = worked;
  const isTerm = outer && worked.label !== undefined && ["+", "-"].includes(operationOf(outer) ?? "");
  return withMinus(show(foreseen(worked), isTerm ? outer.node.type : node.type));
}

/** `level 3`, but `3 steps` and `1 step`. */
function nameAndValue(name: string, worked: Worked): string {
  const { value } = worked;
  if (worked.node.type.tag === "yes/no") return stated(name, worked.node.random || value === true);
  if (worked.node.random) return name;
  if (value === undefined || (isList(value) && value.length === 0)) return `no ${name}`;
  const isCount =
    isRational(value) && /[^sui']s$/.test(name) && ["let", "stat"].includes(figureOf(worked)?.role ?? "");
  if (!isCount) return `${name} ${valueText(worked)}`;
  return `${valueText(worked)} ${value === 1 ? name.slice(0, -1) : name}`;
}

/** `the spell`, for a run in one of its parts. */
export function ownerWords({ tracer: { instance } }: Worked): string {
  return `the ${spaced((instance.asPart?.owner ?? instance).checked.entry.kind.name)}`;
}

/** The name of what a node reads, if it reads one thing. */
export function nameRead(worked: Worked, told: Telling): string | undefined {
  const { node, parts } = worked;
  const [whole] = parts;
  if (node.op === "figure" || node.op === "inline" || node.op === "member") told.named.push(worked);
  if (node.op === "of owner")
    return node.type.tag === "yes/no" ? node.figure.label : `${ownerWords(worked)}’s ${node.figure.label}`;
  if (node.op === "member" || node.op === "inline member") {
    const { caster } = worked.tracer.instance.checked.entry.kind.common;
    const isCasters = !whole || (caster !== undefined && figureOf(whole) === caster);
    return isCasters ? node.figure.label : `${valueText(whole)}’s ${node.figure.label}`;
  }
  if (node.op !== "part" || !whole) return figureOf(worked)?.label;
  const { type } = whole.node;
  if (type.tag === "row") {
    const column = spaced(type.table.columns[node.index]?.name ?? "");
    return type.table.lookup || whole.value === undefined ? column : `${valueText(whole)} ${column}`;
  }
  if (type.tag === "phrase") return spaced(type.phrase.slots[node.index]?.name ?? "");
  const odds = nameRead(originOf(whole).worked, told);
  const outcome = is("odds", whole.value) ? whole.value.outcomes[node.index]?.label : undefined;
  return outcome === undefined ? odds : `${odds} (${outcome})`;
}

/** What chose the row or the phrase that a cell is of: `range touch`, `duration 10 min`. */
export function choiceOf(whole: Worked, told: Telling): string {
  const { worked } = originOf(whole);
  const body = figureOf(worked)?.role === "let" ? bodyOf(worked) : undefined;
  if (body) return choiceOf(body, told);
  const key = operationOf(worked) === "lookup" ? worked.parts[1] : undefined;
  return wordsOf(key ?? worked, told);
}

/** The things that some runs read, each once. A name stands for all that is behind it. */
export function readingsOf(
  runs: readonly Worked[],
  enters: (figure: Figure) => boolean = () => false,
): Worked[] {
  const [seen, found] = [new Set<Worked>(), new Map<Figure, Worked>()];
  const visit = (worked: Worked | undefined): void => {
    if (!worked || worked.node.op === "constant" || seen.has(worked)) return;
    seen.add(worked);
    const figure = worked.node.op === "member" ? worked.node.figure : figureOf(worked);
    const body = figure && enters(figure) ? bodyOf(worked) : undefined;
    if (figure && !body) return void found.set(figure, worked);
    visit(body ?? bindingOf(worked));
    for (const part of worked.parts) visit(part);
  };
  for (const run of runs) visit(run);
  return [...found.values()];
}

/** The facts that decided some conditions: `preparation totem`, `no gestures`. */
export function factsOf(conditions: readonly Worked[], told: Telling): string {
  const deciding = (worked: Worked): Worked[] =>
    (worked.node.op === "and" || worked.node.op === "or") && worked.value === (worked.node.op === "or")
      ? worked.parts.slice(-1).flatMap(deciding)
      : [worked];
  const facts = conditions.flatMap(deciding).flatMap((condition) => {
    const [item] = condition.node.op === "in" ? condition.parts : [];
    if (item?.node.op === "constant") return stated(valueText(item), condition.value === true);
    return readingsOf([condition]).map((fact) => wordsOf(fact, told));
  });
  return [...new Set(facts)].slice(0, 3).join(", ");
}

/** Dice as they are rolled at the table, or undefined if no notation says that. */
export function notationOf(worked: Worked): string | undefined {
  const value = foreseen(worked);
  const text = show(value, worked.node.type);
  return value !== undefined && /\dd[\dF%]/.test(text) && !/\w\(/.test(text) ? diceText(text) : undefined;
}

/** At the table nobody wants to do the sum again, so its result comes first. */
function sideWords(side: Worked, told: Telling): string {
  const words = wordsOf(side, told);
  const isSum =
    !side.node.random && operationOf(originOf(side).worked) !== undefined && words !== valueText(side);
  return isSum ? `${valueText(side)} (${words})` : words;
}

/** As what to do where a roll is being described, and otherwise as the number that it gives. */
function countWords(pool: Worked, which: string, told: Telling): string {
  const dice = told.instead ? (notationOf(pool) ?? wordsOf(pool, told)) : undefined;
  return dice === undefined
    ? `the number of dice in ${wordsOf(pool, told)} that ${which}`
    : `${dice} and count the dice that ${which}`;
}

/** `the mean cost of every spell`. Such a pass is made once for a book, so there is no run of it to go by. */
function passWords(worked: Worked): string {
  const { node } = worked;
  const [list] = node.children;
  const yields = list?.op === "each" ? list.yields : undefined;
  if (node.op !== "call" || list?.op !== "each" || list.list.op !== "every" || yields?.op !== "member")
    return `${valueText(worked)} from the whole list`;
  const sort = node.operation === "sum" ? "total" : node.operation.replace(/ of .*/, "");
  return `the ${sort} ${yields.figure.label} of every ${list.where ? "such " : ""}${spaced(list.list.kind.name)}`;
}

function callWords(worked: Worked, operation: string, told: Telling, least: number): string | undefined {
  const [first, second, third] = worked.parts;
  if (!first) return undefined;
  const bracketed = (text: string, precedence: number): string => (precedence < least ? `(${text})` : text);
  const [sign, precedence = 0] = SIGNS[operation] ?? [];
  if (operation === "^" && second && isSame(second.value, HALF)) return `√${wordsOf(first, told, 4)}`;
  if (sign && second) {
    if (operation === "*" && first.value === -1) return `−${wordsOf(second, told, 3)}`;
    const idle = [first, second].find((factor) => factor.value === 1 && figureOf(factor)?.role === "let");
    const kept = idle === first ? second : first;
    if (idle && kept.node.op !== "constant" && (operation === "*" || (operation === "/" && idle === second)))
      return wordsOf(kept, told, least);
    if (second.value === (precedence === 1 ? 0 : operation === "/" ? 1 : undefined) && !second.node.random)
      return wordsOf(first, told, least);
    const text = `${wordsOf(first, told, precedence)} ${sign} ${wordsOf(second, told, precedence + 1)}`;
    return bracketed(text, precedence);
  }
  if (operation in ROUNDINGS) return bracketed(`${wordsOf(first, told)}, ${ROUNDINGS[operation]}`, 0);
  if (operation in LIMITING && second)
    return `${sideWords(first, told)} is ${LIMITING[operation]} ${sideWords(second, told)}`;
  if (operation in OF_DICE) return `${OF_DICE[operation]} ${notationOf(first) ?? wordsOf(first, told, 3)}`;
  switch (operation) {
    case "min":
    case "max": {
      const sides = sidesOf(worked);
      const [only] = sides;
      if (only && sides.length === 1) return wordsOf(only, told, least);
      const end = (operation === "min" ? "low" : "high") + (sides.length > 2 ? "est" : "er");
      return bracketed(
        `the ${end} of ${listed(
          sides.map((side) => wordsOf(side, told, 1)),
          "and",
        )}`,
        0,
      );
    }
    case "not": {
      const name = nameRead(originOf(first).worked, told);
      return name === undefined ? `not (${wordsOf(first, told)})` : stated(name, false);
    }
    case "happens":
      wordsOf(first, told);
      return percentileText(first.value) ?? `a chance of ${show(first.value, PERCENT)}`;
    case "hits":
      return (
        second && third && countWords(first, `show ${boundText(valueText(second), valueText(third))}`, told)
      );
    case "largest set":
      return countWords(first, "match", told);
    case "count": {
      const name = nameRead(originOf(first).worked, told);
      return name && `${valueText(worked)} ${worked.value === 1 ? name.replace(/s$/, "") : name}`;
    }
    case "lookup":
    case "reached":
      return second && `${valueText(worked)} for ${wordsOf(second, told)}`;
    case "log":
      return (
        second &&
        bracketed(`the logarithm of ${wordsOf(first, told, 3)} to base ${wordsOf(second, told, 3)}`, 0)
      );
    case "mod":
      return (
        second && bracketed(`the remainder of ${wordsOf(first, told, 2)} ÷ ${wordsOf(second, told, 3)}`, 0)
      );
    default: {
      if (worked.node.random && notationOf(worked)) return notationOf(worked);
      if (worked.parts.some(({ node, value }) => isList(value) || node.type.tag === "list")) return undefined;
      const operands = worked.parts.map((part) => wordsOf(part, told));
      return bracketed(`${operation} of ${listed(operands, "and")}`, 0);
    }
  }
}

function formWords(worked: Worked, told: Telling, least: number): string | undefined {
  const { node, parts } = worked;
  const [first, second] = parts;
  if (isListPass(node)) return passWords(worked);
  const pool =
    node.random && notationOf(worked) ? undefined : poolWords(worked, (part) => wordsOf(part, told));
  if (pool !== undefined) return pool;
  switch (node.op) {
    case "constant":
      return notationOf(worked) ?? valueText(worked);
    case "local":
      return node.random ? spaced(sourceOf(worked.formula, node)) : valueText(worked);
    case "call":
      return callWords(worked, node.operation, told, least);
    case "equals":
      return first && second && `${wordsOf(first, told)} is ${wordsOf(second, told)}`;
    case "and":
    case "or": {
      // A side that is certain, and so decides nothing, goes without saying.
      const open = parts.filter((part) => foreseen(part) !== (node.op === "and"));
      const text = open.map((part) => wordsOf(part, told, 1)).join(` ${node.op} `);
      return open.length > 1 && least > 0 ? `(${text})` : text || undefined;
    }
    case "cases": {
      const conditions = new Set(node.cases.map(({ when }) => when));
      const clauses = parts.flatMap((part, index) => {
        const before = parts[index - 1];
        if (conditions.has(part.node)) return [];
        const isOpen = before && conditions.has(before.node) && foreseen(before) === undefined;
        return isOpen
          ? `${wordsOf(part, told)} if ${wordsOf(before, told)}`
          : `otherwise ${wordsOf(part, told)}`;
      });
      const text = clauses.join(", ");
      return node.random ? (least > 0 ? `(${text})` : text) : undefined;
    }
    case "chance":
      return `the chance that ${wordsOf(tracedIn(worked, node.operand), told)}`;
    case "distribution":
      return wordsOf(tracedIn(worked, node.operand), told, least);
    default:
      return undefined;
  }
}

/** `least` is how tightly the operator beside it binds. */
export function wordsOf(start: Worked, outer: Telling, least = 0): string {
  spend(start.tracer.instance, TELLING_STEPS);
  const told = { named: outer.named, depth: outer.depth + 1, instead: outer.instead };
  const { worked } = originOf(start, (each) => told.instead?.(each) !== undefined);
  const given = told.instead?.(worked);
  if (given !== undefined) return given;
  if (worked.label !== undefined) {
    wordsOf(unlabelled(worked), told);
    return worked.node.random ? worked.label : `${valueText(worked)} for ${worked.label}`;
  }
  const name = nameRead(worked, told);
  if (name !== undefined) return nameAndValue(name, worked);
  const words = told.depth > DEEPEST ? undefined : formWords(worked, told, least);
  if (words !== undefined) return words;
  if (!worked.node.random) return valueText(worked);
  return notationOf(worked) ?? spaced(sourceOf(worked.formula, worked.node)).replace(/\s+/g, " ");
}
