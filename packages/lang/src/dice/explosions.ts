// Refuses readings of exploding dice that cannot mean what their writer does.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { holds, outcomeKey } from "./outcome.ts";
import { type Reading, type Source, sourcesIn, type Summand } from "./selection.ts";
import { TOTAL } from "./worth.ts";

/** An explosion adds to its own die, so counting hits does not see it. Whoever writes both means a new die. */
export function checkExplosions(readings: readonly Reading[], source: Source): void {
  const { addsDice, explodesFrom, plain } = source.die;
  const own = readings.flatMap((reading): (Summand | undefined)[] =>
    reading.tag === "scan"
      ? [undefined]
      : reading.summands.filter(({ of }) => sourcesIn([of]).includes(source)),
  );
  const thresholds = own.map((each) => (each?.of === source ? each.worth.threshold : undefined));
  const isPointless =
    thresholds.some((each) => each?.passes) &&
    thresholds.every((each) => each && holds("<=", each.face, explodesFrom ?? 0));
  if (!isPointless && (!addsDice || own.every((each) => each?.of === source && each.worth === TOTAL))) return;
  const [count, face] = [source.count, explodesFrom ?? 0].map(outcomeKey);
  const fix = `again(${count}${plain?.text} >= ${face || "…"})`;
  const cause = addsDice
    ? "This notation gives only a total"
    : "An exploding die adds to itself, so it can never be a second hit";
  throw new EvalError(
    "ambiguous",
    `${cause}. For an explosion that adds a die, write ${fix} in place of ${count}${source.die.text}. To count each die once, leave the explosion out.`,
  );
}
