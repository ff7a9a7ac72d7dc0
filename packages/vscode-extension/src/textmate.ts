// The TextMate grammar, which colours text before the language server has answered. The build writes it as JSON.
import { DECLARATION_KEYWORDS, MEMBER_KEYWORDS } from "@spellwright/lang/syntax/keywords.ts";

const WORD_PART = String.raw`[\p{L}\p{M}\p{N}_°'’]`;
const WORD = String.raw`[\p{L}_°]${WORD_PART}*`;
const NAME = `${WORD}(?:[ -]${WORD_PART}+){0,16}`;
/** Where a statement may start. */
const START = String.raw`(?:^|(?<=[{;]))\s*`;

/** The words that start a member of a kind, and that go on as `test` says. */
function members(test: (rest: string) => boolean): string[] {
  return Object.entries(MEMBER_KEYWORDS).flatMap(([word, [, rest]]) => (test(rest) ? word : []));
}

const BEFORE_TYPE = [...Object.keys(DECLARATION_KEYWORDS).filter((word) => word !== "let"), "include"].join(
  "|",
);
const BEFORE_RULE = [...members((rest) => rest.includes("} when ")), "remove"].join("|");
const BEFORE_FIGURE = members((rest) => rest.startsWith("${1:")).join("|");
const BEFORE_NO_NAME = members((rest) => !rest.startsWith("${1:")).join("|");

function rules(...names: readonly string[]): object[] {
  return names.map((name) => ({ include: `#${name}` }));
}

/** The scope of each group of a pattern, in order. */
function scopes(...names: readonly string[]): object {
  return Object.fromEntries(names.map((name, index) => [index + 1, { name: `${name}.spell` }]));
}

export const TEXTMATE_GRAMMAR: object = {
  name: "Spellwright",
  scopeName: "source.spell",
  patterns: rules("comment", "system", "sheet", "directive", "header", "entry"),
  repository: {
    comment: {
      patterns: [
        { match: "///(?!/).*", name: "comment.line.documentation.spell" },
        { match: "(?<!http:|https:|ftp:)//.*", name: "comment.line.double-slash.spell" },
        { begin: String.raw`/\*`, end: String.raw`\*/`, name: "comment.block.spell" },
      ],
    },
    sheet: {
      comment: "A line of an odds sheet. It goes on over the indented lines below it.",
      begin: String.raw`(?i)^(?:(let)\s+(${NAME})(?=\s*[=(])|(ask)\b(?!\s*"[^"]*"\s*\{))`,
      beginCaptures: scopes("storage.type", "entity.name.function", "storage.type"),
      end: String.raw`^(?![ \t)])|(?<=\})$`,
      patterns: rules("formula"),
    },
    directive: {
      patterns: [
        {
          match: String.raw`(?i)\b(use)\s+(${NAME})`,
          captures: scopes("keyword.control.import", "entity.name.type"),
        },
        { match: String.raw`(?i)\b(?:use|import|for reference)\b`, name: "keyword.control.import.spell" },
      ],
    },
    header: {
      patterns: [
        { match: String.raw`(?i)(?<=["“”„])\s*(like|as)\b`, captures: scopes("keyword.control") },
        { match: String.raw`(${NAME})(?=\s*(?:["“”„]|\{|$))`, captures: scopes("storage.type") },
        { match: String.raw`"(?:[^"\\]|\\.)*"|[“”„][^"“”„]*["“”„]`, name: "entity.name.function.spell" },
      ],
    },
    entry: {
      comment: "An entry that is never closed ends where the next begins, as it does for the parser.",
      begin: String.raw`\{`,
      end: String.raw`\}|^(?=${NAME}\s*["“”„][^:]*\{)`,
      name: "meta.entry.spell",
      patterns: rules("comment", "part", "field", "expect", "allow", "string", "value"),
    },
    part: {
      begin: String.raw`${START}(?!expect\b)(${NAME})\s*(?:\[\d+\]\s*)?(?=\{)`,
      beginCaptures: scopes("storage.type"),
      end: String.raw`(?<=\})|^`,
      patterns: rules("entry"),
    },
    field: {
      begin: String.raw`${START}(${NAME})\s*(\+?:)`,
      beginCaptures: scopes("variable.other.property", "punctuation.separator"),
      end: "(?=[;}])|$",
      patterns: [
        ...rules("comment", "string", "braces"),
        { match: String.raw`(?i)\bunset\b`, name: "keyword.control.spell" },
        ...rules("value"),
      ],
    },
    expect: {
      begin: String.raw`(?i)${START}(expect)\b`,
      beginCaptures: scopes("keyword.control"),
      end: "(?=[;}])|$",
      patterns: rules("formula"),
    },
    allow: {
      match: String.raw`(?i)${START}(allow)\b\s*(${NAME})?`,
      captures: scopes("keyword.control", "entity.name.tag"),
    },
    system: {
      begin: String.raw`(?i)^\s*(system)\s+(${WORD})(?![^"“]*:)`,
      beginCaptures: scopes("storage.type", "entity.name.type"),
      end: String.raw`(?<=\})`,
      name: "meta.system.spell",
      patterns: [
        {
          match: String.raw`(?i)\b(extends)\b\s*(${NAME})?`,
          captures: scopes("storage.modifier", "entity.name.type"),
        },
        ...rules("comment", "string", "declarations"),
      ],
    },
    declarations: {
      begin: String.raw`\{`,
      end: String.raw`\}`,
      patterns: rules("comment", "declaration", "type", "declarations", "formula"),
    },
    declaration: {
      patterns: [
        {
          match: String.raw`(?i)${START}(${BEFORE_TYPE})\s+(${WORD})`,
          captures: scopes("storage.type", "entity.name.type"),
        },
        {
          match: String.raw`(?i)${START}(${BEFORE_RULE})\s+(${WORD})`,
          captures: scopes("storage.type", "entity.name.tag"),
        },
        {
          match: String.raw`(?i)${START}(${BEFORE_FIGURE})\s+(${NAME}?)(?=\s*(?:[={(]|$)|\s+(?:when|as)\b)`,
          captures: scopes("storage.type", "entity.name.function"),
        },
        {
          match: String.raw`(?i)${START}(headline|chance|fix|(?:${BEFORE_NO_NAME})(?![^"{]*[:=]))\b(?!\s*[:(.])`,
          captures: scopes("storage.type"),
        },
        {
          match: String.raw`${START}(?!(?:otherwise|when|and|or|for|at|else|then|if|up to|from|under|over)\b)(${NAME})(?=\s*(?:\([^()]*\)\s*)?\+?:)`,
          captures: scopes("variable.other.property"),
        },
      ],
    },
    type: {
      patterns: [
        {
          match: String.raw`\b(?:Integer|Number|Fraction|Percent|Duration|Distance|Mass|Volume|YesNo|Text|Dice)\b`,
          name: "support.type.spell",
        },
        {
          match: String.raw`\b(?:optional|(?:list|formula|table) of|using|from|up to|to|under|over|as)\b`,
          name: "storage.modifier.spell",
        },
        { match: String.raw`\b(?:when|at)\b`, name: "keyword.control.spell" },
      ],
    },
    formula: {
      patterns: [
        ...rules("comment", "string", "braces"),
        {
          match: String.raw`(?i)\b(?:or else|if|then|else|match|let|for|where|by|otherwise|and|or|not|in|is|given|repeat(?: from)?|until)\b`,
          name: "keyword.control.spell",
        },
        { match: String.raw`(?i)\b(?:absent|present|inherited|this)\b`, name: "constant.language.spell" },
        ...rules("value"),
        { match: String.raw`\b${WORD}(?=\()`, name: "support.function.spell" },
        { match: String.raw`\.\.|[<>!=]=|<>|[-+*/^=<>−×÷≠≤≥]`, name: "keyword.operator.spell" },
      ],
    },
    braces: { begin: String.raw`\{`, end: String.raw`\}`, patterns: rules("formula") },
    value: {
      patterns: [
        {
          match: String.raw`(?i)(?<!${WORD_PART})\d*d(?:\d+|%|f|(?=\())(?:(?:k[hl]?|d[hl]?|r[or]?|!)(?:[<>]?=?\d+)?)*(?!${WORD_PART})`,
          name: "constant.numeric.dice.spell",
        },
        { match: String.raw`(?<!${WORD_PART})\d+(?:\.\d+)?%?`, name: "constant.numeric.spell" },
        {
          match: String.raw`(?i)\b(?:yes|no|true|false|none|instant|forever)\b`,
          name: "constant.language.spell",
        },
      ],
    },
    string: {
      patterns: [
        {
          begin: '["“”„]{3}',
          end: '["“”„]{3,}',
          name: "string.quoted.triple.spell",
          patterns: rules("prose"),
        },
        { begin: '"', end: '"|$', name: "string.quoted.double.spell", patterns: rules("prose") },
        { begin: "[“”„]", end: '["“”„]|$', name: "string.quoted.other.spell", patterns: rules("prose") },
      ],
    },
    prose: {
      patterns: [
        { match: String.raw`\\.`, name: "constant.character.escape.spell" },
        { match: String.raw`\[\[[^\[\]]*\]\]`, name: "markup.underline.link.spell" },
        {
          comment:
            "Only a hole that closes on its line, so that a stray brace cannot swallow the closing quote.",
          begin: String.raw`\{(?=[^{}"]*\}|[^}]*"[^"]*".*\}.*")`,
          end: String.raw`\}|$`,
          captures: { 0: { name: "punctuation.definition.template-expression.spell" } },
          name: "meta.template.expression.spell",
          contentName: "meta.embedded.line.spell",
          patterns: [...rules("formula"), { match: `${WORD}`, name: "variable.other.spell" }],
        },
      ],
    },
  },
};
