// A rulebook on paper. The templates in typst/ lay it out, and are given the book as data.
import { LIMITS, withCommas } from "@spellwright/lang/diagnostics/limits.ts";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import type { BookEntry } from "@spellwright/lang/model/book.ts";
import { compileHeader } from "@spellwright/lang/present/compiled.ts";
import { bookContents, headingOf, linksTo } from "../outline.ts";
import { cardBlocks, proseBlocks } from "../paged/blocks.ts";
import { runsLeftward } from "../prose/direction.ts";
import type { Press, Publication } from "../publication.ts";
import { cardWithOdds } from "../unsaid.ts";
import { divisionsOf, indexOf } from "./chapters.ts";
import { characterCheck, loadFonts } from "./fonts.ts";
import { breakable, typstRuns } from "./runs.ts";
import { findTheme, readTheme, type Theme } from "./theme.ts";
import { startTypesetter } from "./typesetter.ts";

/** A kind with this many entries starts a new page. */
const LONG_PART = 16;
/** A narrower column holds hardly a word. In ems. */
const LEAST_WIDTH = 8;

const IN_VOLUMES = "Make it in volumes, with --where.";

const idOf = ({ index }: BookEntry): string => `entry-${index}`;

/** The caster whom all the figures are for, if there is one, is named once, on the title page. */
function commonCaster(casters: readonly (string | undefined)[]): string | undefined {
  const [only, ...others] = new Set(casters.filter((name) => name !== undefined));
  return others.length === 0 ? only : undefined;
}

function bookData(
  publication: Publication,
  theme: Theme,
  width: number,
  check: (text: string, place: string) => void,
): object {
  const { evaluation, entries } = publication;
  const { title, system, byline, preface, chapters } = bookContents(publication);
  const { author, language: tag } = compileHeader(evaluation);
  const language = /^[a-z]{2,3}\b/i.exec(typeof tag === "string" ? tag : "")?.[0].toLowerCase() ?? "en";
  const linkTo = linksTo(publication, new Map(entries.map((entry) => [entry, idOf(entry)])));
  const cards = new Map(entries.map((entry) => [entry, cardWithOdds(instanceOf(evaluation, entry))]));
  const caster = commonCaster([...cards.values()].map((card) => card.caster));
  const checked = <T>(data: T, place: string): T => {
    check(JSON.stringify(data), place);
    return data;
  };
  const named = (entry: BookEntry): { id: string; title: string } => ({
    id: idOf(entry),
    title: breakable(headingOf(entry)),
  });
  const entryData = (entry: BookEntry): object => {
    const card = cards.get(entry);
    const blocks = card
      ? cardBlocks(caster === undefined ? card : { ...card, caster: undefined }, width)
      : [];
    const data = {
      ...named(entry),
      leftward: runsLeftward(entry.name),
      runs: typstRuns(blocks, { width, linkTo }),
    };
    return checked(data, headingOf(entry));
  };
  const parts = chapters.map((chapter, index) => ({
    title: checked(breakable(chapter.title), chapter.title),
    isLong: index === 0 || chapter.entries.length >= LONG_PART,
    chapters: divisionsOf(evaluation, chapter, theme.hasChapters).map((division) => ({
      title: division.title && checked(breakable(division.title), division.title),
      entries: division.entries.map(entryData),
    })),
  }));
  const front = {
    title: breakable(title),
    system: breakable(system),
    byline: [byline, caster && `Figures are for ${caster}`]
      .flatMap((line) => (line ? breakable(line) : []))
      .join("\n"),
    preface: typstRuns(proseBlocks(preface, width), { width, linkTo }),
  };
  return {
    ...checked(front, title),
    authors: typeof author === "string" ? [author] : [],
    language,
    parts,
    index: indexOf(entries.map(named), language),
  };
}

export async function emitPdf(publication: Publication, press: Press): Promise<Uint8Array[]> {
  const { length } = publication.entries;
  if (length > LIMITS.pdfEntries)
    throw new UsageError(
      `A PDF holds at most ${withCommas(LIMITS.pdfEntries)} entries, and this would have ${withCommas(length)}. ${IN_VOLUMES}`,
    );
  const file = findTheme(press, publication.evaluation.book.root);
  const typesetter = await startTypesetter(press, file);
  try {
    const theme = readTheme(typesetter, file, press);
    const fonts = loadFonts(press, theme);
    const width = Number(typesetter.ask("ask-width", theme.paper));
    if (!(width >= LEAST_WIDTH))
      throw new UsageError(
        "The theme leaves no room for text. Give it fewer columns, or a smaller size or margin.",
      );
    const check = characterCheck(fonts);
    check(theme.words.join(""), file?.path ?? "");
    const json = JSON.stringify(bookData(publication, theme, width, check));
    if (json.length > LIMITS.pdfText)
      throw new UsageError(`This is too much text for one PDF. ${IN_VOLUMES}`);
    return [await typesetter.typeset(json, fonts, theme.paper)];
  } finally {
    typesetter.close();
  }
}
