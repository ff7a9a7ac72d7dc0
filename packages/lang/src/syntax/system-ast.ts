// The syntax of systems and formulas. A system's offsets count from the start of its file; those of a
// formula in a book count from the start of the formula.
import type { Span } from "../diagnostics/diagnostic.ts";
import type { Quoted, Snippet, SystemReference } from "./ast.ts";

export type BinaryOperator =
  | "or else"
  | "or"
  | "and"
  | "="
  | "!="
  | "<"
  | "<="
  | ">"
  | ">="
  | "in"
  | "not in"
  | "is"
  | "is not"
  | ".."
  | "+"
  | "-"
  | "*"
  | "/"
  | "^";

/** `3`, `1.5` or `2d6`, with the unit that follows it. */
export interface Amount {
  readonly number: Snippet;
  readonly isDice: boolean;
  readonly unit: Snippet | undefined;
}

/** In a `match`: a value or range, `up to X`, `from X` or `otherwise`. */
export type Pattern =
  { readonly tag: "value" | "up to" | "from"; readonly value: Expression } | { readonly tag: "otherwise" };

export interface Arm {
  readonly patterns: readonly Pattern[];
  readonly result: Expression;
}

export interface Branch {
  readonly condition: Expression;
  readonly result: Expression;
}

export type Expression = Span &
  (
    | { readonly tag: "amount"; readonly amounts: readonly Amount[] }
    | { readonly tag: "percent"; readonly number: Snippet }
    /** `(n)d6`, `2d(sides)`. A missing `sides` means that `notation` has them. */
    | {
        readonly tag: "dice";
        readonly count: Expression | undefined;
        readonly notation: Snippet;
        readonly sides: Expression | undefined;
      }
    | { readonly tag: "text"; readonly parts: readonly (string | Expression)[] }
    | { readonly tag: "name"; readonly text: string }
    | { readonly tag: "group"; readonly inner: Expression }
    | { readonly tag: "list"; readonly items: readonly Expression[] }
    | { readonly tag: "member"; readonly target: Expression; readonly name: Snippet }
    | { readonly tag: "index"; readonly target: Expression; readonly position: Expression }
    | { readonly tag: "call"; readonly callee: Expression; readonly args: readonly Expression[] }
    | { readonly tag: "unary"; readonly operator: "-" | "+" | "not"; readonly operand: Expression }
    | {
        readonly tag: "binary";
        readonly operator: BinaryOperator;
        readonly left: Expression;
        readonly right: Expression;
      }
    | { readonly tag: "if"; readonly branches: readonly Branch[]; readonly otherwise: Expression | undefined }
    | { readonly tag: "match"; readonly subject: Expression | undefined; readonly arms: readonly Arm[] }
    | { readonly tag: "let"; readonly name: Snippet; readonly value: Expression; readonly body: Expression }
    /** `x.level for x in list where … by …`; without `yields`, the items themselves. */
    | {
        readonly tag: "each";
        readonly yields: Expression | undefined;
        readonly name: Snippet;
        readonly list: Expression;
        readonly where: Expression | undefined;
        readonly by: Expression | undefined;
      }
  );

export type ExpressionOf<Tag extends Expression["tag"]> = Extract<Expression, { tag: Tag }>;

export type TypeExpression = Span &
  (
    | {
        readonly tag: "named";
        readonly name: Snippet;
        readonly min: Snippet | undefined;
        readonly max: Snippet | undefined;
      }
    | { readonly tag: "kind"; readonly name: Snippet }
    | { readonly tag: "list" | "dice"; readonly of: TypeExpression }
    | { readonly tag: "table"; readonly of: TypeExpression; readonly by: TypeExpression | undefined }
    | { readonly tag: "formula"; readonly of: TypeExpression; readonly using: readonly Snippet[] }
    | { readonly tag: "union"; readonly options: readonly TypeExpression[] }
  );

/** What every declaration has. */
export interface Named extends Span {
  readonly name: Snippet;
  readonly doc: string;
}

/** A column, a phrase's slot or a helper's parameter. */
export interface Slot extends Named {
  readonly type: TypeExpression;
  readonly optional: boolean;
  readonly fallback: Snippet | undefined;
}

/** Keys and cells stay text, like a book's values, and go through the same reader. */
export interface RowDeclaration extends Named {
  readonly aliases: readonly Snippet[];
  readonly cells: Snippet | undefined;
}

/** A choice is a table without columns. */
export interface TableDeclaration extends Named {
  readonly tag: "table";
  /** Whether it changes the rows of an inherited table and keeps the rest. */
  readonly amends: boolean;
  readonly columns: readonly Slot[];
  readonly by: TypeExpression | undefined;
  readonly rows: readonly RowDeclaration[];
}

/** `unit round = 10 s`, or `dimension Money in gp`, where `unit` is the base unit. */
export interface UnitDeclaration extends Named {
  readonly tag: "unit";
  readonly aliases: readonly Snippet[];
  readonly size: Snippet | undefined;
  readonly dimension: Snippet | undefined;
}

export interface PhraseDeclaration extends Named {
  readonly tag: "phrase";
  readonly parts: readonly (Slot | Quoted)[];
}

export interface TypeDeclaration extends Named {
  readonly tag: "type";
  readonly type: TypeExpression;
}

/** A `let` with parameters, or any `let` outside a kind. */
export interface HelperDeclaration extends Named {
  readonly tag: "helper";
  readonly parameters: readonly Slot[];
  readonly formula: Expression;
}

export interface KindDeclaration extends Named {
  readonly tag: "kind" | "shared";
  readonly members: readonly Member[];
}

export type Declaration =
  | TableDeclaration
  | UnitDeclaration
  | PhraseDeclaration
  | TypeDeclaration
  | HelperDeclaration
  | KindDeclaration;

export interface FieldDeclaration extends Slot {
  readonly tag: "field";
  readonly aliases: readonly Snippet[];
  readonly label: Quoted | undefined;
}

export interface FigureDeclaration extends Named {
  readonly tag: "stat" | "let" | "roll";
  readonly label: Quoted | undefined;
  readonly formula: Expression;
}

export interface OutcomeDeclaration extends Named {
  /** Missing for `otherwise`. */
  readonly condition: Expression | undefined;
}

export interface OddsDeclaration extends Named {
  readonly tag: "odds";
  readonly label: Quoted | undefined;
  /** The short form, `odds growth = 3d10 > MA`. */
  readonly formula: Expression | undefined;
  readonly when: Expression | undefined;
  readonly outcomes: readonly OutcomeDeclaration[];
  readonly wanted: readonly Snippet[];
  readonly wantedWhen: Expression | undefined;
}

export interface RuleDeclaration extends Named {
  readonly tag: "rule";
  readonly strength: "error" | "warning" | "blocked";
  readonly each: { readonly name: Snippet; readonly list: Expression } | undefined;
  readonly condition: Expression;
  readonly at: Snippet | undefined;
  readonly message: Expression;
}

export interface HeadlineDeclaration extends Named {
  readonly tag: "headline";
  readonly formula: Expression;
}

export interface CardLineDeclaration extends Named {
  readonly formula: Expression;
}

export interface CardDeclaration extends Named {
  readonly tag: "card";
  readonly lines: readonly CardLineDeclaration[];
}

export type Directive = Named & ({ readonly tag: "include" } | { readonly tag: "remove" });

export type Member =
  | FieldDeclaration
  | FigureDeclaration
  | HelperDeclaration
  | OddsDeclaration
  | RuleDeclaration
  | HeadlineDeclaration
  | CardDeclaration
  | Directive;

export interface SystemDeclaration extends Named {
  readonly title: Quoted | undefined;
  readonly parent: SystemReference | undefined;
  readonly declarations: readonly Declaration[];
}
