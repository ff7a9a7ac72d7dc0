// From a formula that dice decide to something definite: a distribution, a chance, or odds.
import { bandFor, type Key } from "../builtins/tables.ts";
import { mayPickNothing } from "../check/formula/adjustments.ts";
import { isInterval, nearest, operate, type Outcome } from "../dice/outcome.ts";
import type { Node, NodeOf } from "../model/formula.ts";
import { show } from "../model/show.ts";
import type { OutcomeDefinition } from "../model/system.ts";
import { ANY } from "../model/type.ts";
import { type Bands, type Chance, is, type Odds, type OutcomeChance, type Value } from "../model/value.ts";
import { chancesOf, unrolledValue } from "../odds/answers.ts";
import { derive, isRandom, rolled } from "../odds/graph.ts";
import { MISJUDGED } from "../odds/rolls.ts";
import { newScope } from "../odds/variables.ts";
import { snakeCase, spaced } from "../values/names.ts";
import { forEachResult, GapError } from "./branches.ts";
import type { Compiler } from "./compile-control.ts";
import { type Compiled, type Frame, noteGap } from "./frame.ts";
import { cachedByInputs } from "./inputs.ts";
import { patchyRoll } from "./missing.ts";

type Measure = NodeOf<"distribution" | "chance" | "odds" | "row odds">;

/** Runs code once, with its dice as variables, and works out what `answer` asks of the result. */
export function overAllRolls<T>(frame: Frame, code: Compiled, answer: (value: Value) => T): T | undefined {
  const { rolling: outer, locals, inputs, handlesAbsence, figure } = frame;
  for (const changesDice of [true, false]) {
    const scope = newScope(outer ? outer.scope.level + 1 : 0, () => 0);
    frame.rolling = { scope, outermost: scope, rolls: new Map(), changesDice };
    try {
      frame.locals = locals.map((local) => rolled(frame, local));
      const value = code(frame);
      return frame.gap ? undefined : answer(value);
    } catch (thrown) {
      if (thrown instanceof GapError) return noteGap(frame, thrown.gap);
      if (thrown !== MISJUDGED || !changesDice) throw thrown;
    } finally {
      Object.assign(frame, { rolling: outer, locals, inputs, handlesAbsence, figure });
    }
  }
  return undefined;
}

function chancesIn(frame: Frame, pick: Compiled, count: number): Outcome[] | undefined {
  return overAllRolls(frame, pick, (value) => chancesOf(frame, value, count));
}

function asChance(chance: Outcome): Chance {
  return { chance: nearest(chance), bounds: isInterval(chance) ? chance : undefined };
}

function oddsOf(
  frame: Frame,
  definitions: readonly OutcomeDefinition[],
  pick: Compiled,
  wanted: readonly number[] | Compiled,
): Odds | undefined {
  const chances = chancesIn(frame, pick, definitions.length);
  if (!chances) return undefined;
  const chance =
    typeof wanted === "function"
      ? (wanted(frame) as Outcome | undefined)
      : chances.filter((_, index) => wanted.includes(index)).reduce((a, b) => operate("+", a, b), 0);
  const outcomes = definitions.map(({ name }, index) => ({
    key: snakeCase(name),
    label: spaced(name),
    ...asChance(chances[index] ?? 0),
  }));
  return chance === undefined ? undefined : { tag: "odds", ...asChance(chance), outcomes };
}

/** The chance of each row of a table. Results that no row has are `otherwise`, and `chance` is that of any row. */
function rowOddsOf(frame: Frame, table: Compiled, key: Compiled): Odds | undefined {
  const bands = table(frame) as Bands | undefined;
  if (!bands) return undefined;
  const rows = bands.bands;
  const pick: Compiled = () =>
    derive(frame, [key(frame)], (context, value: Key) => {
      const band = bandFor(context, bands, value);
      return band ? rows.indexOf(band) + 1 : 0;
    });
  const chances = chancesIn(frame, pick, rows.length + 1);
  if (!chances) return undefined;
  const [none = 0, ...each] = chances;
  const outcomes = rows.map(({ text, value }, index): OutcomeChance => {
    const label = is("row", value) && value.table.lookup ? text : `${text}: ${show(value, ANY)}`;
    return { key: text, label, ...asChance(each[index] ?? 0) };
  });
  if (none !== 0) outcomes.push({ key: "otherwise", label: "otherwise", ...asChance(none) });
  return { tag: "odds", ...asChance(operate("-", 1, none)), outcomes };
}

function measuring(node: Measure, compile: Compiler): Compiled {
  if (node.op === "odds") {
    const pick = compile(node.pick);
    const wanted = "op" in node.wanted ? compile(node.wanted) : node.wanted;
    return (frame) => oddsOf(frame, node.outcomes, pick, wanted);
  }
  if (node.op === "row odds") {
    const [bands, key] = [compile(node.bands), compile(node.key)];
    return (frame) => rowOddsOf(frame, bands, key);
  }
  const operand = compile(node.operand);
  if (node.op === "chance") return (frame) => chancesIn(frame, operand, 2)?.[1];
  const isOpen = mayPickNothing(node.operand);
  return (frame) =>
    overAllRolls(
      frame,
      operand,
      (value) => unrolledValue(frame, value) ?? (isOpen ? patchyRoll(frame, value) : undefined),
    );
}

/** The locals from outside that a node reads, and that are not rolls themselves. */
function plainLocalsIn(node: Node, below: number): number[] {
  if (node.op === "local") return node.random || node.slot >= below ? [] : [node.slot];
  return node.children.flatMap((child) =>
    plainLocalsIn(child, "slot" in node ? Math.min(below, node.slot) : below),
  );
}

export function compileMeasure(node: Measure, compile: Compiler): Compiled {
  const measure = measuring(node, compile);
  if (node.lowestLocal === Infinity) return cachedByInputs(measure);
  const slots = [...new Set(plainLocalsIn(node, Infinity))];
  // A number that some outer roll decides, such as a loop's value, is fixed while these dice are measured.
  return (frame) => {
    const values = slots.map((slot) => frame.locals[slot]);
    if (!frame.rolling || !values.some(isRandom)) return measure(frame);
    const locals = frame.locals.slice();
    return forEachResult(frame, values, (inner, ...results) => {
      inner.locals = locals.map((local, slot) =>
        slots.includes(slot) ? results[slots.indexOf(slot)] : local,
      );
      return measure(inner);
    });
  };
}
