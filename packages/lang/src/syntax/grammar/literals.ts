// The leaves of formulas: names, amounts, dice and text.
import type { IOrAlt, TokenType } from "chevrotain";
import { LIMITS } from "../../diagnostics/limits.ts";
import type { Atom, Expression, Name } from "../ast.ts";
import { templateParts } from "../template.ts";
import { areJoined, KEYWORD as k, spanOf, TOKEN as t } from "../tokens.ts";
import { ValueGrammar } from "./values.ts";

/** What a formula may start with, besides a sign. */
const STARTS_OPERAND: readonly TokenType[] = [
  t.Word,
  t.Numeral,
  t.Dice,
  t.DiceOpen,
  t.Text,
  t.LeftParen,
  t.LeftBracket,
  k.not,
  k.if,
  k.match,
  k.let,
];

export abstract class LiteralGrammar extends ValueGrammar {
  /** The words that end a name where they stand, though they are not reserved: `when` and `at` in a system. */
  protected nameStops: readonly TokenType[] = [];

  protected atOperand(ahead: number): boolean {
    return STARTS_OPERAND.some((type) => this.at(type, ahead));
  }

  /** `given` is an operator only between two operands, so it may also be, or end, a name. */
  protected atGiven(ahead = 1): boolean {
    return this.at(k.given, ahead) && this.atOperand(ahead + 1);
  }

  protected atLabel(ahead = 1): boolean {
    return this.at(k.as, ahead) && this.at(t.Text, ahead + 1);
  }

  private atNameWord(ahead = 1): boolean {
    return (
      this.at(t.Word, ahead) &&
      !this.atLabel(ahead) &&
      !(this.at(k.fix, ahead) && this.at(t.Text, ahead + 1)) &&
      !this.nameStops.includes(this.LA(ahead).tokenType) &&
      !this.atGiven(ahead)
    );
  }

  /** One word or several, such as `charged runes`. */
  protected readonly name = this.RULE("name", (): Name => {
    const start = this.start();
    if (this.nameStops.includes(this.LA(1).tokenType)) this.reportMissing("A name");
    else if (this.need(t.Word))
      this.MANY({ GATE: () => this.atNameWord(), DEF: () => this.CONSUME2(t.Word) });
    return this.nameFrom(start);
  });

  /** After a number, `in` is inches unless a list follows it. The `to` of `2 to 5` is no unit. */
  private atUnit(ahead = 1): boolean {
    const next = ahead + 1;
    const isSign =
      (this.at(t.Minus, next) || this.at(t.Plus, next)) && areJoined(this.LA(next), this.LA(next + 1));
    if (!this.at(k.in, ahead))
      return this.atNameWord(ahead) && !(this.at(k.to, ahead) && (isSign || this.at(t.Numeral, next)));
    const isList =
      this.atOperand(next) && !this.at(k.not, next) && (!this.at(t.Word, next) || this.atNameWord(next));
    return this.at(t.Numeral, ahead - 1) && !isSign && !isList;
  }

  /** `1/2 hour` and `1/2%` are fractions, as in a field. `5/1 min` can only be a rate, and so is `x * 3 / 2 min`. */
  private atFraction(): boolean {
    const hasUnit =
      this.at(t.Divide, 2) && this.at(t.Numeral, 3) && (this.at(t.Percent, 4) || this.atUnit(4));
    const [top, slash, bottom, unit] = [this.LA(1), this.LA(2), this.LA(3), this.LA(4)];
    if (!hasUnit || bottom.image === "1") return false;
    if (areJoined(top, slash) && areJoined(slash, bottom)) return true;
    if (this.at(t.Times, 0) || this.at(t.Divide, 0) || this.at(t.Power, 0)) return false;
    const span = { start: top.startOffset, end: spanOf(unit).end };
    const divisor = this.textOf(bottom.startOffset, span.end);
    const [fraction, quotient] = [`${top.image}/${divisor}`, `${top.image} / (${divisor})`];
    const message = `This can be read in two ways. Write ${fraction} for a fraction, or ${quotient} to divide.`;
    this.report("ambiguous", span, message, fraction, quotient);
    return true;
  }

  private readonly unit = this.RULE("unit", (atoms: Atom[] = []): void =>
    this.AT_LEAST_ONE({
      GATE: () => this.atUnit(),
      DEF: () =>
        this.OR([
          { ALT: () => this.addWord(atoms, this.CONSUME(t.Word)) },
          { ALT: () => this.addWord(atoms, this.CONSUME(k.in)) },
        ]),
    }),
  );

  /** In `1 hour and 30 min`, the `and` joins the parts unless what follows it goes on to be a condition. */
  private atFurtherPart(): boolean {
    const skipped = Number(this.at(k.and));
    if (!this.at(t.Numeral, skipped + 1) || !this.atUnit(skipped + 2)) return false;
    return skipped === 0 || !this.at(t.Operator, 4) || this.at(k.and, 4) || this.at(k.or, 4);
  }

  protected readonly amount = this.RULE("amount", (): Expression => {
    const start = this.start();
    const atoms: Atom[] = [];
    const first = this.OR<IOrAlt<Atom>[]>([
      { ALT: () => this.SUBRULE(this.number, { ARGS: [this.atFraction()] }) },
      { ALT: () => this.diceOf(this.CONSUME(t.Dice)) },
    ]);
    atoms.push(first);
    if (first.type === "dice") this.refuseBangEquals();
    this.OPTION2({
      GATE: () => first.type === "number" && this.at(t.Divide, 2),
      DEF: () => atoms.push(this.SUBRULE2(this.number, { ARGS: [true] })),
    });
    this.OPTION({
      GATE: () => (this.at(t.Percent) ? first.type === "number" : this.atUnit()),
      DEF: () =>
        this.OR2([
          { ALT: () => atoms.push(this.symbolOf(this.CONSUME(t.Percent))) },
          { ALT: () => this.SUBRULE(this.units, { ARGS: [atoms] }) },
        ]),
    });
    return { type: "amount", atoms, ...this.spanFrom(start) };
  });

  /** What follows the first number of `1 hour 30 min` or `20 ft.`. */
  private readonly units = this.RULE("units", (atoms: Atom[] = []): void => {
    let parts = 1;
    this.SUBRULE(this.unit, { ARGS: [atoms] });
    this.MANY({
      GATE: () => parts++ < LIMITS.amountParts && this.atFurtherPart(),
      DEF: () => {
        this.OPTION(() => this.addWord(atoms, this.CONSUME(k.and)));
        atoms.push(this.SUBRULE(this.number, { ARGS: [false] }));
        this.SUBRULE2(this.unit, { ARGS: [atoms] });
      },
    });
    this.OPTION2({
      GATE: () => !this.at(t.Word, 2) && areJoined(this.LA(0), this.LA(1)),
      DEF: () => atoms.push(this.symbolOf(this.CONSUME(t.Dot))),
    });
  });

  private refuseBangEquals(): void {
    const dice = this.LA(0);
    if (!dice.image.endsWith("!") || !this.at(t.Equals) || !areJoined(dice, this.LA(1))) return;
    const plain = dice.image.slice(0, -1);
    const message = `${dice.image}= can be read in two ways. Write ${plain} != … or ${plain}! = ….`;
    this.report("ambiguous", spanOf(dice), message);
  }

  protected readonly text = this.RULE("text", (): Expression => {
    const token = this.CONSUME(t.Text);
    this.checkClosed(token);
    const { start, end } = spanOf(token);
    const parts = this.ACTION(() => templateParts({ text: this.textOf(start, end), start, end }));
    return { type: "text", parts, start, end };
  });
}
