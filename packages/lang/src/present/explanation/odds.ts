// How to roll for an entry's odds, and what brings each outcome.
import { ifAffordable } from "../../diagnostics/diagnostic.ts";
import { capitalised } from "../../diagnostics/wording.ts";
import type { Instance } from "../../evaluate/frame.ts";
import type { NodeOf } from "../../model/formula.ts";
import { show } from "../../model/show.ts";
import type { Figure } from "../../model/system.ts";
import { compare, isRational, percentText, sign, toFloat } from "../../values/rational.ts";
import { outcomesOf } from "../outcomes.ts";
import { ANY_ROLL, facesOf, liveParts, outcomeWithout, type Rolled, rolledBy, totalsIn } from "./faces.ts";
import { bodyOf, figureOf, operationOf, originOf } from "./origin.ts";
import { instruction } from "./pool-words.ts";
import type { OutcomeLine } from "./shape.ts";
import { foreseen, tracedIn, traceOf, type Worked } from "./trace.ts";
import { gistOf, isComparison, percentileText } from "./vocabulary.ts";
import { factsOf, notationOf, ownerWords, telling, wordsOf } from "./words.ts";

export interface Procedure {
  readonly notes: readonly string[];
  readonly outcomes: readonly OutcomeLine[];
}

/** A line of odds that can still come up. */
interface Test {
  readonly condition: Worked;
  readonly outcome: number;
}

interface Reading {
  readonly notes: string[];
  /** By the index of each outcome. */
  readonly whens: ReadonlyMap<number, string>;
}

const NO_READING: Reading = { notes: [], whens: new Map() };
const CERTAIN = "No roll can change it.";

function indexOf(result: NodeOf<"cases">["otherwise"]): number {
  return result.op === "constant" ? Number(result.value) : -1;
}

function testsOf(odds: Worked): Test[] {
  const pick = odds.node.op === "odds" ? odds.node.pick : undefined;
  const tests: Test[] = [];
  for (const { when, result } of pick?.op === "cases" ? pick.cases : []) {
    const condition = tracedIn(odds, when);
    const truth = foreseen(condition);
    if (truth !== false) tests.push({ condition, outcome: indexOf(result) });
    if (truth === true) break;
  }
  return tests;
}

/** Every run that some conditions rest on. */
function beneath(conditions: readonly Worked[], enters: (worked: Worked) => boolean = () => true): Worked[] {
  const all = new Set(conditions);
  for (const worked of all)
    if (worked.node.random && enters(worked)) for (const part of liveParts(worked)) all.add(part);
  return [...all];
}

const isToldByDoc = (worked: Worked): boolean =>
  worked.node.type.tag === "yes/no" && Boolean(figureOf(worked)?.doc);

/** The definite figures that set the targets of some odds. Of a roll that its doc tells, only the published ones. */
export function targetsOf(odds: Worked): Worked[] {
  const conditions = testsOf(odds).map(({ condition }) => condition);
  const plain = new Set(beneath(conditions, (worked) => !isToldByDoc(worked)));
  return beneath(conditions).flatMap((worked) =>
    worked.parts.flatMap((part) => {
      const told = telling();
      if (worked.node.random && !part.node.random) wordsOf(part, told);
      return told.named.filter((named) => plain.has(part) || figureOf(named)?.role === "stat");
    }),
  );
}

/** The dice behind a roll, past any names for them. */
function diceOf(roll: Worked): ReturnType<typeof originOf> {
  const origin = originOf(roll);
  const body = origin.worked.label === undefined ? bodyOf(origin.worked) : undefined;
  return body?.node.random ? diceOf(body) : origin;
}

/** What to roll, if that can be said without a rule: dice that branch on other dice cannot. */
function diceWords(roll: Worked): string | undefined {
  const { worked } = diceOf(roll);
  if (worked.label !== undefined) return worked.label;
  if (worked.node.op === "of owner") return undefined;
  if (worked.node.op === "cases") return undefined;
  const instead = (inner: Worked): string | undefined =>
    inner.node.op === "inline" ? (diceWords(inner) ?? figureOf(inner)?.label) : undefined;
  return notationOf(worked) ?? wordsOf(worked, { ...telling(), instead });
}

/** Whether a roll only reads others that have names, and so is no new throw. */
function readsOthers(roll: Worked): boolean {
  return beneath(liveParts(roll)).some(({ node }) => node.op === "inline" || node.op === "of owner");
}

/** A part does not throw its owner's dice again. */
function ownerRollNote(roll: Worked, figure: Figure): string[] {
  const owner = roll.tracer.instance.asPart?.owner;
  const body = owner && traceOf({ instance: owner, figures: new Map() }, figure);
  const name = capitalised(figure.label.replace(/^is /, ""));
  return body ? [`${name}, as already rolled for ${ownerWords(roll)}: ${wordsOf(body, telling())}.`] : [];
}

function rollNote(roll: Worked): string[] {
  if (roll.node.op === "of owner") return ownerRollNote(roll, roll.node.figure);
  const figure = figureOf(roll);
  if (!figure) return [];
  const dice = diceWords(roll);
  const isTest = roll.node.type.tag === "yes/no";
  const name = capitalised(figure.label.replace(/^is /, ""));
  const [body] = liveParts(roll);
  if (body && !figure.doc && readsOthers(roll)) return [`${name}: ${wordsOf(body, telling())}.`];
  if (dice !== undefined && !readsOthers(roll) && !(roll.node.type.tag !== "number" && figure.doc))
    return [`${name}: ${isTest ? `on ${dice}` : instruction(dice)}.`];
  const facts = factsOf(diceOf(roll).reasons.slice(-1), telling());
  return figure.doc ? [`${name}${facts && ` (${facts})`}: ${gistOf(figure)}`] : [];
}

/** `d20 + attack bonus 7, against target AC 14`, where all that is not constant in the conditions is that. */
function contestOf(tests: readonly Test[], rolled: Rolled, dice: string): string | undefined {
  const instead = (worked: Worked): string | undefined => (rolledBy(worked) === rolled ? dice : undefined);
  const all = beneath(
    tests.map(({ condition }) => condition),
    (worked) => rolledBy(worked) !== rolled,
  );
  const contests = all.flatMap((worked) => {
    const [left, right] = worked.parts;
    if (!isComparison(operationOf(worked)) || !left?.node.random || !right || right.node.random) return [];
    const total = wordsOf(left, { ...telling(), instead });
    if (right.node.op === "constant") return total === dice ? [] : { total, words: total };
    const target =
      figureOf(right)?.role === "let" ? show(right.value, right.node.type) : wordsOf(right, telling());
    return { total, words: `${total}, against ${target}` };
  });
  // Of several targets for one total, such as DC and DC − 5, the plainest is the one that the others are counted from.
  const [plainest] = contests.toSorted((a, b) => a.words.length - b.words.length);
  if (!plainest?.total.startsWith(dice) || contests.some(({ total }) => total !== plainest.total))
    return undefined;
  const isOnly = contests.every(({ words }) => words === plainest.words);
  return isOnly || plainest.total !== dice ? plainest.words : undefined;
}

function conditionText({ condition }: Test): string {
  const figure = figureOf(condition);
  if (figure?.doc)
    return gistOf(figure)
      .replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase())
      .replace(/\.$/, "");
  return foreseen(condition) === true ? "otherwise" : wordsOf(condition, telling());
}

function namedRolls(tests: readonly Test[]): Worked[] {
  const conditions = tests.map(({ condition }) => condition).filter((condition) => !isToldByDoc(condition));
  const rolls = beneath(conditions, (worked) => !isToldByDoc(worked)).filter(
    ({ node }) => node.op === "inline" || node.op === "of owner",
  );
  const distinct = [...new Map(rolls.map((roll) => [rolledBy(roll), roll])).values()];
  return distinct.toSorted((a, b) => Number(readsOthers(a)) - Number(readsOthers(b)));
}

function wordedWhens(tests: readonly Test[]): Map<number, string> {
  const whens = new Map<number, string>();
  for (const test of tests)
    whens.set(test.outcome, [whens.get(test.outcome) ?? [], conditionText(test)].flat().join(", or "));
  return whens;
}

/** Says that the results are those of the dice, with nothing added. */
function resultsText(results: string, roll: Worked, dice: string | undefined, isModified: boolean): string {
  if (results === ANY_ROLL) return results;
  if (dice !== undefined && /^\d*d\S+$/.test(dice))
    return `${results} on the ${dice.startsWith("d") ? dice : "dice"}`;
  const name = figureOf(roll)?.label ?? "";
  if (/\b(die|dice)$/.test(name)) return `${results} on the ${name}`;
  if (dice === undefined) return `${name} ${results}`.trim();
  return isModified ? `${results} before modifiers` : results;
}

/** By the results of one roll, after any outcomes that other rolls decide first. */
function byFaces(pick: NodeOf<"cases">, tests: readonly Test[]): Reading | undefined {
  const firstOnTotal = tests.findIndex(({ condition }) => !isSetApart(condition));
  const [aside, rest] = [tests.slice(0, firstOnTotal), tests.slice(firstOnTotal)];
  if (firstOnTotal < 0) return undefined;
  const failed = aside.map(({ condition }) => condition);
  const certain = outcomeWithout(pick, failed);
  if (certain !== undefined)
    return {
      notes: namedRolls(aside).flatMap(rollNote),
      whens: wordedWhens(aside).set(certain, "any other roll"),
    };
  for (const roll of totalsIn(rest.map(({ condition }) => condition))) {
    const faces = facesOf(pick, roll, failed);
    if (!faces) continue;
    const dice = diceWords(roll);
    const contest = dice === undefined ? undefined : contestOf(rest, rolledBy(roll), dice);
    const isModified = contest !== undefined && !contest.startsWith(`${dice}, against `);
    const whens = wordedWhens(aside);
    for (const [outcome, text] of faces)
      whens.set(
        outcome,
        [whens.get(outcome) ?? [], resultsText(text, roll, dice, isModified)].flat().join(", or "),
      );
    // In “keep the highest 2 × 2”, nothing would say what is doubled.
    const steps =
      isModified && dice?.includes(" and ") ? `${dice}, then${contest.slice(dice.length)}` : contest;
    const own = dice === undefined ? rollNote(roll) : [`${capitalised(instruction(steps ?? dice))}.`];
    return { notes: [...namedRolls(aside).flatMap(rollNote), ...own], whens };
  }
  return undefined;
}

/** Whether a condition is a roll of its own, such as a botch, and no reading of a total. */
function isSetApart(condition: Worked): boolean {
  const named = operationOf(condition) === "not" ? condition.parts[0] : condition;
  return named?.node.op === "inline" && beneath([named]).some((worked) => operationOf(worked) === "happens");
}

function readingOf(odds: Worked): Reading {
  const chance = chanceOf(odds);
  if (chance) return byChance(chance);
  const tests = testsOf(odds);
  const { node } = odds;
  if (node.op === "row odds") {
    const key = tracedIn(odds, node.key);
    const dice = key.node.random ? diceWords(key) : undefined;
    return {
      notes: dice === undefined ? rollNote(key) : [`${capitalised(instruction(dice))}.`],
      whens: new Map(),
    };
  }
  if (node.op !== "odds" || node.pick.op !== "cases") return NO_READING;
  if (tests.every(({ condition }) => foreseen(condition) === true))
    return { notes: [CERTAIN], whens: new Map() };
  const worded = (): Reading => {
    const whens = wordedWhens(tests);
    const last = node.pick.op === "cases" ? indexOf(node.pick.otherwise) : -1;
    const isReached = !tests.some(({ condition }) => foreseen(condition) === true);
    if (!whens.has(last)) whens.set(last, "otherwise");
    else if (isReached) whens.set(last, `${whens.get(last)}, or if nothing else fits`);
    return { notes: namedRolls(tests).flatMap(rollNote), whens };
  };
  return byFaces(node.pick, tests) ?? worded();
}

/** The `chance` of `1d100 <= 100 * chance`, which is `happens(chance)` with a die that has a name. */
function percentageIn(test: Worked): Worked | undefined {
  const [roll, target] = test.parts;
  if (operationOf(test) !== "<=" || !roll || !target || target.node.random || notationOf(roll) !== "d100")
    return undefined;
  const { worked } = originOf(bodyOf(target) ?? target);
  const factors = operationOf(worked) === "*" ? worked.parts : [];
  const chance = factors.some(({ value }) => value === 100)
    ? factors.find(({ value }) => value !== 100)
    : undefined;
  return percentileText(chance?.value) === undefined ? undefined : chance;
}

/** The chance, where some odds are one roll against it and nothing more. */
export function chanceOf(odds: Worked): Worked | undefined {
  const { node } = odds;
  if (node.op !== "odds" || node.pick.op !== "cases" || "op" in node.wanted || node.wanted.join() !== "0")
    return undefined;
  const [only, ...others] = node.pick.cases;
  const roll = only && others.length === 0 ? diceOf(tracedIn(odds, only.when)).worked : undefined;
  const chance = roll && (operationOf(roll) === "happens" ? roll.parts[0] : percentageIn(roll));
  return chance?.node.random ||
    !isRational(chance?.value) ||
    compare(chance.value, 1) > 0 ||
    sign(chance.value) < 0
    ? undefined
    : chance;
}

function byChance({ value }: Worked): Reading {
  const percentile = percentileText(value);
  const notes =
    value === 0 || value === 1 ? [CERTAIN] : percentile === undefined ? [] : [`Roll ${percentile}.`];
  return { notes, whens: new Map() };
}

/** Without the run of its formula, or the steps to read it, there are still the outcomes and what they bring. */
export function procedureOf(instance: Instance, figure: Figure, odds: Worked | undefined): Procedure {
  const told = outcomesOf(instance, figure);
  const isCertain = told.some((outcome) => outcome.chance === 1);
  const { notes, whens } = (odds && ifAffordable(() => readingOf(odds))) ?? NO_READING;
  const node = odds?.node;
  const wanted = node?.op === "odds" && Array.isArray(node.wanted) ? node.wanted : [];
  const outcomes = told.flatMap(({ label, chance: likelihood, text = "" }, index): OutcomeLine[] => {
    if (likelihood === 0) return [];
    const when = whens.get(index) ?? (node?.op === "odds" ? gistOf(node.outcomes[index] ?? { doc: "" }) : "");
    const [percent, share] = [percentText(likelihood), toFloat(likelihood)];
    return [
      {
        label,
        when: isCertain && when === "otherwise" ? "" : when,
        percent,
        share,
        wanted: wanted.includes(index),
        text,
      },
    ];
  });
  const saysNoMore =
    outcomes.every(({ when, text }) => when === "" && text === "") && told.length <= 2 && node?.op === "odds";
  // The outcomes name a lone die, so once the system has said to roll it, that needs no saying again.
  const isRepeat = (note: string): boolean => /^Roll d\d+\.$/.test(note) && figure.doc.startsWith("Roll ");
  return { notes: notes.filter((note) => !isRepeat(note)), outcomes: saysNoMore ? [] : outcomes };
}
