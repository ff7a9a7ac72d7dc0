// Branch and bound: halve the builds again and again, and drop each half that is illegal or cannot beat the best.
import { highOf, lowOf } from "../../dice/outcome.ts";
import { compare, negate, type Rational } from "../../values/rational.ts";
import { type Bounds, MAY_HOLD, mayBePresent, type Truth } from "./bound.ts";
import type { Merits } from "./keeper.ts";
import { buildsOf, narrowTo, type FreeVariable } from "./variables.ts";

export interface Search {
  readonly influences: ReadonlyMap<FreeVariable, number>;
  readonly aims: readonly { readonly bound: () => Bounds; readonly wantsMost: boolean }[];
  /** Each must hold. */
  readonly conditions: readonly (() => Truth)[];
  readonly wants: (merits: Merits) => boolean;
  /** Is called with the variables at one build that no bound rules out. */
  readonly consider: () => void;
}

interface Half {
  readonly low: number;
  readonly high: number;
  /** No build here has more. Undefined if no build here has every aim. */
  readonly hopes: Merits | undefined;
}

const HALVES_BETWEEN_PAUSES = 64;
/** How much of a variable's record the latest of its halves makes, and what it counts for with none dropped. */
const [LATEST, LEAST_USE] = [0.1, 0.02];

/** What rules builds out changes as the search goes on, so it favours the variables whose halves it lately dropped. */
interface Candidate {
  readonly variable: FreeVariable;
  readonly weight: number;
  dropped: number;
}

/** It yields how many builds are settled, and is done when all are. */
export function* searchSteps({
  influences,
  aims,
  conditions,
  wants,
  consider,
}: Search): Generator<number, void> {
  const variables = [...influences.keys()];
  const candidates = [...influences].map(([variable, influence]): Candidate => ({
    variable,
    weight: Math.sqrt(influence) / variable.count,
    dropped: 0.5,
  }));
  let [settled, halves] = [0, 0];

  const hopesNow = (): Merits | undefined => {
    const hopes: Rational[] = [];
    for (const { bound, wantsMost } of aims) {
      const found = bound();
      if (!mayBePresent(found)) return undefined;
      const { measure } = found;
      hopes.push(measure === undefined ? Infinity : wantsMost ? highOf(measure) : negate(lowOf(measure)));
    }
    return hopes;
  };

  /** Those that are still in doubt, or undefined if one cannot hold. */
  const inDoubt = (open: Search["conditions"]): Search["conditions"] | undefined => {
    let left = open;
    for (const condition of open) {
      const truth = condition();
      if (!(truth & MAY_HOLD)) return undefined;
      if (truth === MAY_HOLD) left = left.filter((each) => each !== condition);
    }
    return left;
  };

  const widest = (): Candidate | undefined => {
    let [found, most]: [Candidate | undefined, number] = [undefined, 0];
    for (const candidate of candidates) {
      const { variable, weight, dropped } = candidate;
      const width = weight * (LEAST_USE + dropped) * (variable.high - variable.low);
      if (width > most) [found, most] = [candidate, width];
    }
    return found;
  };

  const halfOf = (variable: FreeVariable, low: number, high: number): Half => {
    narrowTo(variable, low, high);
    return { low, high, hopes: hopesNow() };
  };

  /** It gives whether bounds alone dropped all these builds. */
  function* visit(hopes: Merits | undefined, open: Search["conditions"]): Generator<number, boolean> {
    const left = hopes && wants(hopes) ? inDoubt(open) : undefined;
    const candidate = left && widest();
    if (!left || !candidate) {
      settled += buildsOf(variables);
      if (left) consider();
      if (left || ++halves % HALVES_BETWEEN_PAUSES === 0) yield settled;
      return !left;
    }
    const { variable } = candidate;
    const { low, high, written } = variable;
    const middle = Math.floor((low + high) / 2);
    const [upper, lower] = [halfOf(variable, middle + 1, high), halfOf(variable, low, middle)];
    // Of builds that tie, the first is kept, so the search leans to what the entry has now.
    const order = compare(upper.hopes?.[0] ?? -Infinity, lower.hopes?.[0] ?? -Infinity) || written - middle;
    for (const half of order > 0 ? [upper, lower] : [lower, upper]) {
      narrowTo(variable, half.low, half.high);
      const isDropped = yield* visit(half.hopes, left);
      candidate.dropped += LATEST * (Number(isDropped) - candidate.dropped);
    }
    narrowTo(variable, low, high);
    return false;
  }
  yield* visit(hopesNow(), conditions);
}
