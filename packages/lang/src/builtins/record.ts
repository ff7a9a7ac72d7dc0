// A built-in function is one record. The checker, the evaluator, completion, signature help and the manual's
// tables all come from it. None belongs to any one game.
import { computed } from "../check/formula/arithmetic.ts";
import { call } from "../check/formula/nodes.ts";
import { listIn, mismatch, type Scope } from "../check/formula/scope.ts";
import type { Span } from "../diagnostics/diagnostic.ts";
import type { Node, Operation } from "../model/formula.ts";
import type { Apply, Context } from "../model/random.ts";
import { ANY, type Type } from "../model/type.ts";
import type { Value } from "../model/value.ts";
import type { Expression } from "../syntax/ast.ts";

export interface Implementation {
  /**
   * It is never given an absent value. Nothing checks the types that it states: a `NUMBER` is an `Outcome`, and so may
   * be a fraction, or an interval for a root or for open-ended dice. `definite` refuses an interval.
   */
  readonly run: Apply;
  /**
   * Most functions are given one result of their dice at a time. One that takes `items` is given lists whose
   * items dice may still decide, and one that takes `dice` is given pools and variables as they are.
   */
  readonly takes?: "items" | "dice" | undefined;
  /** For a function of a list: the same, an item at a time, so that dice need not decide the whole list at once. */
  readonly fold?:
    | { readonly start: Apply; readonly step: (context: Context, soFar: never, item: never) => Value }
    | undefined;
}

/** Where a function is called. */
export interface Site {
  readonly scope: Scope;
  readonly span: Span;
  /** The node that runs this function on checked arguments. `rolls` says that it throws dice of its own. */
  readonly call: (args: readonly Node[], type: Type, rolls?: boolean) => Node;
}

export interface BuiltIn extends Partial<Implementation> {
  readonly name: string;
  /** What its calls are known by in typed formulas. */
  readonly operation: Operation;
  /** A trailing `?` marks one that may be left out, and `…` one that may repeat. */
  readonly parameters: readonly string[];
  readonly doc: string;
  /** There are as many arguments as the parameters allow. */
  readonly check: (scope: Scope, args: readonly Expression[], span: Span) => Node;
}

type Arguments<List extends string> = List extends `${infer First}, ${infer Rest}`
  ? [...Arguments<First>, ...Arguments<Rest>]
  : List extends `${string}?`
    ? [Expression | undefined]
    : List extends `${string}…`
      ? [Expression, ...Expression[]]
      : [Expression];

/** A function with no `run` is checked into other nodes. */
interface Definition<List extends string> extends Partial<Implementation> {
  readonly usage: `${string}(${List})`;
  /** Without one, its name in words. */
  readonly operation?: Operation;
  readonly doc: string;
  readonly check: (site: Site, ...args: NoInfer<Arguments<List>>) => Node;
}

export function builtIn<List extends string>(definition: Definition<List>): BuiltIn {
  const { usage, doc, check, run, takes, fold } = definition;
  const [name = "", parameters = ""] = usage.split(/[()]/);
  const operation = definition.operation ?? name.replaceAll("_", " ");
  return {
    name,
    operation,
    parameters: parameters.split(", "),
    doc,
    check: (scope, args, span) => {
      const site: Site = {
        scope,
        span,
        call: (nodes, type, rolls) => call(operation, nodes, type, span, rolls),
      };
      return check(site, ...(args as Arguments<List>));
    },
    run,
    takes,
    fold,
  };
}

export function listOfNumbers(scope: Scope, operand: Node): [Node, Type] {
  const [list, item] = listIn(scope, operand);
  return item.tag === "number" || item.tag === "any"
    ? [list, computed(item)]
    : [mismatch(scope, list, "a list of numbers"), ANY];
}
