// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// The readings of one pool as one draw.
import { type Budget, spend } from "../diagnostics/limits.ts";
import { readKey, type Reads } from "../dice/deal.ts";
import { checkNumbered } from "../dice/die.ts";
import { certain, type Distribution, horizonOf, within } from "../dice/distribution.ts";
import { ENDLESS } from "../dice/outcome.ts";
import { readTogether } from "../dice/reading.ts";
import type { Read, Reading, Selection } from "../dice/selection.ts";
import type { DrawRule, Roll, RollReading, Variable } from "../model/random.ts";
import type { Value } from "../model/value.ts";
import { checkUnchanged, distinct, selected } from "./rolls.ts";
import { deferred, isVariable } from "./variables.ts";

/** Several variables that are drawn together. Its results are lists, unless there is only one. */
export interface Joint {
  readonly inputs: readonly Value[];
  readonly law: DrawRule["law"];
}

/** The rolls on which the readings after the first `count` come to `drawn`, with those left out. */
function given(
  all: Distribution<Reads>,
  count: number,
  drawn: readonly Value[],
  budget: Budget,
): Distribution<Reads> {
  spend(budget, all.outcomes.length * drawn.length);
  const keys = drawn.map((value) => readKey(value as Read));
  const fits = (reads: Reads): boolean =>
    Array.isArray(reads) && keys.every((key, at) => readKey(reads[count + at] as Read) === key);
  // A lone result holds whatever came earlier, even if it is only bounds on more dice than were followed.
  const fitting = all.outcomes.length > 1 ? within(all, fits) : all;
  if (fitting.total === 0n) return certain(ENDLESS);
  const own = (reads: Reads): Reads =>
    Array.isArray(reads) ? (count === 1 ? (reads[0] as Read) : reads.slice(0, count)) : reads;
  return { ...fitting, outcomes: fitting.outcomes.map(own) };
}

/** Readings of the same dice, for those rolls on which the `earlier` ones come to what was drawn for them. */
export function jointOfReadings(members: readonly Variable[], earlier: readonly Variable[]): Joint {
  const together = members.concat(earlier);
  const readings: RollReading[] = [];
  let inputs: readonly Value[] = earlier;
  for (let at = 0; at < together.length; at++) {
    const { rule, inputs: own } = together[at]!;
    if (rule.tag !== "reading") continue;
    checkUnchanged(rule.sources);
    readings.push(rule.reading);
    if (own.length > 0) inputs = distinct(inputs.concat(own));
  }
  const law: Joint["law"] = (values, effort) => {
    if (values.includes(undefined)) return certain(undefined);
    const { budget } = effort;
    const valueOf = (input: Value): Value => (isVariable(input) ? values[inputs.indexOf(input)] : input);
    const known = new Map<Roll, Selection>();
    const all: Reading[] = [];
    for (let at = 0; at < readings.length; at++) {
      const { rolls, looksAt, read, inputs: own } = readings[at]!;
      const selections: Selection[] = [];
      for (let each = 0; each < rolls.length; each++)
        selections.push(selected(rolls[each]!, valueOf, budget, known));
      if (looksAt === "numbers") selections.forEach(checkNumbers);
      all.push(read(selections, own.map(valueOf)));
    }
    spend(budget, 10 * (known.size + all.length));
    const reads = readTogether(all, effort);
    return earlier.length === 0
      ? reads
      : given(reads, members.length, values.slice(0, earlier.length), budget);
  };
  return { inputs, law };
}

function checkNumbers(selection: Selection): void {
  if (selection.tag !== "source") selection.parts.forEach(checkNumbers);
  else if (selection.die.printed) checkNumbered(selection.die);
}

/** Whether a reading has no more results than a count of its dice would. The pool is dealt anew for each. */
function hasFewResults(read: Variable, budget: Budget): boolean {
  if (read.rule.tag !== "reading" || read.inputs.length > 0) return false;
  const dice = read.rule.sources.reduce((sum, { source }) => sum + Number(source?.count), 0);
  const { law } = jointOfReadings([read], []);
  try {
    return law([], { budget, depth: 0 }).outcomes.length <= dice + 1;
  } catch (thrown) {
    deferred(thrown);
    return false;
  }
}

/**
 * The one reading of a group that all the others depend on, as a list, which is empty unless drawing it first is
 * quicker than laying the dice out. Open-ended dice have none, since what is left unfollowed of them differs with
 * the readings that are made.
 */
export function earlierReadings(
  group: readonly Variable[],
  givens: readonly Variable[],
  budget: Budget,
): Variable[] {
  let dependsOnOtherDice = false;
  const earlier = group.filter((member) => {
    const seen = new Set(member.inputs.filter(isVariable));
    for (const each of seen)
      if (!givens.includes(each)) for (const input of each.inputs) if (isVariable(input)) seen.add(input);
    spend(budget, seen.size);
    // Each result of other dice would be one more deal.
    dependsOnOtherDice ||= [...seen].some(
      (each) => !["function", "choice", "failure"].includes(each.rule.tag) && !group.includes(each),
    );
    return !group.some((other) => seen.has(other));
  });
  const [first, second] = earlier;
  if (!first || second || group.length === 1 || dependsOnOtherDice) return [];
  const isFinite = ({ source }: Roll): boolean =>
    source?.recipe.inputs.length === 0 &&
    horizonOf(source.recipe.make([], budget).faces({ budget, depth: 0 })) === undefined;
  const areFinite = group.every(({ rule }) => rule.tag === "reading" && rule.sources.every(isFinite));
  return areFinite && hasFewResults(first, budget) ? earlier : [];
}
