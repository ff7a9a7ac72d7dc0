// From values that may hold dice to variables: what every operation uses to work on them.
import { spend } from "../diagnostics/limits.ts";
import {
  type Arithmetic,
  certainlyRounded,
  isOutcome,
  operate,
  type Outcome,
  type Rounding,
} from "../dice/outcome.ts";
import { termAsDie } from "../dice/summary.ts";
import type { Term } from "../dice/term.ts";
import type {
  Apply,
  ChoiceRule,
  Context,
  FunctionRule,
  Roll,
  RollReading,
  Variable,
} from "../model/random.ts";
import {
  type Amount,
  amountOf,
  is,
  isList,
  type Numeric,
  type PhraseValue,
  type Quantity,
  unitOf,
  type Value,
  withUnit,
} from "../model/value.ts";
import { joinedSums, newRoll, plainRecipe, readRolls, rollOfPool, totalling } from "./rolls.ts";
import { deferred, failing, isVariable, variable } from "./variables.ts";

const VARIABLE_STEPS = 10;
const LONG_LIST = 16;
const definiteLists = new WeakSet<readonly Value[]>();

/** Whether dice decide a value, or any part of it. */
export function isRandom(value: Value): boolean {
  if (typeof value !== "object") return false;
  if (isList(value)) return isRandomList(value);
  const tagged = value as Variable | Roll | Quantity | PhraseValue;
  if (tagged.tag === "variable" || tagged.tag === "roll") return true;
  return tagged.tag === "quantity"
    ? isRandom(tagged.amount)
    : tagged.tag === "phrase value" && isRandom(tagged.parts);
}

function isRandomList(list: readonly Value[]): boolean {
  if (list.length > LONG_LIST && definiteLists.has(list)) return false;
  if (list.some(isRandom)) return true;
  if (list.length > LONG_LIST) definiteLists.add(list);
  return false;
}

export const listOfValues: Apply = (_, ...items: Value[]) => items;

/** One variable for a value that dice decide, and otherwise the value. A pool stands for its total. */
export function single(context: Context, value: Value): Value {
  if (typeof value !== "object" || isVariable(value)) return value;
  if (is("roll", value)) return readSum(context, value, totalling);
  return isRandom(value) ? singleOfParts(context, value) : value;
}

function singleOfParts(context: Context, value: Value): Value {
  if (isList(value)) return derive(context, value, listOfValues, { isStrict: false });
  if (is("quantity", value))
    return derive(context, [value.amount], (_, amount: Amount) => withUnit(amount, value.unit));
  return is("phrase value", value)
    ? derive(context, [value.parts], (_, parts: Value[]) => ({ ...value, parts }))
    : value;
}

type Traits = Partial<Pick<FunctionRule, "isStrict" | "operator">> & { readonly isAmount?: boolean };

/** Applies a function to what the arguments come to: at once if no dice decide them, and otherwise as a variable. */
export function derive(context: Context, args: readonly Value[], apply: Apply, traits?: Traits): Value {
  const isStrict = traits?.isStrict ?? true;
  if (isStrict && args.includes(undefined)) return undefined;
  if (!context.rolling || !args.some(isRandom)) return apply(context, ...(args as never[]));
  spend(context.budget, VARIABLE_STEPS);
  const inputs = args.slice();
  for (let at = 0; at < args.length; at++) inputs[at] = single(context, args[at]);
  return variable(
    { tag: "function", apply, isStrict, operator: traits?.operator },
    inputs,
    traits?.isAmount ?? false,
  );
}

/** Whether a value is a number with no unit of its own, however the dice fall. */
export function isAmount(value: Value): boolean {
  return isOutcome(value) || is("roll", value) || (isVariable(value) && value.isAmount);
}

/** Arithmetic on two such numbers. */
export function operated(context: Context, operator: Arithmetic, left: Amount, right: Amount): Amount {
  const a = single(context, left);
  const b = single(context, right);
  if (operator === "*" && a === 1) return b as Amount;
  if (b === (operator === "*" || operator === "/" ? 1 : operator === "+" || operator === "-" ? 0 : NaN))
    return a as Amount;
  if (operator === "+" && a === 0) return b as Amount;
  const isSum = (operator === "+" || operator === "-") && isVariable(a) && isVariable(b);
  const joined = isSum ? joinedSums(a, b, operator === "+" ? 1 : -1) : undefined;
  const apply = (_: Context, x: Outcome, y: Outcome): Outcome => operate(operator, x, y);
  return joined ?? (derive(context, [a, b], apply, { operator, isAmount: true }) as Amount);
}

export function roundedAmount(context: Context, rounding: Rounding, amount: Amount): Amount {
  const apply = (_: Context, x: Outcome): Outcome => certainlyRounded(rounding, x);
  return derive(context, [amount], apply, { operator: rounding, isAmount: true }) as Amount;
}

/** A sum over a pool. One that is made of dice that depend on others is summed in parts, each after what it depends on. */
export function readSum(context: Context, roll: Roll, reading: (roll: Roll) => RollReading): Amount {
  const { parts, level } = roll;
  if (!roll.isUnion || (roll.variables.length === 0 && parts.every((part) => part.level === level)))
    return readRolls(context, reading(roll));
  return parts
    .map((part) => readSum(context, part, reading))
    .reduce((a, b) => operated(context, "+", a, b), 0);
}

function rolledTerm(context: Context, term: Term): Amount {
  switch (term.tag) {
    case "constant":
      return term.value;
    case "pool":
      return rollOfPool(context, term.pool);
    case "operation":
      return operated(
        context,
        term.operator,
        rolledTerm(context, term.left),
        rolledTerm(context, term.right),
      );
    case "rounding":
      return roundedAmount(context, term.rounding, rolledTerm(context, term.operand));
    case "worked out":
      return readRolls(context, totalling(newRoll(context, 1, plainRecipe(termAsDie(term)))));
  }
}

/** Stored dice as a new roll. */
export function rolled(context: Context, value: Value): Value {
  if (typeof value !== "object") return value;
  if (isList(value)) return value.map((item) => rolled(context, item));
  if (is("quantity", value))
    return is("dice", value.amount) ? withUnit(rolled(context, value.amount) as Amount, value.unit) : value;
  if (!is("dice", value)) return value;
  const roll = rolledTerm(context, value.term);
  return value.isTotal ? single(context, roll) : roll;
}

export function choice(
  context: Context,
  rule: Omit<ChoiceRule, "tag">,
  first: Variable,
  others: readonly Value[],
): Variable {
  spend(context.budget, VARIABLE_STEPS);
  const inputs: Value[] = [first];
  let areAmounts = rule.pick === byTruth || first.isAmount;
  for (let at = 0; at < others.length; at++) {
    inputs.push(single(context, others[at]));
    areAmounts &&= others[at] === undefined || isAmount(others[at]);
  }
  return variable({ tag: "choice", pick: rule.pick, ifAbsent: rule.ifAbsent }, inputs, areAmounts);
}

const byTruth = (truth: Value): number => (truth === true ? 1 : truth === false ? 2 : 0);

function holdsPools(value: Value): boolean {
  return is("roll", value) || (isVariable(value) && value.pools !== undefined);
}

/** One value or the other, as dice decide. It is absent if the condition is. */
export function chosenBy(context: Context, condition: Variable, yes: Value, no: Value): Value {
  if (is("quantity", yes) && is("quantity", no) && yes.unit === no.unit)
    return withUnit(chosenBy(context, condition, yes.amount, no.amount) as Amount, unitOf(yes));
  const chosen = choice(context, { pick: byTruth }, condition, [yes, no]);
  if (holdsPools(yes) || holdsPools(no)) chosen.pools = [yes, no];
  return chosen;
}

/** Does something to a pool. If dice decide which pool it is, it is done to each that it may be. */
export function onPool(
  context: Context,
  value: Value,
  change: (roll: Roll) => Value,
  otherwise: (value: Numeric) => Value,
): Value {
  if (is("roll", value)) return change(value);
  if (value === undefined) return undefined;
  if (!isVariable(value) || !value.pools) return otherwise(amountOf(value as Numeric));
  const [yes, no] = value.pools.map((pool) => {
    try {
      return onPool(context, pool, change, otherwise);
    } catch (thrown) {
      return failing(deferred(thrown));
    }
  });
  return chosenBy(context, value.inputs[0] as Variable, yes, no);
}
