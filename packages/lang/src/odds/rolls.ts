// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Pools in the graph. A pool is no variable itself: each way that it is read is one, and all that the
// answer needs of one pool are worked out together.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import { type Die, dieOfNumbers, numberedDie } from "../dice/die.ts";
import { definite, isUnfollowed, type Outcome } from "../dice/outcome.ts";
import { diceCount, keepsAll, type Pool } from "../dice/pool.ts";
import { TOTAL } from "../dice/worth.ts";
import { ranksOf, type Scan, type Selection, sizeOfSelection, type Worth } from "../dice/selection.ts";
import type { Context, DieRecipe, Roll, RollReading, Variable } from "../model/random.ts";
import { isList, type Value } from "../model/value.ts";
import { valueKey } from "./keys.ts";
import { isVariable, levelOf, variable } from "./variables.ts";

const ROLL_STEPS = 20;
let sourceCount = 0;

export function plainRecipe(die: Die): DieRecipe {
  return { inputs: [], make: () => die };
}

/** If no dice decide the die, it is made at once. */
export function recipeOf({ budget }: Context, inputs: readonly Value[], make: DieRecipe["make"]): DieRecipe {
  return inputs.some(isVariable) ? { inputs, make } : plainRecipe(make(inputs, budget));
}

function countOf(count: Value): Outcome {
  return isUnfollowed(count as Outcome) ? (count as Outcome) : diceCount(definite(count as Outcome));
}

function sourceAt(level: number, count: Value, recipe: DieRecipe, isDrawn: boolean): Roll {
  if (!isVariable(count)) countOf(count);
  const inputs = [count, ...recipe.inputs];
  const sources: Roll[] = [];
  const roll: Roll = {
    tag: "roll",
    key: `@${++sourceCount}`,
    level: Math.max(level, levelOf(inputs)),
    parts: [],
    inputs,
    sources,
    variables: inputs.filter(isVariable),
    select: (_, values, budget) => ({
      tag: "source",
      count: countOf(values[0]),
      die: recipe.make(values.slice(1), budget),
      isDrawn,
    }),
    isUnion: false,
    isSized: true,
    source: { count, recipe, isDrawn, readings: new Map(), isChanged: false },
  };
  sources.push(roll);
  return roll;
}

/** A new roll of like dice, or a draw of so many cards. */
export function newRoll(context: Context, count: Value, recipe: DieRecipe, isDrawn = false): Roll {
  spend(context.budget, ROLL_STEPS);
  return sourceAt(context.rolling?.scope.level ?? 0, count, recipe, isDrawn);
}

/** Text that is the same for the same thing done to the same dice. */
function keyOf(name: string, rolls: readonly Roll[], inputs: readonly Value[]): string {
  let key = `${name}(`;
  for (let at = 0; at < rolls.length; at++) key += `${rolls[at]!.key},`;
  for (let at = 0; at < inputs.length; at++) key += `${valueKey(inputs[at])},`;
  return `${key})`;
}

function sourcesOf(rolls: readonly Roll[]): readonly Roll[] {
  return rolls.length === 1 ? rolls[0]!.sources : ([] as Roll[]).concat(...rolls.map((roll) => roll.sources));
}

/** The variables that some rolls and other inputs depend on, each once. */
function variablesOf(rolls: readonly Roll[], inputs: readonly Value[]): Variable[] {
  let variables = inputs.filter(isVariable);
  for (let at = 0; at < rolls.length; at++) variables = variables.concat(rolls[at]!.variables);
  return distinct(variables);
}

export function distinct<List extends readonly unknown[]>(items: List): List | List[number][] {
  return items.length < 2 ? items : Array.from(new Set(items));
}

/** Some of the dice of other rolls. */
export function picked(
  name: string,
  parts: readonly Roll[],
  inputs: readonly Value[],
  select: Roll["select"],
  keepsSize = false,
): Roll {
  const key = keyOf(name, parts, inputs);
  if (key.length > 20_000)
    throw new EvalError("chain-too-long", "A pool is made of too many parts. Simplify it.");
  return {
    tag: "roll",
    key,
    level: Math.max(levelOf(parts), levelOf(inputs)),
    parts,
    inputs,
    sources: sourcesOf(parts),
    variables: variablesOf(parts, inputs),
    select,
    isUnion: name === "",
    isSized: keepsSize && parts.every((part) => part.isSized),
    source: undefined,
  };
}

export function unionOf(parts: readonly Roll[]): Roll {
  return parts.length === 1 && parts[0]
    ? parts[0]
    : picked("", parts, [], (all) => ({ tag: "union", parts: all }), true);
}

/** The dice between two ranks, which `span` finds from how many dice there are. */
export function ranked(
  name: string,
  roll: Roll,
  inputs: readonly Value[],
  span: (size: number, inputs: readonly Value[]) => [number, number],
): Roll {
  return picked(
    name,
    [roll],
    inputs,
    ([all = NO_DICE], values) => {
      const size = sizeOfSelection(all) ?? Infinity;
      const [from, to] = span(size, values);
      return ranksOf(all, Math.max(0, from || 0), Math.min(size, to));
    },
    true,
  );
}

const NO_DICE: Selection = { tag: "union", parts: [] };

export function rollOfPool(context: Context, pool: Pool): Roll {
  const all = unionOf(pool.groups.map(({ die, count }) => newRoll(context, count, plainRecipe(die))));
  return keepsAll(pool) ? all : ranked("ranks", all, [pool.from, pool.to], () => [pool.from, pool.to]);
}

/** The dice of a roll, once all that it depends on is known. `known` keeps each source one source. */
export function selected(
  roll: Roll,
  valueOf: (input: Value) => Value,
  budget: Budget,
  known = new Map<Roll, Selection>(),
): Selection {
  let selection = known.get(roll);
  if (!selection) {
    const parts: Selection[] = [];
    for (let at = 0; at < roll.parts.length; at++)
      parts.push(selected(roll.parts[at]!, valueOf, budget, known));
    known.set(roll, (selection = roll.select(parts, roll.inputs.map(valueOf), budget)));
  }
  return selection;
}

function readingVariable(reading: RollReading): Variable {
  const { rolls, inputs } = reading;
  const sources = distinct(sourcesOf(rolls));
  const key = keyOf(reading.key, rolls, inputs);
  const readings = sources[0]?.source?.readings;
  let read = readings?.get(key);
  if (!read) {
    const rule = { tag: "reading", reading, sources } as const;
    read = variable(rule, variablesOf(rolls, inputs), reading.gives !== "list", levelOf(rolls));
    readings?.set(key, read);
  }
  return read;
}

export function scanning(
  scan: Scan,
  rolls: readonly Roll[],
  gives: RollReading["gives"] = "number",
): RollReading {
  return {
    key: scan.key,
    rolls,
    inputs: [],
    read: (of) => ({ tag: "scan", of, scan }),
    gives,
    looksAt: "numbers",
  };
}

export function summing(
  key: string,
  roll: Roll,
  inputs: readonly Value[],
  worthOf: (inputs: readonly Value[]) => Worth,
  looksAt: RollReading["looksAt"] = "numbers",
): RollReading {
  const read: RollReading["read"] = (selections, values) => ({
    tag: "sum",
    summands: selections.map((of) => ({ of, worth: worthOf(values), factor: 1 })),
  });
  return { key, rolls: [roll], inputs, read, gives: "sum", looksAt };
}

export const totalling = (roll: Roll): RollReading => summing(TOTAL.key, roll, [], () => TOTAL);

/** Every face, from the highest down. */
export const FACES: Scan = {
  key: "faces",
  start: [],
  next: (faces, face, count) => (count === 0 ? faces : [...faces, ...Array<Outcome>(count).fill(face)]),
  result: (faces) => faces,
};

/** Dice that lie on the table, showing the numbers of a list. */
export function lying(faces: Value): Roll {
  const numbers = (list: Value): readonly Outcome[] => (isList(list) ? (list as Outcome[]) : []);
  const size = (_: Context, list: Value): number => numbers(list).length;
  const count = isVariable(faces)
    ? variable({ tag: "function", apply: size, isStrict: true }, [faces], true)
    : numbers(faces).length;
  const make: DieRecipe["make"] = ([list]) =>
    numbers(list).length === 0 ? numberedDie(1) : dieOfNumbers(numbers(list).map(definite));
  return sourceAt(0, count, { inputs: [faces], make }, true);
}

/** The same dice, by way of a variable for all that they show. That is slow, but any reading can then be made of them. */
function laidOut(roll: Roll): Roll {
  return lying(readingVariable(scanning(FACES, [roll], "list")));
}

/** The same dice, such that their number is known before they are dealt. */
export function sized(roll: Roll): Roll {
  return roll.isSized ? roll : laidOut(roll);
}

/** The reading, with the parts of its rolls that `isApart` picks laid out first. */
export function withLaidOut(reading: RollReading, isApart: (roll: Roll) => boolean): Variable {
  const apart = (roll: Roll): Roll => {
    if (!isApart(roll)) {
      const parts = roll.parts.map(apart);
      return parts.every((part, at) => part === roll.parts[at])
        ? roll
        : {
            ...roll,
            parts,
            key: `@${++sourceCount}`,
            sources: sourcesOf(parts),
            variables: variablesOf(parts, roll.inputs),
          };
    }
    if (reading.looksAt !== "symbols") return laidOut(roll);
    throw new EvalError(
      "arithmetic",
      "The symbols of these dice cannot be counted here. Count those of each roll, and add them.",
    );
  };
  return readingVariable({ ...reading, rolls: reading.rolls.map(apart) });
}

/** Thrown when dice that were taken for changed ones are read as they fell too. The formula is then run again. */
export const MISJUDGED = new Error("A roll is both changed and read");

export function checkUnchanged(sources: readonly Roll[]): void {
  for (let at = 0; at < sources.length; at++) if (sources[at]!.source?.isChanged) throw MISJUDGED;
}

/** One reading of some rolls. Within a `repeat`, what was rolled outside it lies still. */
export function readRolls(context: Context, reading: RollReading): Variable {
  const sources = sourcesOf(reading.rolls);
  spend(context.budget, ROLL_STEPS + sources.length);
  const read = readingVariable(reading);
  return read.level === 0 || sources.every(({ level }) => level === read.level)
    ? read
    : withLaidOut(reading, (roll) => roll.level < read.level && roll.sources.length > 0);
}

/** Two sums over the same dice as one, so that the dice need not be read in two ways at once. */
export function joinedSums(a: Variable, b: Variable, sign: 1 | -1): Variable | undefined {
  if (a.rule.tag !== "reading" || b.rule.tag !== "reading") return undefined;
  const first = a.rule.reading;
  const second = b.rule.reading;
  const { sources } = b.rule;
  const isPlainSum = ({ gives, inputs, rolls }: RollReading): boolean =>
    gives === "sum" && !inputs.some(isVariable) && rolls.length < 100;
  if (
    !isPlainSum(first) ||
    !isPlainSum(second) ||
    first.looksAt !== second.looksAt ||
    a.rule.sources.length !== sources.length ||
    a.rule.sources.some((source, at) => source !== sources[at])
  )
    return undefined;
  const read: RollReading["read"] = (selections) => {
    const left = first.read(selections.slice(0, first.rolls.length), first.inputs);
    const right = second.read(selections.slice(first.rolls.length), second.inputs);
    const added =
      right.tag === "sum" ? right.summands.map((each) => ({ ...each, factor: sign * each.factor })) : [];
    return { tag: "sum", summands: left.tag === "sum" ? [...left.summands, ...added] : added };
  };
  return readingVariable({
    ...first,
    key: `${a.id} ${sign} ${b.id}`,
    rolls: [...first.rolls, ...second.rolls],
    inputs: [],
    read,
  });
}
