// What the parts of the value reader share. The atoms of a phrase are matched to a type in every way that they
// could be split; if none reaches the end, the attempt that got furthest explains what went wrong.
import type { Problem, Span } from "../../diagnostics/diagnostic.ts";
import type { NameRef, Phrase } from "../../model/system.ts";
import type { Type, TypeOf } from "../../model/type.ts";
import type { Value } from "../../model/value.ts";
import type { Atom, Snippet, ValueNode } from "../../syntax/ast.ts";
import { partOf } from "../../syntax/parser.ts";
import { nameKey } from "../../values/names.ts";
import type { Unit } from "../../values/units.ts";

export interface Vocabulary {
  readonly units: ReadonlyMap<string, Unit>;
  readonly readFormula: (type: TypeOf<"formula">, source: ValueNode) => ValueReading | Problem;
}

export interface ValueReading {
  readonly value: Value;
  readonly refs: readonly NameRef[];
}

/** One way to read the atoms from some index up to before `next`. */
export interface Match extends ValueReading {
  readonly next: number;
  /** Whether a phrase's words were left out with their slot. Any other reading is likelier. */
  readonly isShortened?: boolean;
}

/** A place in the pattern of a phrase. */
export interface PatternPlace {
  readonly phrase: Phrase;
  readonly index: number;
}

/** Something that would have let the reading go on. */
export interface Want {
  /** A type, a phrase's literal words, or nothing more at all. */
  readonly wanted: Type | string | undefined;
  /** The innermost phrase that asks for it. */
  readonly within: PatternPlace | undefined;
}

export interface Reader {
  readonly vocabulary: Vocabulary;
  /** The text that the atoms are from. */
  readonly source: Snippet;
  readonly atoms: readonly Atom[];
  within: PatternPlace | undefined;
  furthest: number;
  wants: Want[];
  /** A cause that is known more exactly than by what was wanted. */
  cause: Problem | undefined;
  /** Phrases within phrases could otherwise be tried in exponentially many ways. */
  attempts: number;
}

export function readerFor(vocabulary: Vocabulary, source: Snippet, atoms: readonly Atom[]): Reader {
  return {
    vocabulary,
    source,
    atoms,
    within: undefined,
    furthest: 0,
    wants: [],
    cause: undefined,
    attempts: 0,
  };
}

export const NO_REFS: readonly NameRef[] = [];

export function plainMatch(value: Value, next: number): Match {
  return { value, next, refs: NO_REFS };
}

export function isProblem(result: object): result is Problem {
  return "code" in result;
}

/** Where the atoms from `from` up to before `to` stand. */
export function spanIn({ atoms, source }: Reader, from: number, to = atoms.length): Span {
  const start = atoms[from]?.start ?? atoms.at(-1)?.end ?? source.start;
  return { start, end: Math.max(start, atoms[to - 1]?.end ?? start) };
}

/** Those atoms as they were typed. */
export function typedIn(reader: Reader, from: number, to?: number): ValueNode {
  const { start, end } = spanIn(reader, from, to);
  return partOf(reader.source, start, end);
}

/** What the atom at `at` means, if it is punctuation. */
export function symbolAt({ atoms }: Pick<Reader, "atoms">, at: number): string | undefined {
  const atom = atoms[at];
  return atom?.type === "symbol" ? atom.means : undefined;
}

function reach(reader: Reader, at: number): boolean {
  if (at > reader.furthest) [reader.furthest, reader.wants, reader.cause] = [at, [], undefined];
  return at === reader.furthest;
}

export function want(reader: Reader, at: number, wanted: Want["wanted"]): [] {
  if (reach(reader, at)) reader.wants.push({ wanted, within: reader.within });
  return [];
}

/** Notes why the atoms before `next` cannot be read as they were tried. */
export function reject(reader: Reader, next: number, cause: Problem): [] {
  if (reach(reader, next)) reader.cause ??= cause;
  return [];
}

const LONGEST_NAME = 24;

/** The names that start at `at`, longest first. */
export function namesAt<T>(
  { atoms }: Reader,
  names: ReadonlyMap<string, T>,
  at: number,
): { found: T; next: number }[] {
  const matches: { found: T; next: number }[] = [];
  let key = "";
  for (let index = at; index < at + LONGEST_NAME; index++) {
    const atom = atoms[index];
    if (!atom || atom.type === "string") break;
    const piece = nameKey(atom.text);
    const found = piece === "" ? undefined : names.get((key += piece));
    if (found !== undefined) matches.unshift({ found, next: index + 1 });
  }
  return matches;
}

/** The index after one of these spellings, if it starts at `at`. */
export function wordsAt(reader: Reader, at: number, ...spellings: readonly string[]): number | undefined {
  return namesAt(reader, new Map(spellings.map((spelling) => [nameKey(spelling), true])), at)[0]?.next;
}
