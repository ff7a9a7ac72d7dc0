// One way that the dice fall. It follows the graph that exact odds are worked out on, and only as far as it must.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import { type Die, type Face, faceText, fixedDie } from "../dice/die.ts";
import { type Distribution, type Effort, Tally } from "../dice/distribution.ts";
import { ENDLESS, isOutcome, isUnfollowed, lowOf, type Outcome, outcomeKey } from "../dice/outcome.ts";
import { readTogether } from "../dice/reading.ts";
import type { Selection, Source } from "../dice/selection.ts";
import { FIRST_DEPTH, LAST_DEPTH } from "../dice/summary.ts";
import type { Context, Loop, Result, Roll, RollReading, Variable } from "../model/random.ts";
import { amountOf, isNumeric, type Value } from "../model/value.ts";
import { compare } from "../values/rational.ts";
import { selected } from "./rolls.ts";
import { isVariable } from "./variables.ts";

/** Dice or cards on the table. */
export interface FallenDice {
  readonly tag: "fall";
  readonly roll: Roll;
  /** The variables that were being worked out, outermost first. */
  readonly within: readonly Variable[];
  readonly source: Source;
  readonly faces: readonly { readonly number: Outcome; readonly printed: Face | undefined }[];
  /** What has been read of them, by the key of each reading. */
  readonly reads: Map<string, Value>;
}

/** A result that was drawn by its chance alone, such as whether something happens. */
export interface Draw {
  readonly tag: "draw";
  readonly within: readonly Variable[];
  readonly inputs: readonly Value[];
  /** From 0 up to 1. The results lie along it in order. */
  readonly place: number;
  readonly result: Value;
}

export interface Sampling {
  readonly budget: Budget;
  /** From 0 up to 1. */
  readonly random: () => number;
  readonly events: (FallenDice | Draw)[];
  readonly within: Variable[];
  /** What is known, for each level of loops. A turn of a loop forgets its own. */
  readonly known: Known[];
}

interface Known {
  readonly values: Map<Variable, Value>;
  readonly falls: Map<Roll, { readonly fall: FallenDice; readonly lying: Source }>;
  readonly loops: Map<Loop, readonly Value[]>;
}

const PLACES = 2 ** 53;
const VARIABLE_STEPS = 4;

export function samplingWith(budget: Budget, random: () => number): Sampling {
  return { budget, random, events: [], within: [], known: [] };
}

function knownAt({ known }: Sampling, level: number): Known {
  return (known[level] ??= { values: new Map(), falls: new Map(), loops: new Map() });
}

function indexAt(weights: readonly bigint[], total: bigint, place: number): number {
  let left = (BigInt(Math.floor(place * PLACES)) * total) / BigInt(PLACES);
  return weights.findIndex((weight) => (left -= weight) < 0n);
}

function isOpen(result: Result): boolean {
  if (result instanceof EvalError) return result === ENDLESS;
  const amount = isNumeric(result) ? amountOf(result) : undefined;
  return isOutcome(amount) && isUnfollowed(amount);
}

/** Open-ended dice are followed until the same place falls on a number. */
function pickAt<T extends Result>(
  { budget }: Sampling,
  law: (effort: Effort) => Distribution<T>,
  place: number,
): [T | undefined, number] {
  for (let depth = FIRST_DEPTH; depth <= LAST_DEPTH; depth *= 2) {
    const { outcomes, weights, total } = law({ budget, depth });
    spend(budget, 1 + weights.length / 16);
    const index = indexAt(weights, total, place);
    if (!isOpen(outcomes[index])) return [outcomes[index], index];
  }
  throw ENDLESS;
}

/** Remembers each depth, as every die of a pool asks the same. */
function facesOf(die: Die): (effort: Effort) => Distribution {
  const byDepth = new Map<number, Distribution>();
  return (effort) => {
    const faces = byDepth.get(effort.depth) ?? die.faces(effort);
    byDepth.set(effort.depth, faces);
    return faces;
  };
}

function thrown(sampling: Sampling, { die, count, isDrawn }: Source): FallenDice["faces"] {
  let law = facesOf(die);
  return Array.from({ length: Number(count) }, () => {
    const [number = 0, index] = pickAt(sampling, law, sampling.random());
    if (isDrawn) {
      const { outcomes, weights, total } = law({ budget: sampling.budget, depth: FIRST_DEPTH });
      const rest = { outcomes, weights: weights.with(index, (weights[index] ?? 1n) - 1n), total: total - 1n };
      law = () => rest;
    }
    return { number, printed: die.printed?.[index] };
  });
}

/** Dice that have fallen are a deck of their faces, all of which are drawn. Any reading can be made of that. */
function asLying({ die }: Source, faces: FallenDice["faces"]): Source {
  if (faces.length === 0) return { tag: "source", die, count: 0, isDrawn: false };
  const tally = new Tally<FallenDice["faces"][number]>();
  const keyOf = ({ number, printed }: FallenDice["faces"][number]): string =>
    printed ? faceText(printed) : String(outcomeKey(number));
  for (const face of faces.toSorted((a, b) => compare(lowOf(a.number), lowOf(b.number))))
    tally.add(keyOf(face), face, 1n);
  const { outcomes, weights } = tally;
  const shown = { outcomes: outcomes.map(({ number }) => number), weights, total: BigInt(faces.length) };
  // Which cards are gone is told by their places in their own deck.
  const key = `${die.key}[${outcomes.map((face, at) => `${weights[at]} of ${keyOf(face)}`).join()}]`;
  const printed = die.printed && outcomes.flatMap((face) => face.printed ?? []);
  return {
    tag: "source",
    die: { ...fixedDie(die.text, key, shown, die.plain ?? die), printed },
    count: faces.length,
    isDrawn: true,
  };
}

function fallen(sampling: Sampling, roll: Roll): { readonly fall: FallenDice; readonly lying: Source } {
  const { falls } = knownAt(sampling, roll.level);
  const known = falls.get(roll);
  if (known) return known;
  const source = selected(roll, (input) => sampled(sampling, input), sampling.budget) as Source;
  const faces = thrown(sampling, source);
  const fall: FallenDice = {
    tag: "fall",
    roll,
    within: [...sampling.within],
    source,
    faces,
    reads: new Map(),
  };
  // A die with one face, such as that of `repeat(3, 2)`, is nothing to show.
  const isFixed =
    !source.isDrawn &&
    source.die.faces({ budget: sampling.budget, depth: 0 }).outcomes.length === 1 &&
    faces.every(({ number }) => number === faces[0]?.number);
  if (!isFixed) sampling.events.push(fall);
  const made = { fall, lying: asLying(source, faces) };
  falls.set(roll, made);
  return made;
}

function read(sampling: Sampling, reading: RollReading, sources: readonly Roll[]): Value {
  const { budget } = sampling;
  const falls = sources.map((roll) => fallen(sampling, roll));
  const known = new Map<Roll, Selection>(falls.map(({ fall, lying }) => [fall.roll, lying]));
  const valueOf = (input: Value): Value => sampled(sampling, input);
  const selections = reading.rolls.map((roll) => selected(roll, valueOf, budget, known));
  const [result] = readTogether([reading.read(selections, reading.inputs.map(valueOf))], {
    budget,
    depth: 0,
  }).outcomes;
  const value = result instanceof EvalError ? undefined : result;
  const [only, ...others] = falls;
  if (others.length === 0) only?.fall.reads.set(reading.key, value);
  return value;
}

/** The values that a loop ends with. */
function looped(sampling: Sampling, loop: Loop, level: number): readonly Value[] {
  const { loops } = knownAt(sampling, level);
  let state = loops.get(loop);
  if (state) return state;
  state = loop.start.map((value) => sampled(sampling, value));
  for (let stage = 0; ; stage = (stage + 1) % loop.stages.length) {
    sampling.known.length = loop.level;
    const { values } = knownAt(sampling, loop.level);
    for (const [at, parameter] of loop.parameters.entries()) values.set(parameter, state[at]);
    spend(sampling.budget, VARIABLE_STEPS);
    if (stage === 0 && sampled(sampling, loop.until) !== false) break;
    const changes = loop.stages[stage];
    state = state.map((value, at): Value => (changes?.[at] ? sampled(sampling, changes[at].value) : value));
  }
  loops.set(loop, state);
  return state;
}

function workOut(sampling: Sampling, { rule, inputs, level }: Variable): Value {
  const context: Context = { budget: sampling.budget, rolling: undefined };
  if (rule.tag === "choice") {
    const first = sampled(sampling, inputs[0]);
    const at = rule.pick(first);
    if (at === 0) return first;
    const picked = sampled(sampling, inputs[at]);
    return first === undefined && rule.ifAbsent ? rule.ifAbsent(picked) : picked;
  }
  if (rule.tag === "failure") throw rule.error;
  if (rule.tag === "loop value") return looped(sampling, rule.loop, level)[rule.index];
  const values = inputs.map((input) => sampled(sampling, input));
  if (rule.tag === "reading")
    return values.includes(undefined) ? undefined : read(sampling, rule.reading, rule.sources);
  if (rule.tag === "function")
    return rule.isStrict && values.includes(undefined)
      ? undefined
      : rule.apply(context, ...(values as never[]));
  if (rule.tag === "parameter") return undefined;
  const place = sampling.random();
  const [result] = pickAt(sampling, (effort) => rule.law(values, effort), place);
  if (result instanceof EvalError) throw result;
  sampling.events.push({ tag: "draw", within: [...sampling.within], inputs: values, place, result });
  return result;
}

/** What a variable comes to, the same each time that it is asked. Any other value is itself. */
export function sampled(sampling: Sampling, value: Value): Value {
  if (!isVariable(value)) return value;
  const { values } = knownAt(sampling, value.level);
  if (!values.has(value)) {
    spend(sampling.budget, VARIABLE_STEPS);
    sampling.within.push(value);
    values.set(value, workOut(sampling, value));
    sampling.within.pop();
  }
  return values.get(value);
}
