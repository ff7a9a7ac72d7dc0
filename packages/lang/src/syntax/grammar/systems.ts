// A system and its declarations.
import type { IOrAlt } from "chevrotain";
import { listed } from "../../diagnostics/wording.ts";
import type * as ast from "../ast.ts";
import { DECLARATION_KEYWORDS } from "../keywords.ts";
import { KEYWORD as k, TOKEN as t } from "../tokens.ts";
import { MemberGrammar } from "./members.ts";

const DECLARATIONS = `This line belongs inside a kind, or is misspelt. A system holds ${listed(Object.keys(DECLARATION_KEYWORDS), "and")}.`;
const ROWS = "Each row of a table is a name or a key, a colon and its values.";

export abstract class SystemGrammar extends MemberGrammar {
  protected readonly system = this.RULE("system", (): ast.SystemDeclaration => {
    this.nameStops = [k.when, k.at];
    const start = this.CONSUME(k.system).startOffset;
    const name = this.SUBRULE(this.declaredName, { ARGS: [[k.extends]] });
    const titleBefore = this.OPTION(() => this.SUBRULE(this.quoted));
    const parent = this.OPTION2(() => this.CONSUME(k.extends) && this.SUBRULE2(this.declaredName));
    const title = this.OPTION3(() => this.SUBRULE2(this.quoted)) ?? titleBefore;
    const declarations = this.block(this.declaration, DECLARATIONS);
    if (this.isDamaged) this.ACTION(() => this.at(t.RightBrace, 0) || this.skipStatement());
    this.nameStops = [];
    return { type: "system", ...this.named(start, name), title, parent, declarations };
  });

  private readonly declaration = this.RULE("declaration", (): ast.Declaration =>
    this.OR([
      { ALT: () => this.SUBRULE(this.kind) },
      { ALT: () => this.SUBRULE(this.helper) },
      { ALT: () => this.SUBRULE(this.choice) },
      { ALT: () => this.SUBRULE(this.table) },
      { ALT: () => this.SUBRULE(this.phraseType) },
      { ALT: () => this.SUBRULE(this.typeAlias) },
      { ALT: () => this.SUBRULE(this.unitDeclaration) },
      { ALT: () => this.SUBRULE(this.dimension) },
      { ALT: () => this.SUBRULE(this.export) },
    ]),
  );

  private readonly kind = this.RULE("kind", (): ast.Declaration => {
    const start = this.start();
    const type = this.OR<IOrAlt<ast.KindDeclaration["type"]>[]>([
      { ALT: () => this.CONSUME(k.kind) && "kind" },
      { ALT: () => this.CONSUME(k.part) && "part" },
      { ALT: () => this.CONSUME(k.shared) && "shared" },
    ]);
    const name = this.SUBRULE(this.declaredName);
    const members = this.members();
    return { type, ...this.named(start, name), members };
  });

  private readonly helper = this.RULE("helper", (): ast.Declaration => {
    const start = this.CONSUME(k.let).startOffset;
    const name = this.SUBRULE(this.valueName);
    const parameters = this.OPTION(() => this.SUBRULE(this.slots, { ARGS: [true] })) ?? [];
    this.OPTION2(() => this.CONSUME(k.as) && this.SUBRULE(this.declaredName));
    this.need(t.Equals);
    const formula = this.SUBRULE(this.formula);
    return { type: "helper", ...this.named(start, name), parameters, formula };
  });

  private readonly choice = this.RULE("choice", (): ast.Declaration => {
    const start = this.CONSUME(k.choice).startOffset;
    const name = this.SUBRULE(this.declaredName);
    const amends = this.took(t.Plus);
    this.need(t.Colon);
    const rows = [this.SUBRULE(this.choiceOption)];
    this.MANY(() => this.CONSUME(t.Comma) && rows.push(this.SUBRULE2(this.choiceOption)));
    return { type: "table", ...this.named(start, name), amends, columns: [], by: undefined, rows };
  });

  private readonly choiceOption = this.RULE("choiceOption", (): ast.RowDeclaration => {
    const name = this.SUBRULE(this.declaredName);
    const aliases = this.aliases();
    return { type: "row", ...this.named(name.start, name), aliases, cells: undefined };
  });

  private readonly table = this.RULE("table", (): ast.Declaration => {
    const start = this.CONSUME(k.table).startOffset;
    const name = this.SUBRULE(this.declaredName, { ARGS: [[k.by]] });
    const columns = this.OPTION(() => this.SUBRULE(this.slots));
    const by = this.OPTION2(() => this.CONSUME(k.by) && this.SUBRULE(this.annotation));
    const rows = this.block(this.row, ROWS);
    return {
      type: "table",
      ...this.named(start, name),
      amends: !columns && !by,
      columns: columns ?? [],
      by,
      rows,
    };
  });

  private readonly row = this.RULE("row", (): ast.RowDeclaration => {
    const start = this.start();
    const name = this.OR<IOrAlt<ast.RowDeclaration["name"]>[]>([
      { ALT: () => this.SUBRULE(this.quoted) },
      { IGNORE_AMBIGUITIES: true, ALT: () => this.SUBRULE(this.key) },
    ]);
    const aliases = this.aliases();
    const cells = this.OPTION(() => this.CONSUME(t.Colon) && this.neededValue());
    return { type: "row", ...this.named(start, name), aliases, cells };
  });

  /** A row's name is a value, as it may be a key such as `up to 5`. */
  private readonly key = this.RULE("key", (): ast.ValueNode => {
    if (this.at(t.Colon) || this.at(t.LeftParen)) this.reportMissing("A value");
    const start = this.CONSUME(t.Content).startOffset;
    this.value([t.Colon, t.LeftParen]);
    return { ...this.nameFrom(start), type: "value" };
  });

  private readonly phraseType = this.RULE("phraseType", (): ast.Declaration => {
    const start = this.CONSUME(k.phrase).startOffset;
    const name = this.SUBRULE(this.declaredName);
    const parts: (ast.SlotDeclaration | ast.Quoted)[][] = [];
    this.need(t.Equals);
    this.expects("A slot in brackets, or words in quotes,", t.LeftParen, t.Text);
    this.MANY(() =>
      this.OR([
        { ALT: () => parts.push(this.SUBRULE(this.slots)) },
        { ALT: () => parts.push([this.SUBRULE(this.quoted)]) },
      ]),
    );
    return { type: "phrase type", ...this.named(start, name), parts: parts.flat() };
  });

  private readonly typeAlias = this.RULE("typeAlias", (): ast.Declaration => {
    const start = this.CONSUME(k.type).startOffset;
    const name = this.SUBRULE(this.declaredName);
    this.need(t.Equals);
    const annotation = this.SUBRULE(this.annotation);
    return { type: "type", ...this.named(start, name), annotation };
  });

  private readonly unitDeclaration = this.RULE("unitDeclaration", (): ast.Declaration => {
    const start = this.CONSUME(k.unit).startOffset;
    const name = this.SUBRULE(this.declaredName);
    const aliases = this.aliases();
    this.need(t.Equals);
    const size = this.neededValue();
    return { type: "unit", ...this.named(start, name), aliases, size, dimension: undefined };
  });

  private readonly dimension = this.RULE("dimension", (): ast.Declaration => {
    const start = this.CONSUME(k.dimension).startOffset;
    const dimension = this.SUBRULE(this.declaredName, { ARGS: [[k.in]] });
    this.need(k.in);
    const name = this.SUBRULE2(this.declaredName);
    const aliases = this.aliases();
    return { type: "unit", ...this.named(start, name), aliases, size: undefined, dimension };
  });
}
