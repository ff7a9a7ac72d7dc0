// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// The ways that some cells can fall together, with their weights.
import { spend } from "../diagnostics/limits.ts";
import { commonTotalOf, weightCost } from "../dice/distribution.ts";
import type { Result } from "../model/random.ts";
import { TupleIndex } from "../values/tuples.ts";
import { load, placeOf, type Results, type Run, type Step, workedOut } from "./cell.ts";

export interface Table {
  readonly rows: readonly (readonly Result[])[];
  readonly weights: readonly bigint[];
  readonly total: bigint;
}

export const FIRST_TABLE: Table = { rows: [[]], weights: [1n], total: 1n };

/** The table after a step. `drawn` has the results of its cell for each row. */
export function advanced(table: Table, step: Step, drawn: readonly Results[], run: Run): Table {
  const { taken, consequences, before, after } = step;
  const common = commonTotalOf(drawn);
  const total = table.total * common;
  const cost = 1 + weightCost(total) + (step.count + after.length) / 4;
  const index = step.merges ? new TupleIndex() : undefined;
  const rows: Result[][] = [];
  const weights: bigint[] = [];
  for (let row = 0; row < drawn.length; row++) {
    const { outcomes, weights: own, total: ownTotal } = drawn[row]!;
    const known = rows.length;
    spend(run.budget, outcomes.length * cost);
    load(before, table.rows[row]!);
    const scale = table.weights[row]! * (common / ownTotal);
    for (let at = 0; at < outcomes.length; at++) {
      taken.value = outcomes[at];
      for (let each = 0; each < consequences.length; each++)
        consequences[each]!.value = workedOut(consequences[each]!, run);
      const place = index ? placeOf(after, index) : rows.length;
      if (place < rows.length) weights[place]! += scale * own[at]!;
      else {
        const values: Result[] = [];
        for (let column = 0; column < after.length; column++) values.push(after[column]!.value);
        rows.push(values);
        weights.push(scale * own[at]!);
      }
    }
    spend(run.budget, (rows.length - known) * (4 + 2 * after.length));
  }
  return { rows, weights, total };
}
