// Which of several new things was which of several old ones, as far as their cells show.
import { groupBy } from "@spellwright/lang/values/groups.ts";

/** Comparing each with each is not linear, so beyond this many only those that are just alike are paired. */
const MOST_COMPARED = 50;

/** Each thing's cells, with the same columns in the same order. */
type CellsOf<Item> = ReadonlyMap<Item, readonly string[]>;

function best<Item>(items: readonly Item[], rate: (item: Item) => number): Item | undefined {
  const rates = items.map(rate);
  const most = Math.max(...rates);
  return rates.indexOf(most) === rates.lastIndexOf(most) ? items[rates.indexOf(most)] : undefined;
}

/** Those that are just alike, and then each two that are more like each other than like any other. */
export function pairsOf<New, Old>(news: CellsOf<New>, olds: CellsOf<Old>): Map<New, Old> {
  const pairs = new Map<New, Old>();
  const [newsLeft, oldsLeft] = [new Set(news.keys()), new Set(olds.keys())];
  const pair = (fresh: New | undefined, old: Old): void => {
    if (fresh === undefined) return;
    pairs.set(fresh, old);
    newsLeft.delete(fresh);
    oldsLeft.delete(old);
  };
  const alike = groupBy(news.keys(), (fresh) => JSON.stringify(news.get(fresh)));
  for (const [cells, twins] of groupBy(olds.keys(), (old) => JSON.stringify(olds.get(old)))) {
    const same = alike.get(cells) ?? [];
    // If one of some twins is gone, nothing shows which.
    if (same.length >= twins.length) for (const [index, old] of twins.entries()) pair(same[index], old);
  }
  if (Math.max(newsLeft.size, oldsLeft.size) > MOST_COMPARED) return pairs;

  const likeness = (fresh: New, old: Old): number =>
    news.get(fresh)?.filter((cell, index) => cell === olds.get(old)?.[index]).length ?? 0;
  for (let known = -1; known < pairs.size;) {
    known = pairs.size;
    for (const old of oldsLeft) {
      const fresh = best([...newsLeft], (each) => likeness(each, old));
      if (fresh !== undefined && best([...oldsLeft], (each) => likeness(fresh, each)) === old)
        pair(fresh, old);
    }
  }
  return pairs;
}
