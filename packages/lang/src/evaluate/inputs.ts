// Ten thousand spells have only a few dozen different odds between them. Working out odds notes each definite
// value that it reads; later odds that read the same values in the same order have the same result.
import { spend } from "../diagnostics/limits.ts";
import { is, isList, type Value } from "../model/value.ts";
import { valueKey } from "../odds/keys.ts";
import { deferred } from "../odds/variables.ts";
import { mayBeAbsent } from "./absence.ts";
import { type Compiled, type Frame, type Inputs, withLocals } from "./frame.ts";

type Memo =
  | { readonly input: Compiled; readonly next: Map<unknown, Memo> }
  | { readonly result: Value; readonly steps: number; readonly allowsAbsence: boolean };

const MOST_RESULTS = 5000;
const UNCACHEABLE = Symbol("uncacheable");

/** Marks code that depends on no dice and no locals. Within odds it runs once, and its value is noted. */
export function asInput(code: Compiled): Compiled {
  const input: Compiled = (frame) => {
    const { inputs, rolling, budget } = frame;
    if (!inputs && !rolling) return code(frame);
    if (inputs?.values.has(input)) return inputs.values.get(input);
    const before = budget.steps;
    frame.inputs = frame.rolling = undefined;
    const value = withLocals(frame, [], code);
    frame.inputs = inputs;
    frame.rolling = rolling;
    if (inputs) inputs.steps += before - budget.steps;
    if (!frame.gap) inputs?.values.set(input, value);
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

/** What a map may take for a value, where two with one key must give the very same results. */
export function spelledKey(value: Value): unknown {
  if (typeof value !== "object") return typeof value === "string" ? `"${value}` : value;
  if (is("row", value) || is("formula", value) || is("bands", value)) return value;
  return `${valueKey(value)} ${spelling(value)}`;
}

function keyOf(value: Value): unknown {
  return typeof value === "object" && namesAnEntry(value) ? UNCACHEABLE : spelledKey(value);
}

/** Equal values that print differently may give results that do too. */
function spelling(value: Value): string {
  if (isList(value)) return value.map(spelling).join();
  if (is("reference", value)) return String(value.cast ?? "");
  if (is("quantity", value)) return (value.text ?? value.unit.name) + spelling(value.amount);
  // A total has no single dice to read, though it prints as a pool does.
  if (is("dice", value)) return (value.isTotal ? "=" : " ") + (value.text ?? value.term.text);
  return is("phrase value", value) ? (value.text ?? "") : "";
}

/** Caches odds by their inputs. `measure` must read no locals from outside. */
export function cachedByInputs(measure: Compiled): Compiled {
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

  /** An input that has no answer may be in a branch that no roll takes, so it only ends the search. */
  const find = (frame: Frame, inputs: Inputs): Memo | undefined => {
    const { locals, rolling, gap, handlesAbsence } = frame;
    let memo = start.get(undefined);
    try {
      while (memo && "next" in memo && !frame.gap) memo = memo.next.get(keyOf(memo.input(frame)));
      if (!frame.gap) return memo;
    } catch (thrown) {
      deferred(thrown);
    }
    Object.assign(frame, { locals, rolling, gap, handlesAbsence, inputs });
    return undefined;
  };

  const run = (frame: Frame, inputs: Inputs): Value => {
    const { budget } = frame;
    if (frame.gap) return undefined;
    const memo = find(frame, inputs);
    // Whether a look-up may be absent is up to the caller, and what one allows may be an error for another.
    if (memo && "result" in memo && (!memo.allowsAbsence || mayBeAbsent(frame))) {
      spend(budget, memo.steps);
      return memo.result;
    }
    const before = budget.steps + inputs.steps;
    const result = measure(frame);
    const steps = before - budget.steps - inputs.steps;
    if (inputs.isComplete && !frame.gap) store(inputs, { result, steps, allowsAbsence: mayBeAbsent(frame) });
    return result;
  };

  return (frame) => {
    const outer = frame.inputs;
    frame.inputs = { values: new Map(), steps: 0, isComplete: true };
    const result = run(frame, frame.inputs);
    frame.inputs = outer;
    return result;
  };
}
