// Typed formulas: what the checker makes of syntax, with every name resolved and all sugar removed.
import type { Place, Span } from "../diagnostics/diagnostic.ts";
import type { Snippet } from "../syntax/ast.ts";
import type { Figure, Helper, Kind, OutcomeDefinition } from "./system.ts";
import type { Type } from "./type.ts";
import type { Value } from "./value.ts";

/** What the language's own signs and dots do. */
export type OperatorName =
  | "+"
  | "-"
  | "*"
  | "/"
  | "^"
  | "<"
  | "<="
  | ">"
  | ">="
  | "not"
  | "range"
  | "concat"
  | "has items"
  | "to multiple"
  | "least"
  | "greatest"
  | "item"
  | "rank"
  | "position"
  | "lookup"
  | "same dice"
  | "dice"
  | "counted dice"
  | "symbol";

/** An operator, or what a built-in function or a measure of dice does: `floor`, `keep highest`, `mean`. */
export type Operation = string;

/** What one turn of a loop does. Each of the loop's values, and each `let`, is a local. */
export type Action =
  | { readonly tag: "set" | "add" | "let"; readonly slot: number; readonly value: Node }
  | {
      readonly tag: "branch";
      readonly when: Node;
      readonly actions: readonly Action[];
      readonly otherwise: readonly Action[];
    };

export interface Case {
  readonly when: Node;
  readonly result: Node;
}

/** The two sides of a `+` or a `-` as they are written, for saying which is absent. */
export interface WrittenTerms {
  readonly left: string;
  readonly right: string;
  /** Whether the sum is rightly absent when its left side is. */
  readonly isAdjustment: boolean;
  /** The same for its right side. */
  readonly needsRight: boolean;
  readonly place: Place | undefined;
}

export type NodeForm =
  | { readonly op: "constant"; readonly value: Value }
  /** Stands for a mistake that is already reported. */
  | { readonly op: "invalid" }
  | { readonly op: "this" }
  | { readonly op: "has caster" }
  | { readonly op: "every"; readonly kind: Kind }
  /** The entry that a text, or a reference that may be to nothing, names. */
  | { readonly op: "named"; readonly kind: Kind; readonly operand: Node }
  /** The stored value of one of the entry's own figures. */
  | { readonly op: "figure"; readonly figure: Figure }
  /** A figure that dice decide, worked out within the current roll so that it agrees with the rolls it reads. */
  | { readonly op: "inline"; readonly figure: Figure }
  /** The same for a figure of whatever holds this part, which is cast in one go with it. */
  | { readonly op: "of owner"; readonly figure: Figure }
  /** The same for a figure of what `target` names, if that takes part in this casting. If not, a new roll. */
  | { readonly op: "inline member"; readonly target: Node; readonly figure: Figure }
  | { readonly op: "member"; readonly target: Node; readonly figure: Figure }
  /** A cell of a row, a slot of a phrase, or an outcome's chance (-1 for the odds' own `chance`). */
  | { readonly op: "part"; readonly target: Node; readonly index: number }
  | { readonly op: "local"; readonly slot: number }
  /** Stored dice as a new roll. */
  | { readonly op: "fresh"; readonly operand: Node }
  /** The result of a book's own formula. */
  | { readonly op: "run"; readonly operand: Node }
  /** The operand if it has this node's type, and otherwise absent. */
  | { readonly op: "narrow"; readonly operand: Node }
  | { readonly op: "present"; readonly operand: Node }
  /** The operand, but absent for a blocked entry. */
  | { readonly op: "unblocked"; readonly operand: Node }
  /** Over all the ways that the dice can fall: the distribution of a number, or the chance of a condition. */
  | { readonly op: "distribution" | "chance"; readonly operand: Node }
  /** It gives absent if any argument is absent. `place` is the operator to blame if it has no answer. */
  | {
      readonly op: "call";
      readonly operation: Operation;
      readonly args: readonly Node[];
      readonly place?: Place | undefined;
      /** For a look-up, the table as it is written. */
      readonly table?: string;
      /** For a sum that a designer wrote. */
      readonly terms?: WrittenTerms;
    }
  /** A pool of so many new rolls of the operand. */
  | { readonly op: "repeat"; readonly left: Node; readonly right: Node }
  /** Its values are the locals from `slot` on, and the last counts the turns. No `let` outlives its stage. */
  | {
      readonly op: "loop";
      readonly slot: number;
      readonly firsts: readonly Node[];
      readonly until: Node;
      readonly stages: readonly (readonly Action[])[];
    }
  | { readonly op: "helper"; readonly helper: Helper; readonly args: readonly Node[] }
  | { readonly op: "and" | "or" | "or else" | "in" | "given"; readonly left: Node; readonly right: Node }
  | { readonly op: "equals"; readonly left: Node; readonly right: Node }
  /** `key` is the local that a `match` on numbers tests, where it has no `otherwise`. */
  | { readonly op: "cases"; readonly cases: readonly Case[]; readonly otherwise: Node; readonly key?: Node }
  | { readonly op: "let"; readonly slot: number; readonly value: Node; readonly body: Node }
  | { readonly op: "list" | "text"; readonly items: readonly Node[] }
  | { readonly op: "join"; readonly list: Node; readonly separator: Node }
  | {
      readonly op: "each";
      readonly slot: number;
      readonly list: Node;
      readonly where: Node | undefined;
      readonly by: Node | undefined;
      readonly yields: Node;
    }
  /** The running value is local `slot`, and the item is the next. */
  | {
      readonly op: "fold";
      readonly slot: number;
      readonly initial: Node;
      readonly list: Node;
      readonly step: Node;
    }
  /** `pick` gives an outcome's index. `wanted` lists the outcomes that make up `chance`, or gives that chance. */
  | {
      readonly op: "odds";
      readonly outcomes: readonly OutcomeDefinition[];
      readonly pick: Node;
      readonly wanted: readonly number[] | Node;
    }
  | { readonly op: "row odds"; readonly bands: Node; readonly key: Node };

export type Node = NodeForm &
  Span & {
    readonly type: Type;
    /** Whether dice decide it. Only `distribution`, `chance` and the odds turn such a node into a definite one. */
    readonly random: boolean;
    /** Whether it goes through `every(…)`, itself or in the figures and helpers that it names. */
    readonly readsBook: boolean;
    /** The lowest local that it reads and does not itself bind, or Infinity. */
    readonly lowestLocal: number;
    readonly children: readonly Node[];
    /** How many calls deep working it out may go, through the figures and helpers that it names. */
    readonly height: number;
    /** What explanations call it. Nothing else works this out, so it is no child. */
    readonly label?: Node;
  };

export type NodeOf<Op extends NodeForm["op"]> = Node & { readonly op: Op };

export interface Formula {
  readonly tag: "formula";
  readonly node: Node;
  /** The text that the spans of its nodes point into. */
  readonly source: Snippet;
}

export function sourceOf(formula: Formula, span: Span = formula.node): string {
  const { text, start } = formula.source;
  return text.slice(span.start - start, span.end - start);
}

/** The figure or the helper that a node reads, if it names one. */
export function definitionNamedBy(form: NodeForm): Figure | Helper | undefined {
  return "figure" in form ? form.figure : form.op === "helper" ? form.helper : undefined;
}

/** The outcomes in the formula of some odds, past any `when`. */
export function oddsNodeOf(formula: Node): NodeOf<"odds"> | undefined {
  return [formula, ...formula.children].find((each) => each.op === "odds");
}

/** A formula as it is written, without the “or else no” that the checker gives an optional yes or no. */
export function asWritten(node: Node): Node {
  return node.op === "or else" && node.right.start === node.left.start && node.right.op === "constant"
    ? node.left
    : node;
}

/** Every node of some formulas, and of the figures and helpers that they name, however far back. */
export function nodesBehind(
  formulas: readonly (Node | undefined)[],
  enters = (_: Node): boolean => true,
): Node[] {
  const nodes = new Set<Node>();
  const add = (node: Node | undefined): unknown => node && enters(node) && nodes.add(node);
  formulas.forEach(add);
  for (const node of nodes) [...node.children, definitionNamedBy(node)?.formula?.node].forEach(add);
  return [...nodes];
}
