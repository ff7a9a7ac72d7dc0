// Where a rulebook's tight spacing suggests another reading. The checker asks which is meant, and so the formatter must
// not put in the spaces that would answer for the author.
import type { Expression, ExpressionOf, Pattern } from "./ast.ts";
import { type DigitComma, digitComma } from "./separators.ts";

type Binary = ExpressionOf<"binary">;

export function wholeNumberIn(term: Expression): number | undefined {
  const [only, other] = term.type === "amount" ? term.atoms : [];
  return only?.type === "number" && !other && /^\d+$/.test(only.text) ? Number(only.text) : undefined;
}

/** Dice, perhaps with numbers added: `2d6`, `1d4 + 1`. */
export function isPlainDice(expression: Expression): boolean {
  if (expression.type === "amount")
    return expression.atoms.length === 1 && expression.atoms[0]?.type === "dice";
  return expression.type === "binary" && isPlainDice(expression.left) && expression.right.type === "amount";
}

const isTight = ({ left, right }: Binary): boolean => left.end + 1 === right.start;

/** `1-6`. */
export function looksLikeRange(whole: Binary): boolean {
  const [low = 0, high = 0] = [whole.left, whole.right].map(wholeNumberIn);
  return whole.operator === "-" && low > 0 && low < high && isTight(whole);
}

/** `1 round/level`, `1d6/level`. */
export function looksLikePer({ operator, operatorEnd, left, right }: Binary): boolean {
  const isWritten = left.type === "amount" || (left.type === "group" && isPlainDice(left.inner));
  return (
    operator === "/" && isWritten && ["name", "member"].includes(right.type) && operatorEnd === right.start
  );
}

/** `1d8/1d12`. */
export function looksLikeEither(whole: Binary): boolean {
  return whole.operator === "/" && isPlainDice(whole.left) && isPlainDice(whole.right) && isTight(whole);
}

/** The keys `1,2` are two to all. `0,2`, `1,5` and `up to 1,2` are one to those who write decimals so. */
export function seemingDecimal([first, second, third]: readonly Pattern[]): DigitComma | undefined {
  if (first?.type !== "pattern" || second?.type !== "pattern" || third) return undefined;
  const [before, after] = [first, second].map(({ value }) =>
    value.type === "amount" ? value.atoms[0] : undefined,
  );
  const comma = before && after && digitComma(before, after);
  return comma && (first.test !== "=" || before.text === "0" || /^[27]?5$/.test(after.text))
    ? comma
    : undefined;
}

const isLooseProduct = (term: Expression): term is Binary =>
  term.type === "binary" && term.operator === "*" && !isTight(term);

/** The dice and the number of `1d4+1 × darts` or `3 × 1d4+1`. */
export function seemingBracket(whole: Binary): readonly [dice: Expression, bonus: Expression] | undefined {
  const { operator, left, right } = whole;
  if ((operator !== "+" && operator !== "-") || !isTight(whole)) return undefined;
  const [dice, bonus] = [
    isLooseProduct(left) ? left.right : left,
    isLooseProduct(right) ? right.left : right,
  ];
  const isInProduct = dice !== left || bonus !== right;
  return isInProduct && isPlainDice(dice) && wholeNumberIn(bonus) !== undefined ? [dice, bonus] : undefined;
}
