// The values of `--vary`, as the texts that a book would write. The field's own reader then has the last word.
import { commaInNumber, takesDecimals } from "../check/read/list.ts";
import { mixedAt, numberOf } from "../check/read/numeral.ts";
import { EvalError } from "../diagnostics/diagnostic.ts";
import { UsageError } from "../diagnostics/usage-error.ts";
import { excerpt } from "../diagnostics/wording.ts";
import type { Row, System } from "../model/system.ts";
import { optionsOf, type Type } from "../model/type.ts";
import { exactNumberText } from "../present/part-text.ts";
import type { Atom, PhraseNode, Snippet } from "../syntax/ast.ts";
import { phrasesBetween } from "../syntax/flags.ts";
import { partOf, standalone } from "../syntax/parser.ts";
import { nameKey } from "../values/names.ts";
import * as exact from "../values/rational.ts";
import type { Rational } from "../values/rational.ts";
import type { Unit } from "../values/units.ts";

/** Texts that are counted before they are made, so that an endless range is refused at once. */
export interface TextRun {
  readonly count: number;
  readonly textAt: (index: number) => string;
}

/** A number with the words around it: `Fire `, 2 and ` fireball`. */
interface Mark {
  readonly before: string;
  readonly number: Rational;
  readonly after: string;
}

/** Each number in some atoms, with its sign. Dice have two: how many, and how many faces. */
function marksIn(source: Snippet, atoms: readonly Atom[]): Mark[] {
  const whole = partOf(source, atoms[0]?.start ?? 0, atoms.at(-1)?.end ?? 0);
  const mark = (start: number, end: number, number: Rational): Mark => ({
    before: partOf(whole, whole.start, start).text,
    number,
    after: partOf(whole, end, whole.end).text,
  });
  return atoms.flatMap((atom, at) => {
    if (atom.type === "dice")
      return [...atom.text.matchAll(/\d+/g)].map(({ 0: digits, index }) =>
        mark(atom.start + index, atom.start + index + digits.length, exact.parseDecimal(digits)),
      );
    if (atom.type !== "number" || mixedAt({ atoms }, at - 1)?.next === at + 1) return [];
    const { found, next } = mixedAt({ atoms }, at) ?? { found: numberOf(atom), next: at + 1 };
    const { end } = atoms[next - 1] ?? atom;
    const [sign, before] = [atoms[at - 1], atoms[at - 2]];
    const isNegative = sign?.type === "symbol" && sign.means === "-" && before?.end !== sign.start;
    return isNegative ? mark(sign.start, end, exact.negate(found)) : mark(atom.start, end, found);
  });
}

function counting(from: Rational, to: Rational, step: Rational, text: (number: Rational) => string): TextRun {
  const stride = exact.compare(from, to) <= 0 ? step : exact.negate(step);
  return {
    count: exact.toFloat(exact.floor(exact.divide(exact.subtract(to, from), stride))) + 1,
    textAt: (index) => text(exact.add(from, exact.multiply(stride, index))),
  };
}

/** The run between two marks, if the words around them agree. Those that one leaves out are the other's. */
function between({ units }: System, low: Mark, high: Mark, step: Mark): TextRun | undefined {
  if (high.before !== "" && nameKey(high.before) !== nameKey(low.before)) return undefined;
  const marks = [low, high, step];
  const endings = marks.map((mark) => nameKey(mark.after) || nameKey(high.after));
  const measures = endings.flatMap((ending) => units.get(ending) ?? []);
  if (measures.length < marks.length) {
    if (new Set(endings).size > 1 || (high.after === "" && step.after !== "")) return undefined;
    return counting(
      low.number,
      high.number,
      step.number,
      (n) => low.before + exactNumberText(n) + high.after,
    );
  }
  if (new Set(measures.map((unit) => unit.dimension)).size > 1) return undefined;
  const unit = measures.reduce((a, b) => (exact.compare(b.size, a.size) < 0 ? b : a));
  const [lowUnit = unit, highUnit = unit, stepUnit = unit] = measures;
  const inUnit = ({ number }: Mark, own: Unit): Rational =>
    exact.divide(exact.multiply(number, own.size), unit.size);
  const stride = step.after === "" ? step.number : inUnit(step, stepUnit);
  const text = (n: Rational): string =>
    `${low.before}${exactNumberText(n)} ${n === 1 ? unit.name : unit.plural}`;
  return counting(inUnit(low, lowUnit), inUnit(high, highUnit), stride, text);
}

function rowNamed(type: Type, name: string): Row | undefined {
  return optionsOf(type.tag === "list" ? type.item : type)
    .map((option) => (option.tag === "row" ? option.table.rowsByKey.get(nameKey(name)) : undefined))
    .find((row) => row !== undefined);
}

const ONE: Mark = { before: "", number: 1, after: "" };

function readRun(system: System, type: Type, source: Snippet, { atoms, start, end }: PhraseNode): TextRun {
  const textOf = (part: readonly Atom[]): string =>
    partOf(source, part[0]?.start ?? end, part.at(-1)?.end ?? end).text;
  const dots = atoms.findIndex((atom) => atom.type === "symbol" && atom.means === "..");
  const { text } = partOf(source, start, end);
  if (dots <= 0 || dots === atoms.length - 1 || atoms[0]?.type === "string")
    return { count: 1, textAt: () => text };
  const stepWord = atoms.findIndex(
    (atom, at) => at > dots + 1 && atom.type === "word" && /^(?:step|by)$/i.test(atom.text),
  );
  const [low, high] = [atoms.slice(0, dots), atoms.slice(dots + 1, stepWord < 0 ? undefined : stepWord)];
  const stride = stepWord < 0 ? undefined : atoms.slice(stepWord + 1);
  const [step] = stride ? marksIn(source, stride) : [ONE];
  if (!step || step.before !== "" || exact.sign(step.number) <= 0)
    throw new UsageError(
      `A step must be above 0, and ${excerpt(textOf(stride ?? []))} is not. Write 0..20 step 5.`,
    );
  const [first, last] = [rowNamed(type, textOf(low)), rowNamed(type, textOf(high))];
  if (first && first.table === last?.table && exact.isWhole(step.number)) {
    const { rows } = first.table;
    return counting(
      first.position,
      last.position,
      step.number,
      (n) => rows[exact.toFloat(n) - 1]?.name ?? "",
    );
  }
  // Numbers are paired from the end, so that in `1d4..12` it is the faces that count up.
  const [lows, highs] = [marksIn(source, low).toReversed(), marksIn(source, high).toReversed()];
  const [run] = lows.flatMap(
    (from, index) => (highs[index] && between(system, from, highs[index], step)) ?? [],
  );
  const isCutShort =
    run?.count === 1 && !stride && textOf(low) !== textOf(high) && /[./]/.test(textOf(low) + textOf(high));
  if (isCutShort)
    throw new UsageError(`In steps of 1, ${excerpt(text)} has one value. Add a step, such as step 1/4.`);
  if (run) return run;
  throw new UsageError(
    `${excerpt(text)} is not a range. Write one like 1..10, 0 m..1 km step 100 m, or a list with commas.`,
  );
}

/** Values and ranges with commas between them, or with semicolons where one value has commas of its own. */
export function readRuns(system: System, type: Type, text: string): TextRun[] {
  const hasSemicolons = phrasesBetween(text, [";"])[0]?.end !== text.length;
  const phrases = phrasesBetween(text, [hasSemicolons ? ";" : ","]);
  if (phrases.length === 0) throw new UsageError("Give some values, such as 1..10.");
  const comma = hasSemicolons ? undefined : commaInNumber(phrases, () => takesDecimals(type), true);
  if (comma) throw new UsageError(comma.message);
  try {
    return phrases.map((phrase) => readRun(system, type, standalone(text), phrase));
  } catch (thrown) {
    throw thrown instanceof EvalError ? new UsageError(thrown.message) : thrown;
  }
}
