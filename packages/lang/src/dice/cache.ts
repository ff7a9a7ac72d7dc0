import { type Budget, spend } from "../diagnostics/limits.ts";

export type WorkCache<T> = (key: string, budget: Budget, work: () => T) => T;

/**
 * Remembers up to `size` results of work that `isSmall` accepts. A remembered result is charged in full, so
 * that a limit is met at the same point cold or warm.
 */
export function workCache<T>(size: number, isSmall: (result: T) => boolean): WorkCache<T> {
  const results = new Map<string, { readonly result: T; readonly steps: number }>();
  return (key, budget, work) => {
    const known = results.get(key);
    if (known) {
      spend(budget, known.steps);
      return known.result;
    }
    const before = budget.steps;
    const result = work();
    if (results.size >= size) results.clear();
    if (isSmall(result) && Number.isFinite(before))
      results.set(key, { result, steps: before - budget.steps });
    return result;
  };
}

/** The key for the results of dice. Only open-ended ones, and those that have no notation, depend on the depth. */
export function keyAtDepth(key: string, depth: number): string {
  return /[!#]/.test(key) ? `${depth} ${key}` : key;
}
