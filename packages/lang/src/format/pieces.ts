// Cuts a system or a formula into the pieces that are printed as typed, and says which of them touch.
import type { IToken, TokenType } from "chevrotain";
import type { Snippet, SyntaxNode } from "../syntax/ast.ts";
import {
  looksLikeEither,
  looksLikePer,
  looksLikeRange,
  seemingBracket,
  seemingDecimal,
} from "../syntax/spacing.ts";
import { endOf, isToken, TOKEN as t } from "../syntax/tokens.ts";
import { descendantsOf } from "../syntax/walk.ts";
import { isIgnoreComment, lineEndsIn } from "./gap.ts";

/** A token, a comment, or a name or a value of several tokens. */
export interface SourcePiece {
  /** Undefined for several tokens, whose brackets and signs are their own business. */
  readonly type: TokenType | undefined;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** How far its line was indented. */
  readonly indent: number;
  /** Whether it is a sign, or the name before a list of arguments. */
  readonly clings: boolean;
  /** Whether the author chooses if it touches the piece before, as in `6m` and `6 m`. */
  readonly mayTouch: boolean;
  /** Whether it is a whole statement under `// prettier-ignore`. */
  readonly isIgnored: boolean;
  /** The number of line ends before it. */
  breaks: number;
}

/** What only the tree can tell about the tokens. */
interface Roles {
  /** The end of each name and value, by its start. */
  readonly raw: Map<number, number>;
  /** The same for each statement. */
  readonly statements: Map<number, number>;
  /** The ends of the pieces that cling to the next. */
  readonly clinging: Set<number>;
  /** The starts of the further parts of amounts. */
  readonly inAmounts: Set<number>;
}

function clingingEnds(node: SyntaxNode): number[] {
  if (node.type === "unary") return node.operator === "not" ? [] : [node.start + 1];
  if (node.type === "call") return [node.callee.end];
  if (node.type === "export key") return node.isItem ? [node.name.end] : [];
  if (node.type === "index") return [node.target.end];
  if (node.type === "helper") return node.parameters.length > 0 ? [node.name.end] : [];
  if (node.type === "table") return node.columns.length > 0 ? [node.name.end] : [];
  // The keys `2-5` and `6+` are no sums.
  if (node.type === "pattern") return node.end === node.value.end + 1 ? [node.value.end] : [];
  const comma = node.type === "arm" || node.type === "action arm" ? seemingDecimal(node.patterns) : undefined;
  if (comma) return [comma.after.start];
  if (node.type !== "binary") return [];
  const isDash = node.operator === ".." && node.operatorEnd === node.operatorStart + 1;
  const staysTight =
    isDash || looksLikeRange(node) || looksLikePer(node) || looksLikeEither(node) || seemingBracket(node);
  return staysTight ? [node.left.end, node.operatorEnd] : [];
}

function rolesIn(root: SyntaxNode): Roles {
  const roles: Roles = { raw: new Map(), statements: new Map(), clinging: new Set(), inAmounts: new Set() };
  for (const node of descendantsOf(root)) {
    const isRaw = node.type === "name" || node.type === "string" || node.type === "value";
    if (isRaw && node.end > node.start && !roles.raw.has(node.start)) roles.raw.set(node.start, node.end);
    if ("damaged" in node || node.type === "arm") roles.statements.set(node.start, node.end);
    if (node.type === "computed dice") roles.inAmounts.add(node.notation.start);
    if (node.type === "amount") for (const { start } of node.atoms.slice(1)) roles.inAmounts.add(start);
    for (const end of clingingEnds(node)) roles.clinging.add(end);
  }
  return roles;
}

export function piecesOf(source: Snippet, tokens: readonly IToken[], root: SyntaxNode): SourcePiece[] {
  const { raw, statements, clinging, inAmounts } = rolesIn(root);
  const pieces: SourcePiece[] = [];
  let [breaks, indent, lineStart, end] = [0, 0, 0, 0];
  for (const token of tokens) {
    const start = token.startOffset;
    if (start < end) continue;
    if (token.tokenType === t.LineEnd) {
      breaks += lineEndsIn(token.image);
      lineStart = start + token.image.lastIndexOf("\n") + 1;
      continue;
    }
    if (breaks > 0) indent = start - lineStart;
    const last = pieces.at(-1);
    const ignoredEnd =
      last && isComment(last) && isIgnoreComment(last.text) ? statements.get(start) : undefined;
    const rawEnd = ignoredEnd ?? raw.get(start);
    end = rawEnd ?? endOf(token);
    const text = source.text.slice(start - source.start, end - source.start);
    const type = rawEnd === undefined ? token.tokenType : undefined;
    const mayTouch = inAmounts.has(start) || type === t.LeftParen || (!type && !isToken(token, t.Text));
    const isIgnored = ignoredEnd !== undefined;
    pieces.push({ type, text, start, end, indent, clings: clinging.has(end), mayTouch, isIgnored, breaks });
    breaks = 0;
  }
  return pieces;
}

export function isComment({ type }: SourcePiece): boolean {
  return type === t.ClosedComment;
}

const NOTHING_BEFORE = new Set([",", ":", ";", ")", "]", ".", "..", "%"]);
const NOTHING_AFTER = new Set(["(", "[", ".", ".."]);
const OPERANDS = new Set([undefined, t.PlainWord, t.Numeral, t.Dice, t.RightParen, t.RightBracket]);

/** `extra-tp` may be one name, and `1/3` reads as one number. */
function isJoint(
  before: SourcePiece | undefined,
  sign: SourcePiece,
  after: SourcePiece | undefined,
): boolean {
  if (before?.end !== sign.start || sign.end !== after?.start) return false;
  if (sign.type === t.Minus) return before.type === undefined && /^[\p{L}_°]/u.test(after.text);
  return sign.type === t.Divide && /^\d/.test(before.text) && /^\d/.test(after.text);
}

/** Whether a space goes before the piece at `index` of a line. */
export function isSpaced(line: readonly SourcePiece[], index: number): boolean {
  const [before, piece] = [line[index - 1], line[index]];
  if (!before || !piece) return false;
  if (isComment(piece)) return true;
  if (piece.type && NOTHING_BEFORE.has(piece.text)) return false;
  if (isComment(before)) return true;
  // The `+=` of a loop.
  if (piece.type === t.Equals && (before.type === t.Plus || before.type === t.Minus)) return false;
  const endsUnit = before.type === t.Dot && before.mayTouch;
  if (
    before.clings ||
    before.type === t.DiceOpen ||
    (before.type && NOTHING_AFTER.has(before.text) && !endsUnit)
  )
    return false;
  if (before.type === t.LeftBrace) return piece.type !== t.RightBrace;
  if (isJoint(before, piece, line[index + 1]) || isJoint(line[index - 2], before, piece)) return false;
  return !(piece.mayTouch && OPERANDS.has(before.type)) || before.end < piece.start;
}
