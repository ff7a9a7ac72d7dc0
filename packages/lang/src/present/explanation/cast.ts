// Casts an entry once. All its odds and dice are run together, so a named roll is the same in each of them.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";
import { constant, node as made, stored } from "../../check/formula/nodes.ts";
import { rollsOwnDice } from "../../check/formula/rolls.ts";
import { asEvalError } from "../../diagnostics/diagnostic.ts";
import { UsageError } from "../../diagnostics/usage-error.ts";
import { capitalised } from "../../diagnostics/wording.ts";
import { compileNode } from "../../evaluate/compile.ts";
import { valueOf } from "../../evaluate/evaluation.ts";
import { type Compiled, type Frame, frameFor, type Instance } from "../../evaluate/frame.ts";
import { overAllRolls } from "../../evaluate/measure.ts";
import type { Node } from "../../model/formula.ts";
import { show } from "../../model/show.ts";
import type { Figure } from "../../model/system.ts";
import { ANY } from "../../model/type.ts";
import { amountOf, is, isNumeric, type Value } from "../../model/value.ts";
import { RULED_OUT } from "../../odds/given.ts";
import { single } from "../../odds/graph.ts";
import { sampled, type Sampling, samplingWith } from "../../odds/sample.ts";
import { shownCaster } from "../compiled.ts";
import { figuresIn } from "../headline.ts";
import { outcomesOf } from "../outcomes.ts";
import { entryAndParts, withOwnBudget } from "./accounts.ts";
import { obstaclesOf } from "./explain.ts";
import { type CastFigure, doubtfulAmong } from "./in-case.ts";
import { originOf } from "./origin.ts";
import type { Casting, OutcomeReached } from "./shape.ts";
import { type Need, throwsOf } from "./throws.ts";
import { traceOf, valueIn } from "./trace.ts";
import { withMinus } from "./vocabulary.ts";

type Rolled = Pick<Casting, "throws" | "verdicts" | "results" | "inCase">;

/** A figure that the dice decide, and what must be rolled to know it. */
interface Question {
  readonly figure: Figure;
  readonly nodes: readonly Node[];
  /** Missing where the figure is a number. */
  readonly odds?: Node;
}

const LARGEST_SEED = 2 ** 32 - 1;
/** Short enough to type. */
const NEW_SEEDS = 1_000_000;
const NOTHING: Rolled = { throws: [], verdicts: [], results: [], inCase: [] };
const NOWHERE = { start: 0, end: 0 };

const codes = new WeakMap<Node, Compiled>();

function rollingCode(node: Node): Compiled {
  const code = codes.get(node) ?? compileNode(node, true);
  codes.set(node, code);
  return code;
}

function oddsQuestion(instance: Instance, figure: Figure): Question[] {
  const whole =
    valueOf(instance, figure) === undefined ? undefined : traceOf({ instance, figures: new Map() }, figure);
  const odds = whole && originOf(whole).worked.node;
  if (odds?.op === "row odds") return [{ figure, odds, nodes: [odds.key] }];
  if (odds?.op !== "odds") return [];
  const wanted = "op" in odds.wanted && odds.wanted.op === "chance" ? [odds.wanted.operand] : [];
  return [{ figure, odds, nodes: [odds.pick, ...wanted] }];
}

/** How many tries something takes is a matter of many rolls over time, and no part of one casting. */
function countsTries(node: Node | undefined): boolean {
  return (
    node !== undefined &&
    ((node.op === "call" && node.operation === "tries") || node.children.some(countsTries))
  );
}

/** Dice of a part's own are new at each mention, so throwing them again would disagree with its owner's total. */
function isRolledByOwner({ asPart }: Instance, figure: Figure): boolean {
  if (!asPart || !figure.formula || !rollsOwnDice(figure.formula.node)) return false;
  const rolls = (node: Node): boolean => {
    const read = node.op === "fresh" ? node.operand : node;
    return (
      node.random &&
      (("target" in read && "figure" in read && read.figure === figure) || node.children.some(rolls))
    );
  };
  return asPart.owner.checked.entry.kind.figures.some(({ formula }) => formula && rolls(formula.node));
}

/** Stats that dice decide, and dice that the entry sets and no formula goes on to use. */
function diceQuestions(instance: Instance): Question[] {
  const { entry, fieldValues } = instance.checked;
  const { fields, stats, figures } = entry.kind;
  const isUnused = (field: Figure): boolean =>
    !figures.some(({ formula }) => formula && figuresIn(formula.node).includes(field));
  const holdsDice = (figure: Figure): boolean => {
    const value = valueOf(instance, figure);
    return isNumeric(value) && is("dice", amountOf(value));
  };
  return [...stats, ...fields.filter((field) => fieldValues[field.slot])].flatMap((figure) => {
    if (
      countsTries(figure.formula?.node) ||
      isRolledByOwner(instance, figure) ||
      !holdsDice(figure) ||
      (figure.role === "field" && !isUnused(figure))
    )
      return [];
    const isInline = figure.role === "stat" && figure.random;
    const read = made({ op: isInline ? "inline" : "figure", figure }, figure.type, NOWHERE, isInline);
    return { figure, nodes: [isInline ? read : stored(read, true)] };
  });
}

/** The index of the row that a result falls in, as the odds themselves count rows. */
function rowFor(instance: Instance, odds: Node, key: Value): number {
  if (odds.op !== "row odds") return -1;
  const fixed = valueIn(instance, { ...odds, key: constant(key, odds.key.type, odds.key) });
  return is("odds", fixed) ? fixed.outcomes.findIndex(({ chance }) => chance === 1) : -1;
}

function verdictOf(
  instance: Instance,
  figure: Figure,
  odds: Node,
  [first, condition]: readonly Value[],
): Omit<OutcomeReached, "label"> {
  const index = odds.op === "odds" ? Number(first) : rowFor(instance, odds, first);
  const { key = "", label = "", text = "" } = outcomesOf(instance, figure)[index] ?? {};
  if (odds.op !== "odds") return { outcome: label, wanted: key !== "otherwise", text };
  return {
    outcome: label,
    wanted: "op" in odds.wanted ? condition === true : odds.wanted.includes(index),
    text,
  };
}

/** What is asked of the entry or of one part, as variables that have yet to be rolled. */
interface Asked {
  readonly instance: Instance;
  readonly questions: readonly (Question & { readonly variables: readonly Value[] })[];
  readonly rolls: ReadonlyMap<Figure, Value>;
}

function askedOf(instance: Instance, { rolling }: Frame): Asked {
  const { odds } = instance.checked.entry.kind;
  const frame = Object.assign(frameFor(instance), { rolling });
  const questions = [
    ...odds.flatMap((figure) => oddsQuestion(instance, figure)),
    ...diceQuestions(instance),
  ].map((question) => ({
    ...question,
    variables: question.nodes.map((node) => single(frame, rollingCode(node)(frame))),
  }));
  const rollsOf = (each: Instance): [Figure, Value][] => [
    ...(each.asPart ? rollsOf(each.asPart.owner) : []),
    ...(rolling?.rolls.get(each) ?? []),
  ];
  return { instance, questions: frame.gap ? [] : questions, rolls: new Map(rollsOf(instance)) };
}

/** Headed by the part that has the figure, which may be an owner of the one that read it. */
function labelIn(instance: Instance, figure: Figure): string {
  const { asPart, checked } = instance;
  if (asPart && !checked.entry.kind.figures.includes(figure)) return labelIn(asPart.owner, figure);
  const label = figure.role === "roll" ? figure.label.replace(/^is /, "") : figure.label;
  return capitalised(asPart ? `${show(asPart.reference, ANY)}: ${label}` : label);
}

/** A figure with a `given` says nothing of a casting in which its condition fails. */
function unlessRuledOut(sampling: Sampling, variables: readonly Value[]): Value[] | undefined {
  try {
    return variables.map((variable) => sampled(sampling, variable));
  } catch (thrown) {
    if (thrown !== RULED_OUT) throw thrown;
    sampling.within.length = 0;
    return undefined;
  }
}

function rolledFor(all: readonly Asked[], sampling: Sampling): Rolled {
  const answers: CastFigure[] = [];
  const throws = all.flatMap(({ instance, questions, rolls }) => {
    const needs: Need[] = [];
    for (const { figure, nodes, odds, variables } of questions) {
      const values = unlessRuledOut(sampling, variables);
      const label = labelIn(instance, figure);
      for (const event of sampling.events.splice(0)) needs.push({ event, label });
      if (!values) continue;
      const verdict = odds && { label, ...verdictOf(instance, figure, odds, values) };
      const amount = verdict?.outcome ?? withMinus(show(values[0], figure.type));
      answers.push({ instance, figure, nodes, verdict, result: { label, amount } });
    }
    return throwsOf(sampling, needs, rolls, (figure) => labelIn(instance, figure));
  });
  const doubtful = doubtfulAmong(answers);
  const firm = answers.filter((answer) => !doubtful.has(answer));
  return {
    throws,
    verdicts: firm.flatMap(({ verdict }) => verdict ?? []),
    results: firm.flatMap(({ verdict, result }) => (verdict ? [] : result)),
    inCase: [...doubtful].map(({ result }) => result),
  };
}

function rollFor(entry: Instance, random: () => number): Rolled {
  const frame = frameFor(entry);
  let all: Asked[] = [];
  const ask: Compiled = () => void (all = entryAndParts(entry).map((each) => askedOf(each, frame)));
  return overAllRolls(frame, ask, () => rolledFor(all, samplingWith(frame.budget, random))) ?? NOTHING;
}

export function newSeed(): number {
  return Math.floor(Math.random() * NEW_SEEDS);
}

/** The same seed always gives the same casting. Each part of the entry is rolled after the entry itself. */
export function castOnce(instance: Instance, seed: number): Casting {
  if (!Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED)
    throw new UsageError(`A seed is a whole number from 0 to ${LARGEST_SEED}, such as 7.`);
  const heading = { name: instance.checked.entry.name, caster: shownCaster(instance), seed };
  const obstacles = obstaclesOf(instance);
  if (obstacles.length > 0) return { ...heading, obstacles, ...NOTHING };
  const generator = mersenne(seed);
  try {
    const random = (): number => uniformFloat64(generator);
    return { ...heading, obstacles, ...withOwnBudget(instance, () => rollFor(instance, random)) };
  } catch (thrown) {
    return { ...heading, obstacles: [asEvalError(thrown).message], ...NOTHING };
  }
}
