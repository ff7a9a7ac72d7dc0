import type { Snippet } from "./ast.ts";
import { FormulaParser } from "./formula-parser.ts";
import type { Slot, TypeExpression } from "./system-ast.ts";
import * as t from "./system-lexer.ts";
import { endOf, quotedOf } from "./tokens.ts";

/** The grammar of types, and of the names and raw values that declarations share. */
export abstract class TypeParser extends FormulaParser {
  protected docs: ReadonlyMap<number, string> = new Map();

  protected docAt(offset: number): string {
    return this.docs.get(offset) ?? "";
  }

  /** A name being declared: any words, joined by spaces or hyphens, up to one of `stops`; or a string. */
  protected declaredName(...stops: string[]): Snippet {
    if (this.RECORDING_PHASE) return this.source;
    const start = this.start();
    if (this.at(t.Text)) {
      this.skip();
      return quotedOf(this.LA(0));
    }
    const continuesName = (): boolean => {
      const next = this.LA(1);
      if (this.at(t.Minus))
        return next.startOffset === endOf(this.LA(0)) && endOf(next) === this.LA(2).startOffset;
      if (this.atWords("as") && this.at(t.Text, 2)) return false;
      return (
        (t.isWord(next) || this.at(t.Numeral) || this.at(t.Dice)) && !stops.includes(next.image.toLowerCase())
      );
    };
    if (!t.isWord(this.LA(1)) && !this.at(t.Numeral) && !this.at(t.Dice)) throw this.missing("A name");
    do this.skip();
    while (continuesName());
    return this.snippetFrom(start);
  }

  /** A value for the value reader: everything up to the end of the statement, or to where `stops` says. */
  protected rawValue(stops: () => boolean = () => false): Snippet {
    if (this.RECORDING_PHASE) return this.source;
    const start = this.start();
    if (this.atStatementEnd() || stops()) throw this.missing("A value");
    let depth = 0;
    do {
      if (this.at(t.LeftParen) || this.at(t.LeftBracket) || this.at(t.LeftBrace)) depth++;
      else if (this.at(t.RightParen) || this.at(t.RightBracket) || this.at(t.RightBrace)) depth--;
      this.skip();
    } while (depth > 0 ? this.LA(1).image !== "" : !this.atStatementEnd() && !stops());
    return this.snippetFrom(start);
  }

  protected commaSeparated<T>(parse: () => T): T[] {
    const items = [parse()];
    while (this.takeWords(",") && !this.at(t.RightParen)) items.push(parse());
    return items;
  }

  /** Other names for something, in brackets. */
  protected readonly aliases = this.RULE("aliases", (): Snippet[] => {
    const aliases = this.OPTION(() => {
      this.CONSUME(t.LeftParen);
      const names = this.commaSeparated(() => this.declaredName());
      this.CONSUME(t.RightParen);
      return names;
    });
    return aliases ?? [];
  });

  /** `name: optional Type = fallback`. */
  protected readonly slot = this.RULE("slot", (): Slot => {
    const start = this.start();
    const name = this.declaredName();
    this.CONSUME(t.Colon);
    const optional = this.takeWords("optional");
    const type = this.ACTION(() => this.type());
    const fallback = this.OPTION(
      () => this.CONSUME(t.Equals) && this.rawValue(() => this.at(t.Comma) || this.at(t.RightParen)),
    );
    return { name, doc: this.docAt(start), type, optional, fallback, ...this.spanFrom(start) };
  });

  protected readonly slots = this.RULE("slots", (): Slot[] => {
    this.CONSUME(t.LeftParen);
    const slots = this.ACTION(() =>
      this.at(t.RightParen) ? [] : this.commaSeparated(() => this.SUBRULE(this.slot)),
    );
    this.CONSUME(t.RightParen);
    return slots;
  });

  // The words of types are not reserved, so a token of lookahead cannot choose between these forms.
  protected type(): TypeExpression {
    const start = this.start();
    const options = [this.nested(() => this.singleType())];
    while (this.takeWords("or")) options.push(this.nested(() => this.singleType()));
    return options.length === 1 ? options[0]! : { tag: "union", options, ...this.spanFrom(start) };
  }

  private singleType(): TypeExpression {
    const start = this.start();
    if (this.takeWords("list", "of")) return { tag: "list", of: this.type(), ...this.spanFrom(start) };
    if (this.takeWords("dice", "of"))
      return { tag: "dice", of: this.nested(() => this.singleType()), ...this.spanFrom(start) };
    if (this.takeWords("table", "of")) {
      return {
        tag: "table",
        of: this.type(),
        by: this.takeWords("by") ? this.type() : undefined,
        ...this.spanFrom(start),
      };
    }
    if (this.takeWords("formula", "of")) {
      const of = this.type();
      const using = this.takeWords("using") ? this.commaSeparated(() => this.declaredName("by")) : [];
      return { tag: "formula", of, using, ...this.spanFrom(start) };
    }
    if (this.at(t.Word, 2) && this.takeWords("kind"))
      return { tag: "kind", name: this.typeName(), ...this.spanFrom(start) };
    const name = this.typeName();
    const min = this.takeWords("from") ? this.bound() : undefined;
    const max = this.takeWords("to") || this.takeWords("up", "to") ? this.bound() : undefined;
    return { tag: "named", name, min, max, ...this.spanFrom(start) };
  }

  private typeName(): Snippet {
    if (!this.at(t.Word)) throw this.missing("A type, such as Integer or Text,");
    const start = this.start();
    if (this.takeWords("yes", "/", "no")) return { ...this.snippetFrom(start), text: "YesNo" };
    return this.declaredName("from", "to", "up", "using", "or", "by");
  }

  private bound(): Snippet {
    const stops = [t.Equals, t.Comma, t.RightParen, t.Or, t.By, t.LeftBrace];
    return this.rawValue(
      () => stops.includes(this.LA(1).tokenType) || this.atWords("to") || this.atWords("using"),
    );
  }
}
