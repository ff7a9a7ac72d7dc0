// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Plans how to get the distribution of a variable. Whatever is read once is summed up where it is read. A variable
// that is read in several places is taken result by result, at the nearest cell that all its uses pass through.
// There, a table holds only what is still to be read, and equal rows are merged after every such variable.
import { type Budget, spend } from "../diagnostics/limits.ts";
import type { Effort } from "../dice/distribution.ts";
import type { Result } from "../model/random.ts";
import { type Cell, load, NO_CELLS, type Results, type Run, type TableStep, workedOut } from "./cell.ts";
import { cellsOf, type Wanted } from "./cells.ts";
import { keepsTail, resultsOf } from "./laws.ts";

/** The results of a variable, for these values of those that are given. */
export type Plan = (givens: readonly Result[], effort: Effort) => Results;

const isKnown = (cell: Cell): boolean => cell.isKnown;
const isDone = (cell: Cell): boolean => cell.isDone;
const byOrder = (a: Cell, b: Cell): number => a.order - b.order;

/** The cells of both lists, leaving out those of the second that are among `except`. */
function union(
  a: readonly Cell[],
  b: readonly Cell[],
  except: readonly Cell[],
  budget: Budget,
): readonly Cell[] {
  if (b.length === 0 || a === b) return a;
  if (a.length === 0 && except.length === 0) return b;
  spend(budget, a.length / 4 + (b.length * (a.length + except.length)) / 64);
  const all = a.slice();
  for (let at = 0; at < b.length; at++) if (!a.includes(b[at]!) && !except.includes(b[at]!)) all.push(b[at]!);
  return all;
}

interface Learnt {
  readonly consequences: readonly Cell[];
  readonly count: number;
  /** The stored cells that they are worked out from. */
  readonly reads: readonly Cell[];
}

/** Marks all that follows from some known cells, up to `top`. Only what is read twice, or later, is stored. */
function learn(known: readonly Cell[], top: Cell, budget: Budget): Learnt {
  const found = known.slice();
  for (let at = 0; at < found.length; at++) {
    const { readers } = found[at]!;
    if (found[at] === top) continue;
    for (let each = 0; each < readers.length; each++) {
      const reader = readers[each]!;
      if (reader.isKnown || reader.rule!.tag === "draw" || !reader.inputs.every(isKnown)) continue;
      reader.isKnown = reader.isDone = true;
      found.push(reader);
    }
  }
  const consequences: Cell[] = [];
  let reads = NO_CELLS;
  for (let at = known.length; at < found.length; at++) {
    const cell = found[at]!;
    const { inputs, readers } = cell;
    for (let input = 0; input < inputs.length; input++)
      reads = union(reads, inputs[input]!.reads, NO_CELLS, budget);
    if (cell === top || readers.length > 1 || !readers[0]!.isKnown) consequences.push(cell);
  }
  for (let at = 0; at < consequences.length; at++) store(consequences[at]!);
  return { consequences: consequences.sort(byOrder), count: found.length, reads };
}

function store(cell: Cell): void {
  cell.isKnown = cell.isStored = true;
  cell.reads = [cell];
}

function remember(cell: Cell): void {
  cell.memory ??= { reads: cell.reads, run: undefined, index: undefined, known: [] };
}

/** A cell whose dice can be thrown now, after which two or more columns can be forgotten. */
function worthTaking(columns: readonly Cell[], top: Cell, budget: Budget): Cell | undefined {
  const ready = new Map<Cell, boolean>();
  const isReady = (cell: Cell): boolean => {
    spend(budget, 1);
    if (!ready.has(cell))
      ready.set(
        cell,
        cell !== top &&
          cell.inputs.every(
            (input) =>
              input.isKnown || ((input.readers.length === 1 || input.owner === cell) && isReady(input)),
          ),
      );
    return ready.get(cell) === true;
  };
  const summitOf = (cell: Cell): Cell =>
    cell.owner && cell.readers.length === 1 && isReady(cell.owner) ? summitOf(cell.owner) : cell;
  const freeing = new Set<Cell>();
  for (const column of columns) {
    const readers = column.readers.filter((reader) => !reader.isDone);
    const [summit, other] = readers.every(isReady) ? new Set(readers.map(summitOf)) : [];
    if (!summit || other || (summit.owner !== top && summit.readers.length > 1)) continue;
    if (freeing.has(summit)) return summit;
    freeing.add(summit);
  }
  return undefined;
}

/** Plans a cell that owns shared ones, and gives the cells from outside that it reads. */
function planTable(top: Cell, budget: Budget): readonly Cell[] {
  const steps: TableStep[] = [];
  let reads = NO_CELLS;
  let before = NO_CELLS;
  for (let at = 0; at < top.shared.length;) {
    const shared = top.shared[at]!;
    if (shared.isKnown) {
      at++;
      continue;
    }
    const taken = (before.length > 2 && worthTaking(before, top, budget)) || shared;
    planCell(taken, budget);
    remember(taken);
    reads = union(reads, taken.reads, before, budget);
    store(taken);
    const { consequences, count, reads: sources } = learn([taken], top, budget);
    const held = before.concat(taken);
    reads = union(reads, sources, held, budget);
    const after: Cell[] = [];
    for (let each = 0; each < held.length; each++)
      if (!held[each]!.readers.every(isDone)) after.push(held[each]!);
    const merges = after.length < held.length;
    for (let each = 0; each < consequences.length; each++) {
      const cell = consequences[each]!;
      if (cell === top || !cell.readers.every(isDone)) after.push(cell);
    }
    spend(budget, held.length);
    steps.push({ taken, consequences, count, before, after, merges });
    before = after;
  }
  const isWhole = top.isKnown;
  top.table = { steps, isWhole };
  top.isKnown = false;
  return isWhole ? reads : union(reads, planInputs(top, false, budget), before, budget);
}

/** Whether it is arithmetic on one roll that keeps its results apart, so that there is nothing to merge after it. */
function isOneToOne({ rule, varying, table }: Cell): boolean {
  if (table || varying.length !== 1 || rule?.tag !== "function") return false;
  return rule.operator === "+" || rule.operator === "-" || rule.operator === "*" || rule.operator === "/";
}

/** Plans the inputs of a cell whose shared ones are known, and gives the cells that they read. */
function planInputs(cell: Cell, isAskedOnce: boolean, budget: Budget): readonly Cell[] {
  const { inputs, rule } = cell;
  const varying: Cell[] = [];
  let reads = NO_CELLS;
  for (let at = 0; at < inputs.length; at++) {
    const input = inputs[at]!;
    if (!input.isKnown) planCell((varying[varying.length] = input), budget);
    reads = union(reads, input.reads, NO_CELLS, budget);
  }
  if (varying.length === 1 && rule?.tag === "function" && !keepsTail(rule)) {
    for (let input = varying[0]!; isOneToOne(input); input = varying[0] = input.varying[0]!)
      input.isStored = false;
  }
  // An input that reads all that this cell does is asked no question twice, unless this cell is.
  for (let at = 0; at < varying.length; at++)
    if (!isAskedOnce || varying[at]!.reads.length < reads.length) remember(varying[at]!);
  cell.varying = varying;
  return reads;
}

function planCell(cell: Cell, budget: Budget): void {
  cell.reads = cell.shared.every(isKnown) ? planInputs(cell, true, budget) : planTable(cell, budget);
  cell.isDone = cell.isStored = true;
}

export function planFor(wanted: Wanted): Plan {
  const { top, given } = cellsOf(wanted);
  const learnt = given.length > 0 ? learn(given, top, wanted.budget) : undefined;
  if (!top.isKnown) planCell(top, wanted.budget);
  if (learnt) remember(top);
  let run: Run | undefined;
  return (values, { budget, depth }) => {
    if (run?.budget !== budget || run.depth !== depth) run = { budget, depth, rolling: undefined };
    if (learnt) {
      const { consequences, count } = learnt;
      spend(budget, count / 4);
      load(given, values);
      for (let at = 0; at < consequences.length; at++)
        consequences[at]!.value = workedOut(consequences[at]!, run);
    }
    return resultsOf(top, run);
  };
}
