// What every rule of the grammar shares. No rule throws: what is missing is reported, and then taken as read, so
// that half-typed text still gives a tree. The rules are spread over a chain of classes, each in its own file.
import {
  EmbeddedActionsParser,
  EOF,
  type ILookaheadStrategy,
  type IToken,
  LLkLookaheadStrategy,
  type ParserMethod,
  type TokenType,
} from "chevrotain";
import type { Code } from "../../diagnostics/codes.ts";
import { lacking, type Problem, problem, type Span } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { excerpt } from "../../diagnostics/wording.ts";
import type { ParseError, Snippet } from "../ast.ts";
import type { Statements } from "../lines.ts";
import type { Peek } from "../openings.ts";
import { endOf, isToken, KEYWORD as k, spanOf, TOKEN as t, VOCABULARY } from "../tokens.ts";
import { adviceFor } from "./advice.ts";

/** How the tokens that a rule may need are written, with the space that goes before them. */
const SPELLINGS: ReadonlyMap<TokenType, string> = new Map([
  [t.Colon, ":"],
  [t.Equals, " ="],
  [t.RightParen, ")"],
  [t.RightBracket, "]"],
  [t.LeftBrace, " {"],
  [k.then, " then"],
  [k.when, " when"],
]);

/** Works out each decision's lookahead when it is first met, as a plain book meets few of them. */
function lookaheadOnDemand(): ILookaheadStrategy {
  const strategy = new LLkLookaheadStrategy({ maxLookahead: 1 });
  return {
    validate: (options) => strategy.validate(options),
    buildLookaheadForAlternation: (options) => {
      let decide: ReturnType<typeof strategy.buildLookaheadForAlternation> | undefined;
      return function (this: unknown, alternatives) {
        return (decide ??= strategy.buildLookaheadForAlternation(options)).call(this, alternatives);
      };
    },
    buildLookaheadForOptional: (options) => {
      let decide: ReturnType<typeof strategy.buildLookaheadForOptional> | undefined;
      return function (this: unknown) {
        return (decide ??= strategy.buildLookaheadForOptional(options)).call(this);
      };
    },
  };
}

export abstract class BaseGrammar extends EmbeddedActionsParser {
  protected source: Snippet = { text: "", start: 0, end: 0 };
  protected found: ParseError[] = [];
  /** Whether the statement being parsed has had an error. Its later ones would only be echoes of that. */
  protected isDamaged = false;
  private docs: Statements["docs"];
  private depth = 0;

  /** Validation is slow, and its result never changes, so only a test asks for it. */
  constructor(validates: boolean) {
    super(VOCABULARY, {
      skipValidations: !validates,
      maxLookahead: 1,
      lookaheadStrategy: lookaheadOnDemand(),
    });
  }

  /** Runs one of the rules that take all of their input. */
  parse<Tree>(source: Snippet, { tokens, docs }: Statements, rule: () => Tree): [Tree, ParseError[]] {
    this.input = tokens;
    this.source = source;
    this.docs = docs;
    this.found = [];
    this.isDamaged = false;
    this.depth = 0;
    return [rule.call(this), this.found];
  }

  protected readonly peek: Peek = (ahead) => this.LA(ahead);

  protected at(type: TokenType, ahead = 1): boolean {
    return isToken(this.LA(ahead), type);
  }

  protected atStatementEnd(): boolean {
    return !this.at(t.Content);
  }

  /** Where the last token that was taken ends. */
  protected end(): number {
    const last = this.LA(0);
    return last.tokenType === EOF ? this.source.start : endOf(last);
  }

  /** Where the next node starts. One that is missing stands just after the last token. */
  protected start(): number {
    return this.atStatementEnd() ? this.end() : this.LA(1).startOffset;
  }

  protected spanFrom(start: number): Span {
    // Not `Math.max`: its NaN while the grammar is recorded would have every offset stored as a float from then on.
    const end = this.end();
    return { start, end: end < start ? start : end };
  }

  protected textOf(start: number, end: number): string {
    return this.source.text.slice(start - this.source.start, end - this.source.start);
  }

  protected docAt(offset: number): string {
    return this.docs?.get(offset) ?? "";
  }

  protected report(code: Code, span: Span, message: string, ...replacements: string[]): undefined {
    return this.reportProblem(problem(code, span, message, ...replacements));
  }

  protected reportProblem(found: Problem): undefined {
    if (!this.isDamaged) this.found.push({ type: "error", ...found });
    this.isDamaged = true;
    return undefined;
  }

  /** `wanted` starts a sentence, as in "A value". */
  private missing(wanted: string): Problem {
    const [last, next] = [this.LA(0), this.LA(1)];
    if (!this.atStatementEnd()) {
      const message = `${wanted} should come here, not “${excerpt(next.image)}”. ${adviceFor(this.peek) ?? ""}`;
      return problem("syntax", spanOf(next), message.trimEnd());
    }
    return this.at(EOF, 0)
      ? problem("syntax", this.source, `${wanted} is missing.`)
      : problem("syntax", spanOf(last), `${wanted} is missing after “${excerpt(last.image)}”.`);
  }

  protected reportMissing(wanted: string): undefined {
    return this.reportProblem(this.missing(wanted));
  }

  /** Reports a token that is not there, with its fix if it can be written in only one way. */
  private reportMissingToken(type: TokenType): undefined {
    const found = this.missing(type.LABEL ?? type.name);
    const text = SPELLINGS.get(type);
    if (text === undefined) return this.reportProblem(found);
    const isMixedUp = [t.Colon, t.Equals].includes(type) && (this.at(t.Colon) || this.at(t.Equals));
    return this.reportProblem(
      isMixedUp ? { ...found, replacements: [text.trim()] } : lacking(found, text, this.end()),
    );
  }

  /** A block that opens at `open` has no closing brace. It goes after the last thing in the block. */
  protected unclosed(open: Span, message: string): Problem {
    let back = 0;
    while (this.at(t.Separator, back)) back--;
    const end = endOf(this.LA(back));
    const isOneLine = !this.textOf(open.start, end).includes("\n");
    return lacking(problem("unclosed", open, message), isOneLine ? " }" : "\n}", end);
  }

  /** Whether one of these comes next. If none does, that is reported. */
  protected expects(wanted: string, ...types: readonly TokenType[]): boolean {
    const isFound = this.RECORDING_PHASE || types.some((type) => this.at(type));
    if (!isFound) this.reportMissing(wanted);
    return isFound;
  }

  /** `CONSUME`, but a token that is not there is reported and passed over. */
  protected need(type: TokenType, index = 0): IToken | undefined {
    if (this.RECORDING_PHASE || this.at(type)) return this.consume(index, type);
    return this.reportMissingToken(type);
  }

  /** Whether an optional token was there. `index` is that of both the `OPTION` and the `CONSUME`. */
  protected took(type: TokenType, index = 0): boolean {
    if (!this.RECORDING_PHASE && !this.at(type)) return false;
    return this.option(index, () => this.consume(index, type)) !== undefined;
  }

  /** Skips what is left of a statement, with any block that it opens. */
  protected skipStatement(): void {
    for (let depth = 0; !this.at(EOF) && (depth > 0 || !this.atStatementEnd()); this.SKIP_TOKEN())
      depth += Number(this.at(t.LeftBrace)) - Number(this.at(t.RightBrace));
  }

  /** Reports and skips whatever stands between here and the end of the statement. */
  protected finishStatement(): void {
    if (this.RECORDING_PHASE || this.atStatementEnd()) return;
    const advice =
      adviceFor(this.peek) ??
      "Remove it, or join it to what comes before with an operator such as + or “and”.";
    this.report(
      "syntax",
      spanOf(this.LA(1)),
      `“${excerpt(this.LA(1).image)}” is not expected here. ${advice}`,
    );
    this.skipStatement();
  }

  /** Runs a rule that may recur, unless that passes the nesting limit. */
  protected nested<Node>(parse: () => Node, instead: () => Node): Node {
    if (this.depth > LIMITS.nesting) {
      const message = `This is nested more than ${LIMITS.nesting} deep. Give some of its parts names of their own.`;
      this.report("nested-too-deep", spanOf(this.LA(this.at(EOF) ? 0 : 1)), message);
      this.skipStatement();
      return instead();
    }
    this.depth++;
    const node = parse();
    this.depth--;
    return node;
  }

  /** One statement. A mistake costs that statement and no more. */
  protected statement<Node extends { damaged: boolean }>(parse: () => Node): Node {
    const wasDamaged = this.isDamaged;
    this.isDamaged = false;
    const node = parse();
    this.finishStatement();
    if (this.isDamaged && !this.RECORDING_PHASE) node.damaged = true;
    this.isDamaged = wasDamaged;
    return node;
  }

  /** Statements in braces. `forms` says what may stand there, for a line that starts with none of them. */
  protected block<Node extends { damaged: boolean }>(rule: ParserMethod<[], Node>, forms: string): Node[] {
    const nodes: Node[] = [];
    const open = this.need(t.LeftBrace, 9);
    if (!open) return nodes;
    const known = this.found.length;
    const stray = (): { damaged: boolean } => {
      this.report("syntax", spanOf(this.LA(1)), forms);
      this.consume(9, t.Content);
      return { damaged: true };
    };
    this.many(9, () =>
      this.or(9, [
        { ALT: () => this.consume(9, t.Separator) },
        { ALT: () => nodes.push(this.statement(() => this.subrule(9, rule))) },
        { IGNORE_AMBIGUITIES: true, ALT: () => this.statement(stray) },
      ]),
    );
    if (!this.took(t.RightBrace, 9) && this.found.length === known) {
      const message = "This { is never closed. Put a } after the last line of its block.";
      this.found.push({ type: "error", ...this.unclosed(spanOf(open), message) });
    }
    return nodes;
  }
}
