// What is being typed inside a system.
import type { IToken } from "chevrotain";
import { splitItems } from "../check/read/value.ts";
import { typeNamed } from "../check/system/type-names.ts";
import type { Kind, System } from "../model/system.ts";
import { lineEnd, stringExtent } from "../syntax/scan.ts";
import { endOf } from "../syntax/tokens.ts";
import { nameKey } from "../values/names.ts";
import { blocksIn, type DeclaredSystem, includes } from "./systems.ts";
import { LONGEST_TYPED, openHole, type Typing } from "./typing.ts";
import * as t from "../syntax/system-lexer.ts";

interface Nesting {
  /** The text before each brace that is open at the cursor, outermost first. */
  readonly headers: readonly string[];
  /** The statement that the cursor is in, up to the cursor. */
  readonly statement: string;
  /** Where the declaration or member that holds that statement starts. */
  readonly memberStart: number;
}

const BLOCK = /^(kind|shared)\s+(.*)$/is;
const HAS_FORMULA = /^(?:stat|let|roll|odds|error|warning|blocked|headline)\s/i;

function nestingAt(text: string, tokens: readonly IToken[], offset: number): Nesting {
  const open: { readonly start: number; readonly header: string }[] = [];
  let start: number | undefined;
  for (const token of t.joinLines(tokens).tokens) {
    const { tokenType: type, startOffset } = token;
    if (type === t.LeftBrace)
      open.push({
        start: start ?? startOffset,
        header: text.slice(start ?? startOffset, startOffset).trim(),
      });
    if (type === t.RightBrace) start = open.pop()?.start;
    else start = [t.LeftBrace, t.LineEnd, t.Semicolon].includes(type) ? undefined : (start ?? startOffset);
  }
  start ??= offset;
  const memberStart = open[BLOCK.test(open[1]?.header ?? "") ? 2 : 1]?.start ?? start;
  const statement = text.slice(Math.max(start, offset - LONGEST_TYPED), offset);
  return { headers: open.map(({ header }) => header), statement, memberStart };
}

/** A shared block's names are those of a kind that includes it. */
function kindOf({ source, system }: DeclaredSystem, header: string): Kind | undefined {
  const [, keyword, name = ""] = BLOCK.exec(header) ?? [];
  if (keyword?.toLowerCase() !== "shared") return system.kinds.get(nameKey(name));
  const includer = blocksIn(source).find((block) => includes(block, name));
  return includer && system.kinds.get(nameKey(includer.name.text));
}

function typingCell(system: System, header: string, statement: string): Typing | undefined {
  const table = system.types.get(nameKey(/^table\s+(.*?)\s*(?:\(|\sby\s|$)/is.exec(header)?.[1] ?? ""));
  const colon = statement.indexOf(":");
  if (table?.tag !== "table" || colon < 0) return undefined;
  const cells = splitItems(`${statement}x`, { start: colon + 1, end: statement.length + 1 });
  const type = (table.columns[cells.length - 1] ?? table.columns.at(-1))?.type;
  const typed = statement.slice(cells.at(-1)?.start).replace(/^\[/, "");
  return type && { in: "value", system, type: type.tag === "list" ? type.item : type, typed };
}

/** What a statement directly inside a system, a kind or a shared block asks for, if not a formula. */
function typingDeclaration(
  system: System,
  kind: Kind | undefined,
  statement: string,
  inBlock: boolean,
): Typing | undefined {
  const [, place] = /^(?:error|warning|blocked)\s.*\sat\s+([^:]*)$/is.exec(statement) ?? [];
  if (place !== undefined) return { in: "rule place", kind, typed: place };
  const [, included] = /^include\s+(.*)$/is.exec(statement) ?? [];
  if (included !== undefined) return { in: "include", kind, typed: included };
  const isInSlot = /^(?:let|table|phrase)\s(?:.*[(,])[^():=,]+:[^():=,]*$/is.test(statement);
  const isInField = inBlock && !HAS_FORMULA.test(statement) && /^[^:=]+:[^=]*$/.test(statement);
  if (isInSlot || isInField || /^type\s[^=]*=|^table\s.*\sby\s/is.test(statement))
    return { in: "type", system, typed: statement };
  return /^\S*$/.test(statement)
    ? { in: inBlock ? "member" : "declaration", kind, typed: statement }
    : undefined;
}

export function typingInSystem(declared: DeclaredSystem, text: string, offset: number): Typing | undefined {
  const { source, system } = declared;
  // The cursor stands for a word, so that a line end before it is judged as it will be once that word is typed.
  const tokens = t.lexAll(`${text.slice(source.text.start, offset)}x`, source.text.start, true);
  const last = tokens.at(-1)!;
  const { headers, statement, memberStart } = nestingAt(text, tokens, offset);
  const inText = last.tokenType === t.Text && !stringExtent(last.image, 0, true).closed;
  if (last.tokenType === t.Comment) return undefined;
  if (headers.length === 0) {
    const [, typed] = /\sextends\s+(.*)$/is.exec(statement) ?? [];
    return typed === undefined ? undefined : { in: inText ? "path" : "system name", typed };
  }
  const [, outer = ""] = headers;
  const [inBlock, kind] = [BLOCK.test(outer), kindOf(declared, outer)];
  const whole = text.slice(
    Math.max(memberStart, offset - LONGEST_TYPED),
    Math.min(lineEnd(text, offset), offset + LONGEST_TYPED),
  );
  const formula = (typed: string | undefined): Typing | undefined =>
    typed === undefined ? undefined : { in: "formula", system, kind, inSystem: true, typed, whole };
  if (inText)
    return formula(openHole(text.slice(Math.max(last.startOffset, offset - LONGEST_TYPED), endOf(last) - 1)));
  if (/^table\s/i.test(outer)) return typingCell(system, outer, statement);
  if (headers.length > (inBlock ? 2 : 1)) return formula(statement);
  const declaration = typingDeclaration(system, kind, statement, inBlock);
  if (declaration) return declaration;
  const [, declaredType = "", fallback = ""] = /^[^:=]+:([^=]*)=\s*([^(]*)$/s.exec(statement) ?? [];
  const type = HAS_FORMULA.test(statement) ? undefined : typeNamed(system, declaredType);
  if (type && type.tag !== "number") return { in: "value", system, type, typed: fallback };
  const hasBegun = /=|\s(?:when|in)\s|^headline\s/is.test(statement);
  return hasBegun && (inBlock || /^let\s/i.test(statement)) ? formula(statement) : undefined;
}
