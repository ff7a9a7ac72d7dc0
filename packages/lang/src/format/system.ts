// Prints systems and conditions from their tokens, so that nothing but white space and semicolons can change.
import type { IToken } from "chevrotain";
import type { Doc } from "prettier";
import { builders, printer } from "prettier/doc";
import type { Snippet } from "../syntax/ast.ts";
import * as t from "../syntax/system-lexer.ts";
import { parseFormula, parseSystem } from "../syntax/system-parser.ts";
import { detached, remember } from "../values/memo.ts";
import { type Atom, atomsOf, isSpaced } from "./atoms.ts";
import { printBreaks, verbatim } from "./gap.ts";
import { type Line, linesOf } from "./lines.ts";
import { printValue } from "./value.ts";

export interface Style {
  readonly printWidth: number;
  readonly tabWidth: number;
  readonly useTabs?: boolean;
}

const SEPARATORS = new Set([t.LineEnd, t.Semicolon]);

/** The tokens that the parser sees, each with its doc comment and whether a statement starts at it. */
function reading(all: readonly IToken[]): { found: IToken; doc: string; isFirst: boolean }[] {
  const { tokens, docs } = t.joinLines(all);
  return tokens.flatMap((found, index) => {
    if (SEPARATORS.has(found.tokenType)) return [];
    const before = tokens[index - 1]?.tokenType;
    const isFirst =
      !before || SEPARATORS.has(before) || before === t.LeftBrace || found.tokenType === t.RightBrace;
    return { found, doc: docs.get(found.startOffset) ?? "", isFirst };
  });
}

/** Spaces can decide where a token or a statement ends, so every layout is read back before it is used. */
function readsAlike(original: string, printed: string, inSystem: boolean): boolean {
  const summary = (text: string): string =>
    JSON.stringify(
      reading(t.lexAll(text, 0, inSystem)).map(({ found, doc, isFirst }) => [
        found.tokenType.name,
        found.image,
        doc,
        isFirst,
      ]),
    );
  return original === printed || summary(original) === summary(printed);
}

function printAtoms<T extends Doc>(atoms: readonly Atom[], print: (atom: Atom) => T): (T | string)[] {
  return atoms.flatMap((atom, index) => [index > 0 && isSpaced(atoms, index) ? " " : "", print(atom)]);
}

function printLine({ atoms, level }: Line, index: number): Doc {
  let doc: Doc = [
    index === 0 ? "" : printBreaks(atoms[0]!.breaks),
    printAtoms(atoms, ({ type, text }) => (type ? verbatim(text) : printValue(text, false))),
  ];
  for (let step = 0; step < level; step++) doc = builders.indent(doc);
  return doc;
}

export function printSystem(source: Snippet, style: Style): Doc {
  const tokens = t.lexAll(source.text, source.start, true);
  const starts = reading(tokens).flatMap(({ found, isFirst }) => (isFirst ? found.startOffset : []));
  const doc = linesOf(atomsOf(source, tokens, parseSystem(source).tree!), new Set(starts)).map(printLine);
  const { printWidth, tabWidth, useTabs = false } = style;
  const { formatted } = printer.printDocToString(doc, { printWidth, tabWidth, useTabs });
  return readsAlike(source.text, formatted, true) ? doc : verbatim(source.text);
}

const conditions = new Map<string, string>();

function spaceOut(text: string): string {
  const source = { text, start: 0, end: text.length };
  const { tree } = parseFormula(source);
  if (!tree) return text;
  const printed = printAtoms(atomsOf(source, t.lexAll(text, 0, false), tree), (atom) => atom.text).join("");
  return readsAlike(text, printed, false) ? printed : text;
}

/** The condition of an `expect`. One of several lines, or one that the checker will refuse, stays as typed. */
export function printCondition(text: string): Doc {
  if (text.includes("\n")) return verbatim(text);
  return conditions.get(text) ?? remember(conditions, detached(text), detached(spaceOut(text)));
}
