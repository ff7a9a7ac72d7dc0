// Types, and the names and slots that declarations share.
import type { IOrAlt, TokenType } from "chevrotain";
import type { DeclaredName, Named, SlotDeclaration, TypeExpression, ValueNode } from "../ast.ts";
import { KEYWORD as k, TOKEN as t } from "../tokens.ts";
import { LoopGrammar } from "./loops.ts";

const ENDS_TYPE_NAME = [k.from, k.to, k.up, k.using, k.or, k.by];
const ENDS_BOUND = [t.Equals, t.Comma, t.RightParen, t.LeftBrace, k.or, k.by, k.to, k.up, k.using];

export abstract class TypeGrammar extends LoopGrammar {
  protected readonly declaredName = this.RULE(
    "declaredName",
    (stops?: readonly TokenType[]): DeclaredName => {
      if (!this.expects("A name", t.NamePart, t.Text)) return this.nameFrom(this.end());
      return this.OR<IOrAlt<DeclaredName>[]>([
        { ALT: () => this.SUBRULE(this.words, { ARGS: [stops] }) },
        { ALT: () => this.SUBRULE(this.quoted) },
      ]);
    },
  );

  /** A name by which formulas will know something. */
  protected readonly valueName = this.RULE("valueName", (stops?: readonly TokenType[]): DeclaredName => {
    const first = this.LA(1);
    const name = this.SUBRULE(this.declaredName, { ARGS: [stops] });
    if (this.LA(0) === first && this.at(t.Dice, 0)) this.refuseDiceAsName(0);
    return name;
  });

  /** What every declaration has, once all of it is taken. */
  protected named<Title>(start: number, name: Title): Named<Title> {
    return { name, doc: this.docAt(start), damaged: false, ...this.spanFrom(start) };
  }

  protected readonly names = this.RULE(
    "names",
    (rule: "declaredName" | "valueName" = "declaredName", stops?: readonly TokenType[]): DeclaredName[] => {
      const names = [this.SUBRULE(this[rule], { ARGS: [stops] })];
      this.MANY(() => {
        this.CONSUME(t.Comma);
        if (!this.at(t.RightParen)) names.push(this.SUBRULE2(this[rule], { ARGS: [stops] }));
      });
      return names;
    },
  );

  /** Other names for something, in brackets. */
  protected aliases(rule: "declaredName" | "valueName" = "declaredName"): DeclaredName[] {
    const aliases = this.OPTION8(() => {
      const names = this.CONSUME8(t.LeftParen) && this.SUBRULE8(this.names, { ARGS: [rule] });
      this.need(t.RightParen, 8);
      return names;
    });
    return aliases ?? [];
  }

  /** `: optional Type = fallback`. */
  protected readonly typing = this.RULE(
    "typing",
    (stops: readonly TokenType[] = []): Pick<SlotDeclaration, "optional" | "annotation" | "fallback"> => {
      this.need(t.Colon);
      const optional = this.took(k.optional);
      const annotation = this.SUBRULE(this.annotation);
      const fallback = this.OPTION2(() => this.CONSUME(t.Equals) && this.neededValue(...stops));
      return { optional, annotation, fallback };
    },
  );

  private readonly slot = this.RULE("slot", (isParameter: boolean): SlotDeclaration => {
    const start = this.start();
    const name = this.SUBRULE(isParameter ? this.valueName : this.declaredName);
    const typing = this.SUBRULE(this.typing, { ARGS: [[t.Comma, t.RightParen]] });
    const comma = this.digitCommaAhead();
    if (comma) this.refuseComma(comma, false);
    return { type: "slot", ...this.named(start, name), ...typing };
  });

  protected readonly slots = this.RULE("slots", (areParameters: boolean = false): SlotDeclaration[] => {
    this.CONSUME(t.LeftParen);
    const slots = this.separated(() => this.SUBRULE(this.slot, { ARGS: [areParameters] }));
    this.need(t.RightParen);
    return slots;
  });

  private readonly missingType = (): TypeExpression => {
    const name = this.nameFrom(this.end());
    return { type: "named type", name, min: undefined, max: undefined, start: name.start, end: name.end };
  };

  protected readonly annotation = this.RULE("annotation", (): TypeExpression => {
    const start = this.start();
    const first = this.innerType(0);
    const options = [first];
    this.MANY(() => this.CONSUME(k.or) && options.push(this.innerType(2)));
    return options.length === 1 ? first : { type: "union type", options, ...this.spanFrom(start) };
  });

  private innerType(index: number): TypeExpression {
    return this.nested(() => this.subrule(index, this.singleType), this.missingType);
  }

  /** The words of types are not reserved, so each form is told by its second word. */
  private readonly singleType = this.RULE("singleType", (): TypeExpression => {
    const start = this.start();
    if (!this.expects("A type, such as Integer or Text,", t.Word)) return this.missingType();
    const GATE = (): boolean => this.at(k.of, 2);
    const of = (keyword: TokenType, index: number): TypeExpression => {
      this.consume(index, keyword);
      this.consume(index, k.of);
      return keyword === k.dice ? this.innerType(index) : this.subrule(index, this.annotation);
    };
    return this.OR<IOrAlt<TypeExpression>[]>([
      { GATE, ALT: () => ({ type: "list type", of: of(k.list, 1), ...this.spanFrom(start) }) },
      { GATE, ALT: () => ({ type: "dice type", of: of(k.dice, 2), ...this.spanFrom(start) }) },
      {
        GATE,
        ALT: () => {
          const value = of(k.table, 3);
          const by = this.OPTION(() => this.CONSUME(k.by) && this.SUBRULE(this.annotation));
          return { type: "table type", of: value, by, ...this.spanFrom(start) };
        },
      },
      {
        GATE,
        ALT: () => {
          const result = of(k.formula, 4);
          const using = this.OPTION2(
            () => this.CONSUME(k.using) && this.SUBRULE(this.names, { ARGS: ["declaredName", [k.by]] }),
          );
          return { type: "formula type", of: result, using: using ?? [], ...this.spanFrom(start) };
        },
      },
      {
        GATE: () => this.at(t.Word, 2),
        ALT: () => {
          const name = this.CONSUME(k.kind) && this.SUBRULE(this.words, { ARGS: [ENDS_TYPE_NAME] });
          return { type: "kind type", name, ...this.spanFrom(start) };
        },
      },
      { IGNORE_AMBIGUITIES: true, ALT: () => this.SUBRULE(this.namedType) },
    ]);
  });

  private readonly namedType = this.RULE("namedType", (): TypeExpression => {
    const start = this.start();
    let name = this.SUBRULE(this.words, { ARGS: [ENDS_TYPE_NAME] });
    this.OPTION({
      GATE: () => /^yes no$/i.test(`${name.text} ${this.LA(2).image}`),
      DEF: () => {
        this.CONSUME(t.Divide);
        this.CONSUME(t.PlainWord);
        name = { ...this.nameFrom(start), text: "YesNo" };
      },
    });
    const min = this.OPTION2(() => this.CONSUME(k.from) && this.neededValue(...ENDS_BOUND));
    const max = this.OPTION3((): ValueNode => {
      this.took(k.up, 4);
      this.need(k.to);
      return this.neededValue(...ENDS_BOUND);
    });
    return { type: "named type", name, min, max, ...this.spanFrom(start) };
  });
}
