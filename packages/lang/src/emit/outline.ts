// A publication as a reader meets it: a title page, and then a chapter for each kind of entry.
import { capitalised } from "../diagnostics/wording.ts";
import { type Card, cardOf, type CardLine, chartsOf, type FigureChart } from "../evaluate/card.ts";
import type { Chart } from "../evaluate/chart.ts";
import { compileHeader, type Section, sectionOf } from "../evaluate/compiled.ts";
import { instanceOf } from "../evaluate/figures.ts";
import { type BookEntry, findEntry } from "../model/book.ts";
import { spaced } from "../values/names.ts";
import { readProse } from "./prose/read.ts";
import type { LinkTo, Prose } from "./prose/tree.ts";
import type { Publication } from "./publication.ts";

export interface Chapter {
  readonly title: string;
  readonly section: Section;
  readonly entries: readonly BookEntry[];
}

export interface Outline {
  readonly title: string;
  /** The title of the book's system. */
  readonly system: string;
  /** The author and the source, or nothing. */
  readonly byline: string;
  readonly preface: Prose;
  readonly chapters: readonly Chapter[];
}

const SECTIONS: readonly Section[] = ["spells", "records", "casts", "casters"];

/** The pieces that are there, on one line. */
export function dotted(...pieces: (string | undefined)[]): string {
  return pieces.filter(Boolean).join(" · ");
}

/** By the rules of English. A name in another script, or one that may be plural already, stays as it is. */
function plural(noun: string): string {
  if (/(?:ss|[sc]h|[xz])$/i.test(noun)) return `${noun}es`;
  if (/[^aeiou]y$/i.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /[a-rt-z]$/i.test(noun) ? `${noun}s` : noun;
}

function chaptersOf(entries: readonly BookEntry[]): Chapter[] {
  const chapters = new Map<unknown, Chapter & { entries: BookEntry[] }>();
  for (const entry of entries) {
    const key = entry.isCast || entry.kind;
    if (!chapters.has(key)) {
      const title = capitalised(plural(entry.isCast ? "cast" : spaced(entry.kind.name)));
      chapters.set(key, { title, section: sectionOf(entry), entries: [] });
    }
    chapters.get(key)!.entries.push(entry);
  }
  return SECTIONS.flatMap((section) => [...chapters.values()].filter((each) => each.section === section));
}

export function outlineOf({ evaluation, entries }: Publication): Outline {
  const header = compileHeader(evaluation);
  const [author, source, description] = [header["author"], header["source"], header["description"]].map(
    (value) => (typeof value === "string" ? value : undefined),
  );
  return {
    title: header.name,
    system: evaluation.book.system.title,
    byline: dotted(author && `by ${author}`, source),
    preface: readProse(description),
    chapters: chaptersOf(entries),
  };
}

export function titleOf({ name, syntax }: BookEntry): string {
  return syntax.label ? `${name} (${syntax.label.text})` : name;
}

export function viewOf(
  { evaluation }: Publication,
  entry: BookEntry,
): { readonly card: Card; readonly charts: readonly FigureChart[] } {
  const instance = instanceOf(evaluation, entry);
  return { card: cardOf(instance), charts: chartsOf(instance) };
}

/** Where an entry comes from, and whom its figures are for. */
export function creditOf({ caster, source }: Card): string {
  return dotted(source, caster && `for ${caster}`);
}

/** The small print under an entry, in a format that has no place of its own for tags. */
export function footnoteOf(card: Card): string {
  return dotted(card.tags.join(", "), creditOf(card));
}

/** A card's lines and then its odds in words, for a format that has no charts. */
export function linesWithOdds({ lines }: Card, charts: readonly FigureChart[]): CardLine[] {
  const odds = charts.filter(({ chart }) => chart.shows === "odds");
  // If the main odds have two outcomes, a line that gives their chance has said it all.
  const isSaid = ({ bars, summary }: Chart): boolean =>
    bars.length === 2 && lines.some(({ text }) => text === summary);
  const more = odds.slice(odds[0] && isSaid(odds[0].chart) ? 1 : 0).map(({ label, chart }) => ({
    label: `${label} odds`,
    text: chart.bars.map((bar) => `${bar.label} ${bar.percent}`).join(", "),
  }));
  return [...lines, ...more];
}

/** Resolves `[[links]]` as the checker does, but only to entries that have an address in this publication. */
export function linksTo({ evaluation }: Publication, addresses: ReadonlyMap<BookEntry, string>): LinkTo {
  return (name) => {
    const entry = findEntry(evaluation.book, name);
    return entry && addresses.get(entry);
  };
}
