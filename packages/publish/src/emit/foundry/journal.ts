// A JournalEntry for Foundry VTT's Import Data, with a page for each entry. It needs no game system.
import { idsOf } from "@spellwright/lang/check/book/ids.ts";
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import type { BookEntry } from "@spellwright/lang/model/book.ts";
import type { Card } from "@spellwright/lang/present/card.ts";
import { dotted, footnoteOf, linesWithOutcomes } from "../card-text.ts";
import { wrapped } from "../html/escape.ts";
import { type HtmlDialect, proseHtml } from "../html/prose.ts";
import { jsonArray } from "../json-array.ts";
import { bookContents, type Contents, headingOf, linksTo } from "../outline.ts";
import { readProse } from "../prose/read.ts";
import type { Publication } from "../publication.ts";
import { hashedId } from "../stable-ids.ts";
import { cardWithOdds } from "../unsaid.ts";
import { foundryDialect, inert, link } from "./markup.ts";

/** Without a version, Foundry takes the data for an old kind and migrates it. */
const STATS = { coreVersion: "13.351" };
const HTML_FORMAT = 1;
const SORT_STEP = 100;

export interface JournalPage {
  readonly _id: string;
  readonly [key: string]: unknown;
}

function italic(text: string): string {
  return wrapped("p", "", wrapped("em", "", inert(text)));
}

function cardHtml(card: Card, dialect: HtmlDialect): string {
  const lines = linesWithOutcomes(card).map(
    ({ label, text }) => `<strong>${inert(label)}:</strong> ${inert(text)}`,
  );
  return [
    italic(card.subtitle),
    wrapped("p", "", lines.join("<br>")),
    ...card.parts.map((part) => `<h4>${inert(part.name)}</h4>${cardHtml(part, dialect)}`),
    ...card.blocked.map((reason) => `<blockquote><p>${inert(reason)}</p></blockquote>`),
    proseHtml(readProse(card.description), dialect),
    italic(footnoteOf(card)),
  ].join("");
}

/** Foundry refuses a blank name. */
function named(name: string): string {
  return name.trim() || "Untitled";
}

export function journalHead({ title }: Contents): { name: string; _stats: object } {
  return { name: named(title), _stats: STATS };
}

export function* pagesOf(publication: Publication, outline: Contents): Iterable<JournalPage> {
  const ids = idsOf(publication.evaluation.book);
  const pageIdOf = (entry: BookEntry): string => hashedId(`entry ${ids[entry.index]}`);
  // A dot starts the address of another page of the same journal.
  const addresses = new Map(publication.entries.map((entry) => [entry, `.${pageIdOf(entry)}`]));
  const dialect = foundryDialect(linksTo(publication, addresses));
  let sort = 0;
  const page = (id: string, name: string, level: number, content: string): JournalPage => ({
    _id: id,
    name: named(name),
    type: "text",
    title: { show: true, level },
    text: { format: HTML_FORMAT, content },
    sort: (sort += SORT_STEP),
  });

  const front = italic(dotted(outline.system, outline.byline)) + proseHtml(outline.preface, dialect);
  yield page(hashedId("book"), outline.title, 1, front);
  for (const { title, section, entries } of outline.chapters) {
    const items = entries.map((entry) => `<li><p>${link(addresses.get(entry), headingOf(entry))}</p></li>`);
    const key = section === "records" ? `kind ${entries[0]?.kind.key}` : section;
    yield page(hashedId(key), title, 1, `<ul>${items.join("")}</ul>`);
    for (const entry of entries)
      yield page(
        pageIdOf(entry),
        headingOf(entry),
        2,
        cardHtml(cardWithOdds(instanceOf(publication.evaluation, entry)), dialect),
      );
  }
}

export function* emitFoundry(publication: Publication): Iterable<string> {
  const outline = bookContents(publication);
  yield `${JSON.stringify(journalHead(outline)).slice(0, -1)},"pages":`;
  yield* jsonArray(pagesOf(publication, outline));
  yield "}\n";
}
