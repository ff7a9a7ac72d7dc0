// An entry of a book.
import { EOF, type IToken } from "chevrotain";
import { lacking, problem } from "../../diagnostics/diagnostic.ts";
import { excerpt } from "../../diagnostics/wording.ts";
import type { Allowance, Body, Entry, Expectation, Field, Name, PartBlock, Quoted } from "../ast.ts";
import { afterWords, holdsFields, opensBlock, opensEntry, opensField, opensSystem } from "../openings.ts";
import { KEYWORD as k, retype, spanOf, TOKEN as t } from "../tokens.ts";
import { SystemGrammar } from "./systems.ts";

interface Gathered {
  readonly fields: Field[];
  readonly parts: PartBlock[];
  readonly expectations: Expectation[];
  readonly allowances: Allowance[];
}

const nothingYet = (): Gathered => ({ fields: [], parts: [], expectations: [], allowances: [] });
const NONE: readonly never[] = [];

/** Most lists of most entries are empty, and may as well be one. */
function kept<Node>(nodes: readonly Node[]): readonly Node[] {
  return nodes.length === 0 ? NONE : nodes;
}

export abstract class EntryGrammar extends SystemGrammar {
  protected readonly entry = this.RULE("entry", (): Entry => {
    const known = this.found.length;
    const kind = this.SUBRULE(this.words);
    const name = this.SUBRULE(this.entryName, { ARGS: [kind.start] });
    const like = this.OPTION(() =>
      this.SUBRULE2(this.entryName, { ARGS: [this.CONSUME(k.like).startOffset] }),
    );
    const label = this.OPTION2(() =>
      this.SUBRULE3(this.entryName, { ARGS: [this.CONSUME(k.as).startOffset] }),
    );
    const statements = nothingYet();
    const hasBody = this.RECORDING_PHASE || this.findBody(kind.start);
    const body = hasBody ? this.SUBRULE(this.body, { ARGS: [statements, known] }) : undefined;
    const { fields, parts, expectations, allowances } = statements;
    return {
      type: "entry",
      start: kind.start,
      end: body?.end ?? this.end(),
      kind,
      name: name ?? { type: "string", text: "", start: kind.end, end: kind.end },
      like,
      label,
      body,
      fields,
      parts: kept(parts),
      expectations: kept(expectations),
      allowances: kept(allowances),
      damaged: this.found.length > known,
    };
  });

  /** A name in quotes, after the words that start at `start`. */
  private readonly entryName = this.RULE("entryName", (start: number): Quoted | undefined => {
    const end = this.end();
    const name = this.OPTION(() => this.SUBRULE(this.quoted));
    if (this.RECORDING_PHASE || (name && name.text.trim() !== "")) return name;
    const [first, ...rest] = this.textOf(start, end).split(/\s+/);
    const example = `${first} "${rest.join(" ") || "Name"}"`;
    return this.report(
      "syntax",
      name ?? { start, end },
      `A name in quotes is needed here, as in: ${example}.`,
      ...(name || rest.length === 0 ? [] : [example]),
    );
  });

  /** Goes on to where the entry's fields start, if it has any, past whatever is wrong on the way. */
  private findBody(start: number): boolean {
    if (this.at(t.LeftBrace)) return true;
    const heading = this.spanFrom(start);
    const atField = (): boolean => opensField(this.peek);
    if (!this.atStatementEnd() && !atField()) {
      this.report(
        "syntax",
        spanOf(this.LA(1)),
        `A { should follow the name here, not “${excerpt(this.LA(1).image)}”.`,
      );
      while (!this.atStatementEnd() && !this.at(t.LeftBrace)) this.SKIP_TOKEN();
      if (this.at(t.LeftBrace)) return true;
    }
    const skipped = Number(this.at(t.Separator));
    const isNext = opensField((ahead) => this.LA(ahead + skipped));
    if (!isNext && !this.at(k.expect, skipped + 1) && !this.at(t.RightBrace, skipped + 1)) return false;
    const found = problem("syntax", heading, "The opening { is missing. Put it after the name.");
    this.reportProblem(lacking(found, " {", heading.end));
    return true;
  }

  private statements = nothingYet();

  // Made once, as this choice is met for every line of every entry.
  private readonly statementAlternatives = [
    { ALT: (): unknown => this.statements.fields.push(this.SUBRULE(this.field)) },
    { ALT: (): unknown => this.SUBRULE(this.blocks) },
    { ALT: (): unknown => this.SUBRULE(this.expectation) },
    { ALT: (): unknown => this.SUBRULE(this.allowance) },
    { IGNORE_AMBIGUITIES: true, ALT: (): unknown => this.SUBRULE(this.strayLine) },
  ];

  /** Whether the body goes on after any separators. If a field or a part comes next, its first word is marked as that. */
  private atStatement(): boolean {
    while (this.at(t.Separator)) this.SKIP_TOKEN();
    if (!this.at(t.NamePart)) return true;
    const after = afterWords(this.peek);
    if (opensField(this.peek, after)) {
      const hasBlocks = holdsFields(this.peek, after + (this.at(t.Plus, after) ? 2 : 1));
      retype(this.LA(1), hasBlocks ? t.BlockStart : t.FieldStart);
    } else if (this.at(k.use) || this.at(k.import) || opensSystem(this.peek) || opensEntry(this.peek, after))
      return false;
    else if (opensBlock(this.peek, after)) retype(this.LA(1), t.BlockStart);
    return true;
  }

  private readonly body = this.RULE("body", (statements = this.statements, known: number = 0): Body => {
    const start = this.at(t.LeftBrace) ? this.LA(1).startOffset : this.end();
    this.took(t.LeftBrace);
    const inBody = this.found.length;
    this.MANY({
      GATE: () => this.atStatement(),
      DEF: () => {
        this.isDamaged = false;
        this.statements = statements;
        this.OR(this.statementAlternatives);
      },
    });
    const isClosed = this.took(t.RightBrace, 2);
    const isExplained = (): boolean =>
      this.found.length > inBody || this.found.slice(known).some(({ code }) => code === "unclosed");
    if (!isClosed && !isExplained()) {
      this.isDamaged = false;
      const message = "This entry is never closed. Put a } after its last field.";
      this.reportProblem(this.unclosed({ start, end: start + 1 }, message));
    }
    return { type: "body", start, end: this.at(t.Separator, 0) ? this.LA(0).startOffset : this.end() };
  });

  private readonly nameWord = (): IToken => this.CONSUME(t.NamePartOrHyphen);

  private readonly field = this.RULE("field", (): Field => {
    const start = this.CONSUME(t.FieldStart).startOffset;
    if (!this.at(t.Colon)) this.MANY(this.nameWord);
    const name = this.nameFrom(start);
    const adds = this.took(t.Plus);
    this.CONSUME(t.Colon);
    const value = this.value();
    if (value.text === "")
      this.report(
        "syntax",
        name,
        `${name.text} has no value. Write one after the colon, or remove the line.`,
      );
    return { type: "field", start, end: value.end, name, adds, value, damaged: this.isDamaged };
  });

  /** `effect { … }`, `effect[2] { … }`, `effect +: { … }`, or `effects: { … }, { … }`. */
  private readonly blocks = this.RULE("blocks", (): void => {
    const { parts } = this.statements;
    const start = this.CONSUME(t.BlockStart).startOffset;
    this.MANY(this.nameWord);
    const name = this.nameFrom(start);
    const position = this.OPTION(() => {
      const isNumber = this.CONSUME(t.LeftBracket) && this.expects("A number", t.Numeral);
      const number = isNumber ? this.SUBRULE(this.number, { ARGS: [false] }) : void this.SKIP_TOKEN();
      this.need(t.RightBracket);
      return number;
    });
    const adds = this.took(t.Plus, 2);
    this.took(t.Colon, 3);
    const block = (index: number, named: Name): PartBlock => {
      const [lines, known] = [nothingYet(), this.found.length];
      const unread = (): Body => ({ type: "body", start: this.end(), end: this.end() });
      const body = this.nested(() => this.subrule(index, this.body, { ARGS: [lines, known] }), unread);
      const damaged = this.found.length > known;
      return {
        type: "part block",
        start: named.start,
        end: body.end,
        name: named,
        adds,
        position,
        body,
        ...lines,
        damaged,
      };
    };
    parts.push(block(0, name));
    this.MANY2({
      GATE: () => this.at(t.LeftBrace, 2),
      DEF: () =>
        this.CONSUME(t.Comma) && parts.push(block(2, { ...name, start: this.start(), end: this.start() })),
    });
  });

  private readonly expectation = this.RULE("expectation", (): void => {
    const keyword = spanOf(this.CONSUME(k.expect));
    const condition = this.value();
    if (condition.text === "") this.report("syntax", keyword, "Say what to expect, as in: expect level = 3.");
    if (!this.isDamaged)
      this.statements.expectations.push({
        type: "expect",
        start: keyword.start,
        end: condition.end,
        condition,
      });
  });

  private readonly allowance = this.RULE("allowance", (): void => {
    const keyword = spanOf(this.CONSUME(k.allow));
    const rule = this.OPTION(() => this.SUBRULE(this.words));
    const reason = this.OPTION2(() => this.SUBRULE(this.quoted));
    if (rule)
      this.statements.allowances.push({ type: "allow", ...this.spanFrom(keyword.start), rule, reason });
    else this.report("syntax", keyword, 'Say which rule to waive, and why: allow rule_name "the reason".');
  });

  private readonly strayLine = this.RULE("strayLine", (): void => {
    const after = this.ACTION(() => afterWords(this.peek));
    const sign = after > 1 && this.at(t.Equals, after) ? spanOf(this.LA(after)) : undefined;
    const start = this.CONSUME(t.Content).startOffset;
    this.ACTION(() => {
      while (!this.atStatementEnd() && !this.at(EOF)) this.SKIP_TOKEN();
    });
    const { text, ...span } = this.nameFrom(start);
    if (sign) {
      const mended = `${this.textOf(start, sign.start).trimEnd()}: ${this.textOf(sign.end, span.end).trim()}`;
      return this.report("syntax", span, `A field has a colon, not =. Write ${excerpt(mended)}.`, mended);
    }
    const advice =
      "Write a field's name, a colon and its value. To go on from the line above, end that line with a comma.";
    this.report("syntax", span, `“${excerpt(text)}” is not a field. ${advice}`);
  });
}
