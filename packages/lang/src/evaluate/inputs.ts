// Ten thousand spells have only a few dozen different odds between them. A walk over dice notes each definite
// value that it reads; a later walk that reads the same values in the same order has the same result.
import { spend } from "../diagnostics/limits.ts";
import { is, isList, type Value } from "../model/value.ts";
import { identityOf } from "./equality.ts";
import { type Code, type Frame, type Inputs, withLocals } from "./frame.ts";

type Memo =
  | { readonly input: Code; readonly next: Map<unknown, Memo> }
  | { readonly result: Value; readonly steps: number };

const MOST_RESULTS = 5000;
const UNCACHEABLE = Symbol("uncacheable");

/** Marks code that depends on no dice and no locals. Within a walk it runs once, and its value is noted. */
export function asInput(code: Code): Code {
  const input: Code = (frame) => {
    const { inputs, walk, instance } = frame;
    if (!inputs) return code(frame);
    if (inputs.values.has(input)) return inputs.values.get(input);
    const before = instance.steps;
    frame.inputs = frame.walk = undefined;
    const value = withLocals(frame, [], code);
    frame.inputs = inputs;
    frame.walk = walk;
    inputs.steps += before - instance.steps;
    inputs.values.set(input, value);
    return value;
  };
  return input;
}

/** What an entry's name stands for differs from one book, and one keystroke, to the next. */
function namesAnEntry(value: Value): boolean {
  if (isList(value)) return value.some(namesAnEntry);
  if (is("bands", value)) return value.bands.some((band) => namesAnEntry(band.value));
  return is("reference", value) || (is("phrase value", value) && namesAnEntry(value.parts));
}

function keyOf(value: Value): unknown {
  if (typeof value !== "object") return typeof value === "string" ? `"${value}` : value;
  if (is("row", value) || is("formula", value)) return value;
  if (namesAnEntry(value)) return UNCACHEABLE;
  if (is("bands", value)) return value;
  return `${identityOf(value)} ${spelling(value)}`;
}

/** Equal values that print differently may give results that do too. */
function spelling(value: Value): string {
  if (isList(value)) return value.map(spelling).join();
  if (is("quantity", value)) return value.text ?? value.unit.name;
  return is("dice", value) || is("phrase value", value) ? (value.text ?? "") : "";
}

/** Caches a walk over dice by its inputs. `measure` must read no locals from outside. */
export function cachedByInputs(measure: Code): Code {
  const start = new Map<unknown, Memo>();
  let results = 0;

  const store = ({ values }: Inputs, leaf: Memo): void => {
    const keys = [...values.values()].map(keyOf);
    if (keys.includes(UNCACHEABLE)) return;
    if (++results > MOST_RESULTS) {
      results = 0;
      start.clear();
    }
    let [branches, key]: [Map<unknown, Memo>, unknown] = [start, undefined];
    [...values.keys()].forEach((input, index) => {
      const memo = branches.get(key) ?? { input, next: new Map() };
      branches.set(key, memo);
      if ("next" in memo) [branches, key] = [memo.next, keys[index]];
    });
    branches.set(key, leaf);
  };

  const run = (frame: Frame, inputs: Inputs): Value => {
    const { instance } = frame;
    let memo = start.get(undefined);
    while (memo && "next" in memo) memo = memo.next.get(keyOf(memo.input(frame)));
    if (frame.gap) return undefined;
    if (memo) {
      spend(instance, memo.steps);
      return memo.result;
    }
    const before = instance.steps + inputs.steps;
    const result = measure(frame);
    if (!frame.gap) store(inputs, { result, steps: before - instance.steps - inputs.steps });
    return result;
  };

  return (frame) => {
    const outer = frame.inputs;
    frame.inputs = { values: new Map(), steps: 0 };
    const result = run(frame, frame.inputs);
    frame.inputs = outer;
    return result;
  };
}
