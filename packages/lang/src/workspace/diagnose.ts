import { type Diagnostic, distinctDiagnostics } from "../diagnostics/diagnostic.ts";
import { LIMITS, withCommas } from "../diagnostics/limits.ts";
import { evaluate } from "../evaluate/evaluation.ts";
import type { Evaluation } from "../evaluate/frame.ts";
import { verifyQuestions } from "../validate/questions.ts";
import { verifySteps } from "../validate/verify.ts";
import type { LoadedBook } from "./load.ts";

export interface Diagnosis {
  /** In order of file and place. */
  readonly diagnostics: readonly Diagnostic[];
  /** For the book's own choice of caster, with its figures already worked out. */
  readonly evaluation: Evaluation | undefined;
}

/** Orders diagnostics, and cuts them off at the limit. Errors are the last to go. */
export function tidyDiagnostics(all: readonly Diagnostic[]): Diagnostic[] {
  const distinct = distinctDiagnostics(all);
  const files = new Map([...new Set(distinct.map((each) => each.file))].map((file, index) => [file, index]));
  const inOrder = (a: Diagnostic, b: Diagnostic): number =>
    (files.get(a.file) ?? 0) - (files.get(b.file) ?? 0) || a.start - b.start;
  const ordered = distinct.toSorted(inOrder);
  const ranked = (["error", "warning"] as const).flatMap((wanted) =>
    ordered.filter(({ severity }) => severity === wanted),
  );
  const [shown, next] = [ranked.slice(0, LIMITS.diagnostics), ranked[LIMITS.diagnostics]];
  if (!next) return ordered;
  const message = `From here, ${withCommas(ranked.length - shown.length)} more problems are not shown. Fix the ones above first.`;
  return [
    ...shown.toSorted(inOrder),
    {
      file: next.file,
      start: next.start,
      end: next.end,
      severity: next.severity,
      code: "too-many-diagnostics",
      message,
    },
  ];
}

/** Finds everything that is wrong with a book, in steps of one entry. No choice of caster changes the result. */
export function* diagnoseSteps(
  { root, book, sheet, diagnostics }: LoadedBook,
  keepsFigures = true,
): Generator<void, Diagnosis> {
  // An editor checks again at every pause. What its entries shared would pile up as garbage, and save it no time.
  const evaluation = book && (keepsFigures ? evaluate(book) : { ...evaluate(book), sharing: undefined });
  const found = evaluation
    ? yield* verifySteps(evaluation, keepsFigures)
    : sheet
      ? yield* verifyQuestions(sheet, root)
      : [];
  return { diagnostics: tidyDiagnostics([...diagnostics, ...found]), evaluation };
}

export function diagnose(loaded: LoadedBook, afterEachEntry?: () => void): Diagnosis {
  const steps = diagnoseSteps(loaded);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    afterEachEntry?.();
  }
}
