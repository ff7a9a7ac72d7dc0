import { castersOf, evaluate } from "../evaluate/evaluation.ts";
import type { View } from "./project.ts";

export interface Casters {
  readonly names: readonly string[];
  readonly chosen: string | undefined;
  /** Whom the figures are for when none is chosen. */
  readonly bookDefault: string | undefined;
}

export function casters({ book, caster }: View): Casters {
  const fallback = book && evaluate(book).caster;
  return {
    names: book ? castersOf(book).map(({ name }) => name) : [],
    chosen: caster?.name,
    bookDefault: typeof fallback === "object" ? fallback.name : undefined,
  };
}
