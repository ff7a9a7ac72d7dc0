// The formulas that start with a keyword: `if`, `match` and `let`.
import type { IOrAlt, ParserMethod } from "chevrotain";
import type { Span } from "../../diagnostics/diagnostic.ts";
import type { Arm, Branch, Expression, Name, Pattern } from "../ast.ts";
import { areJoined, KEYWORD as k, TOKEN as t } from "../tokens.ts";
import { FormulaGrammar } from "./formulas.ts";

type Test = Extract<Pattern, { type: "pattern" }>["test"];

const TEST_BY_WORD: Readonly<Record<string, Test>> = {
  from: ">=",
  over: ">",
  above: ">",
  under: "<",
  below: "<",
  more: ">=",
  less: "<=",
};

function isPlainAmount(expression: Expression): boolean {
  if (expression.type === "unary") return isPlainAmount(expression.operand);
  return expression.type === "amount" && expression.atoms[0]?.type === "number";
}

/** A key reads as it does in a table, so `2-5` is a range there and `5 or more` a bound. */
function patternOf(value: Expression, test: Test, span: Span): Pattern {
  if (value.type === "binary" && value.operator === "-" && [value.left, value.right].every(isPlainAmount))
    return { type: "pattern", test: "=", value: { ...value, operator: ".." }, ...span };
  const word =
    value.type === "binary" && value.operator === "or" && value.right.type === "name" && value.right.text;
  const bound = word && /^(?:more|less)$/i.test(word) ? TEST_BY_WORD[word.toLowerCase()] : undefined;
  if (bound && value.type === "binary") return { type: "pattern", test: bound, value: value.left, ...span };
  return {
    type: "pattern",
    test: value.type === "binary" && value.operator === ".." ? "=" : test,
    value,
    ...span,
  };
}

export abstract class ControlGrammar extends FormulaGrammar {
  protected readonly control = this.RULE("control", (): Expression =>
    this.OR([
      { ALT: () => this.SUBRULE(this.conditional) },
      { ALT: () => this.SUBRULE(this.match) },
      { ALT: () => this.SUBRULE(this.binding) },
    ]),
  );

  private readonly conditional = this.RULE("conditional", (): Expression => {
    const start = this.start();
    const branches = [this.SUBRULE(this.branch)];
    // `else if` is taken in a loop, so that a long chain does not count as nesting.
    this.MANY({
      GATE: () => this.at(k.if, 2),
      DEF: () => this.CONSUME(k.else) && branches.push(this.SUBRULE2(this.branch)),
    });
    const otherwise = this.OPTION(() => this.CONSUME2(k.else) && this.SUBRULE(this.formula));
    return { type: "if", branches, otherwise, ...this.spanFrom(start) };
  });

  private readonly branch = this.RULE("branch", (): Branch => {
    const start = this.CONSUME(k.if).startOffset;
    const condition = this.SUBRULE(this.formula);
    this.need(k.then);
    return { type: "branch", condition, result: this.SUBRULE2(this.formula), ...this.spanFrom(start) };
  });

  /** What follows `match`, in a formula or in a loop. Each arm is told whether there is a subject. */
  protected subjectAndArms<Node>(arm: ParserMethod<[boolean], Node>): {
    subject: Expression | undefined;
    arms: Node[];
  } {
    const subject = this.OPTION(() => this.SUBRULE(this.formula));
    const arms: Node[] = [];
    if (this.need(t.LeftBrace)) {
      this.MANY(() => {
        this.OR([
          { ALT: () => this.CONSUME(t.Separator) },
          { ALT: () => arms.push(this.SUBRULE(arm, { ARGS: [subject !== undefined] })) },
        ]);
        if (!this.at(t.Separator, 0)) this.finishStatement();
      });
      this.need(t.RightBrace);
    }
    return { subject, arms };
  }

  private readonly match = this.RULE("match", (): Expression => {
    const start = this.CONSUME(k.match).startOffset;
    return { type: "match", ...this.subjectAndArms(this.arm), ...this.spanFrom(start) };
  });

  private readonly arm = this.RULE("arm", (hasSubject: boolean): Arm => {
    const start = this.start();
    const patterns = this.SUBRULE(this.patterns, { ARGS: [hasSubject] });
    return { type: "arm", patterns, result: this.SUBRULE(this.formula), ...this.spanFrom(start) };
  });

  /** The keys of an arm, and its colon. */
  protected readonly patterns = this.RULE("patterns", (hasSubject: boolean): Pattern[] => {
    const patterns = this.separated(() => this.SUBRULE(this.pattern, { ARGS: [hasSubject] }));
    if (this.at(t.Comma, 0)) this.reportMissing("A value");
    this.need(t.Colon);
    return patterns;
  });

  private readonly pattern = this.RULE("pattern", (hasSubject: boolean): Pattern => {
    const start = this.start();
    return this.OR<IOrAlt<Pattern>[]>([
      { ALT: () => this.CONSUME(k.otherwise) && { type: "otherwise", ...this.spanFrom(start) } },
      {
        ALT: () => {
          const test = this.OPTION({
            GATE: () => hasSubject && this.atBound(),
            DEF: () => this.SUBRULE(this.bound),
          });
          const low = this.SUBRULE(this.formula);
          const value = this.OPTION2(() => this.SUBRULE(this.rangeFrom, { ARGS: [low] })) ?? low;
          const isOpenEnded = this.took(t.Plus, 3);
          const span = this.spanFrom(start);
          return hasSubject
            ? patternOf(value, isOpenEnded ? ">=" : (test ?? "="), span)
            : { type: "pattern", test: "=", value, ...span };
        },
      },
    ]);
  });

  /** `under 5` is a bound, but `under water` may be a choice, and `over - 1` a sum. */
  private atBound(): boolean {
    if (this.at(k.up)) return this.at(k.to, 2);
    const isSigned = this.at(t.Minus, 2) && areJoined(this.LA(2), this.LA(3));
    return this.at(k.from) ? isSigned || this.atOperand(2) : isSigned || this.at(t.Numeral, 2);
  }

  private readonly bound = this.RULE("bound", (): Test =>
    this.OR<IOrAlt<Test>[]>([
      { ALT: () => this.CONSUME(k.up) && this.CONSUME(k.to) && "<=" },
      { ALT: () => TEST_BY_WORD[this.CONSUME(t.Bound).image.toLowerCase()] ?? "=" },
    ]),
  );

  private readonly rangeFrom = this.RULE("rangeFrom", (left: Expression): Expression => {
    const [operatorStart, operatorEnd] = [this.CONSUME(k.to).startOffset, this.end()];
    const right = this.SUBRULE(this.formula);
    const span = this.ACTION(() => this.spanFrom(left.start));
    return { type: "binary", left, operator: "..", operatorStart, operatorEnd, right, ...span };
  });

  /** What follows `let`, in a formula or in a loop. */
  protected nameAndValue(): { name: Name; value: Expression } {
    if (this.at(t.Dice)) this.refuseDiceAsName();
    const name = this.SUBRULE(this.name);
    this.need(t.Equals);
    return { name, value: this.SUBRULE(this.formula) };
  }

  /** `let x = value, rest`. */
  private readonly binding = this.RULE("binding", (): Expression => {
    const start = this.CONSUME(k.let).startOffset;
    const { name, value } = this.nameAndValue();
    const comma = this.digitCommaAhead();
    if (comma) this.refuseComma(comma);
    this.need(t.Comma);
    return { type: "binding", name, value, body: this.SUBRULE2(this.formula), ...this.spanFrom(start) };
  });

  /** A formula would read the name as dice, and roll them without a word. */
  protected refuseDiceAsName(ahead = 1): void {
    const { image, startOffset: start } = this.LA(ahead);
    const message = `In a formula, ${image} means dice, so it cannot be a name. Use a longer one, such as ${image}_value.`;
    this.report("ambiguous", { start, end: start + image.length }, message);
  }
}
