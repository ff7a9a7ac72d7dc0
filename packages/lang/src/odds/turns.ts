// Puts a loop together. Its body runs once, on variables that stand for the state at the start of a stage.
import { EvalError } from "../diagnostics/diagnostic.ts";
import type { Context, Loop, Roll, Rolling, TurnChange, Variable } from "../model/random.ts";
import type { Amount, Value } from "../model/value.ts";
import { copiesIn, noteTaken, takenFrom } from "./decks.ts";
import { checkRulings } from "./given.ts";
import { isAmount, operated, single } from "./graph.ts";
import { newScope, outerVariables, variable } from "./variables.ts";

export interface LoopBody {
  readonly until: (state: readonly Variable[]) => Value;
  /** Each gives what has become of every value. */
  readonly stages: readonly ((state: readonly Variable[]) => readonly TurnChange[])[];
}

function drawsInUntil(): EvalError {
  return new EvalError(
    "arithmetic",
    "A card cannot be drawn after “until”. Draw it in a turn, as in repeat from card = 0 until card = 1 { card = draw(1, cards) }.",
  );
}

/** The values that a loop ends with. `areAmounts` says which stay plain numbers. */
export function loopValues(
  context: Context & { rolling: Rolling },
  names: readonly string[],
  start: readonly Value[],
  areAmounts: readonly boolean[],
  body: LoopBody,
): Variable[] {
  const { rolling } = context;
  const outerScope = rolling.scope;
  const level = outerScope.level + 1;
  const parameter = (holdsAmount: boolean): Variable =>
    variable({ tag: "parameter" }, [], holdsAmount, level);
  const state = areAmounts.map(parameter);
  // Which cards are gone from a deck is part of the state too.
  const decks = new Map<Roll, Variable>();
  const scope = newScope(level, (deck) => decks.get(deck) ?? decks.set(deck, parameter(true)).get(deck));
  rolling.scope = scope;
  const until = single(context, body.until(state));
  if (decks.size > 0) throw drawsInUntil();
  scope.taken.clear();
  const stages = body.stages.map((stage) => {
    const changes = stage(state).map(({ value, added }, at) =>
      value === state[at] ? undefined : { value: single(context, value), added: single(context, added) },
    );
    const cards = Array.from(decks, ([deck, before]) => {
      const value = scope.taken.get(deck) as Amount | undefined;
      return value === undefined ? undefined : { value, added: operated(context, "-", value, before) };
    });
    scope.taken.clear();
    return [...changes, ...cards];
  });
  rolling.scope = outerScope;
  checkRulings(context, [until, ...stages.flat().map((change) => change?.value)]);

  const first = [
    ...start.map((value) => single(context, value)),
    ...[...decks.keys()].map((deck) => takenFrom(outerScope, deck)),
  ];
  const outer = outerVariables(
    [until, ...stages.flat().map((change) => change?.added ?? change?.value)],
    level,
  );
  const loop: Loop = {
    names,
    start: first,
    parameters: [...state, ...decks.values()],
    decks: new Map(
      Array.from(decks.keys(), (deck, at) => [state.length + at, copiesIn(deck, context.budget)]),
    ),
    until,
    stages,
    outer,
    level,
  };
  const inputs = [...first, ...outer];
  const values = loop.parameters.map((each, index) =>
    variable({ tag: "loop value", loop, index }, inputs, isAmount(each), outerScope.level),
  );
  [...decks.keys()].forEach((deck, at) => noteTaken(context, outerScope, deck, values[state.length + at]));
  return values.slice(0, state.length);
}
