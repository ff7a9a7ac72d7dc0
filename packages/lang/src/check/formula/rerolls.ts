// A stat or field that holds dice is rolled anew at each mention. `damage + damage` may mean that. Two tests on
// `damage` in one decision, or `hits(pool >= 5) - hits(pool = 1)`, almost never do, and would give wrong odds.
import { problem, type Span } from "../../diagnostics/diagnostic.ts";
import { excerpt } from "../../diagnostics/wording.ts";
import type { Node, Operation } from "../../model/formula.ts";
import type { Figure } from "../../model/system.ts";
import type { Snippet } from "../../syntax/ast.ts";
import { partOf } from "../../syntax/parser.ts";
import { groupBy } from "../../values/groups.ts";
import { nameKey } from "../../values/names.ts";
import { isInline, rollsOwnDice } from "./rolls.ts";
import type { Scope } from "./scope.ts";

/** Dice that are rolled by naming them. */
interface Mention {
  /** As it is written. */
  readonly name: string;
  /** The name in the formula in hand: this one, or that of a figure which leads to it. */
  readonly at: Span;
  /** The figure in whose formula it is written, if that is not the one in hand. */
  readonly holder: Figure | undefined;
  readonly isInRoll: boolean;
  /** Whether it is in a condition. */
  readonly isTested: boolean;
  /** What looks at its single dice, as that is written. Empty for its total. */
  readonly reading: string;
}

const READS_POOL: ReadonlySet<Operation> = new Set([
  "rank",
  "symbol",
  "keep highest",
  "keep lowest",
  "drop highest",
  "drop lowest",
  "only",
  "matching",
  "hits",
  "sets",
  "largest set",
  "longest run",
  "results",
]);

function distinct(mentions: readonly Mention[]): readonly Mention[] {
  if (mentions.length < 2) return mentions;
  const keyOf = ({ name, holder, isInRoll, isTested, reading }: Mention): string =>
    [name, holder?.slot, isInRoll, isTested, reading].join();
  return [...new Map(mentions.map((mention) => [keyOf(mention), mention])).values()];
}

function mentionsBehind(part: Node): readonly Mention[] {
  const formula = part.op === "inline" ? part.figure.formula : undefined;
  if (part.op !== "inline" || !formula) return [];
  return mentionsIn(formula.source, formula.node, true).map((mention) => ({
    ...mention,
    at: part,
    holder: mention.holder ?? part.figure,
    isInRoll: mention.isInRoll || part.figure.role === "roll",
  }));
}

function gatherMentions(source: Snippet, part: Node, isBehind: boolean): readonly Mention[] {
  const text = (): string => partOf(source, part.start, part.end).text;
  const isName =
    part.op === "fresh"
      ? part.operand.op !== "constant"
      : isInline(part) ||
        part.op === "run" ||
        (part.op === "helper" && part.end - part.start === part.helper.name.length);
  if (isName) {
    // A name such as `e.damage` means nothing outside the formula that binds `e`.
    if (isBehind && part.lowestLocal !== Infinity) return [];
    const own = { name: text(), at: part, holder: undefined, isInRoll: false, isTested: false, reading: "" };
    return [...(rollsOwnDice(part) ? [own] : []), ...mentionsBehind(part)];
  }
  // How many dice there are does not hang on how they fall.
  if (
    part.op === "call" &&
    part.operation === "count" &&
    part.args[0]?.op !== "call" &&
    part.args[0]?.type.tag === "number"
  )
    return [];
  return part.children.flatMap((child, index) => {
    const isReading = part.op === "call" && index === 0 && READS_POOL.has(part.operation);
    return mentionsIn(source, child, isBehind).map((mention) => ({
      ...mention,
      isTested: mention.isTested || child.type.tag === "yes/no",
      reading: isReading && !mention.isInRoll ? nameKey(text()) : mention.reading,
    }));
  });
}

const [inHand, behind] = [new WeakMap<Node, readonly Mention[]>(), new WeakMap<Node, readonly Mention[]>()];

function mentionsIn(source: Snippet, part: Node, isBehind = false): readonly Mention[] {
  if (!part.random) return [];
  const known = isBehind ? behind : inHand;
  const mentions = known.get(part) ?? distinct(gatherMentions(source, part, isBehind));
  known.set(part, mentions);
  return mentions;
}

function reportClash(scope: Scope, earlier: Mention, later: Mention): true {
  const holder = later.holder ?? earlier.holder;
  const advice = holder
    ? `, as it also is in ${holder.name}. For one roll, declare it with “roll” and name that in both. For two, give each a roll of its own.`
    : ". For one roll, declare it with “roll” and name that here.";
  const message = `“${excerpt(later.name)}” is rolled anew each time that it is named${advice}`;
  scope.report(problem("ambiguous", later.at, message));
  return true;
}

/** Reports the first mention in one of the `parts` that clashes with one in the first few. */
function reportClashes(
  scope: Scope,
  parts: readonly Node[],
  firstFew: number,
  clash: (earlier: Mention, later: Mention, index: number) => boolean,
): boolean {
  const seen = new Map<string, readonly Mention[]>();
  for (const [index, part] of parts.entries()) {
    for (const [key, mentions] of groupBy(mentionsIn(scope.source, part), ({ name }) => nameKey(name))) {
      const before = seen.get(key) ?? [];
      for (const later of mentions) {
        const isApart = ({ holder }: Mention): boolean => !holder || holder !== later.holder;
        const earlier = before.find((each) => isApart(each) && clash(each, later, index));
        if (earlier) return reportClash(scope, earlier, later);
      }
      if (index < firstFew) seen.set(key, distinct([...before, ...mentions]));
    }
  }
  return false;
}

/** A roll that is just the dice is a roll of its own, in so many words. */
function readsOtherwise(a: Mention, b: Mention): boolean {
  return a.reading !== b.reading && !(a.isInRoll && b.isInRoll && [a.reading, b.reading].includes(""));
}

/** Reports dice that are named in two of the `tests`, or in a test and in one of the `results`. */
export function reportRerolls(scope: Scope, tests: readonly Node[], results: readonly Node[] = []): void {
  if (!tests.some(({ random }) => random)) return;
  reportClashes(scope, [...tests, ...results], tests.length, (earlier, later, index) => {
    if (earlier.isInRoll && later.isInRoll) return readsOtherwise(earlier, later);
    if (index < tests.length || later.isTested) return true;
    // One die may serve for an attack and for its damage.
    return !earlier.isInRoll && !later.isInRoll && !(earlier.holder && later.holder);
  });
}

/** Reports a pool that the two sides of an operator look at in different ways. */
export function reportRereading(scope: Scope, left: Node, right: Node): boolean {
  return left.random && right.random && reportClashes(scope, [left, right], 1, readsOtherwise);
}

export const FOR_NEW_ROLLS =
  "For new rolls, write the dice themselves here, or in a helper such as let attack() = 1d20 + 4.";

const rollNamedBy = (part: Node): Figure | undefined =>
  part.op === "inline" && part.figure.role === "roll" ? part.figure : undefined;

/** The other way about: `max(attack, attack)` is meant as two rolls, and names one. */
export function reportSameRoll(scope: Scope, left: Node, right: Node): boolean {
  const roll = rollNamedBy(left);
  if (!roll || roll !== rollNamedBy(right)) return false;
  scope.report(
    problem("ambiguous", right, `${roll.name} is one roll, so it is the same both times. ${FOR_NEW_ROLLS}`),
  );
  return true;
}
