import { EmbeddedActionsParser, EOF, type IToken, type TokenType } from "chevrotain";
import { type Problem, problem, type Span } from "../diagnostics/diagnostic.ts";
import { excerpt } from "../diagnostics/wording.ts";
import { lazy } from "../values/memo.ts";
import type { Allowance, Chunk, Entry, Expectation, Field, Item, Quoted, Snippet } from "./ast.ts";
import * as t from "./book-lexer.ts";
import { unclosedComment, unclosedString, type ValueExtent } from "./book-scan.ts";
import { commentExtent, lineEnd, stringExtent } from "./scan.ts";
import { createLexer, endOf, quotedOf, snippetOf, spanOf } from "./tokens.ts";

type Draft<T> = {
  -readonly [Key in keyof T]: T[Key] extends readonly (infer Element)[] ? Element[] : T[Key];
};

const STARTS_ITEM: readonly TokenType[] = [t.System, t.Use, t.Import, EOF];
const FOLLOWS_NAME: readonly TokenType[] = [t.Open, t.Like, t.As];
const NONE: readonly never[] = [];

/** Every part of this grammar is optional and says what is missing, so a parse never fails. */
class BookParser extends EmbeddedActionsParser {
  private text = "";
  private problems: Problem[] = [];

  constructor() {
    super(t.BOOK_TOKENS, { skipValidations: true, maxLookahead: 1 });
    this.performSelfAnalysis();
  }

  parse(text: string): Chunk {
    const { tokens, groups } = lexer().tokenize(text);
    this.input = tokens;
    this.text = text;
    this.problems = [];
    const comments = groups["comments"]!.map(spanOf);
    const lastComment = comments.at(-1);
    if (lastComment && !commentExtent(text, lastComment.start)?.closed)
      this.problems.push(unclosedComment(lastComment.start));
    const items = this.items();
    return {
      text,
      items,
      comments: comments.length > 0 ? comments : NONE,
      problems: this.problems.length > 0 ? this.problems : NONE,
    };
  }

  private readonly items = this.RULE("items", (): Item[] =>
    this.ACTION(() => {
      const items: Item[] = [];
      while (!this.at(EOF)) {
        if (!this.startsItem()) this.skipToItem();
        else pushIfAny(items, this.at(t.Words) ? this.SUBRULE(this.entry) : this.SUBRULE(this.directive));
      }
      return items;
    }),
  );

  private readonly directive = this.RULE("directive", (): Item | undefined =>
    this.OR([
      { ALT: () => this.SUBRULE(this.use) },
      { ALT: () => this.SUBRULE(this.import) },
      { ALT: () => ({ tag: "system", ...snippetOf(this.CONSUME(t.System)) }) },
    ]),
  );

  private readonly use = this.RULE("use", (): Item | undefined => {
    const keyword = this.CONSUME(t.Use);
    const name = this.OPTION({ GATE: () => this.staysOnLine(), DEF: () => this.CONSUME(t.Words) });
    const path = this.OPTION2({ GATE: () => name === undefined, DEF: () => this.CONSUME(t.Text) });
    return this.ACTION(() => {
      const system = name ? snippetOf(name) : path && this.quoted(path);
      if (!system)
        return this.complain(
          spanOf(keyword),
          "Say which system to use: write its name, or its file in quotes.",
        );
      return {
        tag: "use",
        start: keyword.startOffset,
        end: system.end,
        system: { ...system, isPath: !name },
      };
    });
  });

  private readonly import = this.RULE("import", (): Item | undefined => {
    const keyword = this.CONSUME(t.Import);
    const path = this.OPTION(() => this.CONSUME(t.Text));
    const forReference = this.OPTION2(() => this.CONSUME(t.ForReference)) !== undefined;
    return this.ACTION(() => {
      if (path)
        return {
          tag: "import",
          start: keyword.startOffset,
          end: this.end(),
          path: this.quoted(path),
          forReference,
        };
      this.skipLine(keyword.startOffset);
      return this.complain(spanOf(keyword), 'Put the file to import in quotes: import "./party.spell".');
    });
  });

  private readonly entry = this.RULE("entry", (): Item => {
    const kind = this.CONSUME(t.Words);
    const name = this.OPTION(() => this.CONSUME(t.Text));
    const like = this.OPTION2(
      () => [this.CONSUME(t.Like), this.OPTION3(() => this.CONSUME2(t.Text))] as const,
    );
    const label = this.OPTION4(
      () => [this.CONSUME(t.As), this.OPTION5(() => this.CONSUME3(t.Text))] as const,
    );
    return this.ACTION(() => {
      const known = this.problems.length;
      const entry: Draft<Entry> = {
        tag: "entry",
        start: kind.startOffset,
        end: 0,
        kind: snippetOf(kind),
        name: this.nameAfter(kind, name) ?? { text: "", start: endOf(kind), end: endOf(kind) },
        like: like && this.nameAfter(like[0], like[1]),
        label: label && this.nameAfter(label[0], label[1]),
        body: undefined,
        fields: [],
        expectations: [],
        allowances: [],
        damaged: false,
      };
      this.body(entry, this.problems.length > known);
      entry.end = this.end();
      entry.damaged = this.problems.length > known;
      return entry;
    });
  });

  private field(): Field {
    const { startOffset: start, payload } = this.LA(1);
    const { nameEnd, adds, value } = payload as t.FieldExtent;
    this.SKIP_TOKEN();
    const name = { text: this.text.slice(start, nameEnd), start, end: nameEnd };
    const isEmpty = value.start === value.end;
    if (isEmpty)
      this.complain(name, `${name.text} has no value. Write one after the colon, or remove the line.`);
    return { name, adds, value: this.valueAt(value), damaged: isEmpty || value.problem !== undefined };
  }

  private readonly expectation = this.RULE("expectation", (): Expectation | undefined => {
    const expect = this.CONSUME(t.Expect);
    return this.ACTION(() => {
      const known = this.problems.length;
      const condition = this.valueAt(expect.payload as ValueExtent);
      if (condition.text === "")
        this.complain(spanOf(expect), "Say what to expect, as in: expect level = 3.");
      return this.problems.length > known ? undefined : { ...spanOf(expect), condition };
    });
  });

  private readonly allowance = this.RULE("allowance", (): Allowance | undefined => {
    const keyword = this.CONSUME(t.Allow);
    const rule = this.OPTION({ GATE: () => this.staysOnLine(), DEF: () => this.CONSUME(t.Words) });
    const reason = this.OPTION2(() => this.CONSUME(t.Text));
    return this.ACTION(() => {
      if (!rule)
        return this.complain(
          spanOf(keyword),
          'Say which rule to waive, and why: allow rule_name "the reason".',
        );
      return {
        start: keyword.startOffset,
        end: this.end(),
        rule: snippetOf(rule),
        reason: reason && this.quoted(reason),
      };
    });
  });

  private body(entry: Draft<Entry>, isHeaderDamaged: boolean): void {
    const headerEnd = this.end();
    if (!this.at(t.Open) && !this.at(EOF) && this.staysOnLine() && !this.at(t.Field) && !this.at(t.Close)) {
      if (!isHeaderDamaged)
        this.complain(
          spanOf(this.LA(1)),
          `A { should follow the name here, not “${excerpt(this.LA(1).image)}”.`,
        );
      while (!this.at(t.Open) && !this.at(EOF) && this.staysOnLine()) this.SKIP_TOKEN();
      if (!this.at(t.Open) && !this.at(t.Field)) return;
    } else if (!this.at(t.Open)) {
      if (!this.at(t.Field) && !this.at(t.Expect) && !this.at(t.Close)) return;
      if (!isHeaderDamaged)
        this.complain(
          { start: entry.start, end: headerEnd },
          "The opening { is missing. Put it after the name.",
        );
    }
    const start = this.at(t.Open) ? this.LA(1).startOffset : headerEnd;
    if (this.at(t.Open)) this.SKIP_TOKEN();
    const known = this.problems.length;
    while (!this.at(t.Close) && !this.endsBody()) this.statement(entry);
    if (this.at(t.Close)) this.SKIP_TOKEN();
    else if (
      this.problems.length === known &&
      !this.problems.some((found) => found.code === "unclosed" && found.start >= entry.start)
    ) {
      this.problems.push(
        problem(
          "unclosed",
          { start, end: start + 1 },
          "This entry is never closed. Put a } after its last field.",
        ),
      );
    }
    entry.body = { start, end: this.end() };
  }

  private statement(entry: Draft<Entry>): void {
    if (this.at(t.Field)) entry.fields.push(this.field());
    else if (this.at(t.Expect)) pushIfAny(entry.expectations, this.SUBRULE(this.expectation));
    else if (this.at(t.Allow)) pushIfAny(entry.allowances, this.SUBRULE(this.allowance));
    else {
      const start = this.LA(1).startOffset;
      this.SKIP_TOKEN();
      this.skipLine(start);
      const advice =
        "Write a field's name, a colon and its value. To go on from the line above, end that line with a comma.";
      const line = excerpt(this.text.slice(start, this.end()));
      this.complain({ start, end: this.end() }, `“${line}” is not a field. ${advice}`);
    }
  }

  private endsBody(): boolean {
    if (this.at(t.Field)) return false;
    return (
      STARTS_ITEM.includes(this.LA(1).tokenType) ||
      (this.startsItem() && this.LA(2).tokenType === t.Text && FOLLOWS_NAME.includes(this.LA(3).tokenType))
    );
  }

  private startsItem(): boolean {
    if (!this.at(t.Words)) return STARTS_ITEM.includes(this.LA(1).tokenType);
    return this.LA(2).tokenType === t.Text || this.LA(2).tokenType === t.Open;
  }

  private skipToItem(): undefined {
    const first = this.LA(1);
    do this.SKIP_TOKEN();
    while (!this.startsItem());
    if (first.tokenType === t.Close) return this.complain(spanOf(first), "This } closes nothing. Remove it.");
    if (/^\s*['‘’]/.test(this.text.slice(endOf(first), endOf(first) + 8))) {
      return this.complain(
        spanOf(first),
        `A name goes in double quotes, as in: ${excerpt(first.image)} "Name".`,
      );
    }
    const cause = first.tokenType === t.Field ? "is a field outside any entry" : "does not start an entry";
    return this.complain(
      spanOf(first),
      `“${excerpt(first.image)}” ${cause}. Entries look like: spell "Name" { field: value }. Start a comment with //.`,
    );
  }

  private skipLine(from: number): void {
    const end = lineEnd(this.text, from);
    while (this.LA(1).startOffset < end && !this.at(t.Close) && !this.at(t.Field)) this.SKIP_TOKEN();
  }

  private valueAt({ start, end, problem: found }: ValueExtent): Snippet {
    if (found) this.problems.push(found);
    return { text: this.text.slice(start, end), start, end };
  }

  private nameAfter(before: IToken, name: IToken | undefined): Quoted | undefined {
    const quoted = name && this.quoted(name);
    if (quoted && quoted.text.trim() !== "") return quoted;
    const [first, ...rest] = before.image.split(/\s+/);
    return this.complain(
      spanOf(name ?? before),
      `A name in quotes is needed here, as in: ${first} "${rest.join(" ") || "Name"}".`,
    );
  }

  private quoted(found: IToken): Quoted {
    if (!stringExtent(this.text, found.startOffset).closed)
      this.problems.push(unclosedString(this.text, found.startOffset));
    return quotedOf(found);
  }

  private at(type: TokenType): boolean {
    return this.LA(1).tokenType === type;
  }

  private end(): number {
    return endOf(this.LA(0));
  }

  private staysOnLine(): boolean {
    return !/[\r\n;]/.test(this.text.slice(this.end(), this.LA(1).startOffset));
  }

  private complain(span: Span, message: string): undefined {
    this.problems.push(problem("syntax", span, message));
    return undefined;
  }
}

function pushIfAny<T>(list: T[], item: T | undefined): void {
  if (item) list.push(item);
}

const lexer = lazy(() => createLexer(t.BOOK_TOKENS));
const parser = lazy(() => new BookParser());

export function parseChunk(text: string): Chunk {
  return parser().parse(text);
}
