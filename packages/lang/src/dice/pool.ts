// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
import { EvalError } from "../diagnostics/diagnostic.ts";
import { LIMITS, withCommas } from "../diagnostics/limits.ts";
import { compare, decimalText, isWhole, type Rational, sign } from "../values/rational.ts";
import type { Die } from "./die.ts";
import { ranksOf, type Selection } from "./selection.ts";

export interface Group {
  readonly die: Die;
  readonly count: number;
}

/** Dice rolled together. Ranked from the highest down, those from `from` up to before `to` are kept. */
export interface Pool {
  readonly groups: readonly Group[];
  readonly size: number;
  readonly from: number;
  readonly to: number;
}

export type Keeping = "keep highest" | "keep lowest" | "drop highest" | "drop lowest";

export function diceCount(count: Rational): number {
  if (!isWhole(count) || sign(count) < 0) {
    throw new EvalError(
      "arithmetic",
      `${decimalText(count)} is not a number of dice. ${sign(count) < 0 ? "Use 0 or more" : "Round it with floor(…) or ceil(…)"}.`,
    );
  }
  if (typeof count !== "number" || compare(count, LIMITS.poolSize) > 0) {
    throw new EvalError(
      "too-many-dice",
      `A pool may have at most ${withCommas(LIMITS.poolSize)} dice. Roll fewer.`,
    );
  }
  return count;
}

export function poolOf(groups: readonly Group[]): Pool {
  const size = diceCount(groups.reduce((sum, group) => sum + group.count, 0));
  return { groups, size, from: 0, to: size };
}

export function keepsAll(pool: Pool): boolean {
  return pool.to - pool.from === pool.size;
}

export function keep(pool: Pool, keeping: Keeping, howMany: Rational): Pool {
  const count = Math.min(diceCount(howMany), pool.to - pool.from);
  switch (keeping) {
    case "keep highest":
      return { ...pool, to: pool.from + count };
    case "keep lowest":
      return { ...pool, from: pool.to - count };
    case "drop highest":
      return { ...pool, from: pool.from + count };
    case "drop lowest":
      return { ...pool, to: pool.to - count };
  }
}

export function changeDice(pool: Pool, change: (die: Die) => Die): Pool {
  return { ...pool, groups: pool.groups.map(({ die, count }) => ({ die: change(die), count })) };
}

/** The pool in dice notation, from either the text or the key of each die. */
export function spellPool(pool: Pool, aspect: "text" | "key"): string {
  const groups = pool.groups.map(({ die, count }) => `${count}${die[aspect]}`);
  const all = groups.length === 1 ? groups[0]! : `pool(${groups.join(", ")})`;
  if (keepsAll(pool)) return all;
  // In `2 of 2d6kh1`, it would seem to be each 2d6 of which one is kept.
  const dice = groups.length === 1 && all.includes(" of ") ? `(${all})` : all;
  const kept = pool.to - pool.from;
  if (pool.from === 0) return `${dice}kh${kept}`;
  return pool.to === pool.size ? `${dice}kl${kept}` : `${dice}dh${pool.from}kh${kept}`;
}

/** A new roll of a pool. */
export function selectionOf(pool: Pool): Selection {
  const parts = pool.groups.map(({ die, count }): Selection => ({
    tag: "source",
    die,
    count,
    isDrawn: false,
  }));
  const all: Selection = parts.length === 1 && parts[0] ? parts[0] : { tag: "union", parts };
  return keepsAll(pool) ? all : ranksOf(all, pool.from, pool.to);
}

/** The pool that a selection is a roll of, if it is as plain as that. */
export function poolBehind(selection: Selection): Pool | undefined {
  if (selection.tag === "source") {
    const { die, count, isDrawn } = selection;
    return typeof count === "number" && !isDrawn ? poolOf([{ die, count }]) : undefined;
  }
  if (selection.tag === "only" || selection.tag === "sifted") return undefined;
  const groups: Group[] = [];
  for (const part of selection.parts.map(poolBehind)) {
    if (!part || !keepsAll(part)) return undefined;
    groups.push(...part.groups);
  }
  const pool = poolOf(groups);
  if (selection.tag === "union") return pool;
  return { ...pool, from: Math.min(selection.from, pool.size), to: Math.min(selection.to, pool.size) };
}
