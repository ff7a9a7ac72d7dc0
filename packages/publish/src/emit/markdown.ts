// A spellbook as CommonMark, with GitHub's tables and heading links, and no raw HTML.
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import type { BookEntry } from "@spellwright/lang/model/book.ts";
import type { Card } from "@spellwright/lang/present/card.ts";
import { dotted, footnoteOf, linesWithOutcomes } from "./card-text.ts";
import { namer } from "./namer.ts";
import { bookContents, type Chapter, headingOf, linksTo } from "./outline.ts";
import { escapeMarkdown } from "./prose/markdown.ts";
import { LINE_BREAK, markdownOf, mdastOf } from "./prose/mdast.ts";
import { readProse } from "./prose/read.ts";
import { type LinkTo, plainText, type Prose, type ProseNode } from "./prose/tree.ts";
import type { Publication } from "./publication.ts";
import { cardWithOdds } from "./unsaid.ts";

const CONTENTS = "Contents";

function addressStem(heading: string): string {
  return heading
    .trim()
    .toLowerCase()
    .replace(/\s/g, "-")
    .replace(/[^\p{L}\p{M}\p{Nd}\p{Nl}\p{Pc}-]/gu, "");
}

/** The address that GitHub gives to each entry's heading: a repeated one gets a number. */
function headingAddresses(title: string, chapters: readonly Chapter[]): Map<BookEntry, string> {
  const unique = namer((stem, repeat) => `${stem}-${repeat}`);
  const next = (heading: string): string => `#${unique(addressStem(heading))}`;
  [title, CONTENTS].forEach(next);
  const addresses = new Map<BookEntry, string>();
  for (const chapter of chapters) {
    next(chapter.title);
    for (const entry of chapter.entries) addresses.set(entry, next(headingOf(entry)));
  }
  return addresses;
}

function plain(words: string): string {
  return escapeMarkdown(words.trim());
}

function marked(mark: "*" | "**", words: string): string {
  return words.trim() === "" ? "" : mark + plain(words) + mark;
}

/** Blocks that are empty are left out. */
function blocks(...all: readonly string[]): string {
  return all.filter((block) => block !== "").join("\n\n");
}

function quoted(markdown: string): string {
  return markdown
    .split("\n")
    .map((line) => (line === "" ? ">" : `> ${line}`))
    .join("\n");
}

function isPlainParagraph(node: ProseNode): boolean {
  return (
    typeof node !== "string" && node.tag === "p" && node.children.every((each) => typeof each === "string")
  );
}

/** The library sets itself up anew for each call, and most descriptions have no need of it. */
function proseMarkdown(prose: Prose, linkTo: LinkTo): string {
  return prose.every(isPlainParagraph)
    ? blocks(...prose.map((paragraph) => plain(plainText(paragraph))))
    : markdownOf(mdastOf(prose, linkTo)).trimEnd();
}

function cardMarkdown(card: Card, linkTo: LinkTo): string {
  const lines = linesWithOutcomes(card).map(
    ({ label, text }) => `${marked("**", `${label.trim()}:`)} ${plain(text)}`,
  );
  return blocks(
    marked("*", card.subtitle),
    lines.join(LINE_BREAK),
    ...card.parts.map((part) => quoted(blocks(marked("**", part.name), cardMarkdown(part, linkTo)))),
    ...card.blocked.map((reason) => quoted(plain(reason))),
    proseMarkdown(readProse(card.description), linkTo),
    marked("*", footnoteOf(card)),
  );
}

function contentsOf({ title, entries }: Chapter, addresses: ReadonlyMap<BookEntry, string>): string {
  const links = entries.map((entry) => `- [${plain(headingOf(entry))}](${addresses.get(entry)})`);
  return blocks(marked("**", title), links.join("\n"));
}

export function* emitMarkdown(publication: Publication): Iterable<string> {
  const { title, system, byline, preface, chapters } = bookContents(publication);
  const addresses = headingAddresses(title, chapters);
  const linkTo = linksTo(publication, addresses);
  yield blocks(
    `# ${plain(title)}`,
    marked("*", dotted(system, byline)),
    proseMarkdown(preface, linkTo),
    `## ${CONTENTS}`,
    ...chapters.map((chapter) => contentsOf(chapter, addresses)),
  );
  for (const chapter of chapters) {
    yield `\n\n## ${plain(chapter.title)}`;
    for (const entry of chapter.entries) {
      const card = cardWithOdds(instanceOf(publication.evaluation, entry));
      yield `\n\n${blocks(`### ${plain(headingOf(entry))}`, cardMarkdown(card, linkTo))}`;
    }
  }
  yield "\n";
}
