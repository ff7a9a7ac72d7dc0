// `spellings` and `export`.
import type { IOrAlt } from "chevrotain";
import type * as ast from "../ast.ts";
import { KEYWORD as k, TOKEN as t } from "../tokens.ts";
import { TypeGrammar } from "./types.ts";

const SPELLINGS = 'Each line of spellings is a field and how lists write it, such as: level: "cantrip" as 0.';
const EXPORT_LINES =
  "Each line of an export is a key with a formula, such as level: level, or with a block of keys.";

export abstract class ExchangeGrammar extends TypeGrammar {
  protected readonly spellings = this.RULE("spellings", (): ast.SpellingsDeclaration => {
    const name = this.nameFrom(this.CONSUME(k.spellings).startOffset);
    const lines = this.block(this.spelling, SPELLINGS);
    return { type: "spellings", ...this.named(name.start, name), lines };
  });

  private readonly spelling = this.RULE("spelling", (): ast.SpellingDeclaration => {
    const start = this.start();
    const name = this.SUBRULE(this.declaredName);
    const patterns: ast.Expression[] = [];
    const pattern = (index: number): unknown =>
      this.expects("A spelling in quotes", t.Text) && patterns.push(this.subrule(index, this.text));
    this.need(t.Colon);
    pattern(0);
    this.MANY(() => this.CONSUME(t.Comma) && pattern(2));
    const value = this.OPTION(() => this.CONSUME(k.as) && this.neededValue());
    return { type: "spelling", ...this.named(start, name), patterns, value };
  });

  protected readonly export = this.RULE("export", (): ast.ExportDeclaration => {
    const start = this.CONSUME(k.export).startOffset;
    const name = this.SUBRULE(this.declaredName);
    const lines = this.block(this.exportLine, EXPORT_LINES);
    return { type: "export", ...this.named(start, name), lines };
  });

  private readonly exportLine = this.RULE("exportLine", (): ast.ExportLine =>
    this.OR<IOrAlt<ast.ExportLine>[]>([
      { GATE: () => this.at(t.NamePart, 2), ALT: () => this.SUBRULE(this.exportLet) },
      { IGNORE_AMBIGUITIES: true, ALT: () => this.SUBRULE(this.exportKey) },
    ]),
  );

  private readonly clauses = this.RULE("clauses", (): ast.ForClause[] => {
    const clauses: ast.ForClause[] = [];
    this.MANY(() => clauses.push(this.SUBRULE(this.forEach)));
    return clauses;
  });

  private readonly exportLet = this.RULE("exportLet", (): ast.ExportLet => {
    const start = this.CONSUME(k.let).startOffset;
    const name = this.SUBRULE(this.valueName);
    this.need(t.Equals);
    const formula = this.SUBRULE(this.formula);
    const clauses = this.SUBRULE(this.clauses);
    return { type: "export let", ...this.named(start, name), formula, clauses };
  });

  private readonly exportKey = this.RULE("exportKey", (): ast.ExportKey => {
    const start = this.start();
    const key = this.OR<IOrAlt<ast.Expression>[]>([
      { ALT: () => this.SUBRULE(this.text) },
      { ALT: () => this.SUBRULE(this.words, { ARGS: [[k.as, k.for, k.when]] }) },
    ]);
    const name = this.nameFrom(start);
    const isItem = this.OPTION(() => this.CONSUME(t.LeftBracket) && this.need(t.RightBracket)) !== undefined;
    const markup = this.OPTION2(
      () => this.CONSUME(k.as) && this.SUBRULE2(this.words, { ARGS: [[k.for, k.when]] }),
    );
    const clauses = this.SUBRULE(this.clauses);
    const when = this.OPTION3(() => this.CONSUME(k.when) && this.SUBRULE(this.formula));
    const formula = this.OPTION4(
      () => this.CONSUME(t.Colon) && (this.at(t.LeftBrace) ? undefined : this.SUBRULE2(this.formula)),
    );
    const hasBlock = this.RECORDING_PHASE || (!formula && this.expects("A colon or a {", t.LeftBrace));
    const lines = hasBlock
      ? this.nested(
          () => this.block(this.exportLine, EXPORT_LINES),
          () => [],
        )
      : [];
    const template = key.type === "text" ? key : undefined;
    return {
      type: "export key",
      ...this.named(start, name),
      template,
      isItem,
      markup,
      clauses,
      when,
      formula,
      lines,
    };
  });
}
