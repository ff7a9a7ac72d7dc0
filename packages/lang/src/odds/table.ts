// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// The ways that some cells can fall together, with their weights.
import { spend } from "../diagnostics/limits.ts";
import { addScaled, commonTotalOf, weightCost } from "../dice/distribution.ts";
import type { Result } from "../model/random.ts";
import { TupleIndex } from "../values/tuples.ts";
import { type Cell, load, placeAmong, type Results, type Run, type TableStep, workedOut } from "./cell.ts";

export interface Rows {
  readonly rows: readonly (readonly Result[])[];
  readonly weights: readonly bigint[];
  readonly total: bigint;
}

export const FIRST_TABLE: Rows = { rows: [[]], weights: [1n], total: 1n };

/** The row that each result of the step's cell leads to. Those that are new are added. */
function placesOf(
  step: TableStep,
  results: readonly Result[],
  index: TupleIndex | undefined,
  rows: Result[][],
  run: Run,
): number[] {
  const { taken, consequences, after } = step;
  const places: number[] = [];
  for (let at = 0; at < results.length; at++) {
    taken.value = results[at];
    for (let each = 0; each < consequences.length; each++)
      consequences[each]!.value = workedOut(consequences[each]!, run);
    const place = index ? placeAmong(after, index, run) : rows.length;
    if (place === rows.length) rows.push(after.map(storedIn));
    places.push(place);
  }
  return places;
}

const storedIn = (cell: Cell): Result => cell.value;

/** The table after a step. `drawn` has the results of its cell for each row. */
export function advanced(table: Rows, step: TableStep, drawn: readonly Results[], run: Run): Rows {
  const { before, after } = step;
  const common = commonTotalOf(drawn);
  const total = table.total * common;
  const cost = 1 + weightCost(total) + (step.count + after.length) / 4;
  const index = step.merges ? new TupleIndex() : undefined;
  const rows: Result[][] = [];
  const weights: bigint[] = [];
  for (let row = 0; row < drawn.length; row++) {
    const { outcomes, weights: own, total: ownTotal } = drawn[row]!;
    spend(run.budget, outcomes.length * cost);
    load(before, table.rows[row]!);
    const places = placesOf(step, outcomes, index, rows, run);
    spend(run.budget, (rows.length - weights.length) * (4 + 2 * after.length));
    while (weights.length < rows.length) weights.push(0n);
    addScaled(weights, 0, places, own, table.weights[row]! * (common / ownTotal));
  }
  return { rows, weights, total };
}
