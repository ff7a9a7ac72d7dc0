// While odds are worked out, a formula runs once, and what dice decide is a graph of variables. Naming a roll
// twice gives the same variable twice, which is all that it takes to make it one roll.
import type { EvalError } from "../diagnostics/diagnostic.ts";
import type { Budget } from "../diagnostics/limits.ts";
import type { Die } from "../dice/die.ts";
import type { Distribution, Effort } from "../dice/distribution.ts";
import type { Arithmetic, Comparison, Rounding } from "../dice/outcome.ts";
import type { Reading, Selection } from "../dice/selection.ts";
import type { Figure } from "./system.ts";
import type { Value } from "./value.ts";

/** What a variable comes to for one way that the dice can fall. An error counts only if something reads it. */
export type Result = Value | EvalError;

/** The checker has proved the argument types, so each implementation states them and none tests them. */
export type Apply = (context: Context, ...args: never[]) => Value;

export interface FunctionRule {
  readonly tag: "function";
  readonly apply: Apply;
  /** Whether it is absent if any input is. */
  readonly isStrict: boolean;
  /** What it does to plain numbers, if whole distributions have a quicker way to do that. */
  readonly operator?: Arithmetic | Comparison | Rounding | undefined;
}

/** Its first input picks which of the others is worked out. Picking 0 gives the first itself. */
export interface ChoiceRule {
  readonly tag: "choice";
  readonly pick: (first: Value) => number;
  /** What becomes of the picked value if the first is absent. */
  readonly ifAbsent?: ((picked: Value) => Value) | undefined;
}

/** New dice, which may depend on its inputs. */
export interface DrawRule {
  readonly tag: "draw";
  readonly law: (inputs: readonly Value[], effort: Effort) => Distribution<Result>;
}

export type VariableRule =
  | FunctionRule
  | ChoiceRule
  | DrawRule
  /** `sources` has each of those that it reads once. */
  | { readonly tag: "reading"; readonly reading: RollReading; readonly sources: readonly Roll[] }
  /** An error that counts only for the rolls that come to it. */
  | { readonly tag: "failure"; readonly error: EvalError }
  /** One of the values that a loop ends with. */
  | { readonly tag: "loop value"; readonly loop: Loop; readonly index: number }
  /** One of the values that a turn of a loop starts with. */
  | { readonly tag: "parameter" };

export interface Variable {
  readonly tag: "variable";
  readonly id: number;
  readonly rule: VariableRule;
  /** Variables, and values with nothing random in them. */
  readonly inputs: readonly Value[];
  /** The innermost `repeat` that it is new in. Outside any, 0. */
  readonly level: number;
  readonly height: number;
  /** Whether it is known to be a number with no unit of its own. */
  readonly isAmount: boolean;
  /** Whether it is known never to be absent. */
  readonly isPresent: boolean;
  /** Whether it comes from a choice with nothing in one branch, as an `if` without an `else` has. */
  readonly hasAbsentBranch: boolean;
  /** For a choice between pools: the two as pools, where `inputs` has only their totals. */
  pools: readonly [Value, Value] | undefined;
}

/** A die that may depend on other rolls, as `1d(1d4)` does. */
export interface DieRecipe {
  readonly inputs: readonly Value[];
  readonly make: (inputs: readonly Value[], budget: Budget) => Die;
}

/** A pool that has been rolled, or some of its dice. */
export interface Roll {
  readonly tag: "roll";
  /** Equal for the same dice of the same roll. */
  readonly key: string;
  readonly level: number;
  readonly parts: readonly Roll[];
  readonly inputs: readonly Value[];
  /** The new rolls that its dice are from, each as often as it is named. */
  readonly sources: readonly Roll[];
  /** Those among its own inputs and those of its parts. */
  readonly variables: readonly Variable[];
  readonly select: (parts: readonly Selection[], inputs: readonly Value[], budget: Budget) => Selection;
  readonly isUnion: boolean;
  /** Whether the number of its dice does not depend on how they fall. */
  readonly isSized: boolean;
  /** Only for dice that are rolled here, and not picked from others. */
  readonly source: RollSource | undefined;
}

export interface RollSource {
  readonly count: Value;
  readonly recipe: DieRecipe;
  readonly isDrawn: boolean;
  /** Those that it is the first source of, by their keys. */
  readonly readings: Map<string, Variable>;
  /** Whether it has been made into changed dice, in the hope that it is never read as it fell. */
  isChanged: boolean;
}

export interface RollReading {
  readonly key: string;
  readonly rolls: readonly Roll[];
  readonly inputs: readonly Value[];
  readonly read: (selections: readonly Selection[], inputs: readonly Value[]) => Reading;
  /** A sum over dice can be split between pools, and joined with another. */
  readonly gives: "sum" | "number" | "list";
  readonly looksAt: "numbers" | "symbols" | "dice";
}

/** A value after a stage of a turn, and what was added to it if that is all that happened. */
export interface TurnChange {
  readonly value: Value;
  readonly added: Value;
}

export interface Loop {
  /** A value with no name is not the designer's, such as which cards are gone from a deck. */
  readonly names: readonly string[];
  readonly start: readonly Value[];
  readonly parameters: readonly Variable[];
  /** For each value that says which cards are gone: how many of each kind the whole deck has. */
  readonly decks: ReadonlyMap<number, readonly bigint[]>;
  readonly until: Value;
  /** States are merged after each stage. A value that a stage does not change has no entry in it. */
  readonly stages: readonly (readonly (TurnChange | undefined)[])[];
  /** What it reads from outside. */
  readonly outer: readonly Variable[];
  readonly level: number;
}

/** The conditions under which a branch is taken. */
export interface Guard {
  readonly condition: Variable;
  readonly holds: (first: Value) => boolean;
  readonly outer: Guard | undefined;
}

/** The formula itself, or the body of a `repeat` in it. */
export interface RollScope {
  readonly level: number;
  guard: Guard | undefined;
  /** Which cards are gone from each deck. */
  readonly taken: Map<Roll, Value>;
  /** The same, for a deck from outside that is drawn from here for the first time. */
  readonly takenBefore: (deck: Roll) => Value;
}

export interface Rolling {
  scope: RollScope;
  readonly outermost: RollScope;
  /** The named rolls that each entry or part has made. */
  readonly rolls: Map<object, Map<Figure, Value>>;
  /** Whether a pool that is rerolled may be taken for changed dice, which is far quicker if nothing else reads it. */
  readonly changesDice: boolean;
  /** Whether a `given` has been met. */
  rulesOut?: boolean;
}

/** What an operation needs: steps to spend and, while odds are worked out, the rolls so far. */
export interface Context {
  readonly budget: Budget;
  rolling: Rolling | undefined;
}
