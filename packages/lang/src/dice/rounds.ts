// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// The order in which the faces of a roll are dealt.
import type { Budget } from "../diagnostics/limits.ts";
import { compare, type Rational } from "../values/rational.ts";
import { cutAt, type Distribution, horizonOf } from "./distribution.ts";
import { ANY_NUMBER, ENDLESS, isUnfollowed, lesser, lowOf, sizeIn, unfollowed } from "./outcome.ts";
import { type Reading, selectionsOf, sizeOfSelection } from "./selection.ts";
import type { Lane, Watch } from "./watch.ts";

/** The faces of open-ended dice, all cut at one horizon so that they can be ranked. */
export function cutAlike(dice: readonly Distribution[], budget: Budget): Distribution[] {
  const horizon = dice.reduce<Rational>((least, die) => lesser(least, horizonOf(die) ?? Infinity), Infinity);
  if (horizon === -Infinity) throw ENDLESS;
  const cut = dice.map((die) => cutAt(die, horizon, budget));
  if (cut.length === 1) return cut;
  const size = Math.max(...cut.map(({ outcomes }) => sizeIn(outcomes.at(-1)!)));
  const beyond = unfollowed(horizon, Infinity, ANY_NUMBER, size);
  return cut.map((die) => ({
    ...die,
    outcomes: die.outcomes.map((face) => (isUnfollowed(face) ? beyond : face)),
  }));
}

/** Where to start dealing, and whether a reading must know how many dice in all show a number. */
export function orderFor(readings: readonly Reading[]): {
  readonly fromTop: boolean;
  readonly byNumber: boolean;
} {
  const isScanned = readings.some(({ tag }) => tag === "scan");
  const selections = selectionsOf(readings);
  let byNumber = isScanned;
  let top = 0;
  let bottom = 0;
  for (let at = 0; at < selections.length; at++) {
    const selection = selections[at]!;
    if (selection.tag !== "source") selections.push(...selection.parts);
    byNumber ||= selection.tag === "sifted";
    if (selection.tag !== "ranks") continue;
    top = Math.max(top, selection.to);
    bottom = Math.max(bottom, (sizeOfSelection(selection.parts[0]) ?? Infinity) - selection.from);
  }
  // The nearer end settles the readings sooner.
  return { fromTop: isScanned || top <= bottom || bottom === Infinity, byNumber };
}

/** The faces in the order of dealing. Unless it goes by number, they are dealt one source at a time. */
export function roundsOf(
  { sources, fromTop }: Watch,
  dice: readonly Distribution[],
  byNumber: boolean,
): Lane[][] {
  const lanes: Lane[] = [];
  for (let source = 0; source < dice.length; source++) {
    const { outcomes, weights, total } = dice[source]!;
    for (let dealt = 0, later = total; dealt < outcomes.length; dealt++) {
      const at = fromTop ? outcomes.length - 1 - dealt : dealt;
      const printed = sources[source]!.die.printed?.[at];
      lanes.push({
        source,
        face: outcomes[at]!,
        printed,
        weight: weights[at]!,
        later: (later -= weights[at]!),
      });
    }
  }
  if (dice.length > 1) lanes.sort((a, b) => (fromTop ? -1 : 1) * compare(lowOf(a.face), lowOf(b.face)));
  const rounds: Lane[][] = [];
  for (let at = 0; at < lanes.length; at++) {
    const { face } = lanes[at]!;
    const joins =
      at > 0 && (byNumber || isUnfollowed(face)) && compare(lowOf(lanes[at - 1]!.face), lowOf(face)) === 0;
    if (joins) rounds[rounds.length - 1]!.push(lanes[at]!);
    else rounds.push([lanes[at]!]);
  }
  return rounds;
}
