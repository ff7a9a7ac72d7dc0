// A spellbook as CommonMark, with GitHub's tables and heading links, and no raw HTML.
import type { BookEntry } from "../model/book.ts";
import {
  type Chapter,
  dotted,
  footnoteOf,
  linksTo,
  linesWithOdds,
  outlineOf,
  titleOf,
  viewOf,
} from "./outline.ts";
import {
  codeSpan,
  emphasised,
  escapeMarkdown,
  type MarkdownDialect,
  proseMarkdown,
} from "./prose/markdown.ts";
import { readProse } from "./prose/read.ts";
import type { Publication } from "./publication.ts";

const CONTENTS = "Contents";
const LINE_BREAK = "  \n";

/** The address that GitHub gives to each entry's heading: a repeated one gets a number. */
function headingAddresses(title: string, chapters: readonly Chapter[]): Map<BookEntry, string> {
  const uses = new Map<string, number>();
  function next(heading: string): string {
    const stem = heading
      .trim()
      .toLowerCase()
      .replace(/\s/g, "-")
      .replace(/[^\p{L}\p{M}\p{Nd}\p{Nl}\p{Pc}-]/gu, "");
    let address = stem;
    while (uses.has(address)) address = `${stem}-${uses.set(stem, uses.get(stem)! + 1).get(stem)}`;
    uses.set(address, 0);
    return `#${address}`;
  }
  [title, CONTENTS].forEach(next);
  const addresses = new Map<BookEntry, string>();
  for (const chapter of chapters) {
    next(chapter.title);
    for (const entry of chapter.entries) addresses.set(entry, next(titleOf(entry)));
  }
  return addresses;
}

function italic(text: string): string {
  return emphasised(escapeMarkdown(text.trim()), "*");
}

function paragraphs(...blocks: string[]): string {
  return `\n${blocks.filter(Boolean).join("\n\n")}\n`;
}

function entryMarkdown(publication: Publication, entry: BookEntry, dialect: MarkdownDialect): string {
  const { card, charts } = viewOf(publication, entry);
  const lines = linesWithOdds(card, charts).map(
    ({ label, text }) => `**${escapeMarkdown(label.trim())}:** ${escapeMarkdown(text)}`,
  );
  return paragraphs(
    `### ${escapeMarkdown(titleOf(entry))}`,
    italic(card.subtitle),
    lines.join(LINE_BREAK),
    ...card.blocked.map((reason) => `> ${escapeMarkdown(reason.trim())}`),
    proseMarkdown(readProse(card.description), dialect),
    italic(footnoteOf(card)),
  );
}

export function* emitMarkdown(publication: Publication): Iterable<string> {
  const { title, system, byline, preface, chapters } = outlineOf(publication);
  const addresses = headingAddresses(title, chapters);
  const linkTo = linksTo(publication, addresses);
  const dialect: MarkdownDialect = {
    text: escapeMarkdown,
    code: codeSpan,
    cite(entry, words) {
      const address = linkTo(entry);
      return address === undefined ? words : `[${words}](${address})`;
    },
    lineBreak: LINE_BREAK,
  };

  yield `# ${escapeMarkdown(title)}\n`;
  yield paragraphs(italic(dotted(system, byline)), proseMarkdown(preface, dialect), `## ${CONTENTS}`);
  for (const chapter of chapters) {
    yield `\n**${escapeMarkdown(chapter.title)}**\n\n`;
    for (const entry of chapter.entries)
      yield `- [${escapeMarkdown(titleOf(entry))}](${addresses.get(entry)})\n`;
  }
  for (const chapter of chapters) {
    yield paragraphs(`## ${escapeMarkdown(chapter.title)}`);
    for (const entry of chapter.entries) yield entryMarkdown(publication, entry, dialect);
  }
}
