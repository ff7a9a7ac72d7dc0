import { EvalError } from "./diagnostic.ts";

export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  files: 1000,
  nesting: 64,
  chain: 500,
  /** Of the calls within one another that working out a figure takes. It keeps the stack from filling. */
  depth: 4000,
  /** Of the operations, one upon another, that dice decide in one answer. */
  rollChain: 1100,
  /** As in `1 hour 30 min`. */
  amountParts: 8,
  listNesting: 4,
  /** Of a system, of one kind, or of one `odds`. */
  declarations: 1000,
  /** Of all the kinds of a system together. */
  members: 20_000,
  tableRows: 1000,
  /** Of one field. */
  parts: 1000,
  likeChain: 10_000,
  numberBits: 8192,
  textLength: 1024 * 1024,
  poolSize: 1000,
  faces: 10_000,
  outcomes: 100_000,
  entrySteps: 2_000_000,
  /** Of all the passes over `every(…)` together. */
  bookSteps: 100_000_000,
  exhaustedEntries: 20,
  sweepRows: 100_000,
  pdfEntries: 3000,
  /** Characters of text and layout for Typst, which has only 4 GB to work in. */
  pdfText: 4_000_000,
  diagnostics: 1000,
} as const;

/** The steps that a piece of work may still take. Counting steps, not time, gives every machine one answer. */
export interface Budget {
  steps: number;
}

export function spend(budget: Budget, steps: number): void {
  budget.steps -= steps;
  if (budget.steps < 0) {
    throw new EvalError("too-much-work", "This takes too many steps. Use fewer dice or shorter lists.");
  }
}

export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
