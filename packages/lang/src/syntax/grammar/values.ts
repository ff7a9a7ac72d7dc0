// Names, strings and values.
import { EOF, type IToken, type TokenType } from "chevrotain";
import { lacking, problem } from "../../diagnostics/diagnostic.ts";
import { composed } from "../../values/names.ts";
import type { Atom, DiceAtom, Name, NumberAtom, PhraseNode, Quoted, SymbolAtom, ValueNode } from "../ast.ts";
import { continuesName } from "../openings.ts";
import { isTripleQuote, WORD_START } from "../scan.ts";
import { stringValue } from "../strings.ts";
import { endOf, isToken, KEYWORD as k, spanOf, TOKEN as t } from "../tokens.ts";
import { BaseGrammar } from "./base.ts";

/** A piece of a word: it changes from small letters to capitals, or from letters to digits. */
const PIECE = new RegExp(String.raw`_*(?:[A-Z]*(?:(?![A-Z_])${WORD_START})+|[A-Z]+|\d+|[^])(?:_+$)?`, "g");
const ONE_PIECE = /^[A-Z]*[a-z]*$/;

/** What an unclosed string has most likely run on into: an entry's body, another field, or a closing brace. */
const AFTER_TEXT = / ?\{(?!\S)|; ?[\p{L} ]{1,40}:| \} *$| *$/u;
const AFTER_LINES = /(?:\r?\n\})?\s{0,80}$/;

const NO_STOPS: readonly TokenType[] = [];

function depthChange({ tokenType: type }: IToken): number {
  if (type === t.LeftParen || type === t.LeftBracket || type === t.LeftBrace) return 1;
  return type === t.RightParen || type === t.RightBracket || type === t.RightBrace ? -1 : 0;
}

export abstract class ValueGrammar extends BaseGrammar {
  protected nameFrom(start: number): Name {
    const { end } = this.spanFrom(start);
    return { type: "name", text: this.textOf(start, end), start, end };
  }

  /** A name of any words and numbers, joined by spaces or hyphens, up to one of `stops`. */
  protected readonly words = this.RULE("words", (stops: readonly TokenType[] = NO_STOPS): Name => {
    const start = this.start();
    if (this.need(t.NamePart))
      this.MANY({
        GATE: () =>
          continuesName(this.peek, 1) &&
          !stops.includes(this.LA(1).tokenType) &&
          !(this.at(k.as) && this.at(t.Text, 2)),
        DEF: () => this.CONSUME(t.NamePartOrHyphen),
      });
    return this.nameFrom(start);
  });

  /** Reports a string that is never closed. */
  protected checkClosed({ tokenType, image, startOffset: start }: IToken): void {
    if (tokenType !== t.UnclosedText) return;
    const [length, fix] = isTripleQuote(image, 0)
      ? [3, '""", and indent its lines']
      : [1, '" on the same line, or use """ for several lines'];
    const span = { start, end: start + length };
    const found = problem("unclosed", span, `This text is never closed. End it with ${fix}.`);
    const swallowed = (length === 1 ? AFTER_TEXT : AFTER_LINES).exec(image)?.index ?? image.length;
    this.reportProblem(lacking(found, '"'.repeat(length), start + swallowed));
  }

  private stringOf(token: IToken): Quoted {
    this.checkClosed(token);
    const { start, end } = spanOf(token);
    return { type: "string", text: stringValue(this.textOf(start, end)), start, end };
  }

  /** A name in quotes. */
  protected readonly quoted = this.RULE("quoted", (): Quoted => {
    const { text, start, end } = this.stringOf(this.CONSUME(t.Text));
    return { type: "string", text: composed(text), start, end };
  });

  /** Passes over a value, whose inside is parsed later: to its statement's end, or to one of `stops` outside brackets. */
  protected value(stops: readonly TokenType[] = NO_STOPS): ValueNode {
    const first = this.LA(1);
    let token = first;
    let depth = 0;
    let braces = 0;
    for (; braces > 0 ? token.tokenType !== EOF : isToken(token, t.Content); token = this.SKIP_TOKEN()) {
      if (depth <= 0 && stops.includes(token.tokenType)) break;
      const type = token.tokenType;
      if (type === t.PlainWord || type === t.Numeral) continue;
      this.checkClosed(token);
      depth += depthChange(token);
      braces += Number(type === t.LeftBrace) - Number(type === t.RightBrace);
    }
    const end = this.at(t.Separator, 0) ? this.LA(0).startOffset : this.end();
    const start = token === first ? end : first.startOffset;
    return { type: "value", text: this.textOf(start, end), start, end };
  }

  /** A value that must be there. */
  protected neededValue(...stops: readonly TokenType[]): ValueNode {
    const value = this.value(stops);
    if (value.text === "") this.reportMissing("A value");
    return value;
  }

  protected readonly number = this.RULE("number", (mayBeFraction: boolean): NumberAtom => {
    const { image: numerator, startOffset: start } = this.CONSUME(t.Numeral);
    const denominator = this.OPTION({
      GATE: () => mayBeFraction && this.at(t.Numeral, 2),
      DEF: () => this.CONSUME(t.Divide) && this.CONSUME2(t.Numeral).image,
    });
    const end = this.end();
    return { type: "number", text: this.textOf(start, end), numerator, denominator, start, end };
  });

  protected diceOf(token: IToken): DiceAtom {
    return { type: "dice", text: token.image, start: token.startOffset, end: endOf(token) };
  }

  protected symbolOf(token: IToken): SymbolAtom {
    const { tokenType: type, image: text, startOffset: start } = token;
    const means = type === t.TimesWord ? "*" : type === t.Mark || type === t.DiceOpen ? text : type.name;
    return { type: "symbol", text, means, start, end: endOf(token) };
  }

  /** Adds the pieces of a word. */
  protected addWord(atoms: Atom[], { image, startOffset }: IToken): void {
    let start = startOffset;
    for (const text of ONE_PIECE.test(image) ? [image] : (image.match(PIECE) ?? [])) {
      const end = start + text.length;
      atoms.push(
        /^\d+$/.test(text)
          ? { type: "number", text, numerator: text, denominator: undefined, start, end }
          : { type: "word", text, start, end },
      );
      start = end;
    }
  }

  private atoms: Atom[] = [];

  // Made once, as this choice is met for every word of every value.
  private readonly atomAlternatives = [
    { ALT: (): unknown => this.atoms.push(this.SUBRULE(this.number, { ARGS: [true] })) },
    { ALT: (): unknown => this.addWord(this.atoms, this.CONSUME(t.Word)) },
    { ALT: (): unknown => this.addWord(this.atoms, this.CONSUME(t.ReservedWord)) },
    { ALT: (): unknown => this.atoms.push(this.diceOf(this.CONSUME(t.Dice))) },
    { ALT: (): unknown => this.atoms.push(this.stringOf(this.CONSUME(t.Text))) },
    { IGNORE_AMBIGUITIES: true, ALT: (): unknown => this.atoms.push(this.symbolOf(this.CONSUME(t.Any))) },
  ];

  private readonly phrase = this.RULE("phrase", (): PhraseNode => {
    const start = this.LA(1).startOffset;
    const atoms: Atom[] = (this.atoms = []);
    let depth = 0;
    this.AT_LEAST_ONE({
      GATE: () => depth > 0 || !this.at(t.Comma),
      DEF: () => {
        depth += depthChange(this.LA(1));
        this.OR(this.atomAlternatives);
      },
    });
    return { type: "phrase", atoms, start, end: this.end() };
  });

  /** The inside of a value. What stands between two commas may be nothing, and is then left out. */
  readonly phrases = this.RULE("phrases", (): PhraseNode[] => {
    const phrases: PhraseNode[] = [];
    this.MANY(() =>
      this.OR([
        { ALT: () => this.CONSUME(t.Comma) },
        { IGNORE_AMBIGUITIES: true, ALT: () => phrases.push(this.SUBRULE(this.phrase)) },
      ]),
    );
    this.CONSUME(EOF);
    return phrases;
  });
}
