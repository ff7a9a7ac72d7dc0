// oxlint-disable typescript/no-non-null-assertion -- a selection has a part for each roll that it is given
// Rolling some dice of a pool again. If nothing else reads the pool, it is simply a roll of changed dice.
// Otherwise it is the dice that stand, and a new roll of as many as do not.
import { EvalError } from "../diagnostics/diagnostic.ts";
import type { Budget } from "../diagnostics/limits.ts";
import * as dice from "../dice/die.ts";
import type { Die, FaceTest } from "../dice/die.ts";
import { certain, type Distribution, within } from "../dice/distribution.ts";
import { definite, ENDLESS, isUnfollowed, type Outcome } from "../dice/outcome.ts";
import { poolOf } from "../dice/pool.ts";
import { hitsWorth } from "../dice/worth.ts";
import { sumOfRolls } from "../dice/sum.ts";
import { termAsDie } from "../dice/summary.ts";
import { constantTerm, operationTerm, poolTerm } from "../dice/term.ts";
import type { Context, DieRecipe, DrawRule, Roll } from "../model/random.ts";
import type { Amount, Value } from "../model/value.ts";
import { readSum } from "./graph.ts";
import { valueKey } from "./keys.ts";
import { checkUnchanged, newRoll, picked, plainRecipe, recipeOf, summing, unionOf } from "./rolls.ts";
import { isVariable, variable } from "./variables.ts";

/** A test of faces, which may depend on other rolls. */
export interface TestRecipe {
  readonly key: string;
  readonly inputs: readonly Value[];
  readonly make: (inputs: readonly Value[]) => FaceTest;
}

export function hitsOf(context: Context, roll: Roll, test: TestRecipe): Amount {
  return readSum(context, roll, (part) =>
    summing(`hits ${test.key}`, part, test.inputs, (inputs) => hitsWorth(test.make(inputs))),
  );
}

export function onlyThose(roll: Roll, test: TestRecipe): Roll {
  if (roll.isUnion) return unionOf(roll.parts.map((part) => onlyThose(part, test)));
  return picked(`only ${test.key}`, [roll], test.inputs, ([all], inputs) => ({
    tag: "only",
    parts: [all!],
    test: test.make(inputs),
  }));
}

function failingTest({ key, inputs, make }: TestRecipe): TestRecipe {
  return { key: `not ${key}`, inputs, make: (values) => dice.opposite(make(values)) };
}

/** The one kind of die that a roll is made of. */
export function dieIn({ budget }: Context, roll: Roll): DieRecipe {
  if (roll.source && !roll.source.isDrawn) return roll.source.recipe;
  const sources = roll.sources.flatMap(({ source }) => source ?? []);
  const keyOf = (recipe: DieRecipe): unknown =>
    recipe.inputs.length > 0 ? recipe : recipe.make([], budget).key;
  if (sources.some(({ isDrawn }) => isDrawn))
    throw new EvalError("arithmetic", "Only dice can be rolled again. Draw more cards instead.");
  const [first] = sources;
  if (first && sources.every(({ recipe }) => keyOf(recipe) === keyOf(first.recipe))) return first.recipe;
  throw new EvalError(
    "arithmetic",
    "After keeping some of several kinds of dice, it is not known which kind to roll again. Roll again first, and then keep.",
  );
}

type Remake = (die: Die, test: FaceTest, budget: Budget) => Die;

function remade(context: Context, recipe: DieRecipe, test: TestRecipe, remake: Remake): DieRecipe {
  const split = recipe.inputs.length;
  return recipeOf(context, [...recipe.inputs, ...test.inputs], (inputs, budget) =>
    remake(recipe.make(inputs.slice(0, split), budget), test.make(inputs.slice(split)), budget),
  );
}

/** `replace` gives the new dice that stand in for those that pass the test. */
function changed(
  context: Context,
  roll: Roll,
  test: TestRecipe,
  remake: Remake,
  replace: (roll: Roll, recipe: DieRecipe) => Roll[],
): Roll {
  if (roll.isUnion) return unionOf(roll.parts.map((part) => changed(context, part, test, remake, replace)));
  const recipe = dieIn(context, roll);
  const whole = remade(context, recipe, test, remake);
  if (!roll.source || !context.rolling?.changesDice || roll.level < context.rolling.scope.level)
    return unionOf([onlyThose(roll, failingTest(test)), ...replace(roll, recipe)]);
  checkUnchanged([roll]);
  roll.source.isChanged = true;
  return newRoll(context, roll.source.count, whole);
}

export function rerolled(context: Context, roll: Roll, test: TestRecipe, once: boolean): Roll {
  const remake: Remake = (die, faces, budget) => dice.rerolledDie(die, faces, once, budget);
  return changed(context, roll, test, remake, (part, recipe) => [
    newRoll(context, hitsOf(context, part, test), once ? recipe : remade(context, recipe, test, remake)),
  ]);
}

/** On the faces that pass, rolls again and adds; or, given a factor, rolls again and multiplies the new roll. */
export function opened(context: Context, roll: Roll, test: TestRecipe, factor: Outcome | undefined): Roll {
  const remake: Remake = (die, faces, budget) => dice.openDie(die, faces, factor && definite(factor), budget);
  return changed(context, roll, test, remake, (part, recipe) => {
    if (recipe.inputs.length > 0 || test.inputs.some(isVariable))
      throw new EvalError(
        "arithmetic",
        "A roll that is also read as it fell can explode only on faces that no dice decide.",
      );
    const { budget } = context;
    const die = recipe.make([], budget);
    const faces = test.make(test.inputs);
    const further = poolTerm(poolOf([{ die: remake(die, faces, budget), count: 1 }]));
    return within(dice.finiteFaces(die, budget), faces.passes).outcomes.map((face) => {
      const count = hitsOf(context, part, {
        key: `=${valueKey(face)}`,
        inputs: [],
        make: () => dice.faceComparison("=", face),
      });
      const grown = operationTerm(factor === undefined ? "+" : "*", constantTerm(factor ?? face), further);
      return newRoll(context, count, plainRecipe(termAsDie(grown)));
    });
  });
}

/** How many dice pass before one does not, and so ends the chain. */
function chainLength(die: Die, test: FaceTest, budget: Budget): Die {
  const faces = dice.finiteFaces(die, budget);
  const passing = within(faces, test.passes).total;
  if (passing === faces.total) throw dice.neverStops();
  const coin: Distribution =
    passing === 0n
      ? certain(0)
      : { outcomes: [0, 1], weights: [faces.total - passing, passing], total: faces.total };
  const key = `coin(${passing}/${faces.total})`;
  return dice.openDie(dice.fixedDie("", key, coin), dice.faceComparison("=", 1), undefined, budget);
}

/**
 * Each die that passes adds a plain one, which may do so too. Every such chain ends in one die that does not
 * pass, and all the others in it do.
 */
export function withAdded(context: Context, roll: Roll, test: TestRecipe, once: boolean): Roll {
  if (roll.isUnion) return unionOf(roll.parts.map((part) => withAdded(context, part, test, once)));
  const plain = remade(context, dieIn(context, roll), test, (die) => die.plain ?? die);
  const chains = hitsOf(context, roll, test);
  if (once) return unionOf([roll, newRoll(context, chains, plain)]);
  const length = remade(context, plain, test, chainLength);
  const law: DrawRule["law"] = ([count, ...inputs], effort) => {
    if (count === undefined || inputs.includes(undefined)) return certain(undefined);
    if (isUnfollowed(count as Outcome)) throw ENDLESS;
    return sumOfRolls(length.make(inputs, effort.budget).faces(effort), count as number, effort.budget);
  };
  const inputs = [chains, ...length.inputs];
  const passing = variable({ tag: "draw", law }, inputs, true, context.rolling?.scope.level);
  const added = unionOf([
    newRoll(context, chains, remade(context, plain, failingTest(test), dice.dieWithin)),
    newRoll(context, passing, remade(context, plain, test, dice.dieWithin)),
  ]);
  return unionOf([roll, added]);
}
