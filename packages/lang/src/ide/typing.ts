// The places that a cursor can be in, which decide what completion and signature help offer.
import type { Figure, Kind, System } from "../model/system.ts";
import type { Type } from "../model/type.ts";
import type { Entry } from "../syntax/ast.ts";

export interface FormulaTyping {
  readonly in: "formula";
  readonly system: System;
  readonly kind: Kind | undefined;
  /** For a formula field: the only figures that it may use. */
  readonly offers?: readonly Figure[];
  readonly inSystem?: boolean;
  /** All of the formula, for the names that it binds after the cursor. */
  readonly whole: string;
}

/** `typed` ends at the cursor, and starts where the construct does. */
export type Typing = { readonly typed: string } & (
  | { readonly in: "file" | "system name" | "path" }
  | {
      readonly in: "entry";
      readonly system: System;
      readonly kind: Kind;
      readonly entry: Entry;
      readonly at: number;
    }
  | { readonly in: "allow"; readonly kind: Kind }
  | { readonly in: "entry name" | "link"; readonly kind: Kind | undefined }
  | { readonly in: "value"; readonly system: System; readonly type: Type }
  | { readonly in: "type"; readonly system: System }
  | { readonly in: "declaration" | "member" | "include" | "rule place"; readonly kind: Kind | undefined }
  | FormulaTyping
);

/** No line of a real book is longer, and the patterns that read `typed` must not meet a whole file. */
export const LONGEST_TYPED = 2000;

/** In a text, what follows the `{` of a figure that is still open. */
export function openHole(text: string): string | undefined {
  return /(?<!\\)\{([^{}\r\n]*)$/.exec(text)?.[1];
}
