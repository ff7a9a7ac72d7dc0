// Formulas: operators, calls and lists.
import { EOF, type IOrAlt, type IToken, type ParserMethod, type TokenType } from "chevrotain";
import type { BinaryOperator, Expression, Name } from "../ast.ts";
import { ambiguousComma, type DigitComma, digitComma, mayMarkThousands } from "../separators.ts";
import { areJoined, KEYWORD as k, spanOf, TOKEN as t } from "../tokens.ts";
import { LiteralGrammar } from "./literals.ts";

const COMPARISON = 5;
const SIGN = 9;
const PRECEDENCE: Record<BinaryOperator, number> = {
  given: 0,
  "or else": 1,
  or: 2,
  and: 3,
  "=": COMPARISON,
  "!=": COMPARISON,
  "<": COMPARISON,
  "<=": COMPARISON,
  ">": COMPARISON,
  ">=": COMPARISON,
  in: COMPARISON,
  "not in": COMPARISON,
  is: COMPARISON,
  "is not": COMPARISON,
  "..": 6,
  "+": 7,
  "-": 7,
  "*": 8,
  "/": 8,
  "^": 10,
};

const isBinaryOperator = (text: string): text is BinaryOperator => Object.hasOwn(PRECEDENCE, text);

export abstract class FormulaGrammar extends LiteralGrammar {
  /** `if`, `match` and `let`. */
  protected abstract readonly control: ParserMethod<[], Expression>;

  protected abstract readonly loop: ParserMethod<[], Expression>;

  private readonly missingFormula = (): Expression => ({
    type: "missing",
    start: this.end(),
    end: this.end(),
  });

  protected readonly formula = this.RULE("formula", (): Expression => this.operand(0));

  /** All of the input, as one formula. */
  readonly wholeFormula = this.RULE("wholeFormula", (): Expression => {
    this.nameStops = [];
    const formula = this.SUBRULE(this.formula);
    this.ACTION(() => {
      this.finishStatement();
      while (this.at(t.Separator)) this.SKIP_TOKEN();
      if (!this.at(EOF))
        this.report("syntax", spanOf(this.LA(1)), "The formula should have ended before this.");
      while (!this.at(EOF)) this.SKIP_TOKEN();
    });
    return formula;
  });

  private operand(weakest: number, index = 0): Expression {
    return this.nested(() => this.subrule(index, this.binary, { ARGS: [weakest] }), this.missingFormula);
  }

  protected override finishStatement(): void {
    const comma = this.digitCommaAhead();
    if (comma) this.refuseComma(comma, false);
    super.finishStatement();
  }

  protected digitCommaAhead(): DigitComma | undefined {
    if (!this.at(t.Numeral, 0) || !this.at(t.Comma) || !this.at(t.Numeral, 2)) return undefined;
    const snippet = (token: IToken): DigitComma["before"] => ({ text: token.image, ...spanOf(token) });
    return digitComma(snippet(this.LA(0)), snippet(this.LA(2)));
  }

  protected refuseComma(comma: DigitComma, mayPartValues = true): void {
    const found = ambiguousComma(comma, mayPartValues);
    this.report(found.code, found, found.message, ...found.replacements);
  }

  private operatorAhead(): BinaryOperator | undefined {
    if (this.at(t.TimesWord)) return "*";
    // The `+` of the key `6+` adds nothing.
    const endsKey = this.at(t.Plus) && (this.at(t.Colon, 2) || this.at(t.Comma, 2));
    if (!this.at(t.Operator) || endsKey || (this.at(k.given) && !this.atGiven())) return undefined;
    const first = this.LA(1).tokenType.name.toLowerCase();
    return [`${first} ${this.LA(2).tokenType.name.toLowerCase()}`, first].find(isBinaryOperator);
  }

  /** Precedence climbing: takes the operators that bind at least as tightly as `weakest`. */
  private readonly binary = this.RULE("binary", (weakest: number): Expression => {
    let left = this.SUBRULE(this.unary);
    let operator: BinaryOperator = "+";
    const takeLabel = (index: number): void =>
      this.option(index, {
        // A label takes in a product, and stops at the signs of a sum.
        GATE: () => weakest <= PRECEDENCE["*"] && this.atLabel(),
        DEF: () => {
          const label = this.consume(index, k.as) && this.subrule(index, this.text);
          left = { type: "labelled", term: left, label, ...this.spanFrom(left.start) };
        },
      });
    takeLabel(1);
    this.MANY({
      GATE: () => {
        const ahead = this.operatorAhead();
        return ahead !== undefined && PRECEDENCE[(operator = ahead)] >= weakest;
      },
      DEF: () => {
        const operatorStart = this.CONSUME(t.Operator).startOffset;
        this.OPTION({ GATE: () => operator.includes(" "), DEF: () => this.CONSUME(t.ReservedWord) });
        const operatorEnd = this.end();
        // Only `^` groups from the right, and so can nest without end.
        const right =
          operator === "^"
            ? this.operand(SIGN)
            : this.SUBRULE(this.binary, { ARGS: [PRECEDENCE[operator] + 1] });
        left = {
          type: "binary",
          left,
          operator,
          operatorStart,
          operatorEnd,
          right,
          ...this.spanFrom(left.start),
        };
        takeLabel(2);
      },
    });
    return left;
  });

  private readonly unary = this.RULE("unary", (): Expression => {
    const start = this.start();
    const prefixed = (operator: "-" | "+" | "not", weakest: number, index: number): Expression => {
      const operand = this.operand(weakest, index);
      return { type: "unary", operator, operand, ...this.spanFrom(start) };
    };
    const isStop = this.nameStops.includes(this.LA(1).tokenType);
    if (!this.RECORDING_PHASE && (isStop || !(this.atOperand(1) || this.at(t.Minus) || this.at(t.Plus))))
      return this.reportMissing("A value") ?? this.missingFormula();
    return this.OR([
      { GATE: () => this.at(k.from, 2), IGNORE_AMBIGUITIES: true, ALT: () => this.SUBRULE(this.loop) },
      { ALT: () => this.SUBRULE(this.postfix) },
      { ALT: () => this.CONSUME(t.Minus) && prefixed("-", SIGN, 1) },
      { ALT: () => this.CONSUME(t.Plus) && prefixed("+", SIGN, 2) },
      { ALT: () => this.CONSUME(k.not) && prefixed("not", COMPARISON, 3) },
      { ALT: () => this.SUBRULE(this.control) },
    ]);
  });

  private readonly postfix = this.RULE("postfix", (): Expression => {
    const start = this.start();
    let target = this.SUBRULE(this.primary);
    this.MANY(() => {
      target = this.OR<IOrAlt<Expression>[]>([
        {
          ALT: () => {
            const name = this.CONSUME(t.Dot) && this.SUBRULE(this.name);
            return { type: "member", target, name, ...this.spanFrom(start) };
          },
        },
        {
          ALT: () => {
            const args = this.CONSUME(t.LeftParen) && this.SUBRULE(this.items);
            this.need(t.RightParen);
            return { type: "call", callee: target, args, ...this.spanFrom(start) };
          },
        },
        {
          ALT: () => {
            const position = this.CONSUME(t.LeftBracket) && this.SUBRULE(this.formula);
            this.close(t.RightBracket);
            return { type: "index", target, position, ...this.spanFrom(start) };
          },
        },
      ]);
    });
    return target;
  });

  private readonly primary = this.RULE("primary", (): Expression =>
    this.OR([
      { ALT: () => this.SUBRULE(this.name) },
      { ALT: () => this.SUBRULE(this.amount) },
      { ALT: () => this.SUBRULE(this.group) },
      { ALT: () => this.SUBRULE(this.list) },
      { ALT: () => this.SUBRULE(this.computedDice) },
      { ALT: () => this.SUBRULE(this.text) },
    ]),
  );

  /** The end of brackets that hold one value. */
  private close(bracket: TokenType): void {
    const comma = this.digitCommaAhead();
    if (comma) this.refuseComma(comma, false);
    this.need(bracket);
  }

  private readonly group = this.RULE("group", (): Expression => {
    const start = this.start();
    const inner = this.CONSUME(t.LeftParen) && this.SUBRULE(this.item);
    this.close(t.RightParen);
    const count: Expression = { type: "group", inner, ...this.spanFrom(start) };
    const dice = this.OPTION({
      GATE: () => /^d/i.test(this.LA(1).image),
      DEF: () =>
        this.OR<IOrAlt<Expression>[]>([
          {
            ALT: () => {
              const notation = this.diceOf(this.CONSUME(t.Dice));
              return { type: "computed dice", count, notation, sides: undefined, ...this.spanFrom(start) };
            },
          },
          { ALT: () => this.SUBRULE(this.computedDice, { ARGS: [count] }) },
        ]),
    });
    return dice ?? count;
  });

  private readonly computedDice = this.RULE("computedDice", (count?: Expression): Expression => {
    const notation = this.diceOf(this.CONSUME(t.DiceOpen));
    const sides = this.CONSUME(t.LeftParen) && this.SUBRULE(this.formula);
    this.close(t.RightParen);
    return {
      type: "computed dice",
      count,
      notation,
      sides,
      ...this.spanFrom(count?.start ?? notation.start),
    };
  });

  private readonly list = this.RULE("list", (): Expression => {
    const start = this.start();
    const items = this.CONSUME(t.LeftBracket) && this.SUBRULE(this.items);
    this.need(t.RightBracket);
    const only = items.length === 1 ? items[0] : undefined;
    return only?.type === "each"
      ? { type: "group", inner: only, ...this.spanFrom(start) }
      : { type: "list", items, ...this.spanFrom(start) };
  });

  /**
   * Items with commas between them. `[1,2,3]` and `max(x-1,0)` are plain enough. A comma between digits is in doubt
   * where it could mark thousands, where the list's other commas have spaces, and in `x * 1,5`.
   */
  protected separated<Item>(parse: () => Item): Item[] {
    const items: Item[] = [];
    const tight: DigitComma[] = [];
    let [isOpen, hasSpaces] = [true, false];
    this.MANY({
      GATE: () => isOpen,
      DEF: () => {
        items.push(parse());
        const comma = this.digitCommaAhead();
        const isFactor = /^[01]$/.test(this.LA(0).image) && (this.at(t.Times, -1) || this.at(t.Divide, -1));
        if (comma && (mayMarkThousands(comma) || isFactor)) this.refuseComma(comma);
        if (comma && comma.after.text !== "0") tight.push(comma);
        isOpen = this.took(t.Comma);
        hasSpaces ||= isOpen && !areJoined(this.LA(0), this.LA(1));
      },
    });
    if (hasSpaces && tight[0]) this.refuseComma(tight[0]);
    return items;
  }

  private readonly items = this.RULE("items", (): Expression[] =>
    this.separated(() => this.SUBRULE(this.item)),
  );

  /** A formula, or a walk over a list: `c.level for c in domains where …`, or just `c in domains where …`. */
  private readonly item = this.RULE("item", (): Expression => {
    const start = this.start();
    const first = this.SUBRULE(this.formula);
    const source = this.OPTION(() => this.SUBRULE(this.forEach));
    const where = this.OPTION2(() => this.CONSUME(k.where) && this.SUBRULE2(this.formula));
    const by = this.OPTION3(() => this.CONSUME(k.by) && this.SUBRULE3(this.formula));
    const span = this.spanFrom(start);
    if (source)
      return { type: "each", yields: first, name: source.name, list: source.list, where, by, ...span };
    if (!where && !by) return first;
    if (first.type === "binary" && first.operator === "in" && first.left.type === "name")
      return { type: "each", yields: undefined, name: first.left, list: first.right, where, by, ...span };
    return (
      this.report("syntax", first, "Say which list to go through, as in: x in list where x > 1.") ?? first
    );
  });

  protected readonly forEach = this.RULE("forEach", (): { name: Name; list: Expression } => {
    this.CONSUME(k.for);
    this.OPTION({
      GATE: () => this.LA(1).image.toLowerCase() === "each" && !this.at(k.in, 2),
      DEF: () => this.CONSUME(t.PlainWord),
    });
    const name = this.SUBRULE(this.name);
    this.need(k.in);
    return { name, list: this.SUBRULE(this.formula) };
  });
}
