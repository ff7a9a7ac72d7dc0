// Arithmetic that the rules of precedence read in one way, and people who know rulebooks in another.
import type { Span } from "../../diagnostics/diagnostic.ts";
import type { Node } from "../../model/formula.ts";
import { isPlainNumber } from "../../model/type.ts";
import type { Expression, ExpressionOf } from "../../syntax/ast.ts";
import {
  isPlainDice,
  looksLikeEither,
  looksLikePer,
  looksLikeRange,
  seemingBracket,
  wholeNumberIn,
} from "../../syntax/spacing.ts";
import { fail, type Scope, sourceIn } from "./scope.ts";

type Binary = ExpressionOf<"binary">;

const ARITHMETIC: ReadonlySet<string> = new Set(["+", "-", "*", "/"]);

/** Each reading is the text that says it plainly, and the words that follow that in the message. */
function twoReadings(
  scope: Scope,
  span: Span,
  ...readings: (readonly [text: string, meaning?: string])[]
): Node {
  const ways = readings.map((reading) => reading.join(" ")).join(", or ");
  const fixes = readings.map(([text]) => text);
  return fail(scope, "ambiguous", span, `This can be read in two ways. Write ${ways}.`, ...fixes);
}

/** The source of `whole`, with brackets round the stretch from one part to another. */
function bracketed(scope: Scope, whole: Span, { start }: Span, { end }: Span): string {
  const [before, within, after] = [
    { start: whole.start, end: start },
    { start, end },
    { start: end, end: whole.end },
  ].map((span) => sourceIn(scope, span));
  return `${before}(${within})${after}`;
}

export function refuseRange(scope: Scope, whole: Binary): Node | undefined {
  if (!looksLikeRange(whole)) return undefined;
  const [low, high] = [whole.left, whole.right].map(wholeNumberIn);
  const [range, difference] = [`${low}..${high}`, `${low} - ${high}`];
  const message = `${sourceIn(scope, whole)} could be a range or a sum. Write ${range} for the range, dice such as 1d6 for a roll, or ${difference} to take one from the other.`;
  return fail(scope, "ambiguous", whole, message, range, difference);
}

/** A rulebook's `1d4+1 × darts` multiplies all of the dice, and arithmetic only the 1. */
export function refuseMultipliedBonus(scope: Scope, whole: Binary): Node | undefined {
  const { left, right } = whole;
  const term = isPlainDice(left) && right.type === "binary" ? right : undefined;
  if (term && looksLikePer(term) && wholeNumberIn(term.left) === 1) return refusePer(scope, term, false);
  const isOfNumbers = term?.operator === "*" && [term.left, term.right].every((each) => wholeNumberIn(each));
  const [dice, bonus] = seemingBracket(whole) ?? (isOfNumbers ? [left, term.left] : []);
  if (!dice || !bonus) return undefined;
  const product = dice === left ? right : left;
  return twoReadings(
    scope,
    whole,
    [bracketed(scope, whole, dice, bonus)],
    [bracketed(scope, whole, product, product)],
  );
}

function refusePer(scope: Scope, whole: Binary, isRolled: boolean): Node {
  const [top, bottom] = [sourceIn(scope, whole.left), sourceIn(scope, whole.right)];
  const each = isRolled ? `repeat(${bottom}, ${top})` : `${top} * ${bottom}`;
  return twoReadings(scope, whole, [each, "for so much each"], [`${top} / ${bottom}`, "to divide"]);
}

/** `1 round/level` is so much for each level, and `level / 2 hours` half as many hours. Arithmetic divides by both. */
export function refuseQuotient(scope: Scope, whole: Binary, left: Node, right: Node): Node | undefined {
  if (left.type.tag !== "number" || right.type.tag !== "number") return undefined;
  const [top, bottom] = [sourceIn(scope, whole.left), sourceIn(scope, whole.right)];
  const power = whole.left.type === "binary" && whole.left.operator === "^" ? whole.left : undefined;
  if (power && wholeNumberIn(power.right) === 1)
    return twoReadings(
      scope,
      whole,
      [bracketed(scope, whole, power.right, whole), "for a root"],
      [`${sourceIn(scope, power.left)} / ${bottom}`],
    );
  // In a system, `1/n` is a fraction. In a stat block, it is one for each.
  const isFraction = wholeNumberIn(whole.left) === 1 && scope.offers === undefined;
  if (looksLikePer(whole) && isPlainNumber(right.type) && !isFraction)
    return refusePer(scope, whole, left.random);
  if (looksLikeEither(whole)) {
    const message = `This would divide one roll by the other. Write one of them, or ${top} / ${bottom} to divide.`;
    return fail(scope, "ambiguous", whole, message);
  }
  const [number, unit] = whole.right.type === "amount" ? whole.right.atoms : [];
  if (!isPlainNumber(left.type) || isPlainNumber(right.type) || !unit || !/^[2-5]$/.test(number?.text ?? ""))
    return undefined;
  const units = sourceIn(scope, { start: unit.start, end: whole.end });
  const amount = `${top} / ${number?.text} * 1 ${units}`;
  return twoReadings(scope, whole, [amount, `for so many ${units}`], [`${top} / (${bottom})`, "for a rate"]);
}

/** The steps of a sum or a product, the first one last. A fraction such as `1/2` is one number. */
function stepsOf(expression: Expression): Binary[] {
  const steps: Binary[] = [];
  for (let step = expression; step.type === "binary" && ARITHMETIC.has(step.operator); step = step.left) {
    const isFraction = step.operator === "/" && [step.left, step.right].every((each) => wholeNumberIn(each));
    if (!isFraction) steps.push(step);
  }
  return steps;
}

/** In `level + if rote then 1 else 0 + range`, the `else` would take in all the rest of the sum. */
export function refuseLongElse(scope: Scope, choice: Expression, isTerm: boolean): Node | undefined {
  const last = choice.type === "if" ? (choice.otherwise ?? choice.branches.at(-1)?.result) : undefined;
  const steps = last ? stepsOf(last) : [];
  const first = steps.at(-1)?.left;
  if (!last || !first) return undefined;
  const start = wholeNumberIn(first.type === "labelled" ? first.term : first);
  const goesOn = steps.some(
    ({ operator, right }) => right.type === "if" && (start === 1 || operator !== "*"),
  );
  if (!isTerm && !(start === 0 && steps.at(-1)?.operator === "+") && !goesOn) return undefined;
  const fixes = [bracketed(scope, choice, choice, first), bracketed(scope, choice, last, last)];
  const message = `It is not clear where this “if” ends. Put it in brackets, or else its last result.`;
  return fail(scope, "ambiguous", choice, message, ...fixes);
}
