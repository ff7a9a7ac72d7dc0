// The dice of one casting, each under the name of the roll that it was for.
import { faceText } from "../../dice/die.ts";
import { TOTAL } from "../../dice/worth.ts";
import type { Roll, Variable } from "../../model/random.ts";
import { show } from "../../model/show.ts";
import type { Figure } from "../../model/system.ts";
import { ANY, PERCENT } from "../../model/type.ts";
import { is, type Value } from "../../model/value.ts";
import { type Draw, type FallenDice, sampled, type Sampling } from "../../odds/sample.ts";
import { isVariable } from "../../odds/variables.ts";
import type { Throw } from "./shape.ts";
import { percentileText, withMinus } from "./vocabulary.ts";

/** Something that was rolled, and the figure that was the first to need it. */
export interface Need {
  readonly event: FallenDice | Draw;
  readonly label: string;
}

const MOST_THROWS = 100;

const textOf = (value: Value): string => withMinus(show(value, ANY));

function fallThrow(label: string, { source, faces, reads }: FallenDice, isPool: boolean): Throw {
  const { die, count, isDrawn } = source;
  const total = reads.get(TOTAL.key) ?? (isPool ? undefined : [...reads.values()][0]);
  const text = die.text.includes("(") ? (die.plain?.text ?? "") : die.text;
  const isPlain = /^d[\dF%][\w!]*$/.test(text);
  return {
    label,
    dice: isPlain && !isDrawn ? `${count === 1 ? "" : textOf(count)}${text}` : "",
    faces: faces.map(({ number, printed }) => (printed ? faceText(printed) : textOf(number))),
    result: total === undefined ? "" : textOf(total),
  };
}

/** What happens with a whole percentage is rolled on d100, as the explanation says. */
function drawThrow(label: string, { inputs: [chance], place, result }: Draw): Throw {
  const line = { label, dice: "", faces: [], result: textOf(result) };
  if (typeof result !== "boolean") return line;
  const needs = percentileText(chance)?.replace(" on d100", "");
  if (needs === undefined)
    return {
      ...line,
      result: `${result ? "yes" : "no"} (the chance of yes was ${show(chance, PERCENT)})`,
    };
  const face = String(Math.floor(place * 100) + 1);
  return { label, dice: "d100", faces: [face], result: face, needs };
}

/** No dice, a certainty, or a count that only says how many further dice to roll. */
function isIdle(event: FallenDice | Draw): boolean {
  if (event.tag === "fall") return event.faces.length === 0;
  const [input] = event.inputs;
  return typeof event.result === "boolean" ? input === Number(event.result) : typeof input === "number";
}

function madeOf(value: Value): (Variable | Roll)[] {
  if (is("quantity", value)) return madeOf(value.amount);
  if (is("phrase value", value)) return value.parts.flatMap(madeOf);
  return is("roll", value) ? [...value.sources] : isVariable(value) ? [value] : [];
}

/** `rolls` has what each named roll stands for, those that others read first. */
export function throwsOf(
  sampling: Sampling,
  needs: readonly Need[],
  rolls: ReadonlyMap<Figure, Value>,
  labelOf: (roll: Figure) => string,
): Throw[] {
  const names = new Map<Variable | Roll, Figure>();
  for (const [figure, value] of rolls) {
    for (const each of madeOf(value)) if (!names.has(each)) names.set(each, figure);
  }
  const nameOf = (event: FallenDice | Draw): Figure | undefined =>
    [event.tag === "fall" ? event.roll : [], event.within.toReversed()]
      .flat()
      .map((each) => names.get(each))
      .find(Boolean);
  const events = needs.filter(({ event }) => !isIdle(event)).slice(0, MOST_THROWS);
  // A die that a system builds out of chances is told by its result, as the chances are not what a player rolls.
  const isBuilt = (figure: Figure): boolean =>
    figure.type.tag === "number" &&
    events.some(
      ({ event }) => event.tag === "draw" && typeof event.result === "boolean" && nameOf(event) === figure,
    );
  const told = new Set<Figure>();
  return events.flatMap(({ event, label: needed }) => {
    const figure = nameOf(event);
    const label = figure ? labelOf(figure) : needed;
    const value = figure && rolls.get(figure);
    if (figure && isBuilt(figure) && isVariable(value))
      return told.has(figure) || !told.add(figure)
        ? []
        : { label, dice: "", faces: [], result: textOf(sampled(sampling, value)) };
    return event.tag === "fall" ? fallThrow(label, event, is("roll", value)) : drawThrow(label, event);
  });
}
