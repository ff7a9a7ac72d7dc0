// Cuts a system or a formula into the pieces that are printed as typed, and says which of them touch.
import type { IToken, TokenType } from "chevrotain";
import type { Snippet } from "../syntax/ast.ts";
import type { Declaration, Expression, TypeExpression } from "../syntax/system-ast.ts";
import * as t from "../syntax/system-lexer.ts";
import { endOf } from "../syntax/tokens.ts";

/** A token, a comment, or a name or raw value of several tokens. */
export interface Atom {
  /** Undefined for several tokens, whose brackets and signs are their own business. */
  readonly type: TokenType | undefined;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** How far its line was indented. */
  readonly indent: number;
  /** Whether it is a sign, or the name before a list of arguments. */
  readonly clings: boolean;
  /** The number of line ends before it. */
  breaks: number;
}

/** What only the tree can tell about the tokens. */
interface Roles {
  /** The end of each name and raw value, by its start. */
  readonly raw: Map<number, number>;
  /** The ends of the atoms that cling to the next. */
  readonly clinging: Set<number>;
}

type Node = Expression | TypeExpression | Declaration | (Snippet & { readonly tag?: undefined });

function clingingEnd(node: Node): number | undefined {
  if (node.tag === "unary") return node.operator === "not" ? undefined : node.start + 1;
  if (node.tag === "call") return node.callee.end;
  if (node.tag === "index") return node.target.end;
  if (node.tag === "helper") return node.parameters.length > 0 ? node.name.end : undefined;
  return "columns" in node && node.columns.length > 0 ? node.name.end : undefined;
}

// Every name and raw value is a `Snippet`, so one walk finds them all, also in syntax that is added later.
function rolesIn(tree: object): Roles {
  const roles: Roles = { raw: new Map(), clinging: new Set() };
  const pending = [tree];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const node = next as Node;
    if ("text" in node) roles.raw.set(node.start, node.end);
    const end = clingingEnd(node);
    if (end !== undefined) roles.clinging.add(end);
    for (const child of Object.values(next)) if (typeof child === "object" && child) pending.push(child);
  }
  return roles;
}

export function atomsOf(source: Snippet, tokens: readonly IToken[], tree: object): Atom[] {
  const { raw, clinging } = rolesIn(tree);
  const atoms: Atom[] = [];
  let [breaks, indent, lineStart, end] = [0, 0, 0, 0];
  for (const found of tokens) {
    const start = found.startOffset;
    if (start < end) continue;
    if (found.tokenType === t.LineEnd) {
      breaks++;
      lineStart = endOf(found);
      continue;
    }
    if (breaks > 0) indent = start - lineStart;
    end = raw.get(start) ?? endOf(found);
    const text = source.text.slice(start - source.start, end - source.start);
    const type = raw.has(start) ? undefined : found.tokenType;
    atoms.push({ type, text, start, end, indent, clings: clinging.has(end), breaks });
    breaks = 0;
  }
  return atoms;
}

const NOTHING_BEFORE = new Set([",", ":", ";", ")", "]", ".", "..", "%"]);
const NOTHING_AFTER = new Set(["(", "[", ".", ".."]);

const isOperand = ({ type, text }: Atom): boolean =>
  type === undefined || type === t.Word || type === t.Numeral || type === t.Dice || /^[)\]]$/.test(text);

/** `extra-tp` may be one name, and `1/3` reads as one number. */
function isJoint(before: Atom | undefined, sign: Atom, after: Atom | undefined): boolean {
  if (before?.end !== sign.start || sign.end !== after?.start) return false;
  if (sign.type === t.Minus) return before.type === undefined && /^[\p{L}_°]/u.test(after.text);
  return sign.text === "/" && /^\d/.test(before.text) && /^\d/.test(after.text);
}

/** Whether a space goes before the atom at `index`, which does not start its line. */
export function isSpaced(line: readonly Atom[], index: number): boolean {
  const [before, atom] = [line[index - 1]!, line[index]!];
  // A name may end in a hyphen only while something touches it.
  if (!before.type && /[-−–—]$/.test(before.text) && before.end === atom.start) return false;
  if (atom.type === t.Comment) return true;
  if (atom.type && NOTHING_BEFORE.has(atom.text)) return false;
  if (before.type === t.Comment) return true;
  if (before.clings || before.type === t.DiceOpen || (before.type && NOTHING_AFTER.has(before.text)))
    return false;
  if (before.type === t.LeftBrace) return atom.type !== t.RightBrace;
  if (isJoint(before, atom, line[index + 1]) || isJoint(line[index - 2], before, atom)) return false;
  // The author chooses between `6m` and `6 m`, and likewise in `(n)d6` and `round (rounds)`.
  const mayTouch =
    isOperand(before) && (atom.type === undefined || atom.type === t.LeftParen) && !/^["“”„]/.test(atom.text);
  return !mayTouch || before.end < atom.start;
}
