// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// What must be remembered of a roll, between one face and the next, to work out some readings of it.
import type { Face } from "./die.ts";
import { ANY_NUMBER, ENDLESS, isUnfollowed, operate, type Outcome, sizeIn, unfollowed } from "./outcome.ts";
import {
  type Notes,
  type Read,
  type Reading,
  type Scan,
  type Selection,
  sizeOfSelection,
  type Source,
  type Summand,
} from "./selection.ts";

/** One face of one source. */
export interface Lane {
  readonly source: number;
  readonly face: Outcome;
  readonly printed: Face | undefined;
  readonly weight: bigint;
  /** The weight of the source's faces that are dealt after this one. */
  readonly later: bigint;
}

/** Faces of one number that are dealt together, and how many dice show each: by its lane, and by its source. */
export interface Showing {
  readonly face: Outcome;
  readonly lanes: readonly Lane[];
  readonly counts: number[];
  readonly bySource: number[];
}

export type Memory = Read[];

/** A selection, as it is counted face by face. */
interface Counter {
  readonly selection: Selection;
  readonly parts: readonly Counter[];
  /** For a source, its number. For ranks, the slot of the memory that has how many dice are placed. */
  readonly at: number;
  /** For ranks: those that count, in the order of dealing. */
  readonly from: number;
  readonly to: number;
}

/** What one slot of the memory gathers: a scan's notes, or one part of a sum. */
interface Gatherer {
  readonly slot: number;
  readonly counters: readonly Counter[];
  readonly scan: Scan | undefined;
  readonly summand: Summand | undefined;
}

export interface Watch {
  readonly readings: readonly Reading[];
  readonly sources: readonly Source[];
  readonly fromTop: boolean;
  /** Its first slots are one for each reading. */
  readonly start: Memory;
  readonly gatherers: Gatherer[];
}

function counterOf(selection: Selection, watch: Watch): Counter {
  if (selection.tag === "source")
    return { selection, parts: [], at: watch.sources.indexOf(selection), from: 0, to: 0 };
  const parts = selection.parts.map((part) => counterOf(part, watch));
  if (selection.tag !== "ranks") return { selection, parts, at: 0, from: 0, to: 0 };
  const at = watch.start.push(0) - 1;
  const { from, to } = selection;
  if (watch.fromTop) return { selection, parts, at, from, to };
  const size = sizeOfSelection(selection.parts[0]) ?? 0;
  return { selection, parts, at, from: Math.max(0, size - to), to: size - from };
}

export function watchOf(readings: readonly Reading[], sources: readonly Source[], fromTop: boolean): Watch {
  const start = readings.map((reading): Read => (reading.tag === "scan" ? reading.scan.start : 0));
  const gatherers: Gatherer[] = [];
  const watch = { readings, sources, fromTop, start, gatherers };
  for (let slot = 0; slot < readings.length; slot++) {
    const reading = readings[slot]!;
    if (reading.tag === "scan") {
      const counters = reading.of.map((each) => counterOf(each, watch));
      gatherers.push({ slot, counters, scan: reading.scan, summand: undefined });
      continue;
    }
    for (let at = 0; at < reading.summands.length; at++) {
      const summand = reading.summands[at]!;
      gatherers.push({ slot, counters: [counterOf(summand.of, watch)], scan: undefined, summand });
    }
  }
  return watch;
}

/** How many dice of a selection show the face. It notes the ranks that they take. */
function countOf({ selection, parts, at, from, to }: Counter, memory: Memory, showing: Showing): number {
  if (selection.tag === "source") return showing.bySource[at]!;
  let first = parts.length === 0 ? 0 : countOf(parts[0]!, memory, showing);
  if (selection.tag === "ranks") {
    const placed = memory[at] as number;
    memory[at] = Math.min(placed + first, to === Infinity ? from : to);
    return Math.max(0, Math.min(to, placed + first) - Math.max(from, placed));
  }
  if (selection.tag === "only") return first > 0 && selection.test.passes(showing.face) ? first : 0;
  if (selection.tag === "sifted") {
    const second = parts.length === 1 ? 0 : countOf(parts[1]!, memory, showing);
    if (first + second > 1 && isUnfollowed(showing.face)) throw ENDLESS;
    return selection.count(first, second);
  }
  for (let part = 1; part < parts.length; part++) first += countOf(parts[part]!, memory, showing);
  return first;
}

/** Whether no later face can be among a selection's dice. */
function isSpent({ selection, parts, at, to }: Counter, memory: Memory): boolean {
  if (selection.tag === "source") return false;
  if (selection.tag === "ranks") return (memory[at] as number) >= to;
  return selection.tag === "union" ? areSpent(parts, memory) : isSpent(parts[0]!, memory);
}

function areSpent(counters: readonly Counter[], memory: Memory): boolean {
  for (let at = 0; at < counters.length; at++) if (!isSpent(counters[at]!, memory)) return false;
  return true;
}

/** The worth of so many dice. Those kept of several unfollowed dice are not average ones. */
function worthOfDice(worth: Outcome, count: number, { bySource }: Showing): Outcome {
  if (!isUnfollowed(worth)) return operate("*", worth, count);
  const among = bySource.reduce((a, b) => a + b) + bySource.length - 1;
  if (among === 1) return operate("*", worth, count);
  const some = unfollowed(worth.low, worth.high, ANY_NUMBER, sizeIn(worth) * among);
  return operate("*", some, count);
}

/** What all the dice of a source that show the face add to a sum. Its faces may differ in their symbols. */
function plusFacesOfSource(
  sum: Outcome,
  { worth, factor }: Summand,
  source: number,
  { lanes, counts }: Showing,
): Outcome {
  for (let at = 0; at < lanes.length; at++) {
    const lane = lanes[at]!;
    if (lane.source === source && counts[at]! > 0)
      sum = operate("+", sum, operate("*", worth.of(lane.face, lane.printed), counts[at]! * factor));
  }
  return sum;
}

/** Changes a memory to take in one more face. */
export function see({ gatherers }: Watch, memory: Memory, showing: Showing): void {
  for (let at = 0; at < gatherers.length; at++) {
    const { slot, counters, scan, summand } = gatherers[at]!;
    const counter = counters[0]!;
    const count = countOf(counter, memory, showing);
    if (scan) {
      const second = counters.length === 1 ? 0 : countOf(counters[1]!, memory, showing);
      memory[slot] = scan.next(memory[slot] as Notes, showing.face, count, second);
    } else if (summand && count > 0) {
      const sum = memory[slot] as Outcome;
      memory[slot] =
        counter.selection.tag === "source"
          ? plusFacesOfSource(sum, summand, counter.at, showing)
          : operate(
              "+",
              sum,
              worthOfDice(summand.worth.of(showing.face, undefined), count * summand.factor, showing),
            );
    }
  }
}

/** Whether no later face can change the results. */
export function isDone({ gatherers }: Watch, memory: Memory): boolean {
  for (let at = 0; at < gatherers.length; at++) {
    const { slot, counters, scan } = gatherers[at]!;
    if (!scan?.isDone?.(memory[slot] as Notes) && !areSpent(counters, memory)) return false;
  }
  return true;
}

export function resultsIn({ readings }: Watch, memory: Memory): Read[] {
  return readings.map((reading, slot) =>
    reading.tag === "scan" ? reading.scan.result(memory[slot] as Notes) : memory[slot]!,
  );
}
