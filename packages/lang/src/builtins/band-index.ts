// The rows of a long table that some keys may fall in, found without going through the rest.
import type { Band, Bands } from "../model/value.ts";
import { compare, isInfinite, type Rational } from "../values/rational.ts";

interface Placed {
  readonly band: Band;
  readonly position: number;
  /** The highest key that this row, or any that starts before it, holds. */
  readonly reach: Rational;
}

interface BandIndex {
  /** By where they start. */
  readonly closed: readonly Placed[];
  /** One that never ends would stretch the reach of all after it. */
  readonly endless: readonly Placed[];
}

const SHORT_TABLE = 32;

const indexes = new WeakMap<Bands, BandIndex>();

function indexOf({ bands }: Bands): BandIndex {
  const placed = bands.map((band, position) => ({ band, position, reach: band.high }));
  const closed = placed
    .filter(({ reach }) => !isInfinite(reach))
    .toSorted((a, b) => compare(a.band.low, b.band.low));
  let reach: Rational = -Infinity;
  for (const each of closed) reach = each.reach = compare(each.reach, reach) > 0 ? each.reach : reach;
  return { closed, endless: placed.filter(({ band }) => isInfinite(band.high)) };
}

/** How many come before the first that passes, in a list where all after that one pass too. */
function countBefore(list: readonly Placed[], passes: (placed: Placed) => boolean): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const placed = list[middle];
    if (placed && passes(placed)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Every row that holds a key from `low` to `high`, and perhaps some others, in the table's order. */
export function bandsNear(table: Bands, low: Rational, high: Rational): readonly Band[] {
  if (table.bands.length <= SHORT_TABLE) return table.bands;
  const index = indexes.get(table) ?? indexOf(table);
  indexes.set(table, index);
  const { closed, endless } = index;
  const from = countBefore(closed, ({ reach }) => compare(reach, low) >= 0);
  const to = countBefore(closed, ({ band }) => compare(band.low, high) > 0);
  return [...closed.slice(from, to), ...endless]
    .toSorted((a, b) => a.position - b.position)
    .map(({ band }) => band);
}
