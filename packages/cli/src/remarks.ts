// What `table` says on stderr about rows that have no figures: a line for each cause, however many rows it has.
import { withCommas } from "@spellwright/lang/diagnostics/limits.ts";
import { titleOf } from "@spellwright/lang/query/subject.ts";
import type { Remark } from "@spellwright/lang/query/sweep.ts";

const REMARKS: Record<Remark["about"], string> = {
  illegal: "Illegal, and so without figures",
  "illegal caster": "With a caster who would be illegal",
  "knock-on": "Against a rule of the caster or the book",
  unanswered: "Without an answer",
  unworked: "Not worked out",
};

function remarkText({ about, entry, point, message }: Remark, count: number): string {
  const where = [`“${titleOf(entry)}”`, ...point.map(({ label, text }) => `${label}=${text}`)];
  const rows = count === 1 ? "1 row" : `${withCommas(count)} rows, the first`;
  return `${REMARKS[about]}: ${rows} at ${where.join(", ")}. ${message}`;
}

export function gatherRemarks(): {
  readonly remark: (remark: Remark) => void;
  readonly lines: () => string[];
  /** Whether every row was worked out, so that what the table leaves out is known not to belong in it. */
  readonly isComplete: () => boolean;
} {
  const tallies = new Map<Remark["about"], { readonly first: Remark; rows: number; last: Remark }>();
  return {
    remark: (remark) => {
      const tally = tallies.get(remark.about);
      if (!tally) tallies.set(remark.about, { first: remark, rows: 1, last: remark });
      // A row with several unanswered figures is one row.
      else if (tally.last.point !== remark.point) {
        tally.rows++;
        tally.last = remark;
      }
    },
    isComplete: () => !tallies.has("unworked"),
    lines: () => [...tallies.values()].map(({ first, rows }) => remarkText(first, rows)),
  };
}
