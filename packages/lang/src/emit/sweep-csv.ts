import { show } from "../evaluate/show.ts";
import type { Type } from "../model/type.ts";
import { is, type Value } from "../model/value.ts";
import { titleOf } from "../query/subject.ts";
import type { Sweep, SweepRow } from "../query/sweep.ts";
import { exactText, isRational, isWhole, toFloat } from "../values/rational.ts";
import { csvRow } from "./csv-row.ts";

/** Numbers are for a spreadsheet to reckon with, so they are not rounded, and a chance is from 0 to 1. */
function cellOf(value: Value, type: Type): string {
  const number = is("odds", value) ? value.chance : value;
  if (isRational(number)) return isWhole(number) ? exactText(number) : String(toFloat(number));
  return value === undefined ? "" : show(value, type);
}

export function* sweepCsv({ axes, columns }: Sweep, rows: Iterable<SweepRow>): Generator<string> {
  yield csvRow(["name", ...[...axes, ...columns].map(({ label }) => label)]);
  for (const { entry, point, values } of rows) {
    yield csvRow([
      titleOf(entry),
      ...point.map(({ text }) => text),
      ...columns.map(({ node }, index) => cellOf(values[index], node.type)),
    ]);
  }
}
