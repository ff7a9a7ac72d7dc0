// From a formula that dice decide to something definite: a distribution, a chance, or odds.
import { spend } from "../diagnostics/limits.ts";
import {
  addTo,
  certain,
  commonTotal,
  type Distribution,
  fromTally,
  type Tally,
  weightCost,
} from "../dice/distribution.ts";
import { isInterval, lowOf, type Outcome, outcomeKey, UNSETTLED } from "../dice/outcome.ts";
import { deepen, followed, isNearlyWhole } from "../dice/summary.ts";
import { givenTerm, type Term } from "../dice/term.ts";
import type { OutcomeDefinition, Row } from "../model/system.ts";
import { type Amount, type Bands, is, type Odds, type OutcomeChance, type Value } from "../model/value.ts";
import { snakeCase, spaced } from "../values/names.ts";
import { add, costOf, type Rational, ratio, subtract } from "../values/rational.ts";
import type { Unit } from "../values/units.ts";
import { amountIn, asTotal, type Numeric, unitOf, withUnit } from "./arithmetic.ts";
import { isNumeric } from "./equality.ts";
import type { Code, Frame } from "./frame.ts";
import { bandFor } from "./list-operations.ts";
import { show } from "./show.ts";
import { distributionIn, isTerm, type Path, readAmount, walkAll } from "./walk.ts";

/** A stored distribution is followed further than one that is only shown, as others may add it to more. */
const STORED_MARGIN = 10n;

/** Many paths end in the same dice, which are then worked out once. */
function byResult(frame: Frame, paths: readonly Path<Term | Outcome>[]): Path<Distribution>[] {
  const total = commonTotal(new Set(paths.map((path) => path.total)));
  const groups = new Map<string | number, { readonly result: Term | Outcome; weight: bigint }>();
  for (const { result, weight, total: own } of paths) {
    const key = isTerm(result) ? result.key : outcomeKey(result);
    const group = groups.get(key) ?? { result, weight: 0n };
    group.weight += weight * (total / own);
    groups.set(key, group);
  }
  return [...groups.values()].map(({ result, weight }) => ({
    weight,
    total,
    result: resultDistribution(frame, result),
  }));
}

/** Open-ended dice that no path branches on can be followed far without the whole walk going deeper. */
function resultDistribution(frame: Frame, result: Term | Outcome): Distribution {
  if (!isTerm(result)) return certain(result);
  const isCutAlready = /#|\.\./.test(result.key);
  return isCutAlready ? distributionIn(frame, result) : followed(result, frame.instance, 10n * STORED_MARGIN);
}

function mixture(frame: Frame, paths: readonly Path<Distribution>[]): Distribution {
  const total = commonTotal(new Set(paths.map((path) => path.total * path.result.total)));
  const cost = 2 * weightCost(total);
  const tally: Tally = new Map();
  for (const { result, weight, total: pathTotal } of paths) {
    spend(frame.instance, result.outcomes.length * cost);
    const scale = weight * (total / (pathTotal * result.total));
    result.outcomes.forEach((outcome, index) => addTo(tally, outcome, scale * result.weights[index]!));
  }
  return fromTally(tally);
}

/** The value of a number over all the ways that its dice can fall. With no branching, it keeps its dice notation. */
export function distributionOfCode(frame: Frame, code: Code, cost: number): Value {
  let unit: Unit | undefined;
  let whole: Value;
  const run = (): ReturnType<typeof readAmount> | undefined => {
    whole = code(frame);
    if (!isNumeric(whole)) return undefined;
    unit ??= unitOf(whole);
    return readAmount(frame, amountIn(frame, whole, unit));
  };
  const gather = (paths: Path<ReturnType<typeof run>>[]): Value => {
    if (frame.gap || paths.some((path) => path.result === undefined)) return undefined;
    const [{ result: only }] = paths as [Path<NonNullable<ReturnType<typeof run>>>];
    if (paths.length === 1) return isTerm(only) ? whole : withUnit(asTotal(only), unit!);
    const distribution = mixture(frame, byResult(frame, paths as Path<Term | Outcome>[]));
    if (!isNearlyWhole(distribution, STORED_MARGIN)) throw UNSETTLED;
    const [first] = distribution.outcomes;
    const amount: Amount =
      distribution.outcomes.length === 1 && !isInterval(first!)
        ? lowOf(first!)
        : asTotal(givenTerm(distribution));
    return withUnit(amount, unit!);
  };
  return deepen((depth) => walkAll(frame, depth, cost, run, gather));
}

/** The chance of each of `count` results, or undefined if any path has none. */
function chancesOf(
  frame: Frame,
  count: number,
  cost: number,
  pick: () => number | undefined,
): Rational[] | undefined {
  const gather = (paths: Path<number | undefined>[]): Rational[] | undefined => {
    if (frame.gap || paths.some((path) => path.result === undefined)) return undefined;
    const total = commonTotal(new Set(paths.map((path) => path.total)));
    const weights = Array<bigint>(count).fill(0n);
    for (const path of paths) weights[path.result!]! += path.weight * (total / path.total);
    return weights.map((weight) => {
      const chance = ratio(weight, total);
      spend(frame.instance, costOf(chance));
      return chance;
    });
  };
  return deepen((depth) => walkAll(frame, depth, cost, pick, gather));
}

export function chanceOfCode(frame: Frame, condition: Code, cost: number): Rational | undefined {
  const pick = (): number | undefined => {
    const truth = condition(frame);
    return truth === undefined ? undefined : Number(truth === true);
  };
  return chancesOf(frame, 2, cost, pick)?.[1];
}

export function oddsOfCode(
  frame: Frame,
  definitions: readonly OutcomeDefinition[],
  pick: Code,
  wanted: readonly number[] | Code,
  cost: number,
): Odds | undefined {
  const chances = chancesOf(frame, definitions.length, cost, () => pick(frame) as number | undefined);
  if (!chances) return undefined;
  const chance =
    typeof wanted === "function"
      ? (wanted(frame) as Rational | undefined)
      : [...new Set(wanted)].map((index) => chances[index]!).reduce(add, 0);
  const outcomes = definitions.map(({ name }, index) => ({
    key: snakeCase(name),
    label: spaced(name),
    chance: chances[index]!,
  }));
  return chance === undefined ? undefined : { tag: "odds", chance, outcomes };
}

/** The chance of each row of a table. Results that no row has are `otherwise`, and `chance` is that of any row. */
export function rowOddsOfCode(frame: Frame, table: Code, key: Code, cost: number): Odds | undefined {
  const bands = table(frame) as Bands | undefined;
  if (!bands) return undefined;
  const rows = bands.bands;
  const chances = chancesOf(frame, rows.length + 1, cost, () => {
    const value = key(frame) as Numeric | Row | undefined;
    return value === undefined ? undefined : rows.indexOf(bandFor(frame, bands, value)!) + 1;
  });
  if (!chances) return undefined;
  const [none = 0, ...each] = chances;
  const outcomes = rows.map(({ text, value }, index): OutcomeChance => {
    const label = is("row", value) && value.table.lookup ? text : `${text}: ${show(value, { tag: "any" })}`;
    return { key: text, label, chance: each[index]! };
  });
  if (none !== 0) outcomes.push({ key: "otherwise", label: "otherwise", chance: none });
  return { tag: "odds", chance: subtract(1, none), outcomes };
}
