// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// Pools, and the ways to read them, as things that can be told one face at a time how many dice show it.
import type { Rational } from "../values/rational.ts";
import type { Die, Face, FaceTest } from "./die.ts";
import { type Outcome, outcomeKey } from "./outcome.ts";

/** Like dice, or cards from one deck. Readings that hold the same source read the same roll. */
export interface Source {
  readonly tag: "source";
  readonly die: Die;
  /** An interval if it comes from open-ended dice. */
  readonly count: Outcome;
  /** Whether each face can come up only as often as its weight, as cards do. */
  readonly isDrawn: boolean;
}

export type Selection =
  | Source
  | { readonly tag: "union"; readonly parts: readonly Selection[] }
  | { readonly tag: "only"; readonly parts: readonly [Selection]; readonly test: FaceTest }
  /** Ranked from the highest down, those from `from` up to before `to`. */
  | {
      readonly tag: "ranks";
      readonly parts: readonly [Selection];
      readonly from: number;
      readonly to: number;
    }
  /** How many show each face follows from how many of each part do. */
  | {
      readonly tag: "sifted";
      readonly parts: readonly Selection[];
      readonly key: string;
      readonly count: (first: number, second: number) => number;
    };

/** What one die adds to a reading. */
export interface Worth {
  readonly key: string;
  readonly of: (face: Outcome, printed: Face | undefined) => Outcome;
  /** For a test with a written number: the face from which on all are alike to it, and whether those pass. */
  readonly threshold?: { readonly face: Rational; readonly passes: boolean } | undefined;
}

/** What a scan remembers of the faces so far. */
export type Notes = readonly Outcome[];
export type Read = Outcome | Notes;

/** A reading that looks at how many dice show each face, from the highest down. */
export interface Scan {
  readonly key: string;
  readonly start: Notes;
  readonly next: (notes: Notes, face: Outcome, first: number, second: number) => Notes;
  readonly result: (notes: Notes) => Read;
  /** Whether no lower face can change the result. */
  readonly isDone?: (notes: Notes) => boolean;
}

export interface Summand {
  readonly of: Selection;
  readonly worth: Worth;
  readonly factor: number;
}

export type Reading =
  | { readonly tag: "sum"; readonly summands: readonly Summand[] }
  | { readonly tag: "scan"; readonly of: readonly Selection[]; readonly scan: Scan };

export function selectionsOf(readings: readonly Reading[]): Selection[] {
  const selections: Selection[] = [];
  for (let at = 0; at < readings.length; at++) {
    const reading = readings[at]!;
    if (reading.tag === "scan") selections.push(...reading.of);
    else
      for (let each = 0; each < reading.summands.length; each++) selections.push(reading.summands[each]!.of);
  }
  return selections;
}

function addSources(selection: Selection, sources: Source[]): void {
  if (selection.tag !== "source") selection.parts.forEach((part) => addSources(part, sources));
  else if (!sources.includes(selection)) sources.push(selection);
}

/** Each once. */
export function sourcesIn(selections: readonly Selection[]): Source[] {
  const sources: Source[] = [];
  selections.forEach((selection) => addSources(selection, sources));
  return sources;
}

/** How many dice it has, if that does not depend on how they fall. */
export function sizeOfSelection(selection: Selection): number | undefined {
  if (selection.tag === "source") return typeof selection.count === "number" ? selection.count : undefined;
  if (selection.tag === "only" || selection.tag === "sifted") return undefined;
  const size = selection.parts.reduce((sum, part) => sum + (sizeOfSelection(part) ?? NaN), 0);
  if (Number.isNaN(size)) return undefined;
  return selection.tag === "union" ? size : Math.max(0, Math.min(size, selection.to) - selection.from);
}

/** Some ranks of a selection. Ranks of ranks are ranks of the whole. */
export function ranksOf(selection: Selection, from: number, to: number): Selection {
  if (selection.tag !== "ranks") return { tag: "ranks", parts: [selection], from, to: Math.max(from, to) };
  const start = selection.from + from;
  return { ...selection, from: start, to: Math.max(start, Math.min(selection.to, selection.from + to)) };
}

function keyOf(selection: Selection, sources: readonly Source[]): string {
  if (selection.tag === "source") return String(sources.indexOf(selection));
  const parts = `(${keysOf(selection.parts, sources)})`;
  if (selection.tag === "ranks") return `${selection.from}-${selection.to}${parts}`;
  return (
    (selection.tag === "union" ? "" : selection.tag === "only" ? selection.test.text : selection.key) + parts
  );
}

function keysOf(selections: readonly Selection[], sources: readonly Source[]): string {
  return selections.map((selection) => keyOf(selection, sources)).join();
}

/** Text that is the same for readings that have the same results. */
export function readingsKey(readings: readonly Reading[], sources: readonly Source[]): string {
  let key = "";
  for (let at = 0; at < sources.length; at++) {
    const { count, die, isDrawn } = sources[at]!;
    key += `${outcomeKey(count)}${isDrawn ? " from " : ""}${die.key};`;
  }
  for (let at = 0; at < readings.length; at++) {
    const reading = readings[at]!;
    if (reading.tag === "scan") key += `${reading.scan.key} ${keysOf(reading.of, sources)}`;
    else {
      for (let each = 0; each < reading.summands.length; each++) {
        const { of, worth, factor } = reading.summands[each]!;
        key += `${factor} ${worth.key} ${keyOf(of, sources)}+`;
      }
    }
    key += ";";
  }
  return key;
}
