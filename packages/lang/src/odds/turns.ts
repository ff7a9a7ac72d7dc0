// Puts a loop together. Its body runs once, on variables that stand for the state at the start of a stage.
import type { Context, Loop, Roll, Rolling, TurnChange, Variable } from "../model/random.ts";
import type { Value } from "../model/value.ts";
import { noteTaken, takenFrom } from "./decks.ts";
import { isAmount, single } from "./graph.ts";
import { newScope, outerVariables, variable } from "./variables.ts";

export interface LoopBody {
  readonly until: (state: readonly Variable[]) => Value;
  /** Each gives what has become of every value. */
  readonly stages: readonly ((state: readonly Variable[]) => readonly TurnChange[])[];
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
  scope.taken.clear();
  const stages = body.stages.map((stage) => {
    const changes = stage(state).map(({ value, added }, at) =>
      value === state[at] ? undefined : { value: single(context, value), added: single(context, added) },
    );
    const cards = [...decks.keys()].map((deck) => scope.taken.get(deck));
    scope.taken.clear();
    return [
      ...changes,
      ...cards.map((value) => (value === undefined ? undefined : { value, added: undefined })),
    ];
  });
  rolling.scope = outerScope;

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
