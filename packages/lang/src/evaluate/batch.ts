// Working out one formula for many entries in turn is far quicker than working out all of one entry's formulas:
// the formula's code, and the results that entries share, then stay in the processor's cache.
import type { BookEntry } from "../model/book.ts";
import { groupBy } from "../values/groups.ts";
import { instanceOf, slotOf } from "./figures.ts";
import type { Evaluation, Instance, Program } from "./frame.ts";
import { applyRule } from "./rules.ts";

/** Entries that take more than this between them gain nothing, and are better met one by one, in order. */
const MOST_STEPS = 2_000_000;

function workOutColumns({ computed, blocks, checks }: Program, instances: readonly Instance[]): void {
  let steps = 0;
  const column = (work: (instance: Instance) => unknown): void => {
    for (const instance of instances) {
      if (steps > MOST_STEPS) return;
      const before = instance.steps;
      work(instance);
      steps += before - instance.steps;
    }
  };
  for (const instance of instances) instance.verdicts = Array(blocks.length + checks.length);
  for (const figure of computed)
    if (figure.role !== "built-in") column((instance) => slotOf(instance, figure));
  for (const rule of [...blocks, ...checks]) column((instance) => applyRule(instance, rule));
}

/** Works out some entries' figures and rules before they are asked for. It changes no result. */
export function workAhead(evaluation: Evaluation, entries: readonly BookEntry[]): void {
  const instances = entries
    .map((entry) => instanceOf(evaluation, entry))
    .filter(({ checked }) => !checked.incomplete);
  for (const [program, ofKind] of groupBy(instances, (instance) => instance.program))
    workOutColumns(program, ofKind);
}
