// Decides where the lines of a system end, and how deep each stands. The author's line breaks are kept.
import * as t from "../syntax/system-lexer.ts";
import type { Atom } from "./atoms.ts";

export interface Line {
  readonly atoms: Atom[];
  level: number;
}

const isCode = (atom: Atom): boolean => atom.type !== t.Comment;

/** Drops each semicolon that does not stand between two statements on one line. */
function withoutSpareSemicolons(atoms: readonly Atom[]): Atom[] {
  const kept: Atom[] = [];
  let lastCode: Atom | undefined;
  atoms.forEach((atom, index) => {
    if (atom.type === t.Semicolon) {
      let after = index + 1;
      while (!isCode(atoms[after]!) && atoms[after]!.breaks === 0) after++;
      const next = atoms[after]!;
      const isLast = next.breaks > 0 || next.type === t.RightBrace || next.type === t.Semicolon;
      if (isLast || !lastCode || atom.breaks > 0 || lastCode.type === t.LeftBrace) {
        atoms[index + 1]!.breaks = Math.max(atoms[index + 1]!.breaks, atom.breaks);
        if (atom.breaks > 0) lastCode = undefined;
        return;
      }
    }
    kept.push(atom);
    if (isCode(atom)) lastCode = atom;
    else if (atom.breaks > 0) lastCode = undefined;
  });
  return kept;
}

/** A block is on one line, or else its `{` ends a line and its `}` starts one. */
function placeBraces(atoms: readonly Atom[]): void {
  const open: number[] = [];
  let lastBreak = -1;
  atoms.forEach((atom, index) => {
    const before = atoms[index - 1];
    if (atom.type === t.LeftBrace && before && isCode(before)) atom.breaks = 0;
    if (atom.type === t.RightBrace && before?.type === t.LeftBrace) atom.breaks = 0;
    if (atom.breaks > 0) lastBreak = index;
    if (atom.type === t.LeftBrace) open.push(index);
    if (atom.type !== t.RightBrace) return;
    let first = open.pop()! + 1;
    if (lastBreak < first) return;
    while (!isCode(atoms[first]!) && atoms[first]!.breaks === 0) first++;
    atoms[first]!.breaks = atom.breaks = 1;
  });
}

/** A block, with the statement in it that is being laid out. */
interface Block {
  readonly level: number;
  /** The indentation of the statement's further lines that are still in force, and the level of each. */
  readonly steps: { readonly indent: number; readonly level: number }[];
  /** The level of the line of each open bracket. */
  readonly brackets: number[];
  /** The level of the line of each `match` whose arms are yet to come. */
  readonly matches: number[];
}

const blockAt = (level: number): Block => ({ level, steps: [], brackets: [], matches: [] });

/** A further line of a statement goes one step in. Those that the author set deeper than others stay so. */
function levelOfFurtherLine({ level, steps, brackets }: Block, { type, indent }: Atom): number {
  if (type === t.LeftBrace) return level;
  if (type === t.RightParen || type === t.RightBracket) return brackets.at(-1) ?? level;
  while (steps.length > 0 && steps.at(-1)!.indent > indent) steps.pop();
  const own = steps.at(-1)?.indent === indent ? steps.pop()!.level : (steps.at(-1)?.level ?? level) + 1;
  steps.push({ indent, level: Math.max(own, (brackets.at(-1) ?? level) + 1) });
  return steps.at(-1)!.level;
}

function setLevels(lines: readonly Line[], statementStarts: ReadonlySet<number>): void {
  const blocks = [blockAt(0)];
  let comments: Line[] = [];
  for (const line of lines) {
    const first = line.atoms.find(isCode);
    if (!first) {
      comments.push(line);
      continue;
    }
    const outer = blocks.at(-1)!;
    if (first.type === t.RightBrace) line.level = outer.level - 1;
    else line.level = statementStarts.has(first.start) ? outer.level : levelOfFurtherLine(outer, first);
    const closes =
      first.type === t.RightBrace || first.type === t.RightParen || first.type === t.RightBracket;
    for (const comment of comments) comment.level = line.level + Number(closes);
    comments = [];

    for (const { type, start } of line.atoms) {
      if (statementStarts.has(start) && type !== t.RightBrace) blocks.push(blockAt(blocks.pop()!.level));
      const block = blocks.at(-1)!;
      if (type === t.LeftParen || type === t.LeftBracket) block.brackets.push(line.level);
      else if (type === t.RightParen || type === t.RightBracket) block.brackets.pop();
      else if (type === t.Match) block.matches.push(line.level);
      else if (type === t.LeftBrace) blocks.push(blockAt((block.matches.pop() ?? block.level) + 1));
      else if (type === t.RightBrace) blocks.pop();
    }
  }
}

export function linesOf(all: readonly Atom[], statementStarts: ReadonlySet<number>): Line[] {
  const atoms = withoutSpareSemicolons(all);
  placeBraces(atoms);
  const lines: Line[] = [];
  for (const atom of atoms) {
    if (atom.breaks > 0 || lines.length === 0) lines.push({ atoms: [], level: 0 });
    lines.at(-1)!.atoms.push(atom);
  }
  setLevels(lines, statementStarts);
  return lines;
}
