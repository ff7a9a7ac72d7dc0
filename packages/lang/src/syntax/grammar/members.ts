// What a `kind` holds.
import type { IOrAlt } from "chevrotain";
import type * as ast from "../ast.ts";
import { afterWords } from "../openings.ts";
import { KEYWORD as k, retype, TOKEN as t } from "../tokens.ts";
import { ExchangeGrammar } from "./exchange.ts";

const MEMBERS =
  "This line is neither a field nor a declaration. A kind holds fields (power: Integer), figures (stat cost = 2 * power), odds, rules, a headline and a card.";
const OUTCOMES = "Each line of odds is an outcome, such as: success when 1d20 >= 11.";
const CARD_LINES = 'Each line of a card is a label and a formula, such as: Damage: "{damage}".';

const FIX_LINES = "Each line of a fix is a field and its new value, such as: range: touch.";
const FORM_SECTIONS = "Each line of a form is a heading and its fields, such as: Casting: range, duration.";

/** A `chance` line of odds. */
interface Wanted {
  readonly names: readonly ast.DeclaredName[];
  readonly when: ast.Expression | undefined;
  readonly damaged: boolean;
}

export abstract class MemberGrammar extends ExchangeGrammar {
  protected members(): ast.Member[] {
    return this.block(this.member, MEMBERS);
  }

  /** Whatever its first word, a name before a colon is a field. In `error x when y: "…"`, the words are no name. */
  private atField(): boolean {
    let after = afterWords(this.peek);
    for (let ahead = 3; ahead < after; ahead++) if (this.at(k.when, ahead)) return false;
    if (this.at(t.LeftParen, after)) {
      while (this.at(t.Content, after) && !this.at(t.RightParen, after)) after++;
      after += this.at(k.as, after + 1) ? 2 : 1;
    }
    if (this.at(k.as, after - 1) && this.at(t.Text, after)) after++;
    return after > 1 && this.at(t.Colon, after);
  }

  private readonly member = this.RULE("member", (): ast.Member => {
    // In `cost = 2`, a word is missing before the name.
    const isName =
      this.atField() || ((this.at(t.Role) || this.at(k.form)) && this.at(t.Equals, afterWords(this.peek)));
    if (isName && !this.at(t.Dice)) retype(this.LA(1), t.PlainWord);
    return this.OR([
      { ALT: () => this.SUBRULE(this.figure) },
      { ALT: () => this.SUBRULE(this.odds) },
      { ALT: () => this.SUBRULE(this.rule) },
      { ALT: () => this.SUBRULE(this.headline) },
      { ALT: () => this.SUBRULE(this.card) },
      { ALT: () => this.SUBRULE(this.role) },
      { ALT: () => this.SUBRULE(this.form) },
      { ALT: () => this.SUBRULE(this.spellings) },
      { ALT: () => this.SUBRULE(this.export) },
      { ALT: () => this.SUBRULE(this.directive) },
      { IGNORE_AMBIGUITIES: true, ALT: () => this.SUBRULE(this.fieldDeclaration) },
    ]);
  });

  private label(): ast.Quoted | undefined {
    return this.OPTION7({
      GATE: () => this.at(t.Text, 2),
      DEF: () => this.CONSUME7(k.as) && this.SUBRULE7(this.quoted),
    });
  }

  private readonly fieldDeclaration = this.RULE("fieldDeclaration", (): ast.Member => {
    const start = this.start();
    const name = this.SUBRULE(this.valueName);
    const aliases = this.aliases("valueName");
    const label = this.label();
    if (!this.at(t.Colon)) this.report("syntax", name, MEMBERS);
    const typing = this.SUBRULE(this.typing);
    return { type: "field declaration", ...this.named(start, name), aliases, label, ...typing };
  });

  /** A `let` is a helper if it has parameters. */
  protected readonly figure = this.RULE("figure", (): ast.FigureDeclaration | ast.HelperDeclaration => {
    const start = this.start();
    const type = this.OR<IOrAlt<ast.FigureDeclaration["type"]>[]>([
      { ALT: () => this.CONSUME(k.stat) && "stat" },
      { ALT: () => this.CONSUME(k.let) && "let" },
      { ALT: () => this.CONSUME(k.roll) && "roll" },
    ]);
    const name = this.SUBRULE(this.valueName);
    const parameters = this.OPTION({
      GATE: () => type === "let",
      DEF: () => this.SUBRULE(this.slots, { ARGS: [true] }),
    });
    const label = this.label();
    this.need(t.Equals);
    const formula = this.SUBRULE(this.formula);
    const named = this.named(start, name);
    return parameters
      ? { type: "helper", ...named, parameters, formula }
      : { type, ...named, label, formula };
  });

  private readonly odds = this.RULE("odds", (): ast.Member => {
    const start = this.CONSUME(k.odds).startOffset;
    const name = this.SUBRULE(this.valueName, { ARGS: [[k.when]] });
    const label = this.label();
    const formula = this.OPTION(() => this.CONSUME(t.Equals) && this.SUBRULE(this.formula));
    const isBlock = this.RECORDING_PHASE || !formula;
    const when = this.OPTION2({
      GATE: () => isBlock,
      DEF: () => this.CONSUME(k.when) && this.SUBRULE2(this.formula),
    });
    const lines = isBlock ? this.block(this.oddsLine, OUTCOMES) : [];
    const chances = lines.filter((line) => "names" in line).filter((line) => !line.damaged);
    return {
      type: "odds",
      ...this.named(start, name),
      label,
      formula,
      when,
      outcomes: lines.filter((line) => "type" in line),
      wanted: chances.flatMap((line) => line.names),
      wantedWhen: chances.findLast((line) => line.when)?.when,
    };
  });

  private readonly oddsLine = this.RULE("oddsLine", (): ast.OutcomeDeclaration | Wanted =>
    this.OR<IOrAlt<ast.OutcomeDeclaration | Wanted>[]>([
      { ALT: () => this.SUBRULE(this.wanted) },
      { IGNORE_AMBIGUITIES: true, ALT: () => this.SUBRULE(this.outcome) },
    ]),
  );

  private readonly wanted = this.RULE("wanted", (): Wanted => {
    this.CONSUME(k.chance);
    const when = this.OPTION(() => this.CONSUME(k.when) && this.SUBRULE(this.formula));
    if (when && !this.RECORDING_PHASE) return { names: [], when, damaged: false };
    const lists = [this.SUBRULE(this.names, { ARGS: ["declaredName", [k.or]] })];
    this.MANY(
      () => this.CONSUME(k.or) && lists.push(this.SUBRULE2(this.names, { ARGS: ["declaredName", [k.or]] })),
    );
    return { names: lists.flat(), when: undefined, damaged: false };
  });

  private readonly outcome = this.RULE("outcome", (): ast.OutcomeDeclaration => {
    const start = this.start();
    const name = this.SUBRULE(this.declaredName, { ARGS: [[k.when, k.otherwise]] });
    const condition = this.expects("“when” or “otherwise”", k.when, k.otherwise)
      ? this.OR([
          { ALT: () => this.CONSUME(k.when) && this.SUBRULE(this.formula) },
          { ALT: () => this.CONSUME(k.otherwise) && undefined },
        ])
      : undefined;
    const effect = this.OPTION(() => this.CONSUME(t.Colon) && this.SUBRULE2(this.formula));
    return { type: "outcome", ...this.named(start, name), condition, effect };
  });

  private readonly rule = this.RULE("rule", (): ast.Member => {
    const { startOffset: start, tokenType } = this.CONSUME(t.Strength);
    const strength = tokenType === k.error ? "error" : tokenType === k.warning ? "warning" : "blocked";
    const name = this.SUBRULE(this.declaredName, { ARGS: [[k.for, k.when]] });
    const each = this.OPTION(() => this.SUBRULE(this.forEach));
    this.need(k.when);
    const condition = this.SUBRULE(this.formula);
    const at = this.OPTION2(() => this.CONSUME(k.at) && this.SUBRULE2(this.declaredName));
    const comma = this.digitCommaAhead();
    if (comma) this.refuseComma(comma, false);
    this.need(t.Colon);
    const message = this.SUBRULE2(this.formula);
    const fixes: ast.FixDeclaration[] = [];
    this.MANY(() => fixes.push(this.SUBRULE(this.fix)));
    return { type: "rule", ...this.named(start, name), strength, each, condition, at, message, fixes };
  });

  private readonly fix = this.RULE("fix", (): ast.FixDeclaration => {
    const start = this.CONSUME(k.fix).startOffset;
    const title: ast.Quoted = this.expects("The name of the fix, in quotes,", t.Text)
      ? this.SUBRULE(this.quoted)
      : { type: "string", text: "", ...this.spanFrom(this.end()) };
    const lines = this.block(this.fixLine, FIX_LINES);
    return { type: "fix", ...this.spanFrom(start), title, lines };
  });

  private readonly fixLine = this.RULE("fixLine", (): ast.FixLineDeclaration => {
    const start = this.start();
    const name = this.SUBRULE(this.declaredName);
    this.need(t.Colon);
    const value = this.neededValue();
    return { type: "fix line", ...this.named(start, name), value };
  });

  private readonly headline = this.RULE("headline", (): ast.Member => {
    const name = this.nameFrom(this.CONSUME(k.headline).startOffset);
    const formula = this.SUBRULE(this.formula);
    return { type: "headline", ...this.named(name.start, name), formula };
  });

  private readonly card = this.RULE("card", (): ast.Member => {
    const name = this.nameFrom(this.CONSUME(k.card).startOffset);
    const lines = this.block(this.cardLine, CARD_LINES);
    return { type: "card", ...this.named(name.start, name), lines };
  });

  private readonly cardLine = this.RULE("cardLine", (): ast.CardLineDeclaration => {
    const start = this.start();
    const name = this.SUBRULE(this.declaredName);
    this.need(t.Colon);
    const formula = this.SUBRULE(this.formula);
    const each = this.OPTION(() => this.SUBRULE(this.forEach));
    return { type: "card line", ...this.named(start, name), formula, each };
  });

  private readonly role = this.RULE("role", (): ast.Member => {
    const { startOffset: start, image } = this.CONSUME(t.Role);
    const name = this.nameFrom(start);
    const names = this.SUBRULE(this.names);
    const role = image.toLowerCase() as ast.RoleDeclaration["role"];
    return { type: "role", ...this.named(start, name), role, names };
  });

  private readonly form = this.RULE("form", (): ast.Member => {
    const name = this.nameFrom(this.CONSUME(k.form).startOffset);
    const sections = this.block(this.formSection, FORM_SECTIONS);
    return { type: "form", ...this.named(name.start, name), sections };
  });

  private readonly formSection = this.RULE("formSection", (): ast.FormSectionDeclaration => {
    const start = this.start();
    const name = this.SUBRULE(this.declaredName);
    this.need(t.Colon);
    const names = this.SUBRULE(this.names);
    return { type: "form section", ...this.named(start, name), names };
  });

  private readonly directive = this.RULE("directive", (): ast.Member => {
    const start = this.start();
    const type = this.OR<IOrAlt<ast.Directive["type"]>[]>([
      { ALT: () => this.CONSUME(k.include) && "include" },
      { ALT: () => this.CONSUME(k.remove) && "remove" },
    ]);
    return { type, ...this.named(start, this.SUBRULE(this.declaredName)) };
  });
}
