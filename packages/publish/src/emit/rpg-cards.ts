// A deck for the rpg-cards generator, which cuts off whatever does not fit on a card.
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import { escapeHtml } from "./html/escape.ts";
import { colourOf, readColour } from "./colours.ts";
import { type HtmlDialect, proseHtml } from "./html/prose.ts";
import { jsonArray } from "./json-array.ts";
import { headingOf, bookContents } from "./outline.ts";
import { type Block, BULLET, cardBlocks, plainBlocks, runsOf, type TablePortion } from "./paged/blocks.ts";
import { textWidth, wrapOffsets } from "./paged/measure.ts";
import { type BlockStyle, type Layout, type Page, paginate } from "./paged/paginate.ts";
import { CELL_PADDING } from "./paged/tables.ts";
import { runsLeftward, withDiceWhole } from "./prose/direction.ts";
import { plainText, type Prose } from "./prose/tree.ts";
import type { Column } from "@spellwright/lang/query/columns.ts";
import type { Press, Publication } from "./publication.ts";
import { cardWithOdds } from "./unsaid.ts";

// Its default card is 2.5 by 3.5 inches, with text of 8 points.
const CARD_HEIGHT = 25.5;
const BODY: BlockStyle = { scale: 1, lineHeight: 1.4, spacing: 0.5, indent: 0 };
const HEADING: BlockStyle = { scale: 1.4, lineHeight: 1.75, spacing: 0.4, indent: 0 };
const LAYOUT: Layout = {
  width: 19.4,
  styles: {
    title: HEADING,
    subtitle: { scale: 1.2, lineHeight: 1.7, spacing: 0, indent: 0 },
    line: { ...BODY, scale: 1.05, spacing: 0 },
    blocked: BODY,
    text: BODY,
    heading: HEADING,
    item: { ...BODY, indent: 1.5 },
    quote: BODY,
    rule: { ...BODY, lineHeight: 0.5 },
    footnote: BODY,
    part: HEADING,
    row: { ...BODY, spacing: 0.3 },
  },
};
/** After the lines comes a rule. */
const RULE_HEIGHT = 1;

/** A title has one line, of this many points, in one of these sizes. */
const TITLE_WIDTH = 158;
const TITLE_SIZES = [13, 12, 11, 10];
/** Or it has two lines of this size, in the same height. */
const WRAPPED_SIZE = 8;

/** A shorter one fits on a line, however wide its letters. */
const LONG_WORD = /[^ ]{18,}/g;

const DIALECT: HtmlDialect = {
  text: (text) => escapeHtml(withDiceWhole(text)),
  cite: (_, words) => `<i>${escapeHtml(words)}</i>`,
};

/** An element is cut at every bar, and the generator's editor keeps one on each line. */
function line(name: string, ...values: string[]): string {
  const escaped = (html: string): string =>
    html.replace(/\||[\r\n]+/g, (mark) => (mark === "|" ? "&#124;" : " "));
  return values.reduce((text, html) => `${text} | ${escaped(html)}`, name);
}

/** The generator neither breaks a word that is wider than the card, nor minds which way text runs. */
function contentHtml(content: Prose): string {
  const [html, text] = [proseHtml(content, DIALECT), content.map(plainText).join("")];
  const isPlain =
    !runsLeftward(text) && (text.match(LONG_WORD) ?? []).every((word) => textWidth(word) < LAYOUT.width);
  return isPlain ? html : `<bdi style="overflow-wrap:anywhere">${html}</bdi>`;
}

function blockLine({ role, label, content }: Block): string {
  const html = contentHtml(content);
  switch (role) {
    case "subtitle":
      return line("subtitle", html);
    case "line":
      return line("property", escapeHtml(label), html);
    case "title":
    case "heading":
    case "part":
      return line("section", html);
    case "item":
      return label === BULLET ? line("bullet", html) : line("text", `${label} ${html}`.trim());
    case "rule":
      return line("rule");
    case "blocked":
    case "quote":
    case "footnote":
      return line("text", `<i>${html}</i>`);
    case "text":
    case "row":
      return line("text", html);
  }
}

/** Its headings would all be as wide as each other, so each is told the width that was measured. */
function tableLines({ columns, head, rows }: TablePortion): string[] {
  const cells = (row: readonly Prose[]): string[] =>
    row.map((cell, index) => {
      const { share = 1, align = "left" } = columns[index] ?? {};
      const width = (share * LAYOUT.width - CELL_PADDING).toFixed(1);
      return `<div style="width:${width}em;text-align:${align};overflow-wrap:anywhere;color:#000">${proseHtml(cell, DIALECT)}</div>`;
    });
  return [
    line("table_start"),
    ...(head ? [line("table_head", ...cells(head))] : []),
    ...rows.map((row) => line("table_row", ...cells(row))),
    line("table_end"),
  ];
}

function contentsOf(blocks: readonly Block[]): string[] {
  return runsOf(blocks).flatMap((run, index, runs) => {
    if (run.role === "table") return tableLines(run);
    const endsLines = run.role === "line" && !["line", "part"].includes(runs[index + 1]?.role ?? "line");
    return endsLines ? [blockLine(run), line("rule")] : blockLine(run);
  });
}

/** A title is in bold small capitals, which are seven tenths of the large. */
function titleSize(title: string): number | undefined {
  const small = title.replace(/\P{Ll}/gu, "");
  const width = 1.12 * (textWidth(title.toUpperCase()) - 0.3 * textWidth(small.toUpperCase()));
  return TITLE_SIZES.find((size) => size * width <= TITLE_WIDTH);
}

function fitsTwoLines(title: string): boolean {
  return wrapOffsets([title], TITLE_WIDTH / WRAPPED_SIZE / 1.05, 0).length < 2;
}

/** As much of a title as fits before its number. */
function shortened(title: string, number: string): string {
  const characters = Array.from(title.slice(0, TITLE_WIDTH));
  while (!fitsTwoLines(`${characters.join("")}…${number}`)) characters.pop();
  return `${characters.join("").trimEnd()}…${number}`;
}

function titleKeys(text: string): Record<string, string> {
  const [title, size] = [escapeHtml(text), titleSize(text)];
  if (size !== undefined) return { title, title_size: String(size) };
  const style = `display:flex;align-items:center;height:7mm;white-space:normal;font-size:${WRAPPED_SIZE}pt;line-height:1.1`;
  return { title, title_size: "10", title_display: `<span style="${style}">${title}</span>` };
}

const numberOf = (index: number, count: number): string => (count > 1 ? ` ${index + 1}/${count}` : "");

function deal(blocks: readonly Block[]): Page[] {
  return paginate(blocks, LAYOUT, CARD_HEIGHT - RULE_HEIGHT, CARD_HEIGHT - RULE_HEIGHT);
}

function* cardsOf(publication: Publication, colouredBy: Column | undefined): Iterable<object> {
  for (const entry of bookContents(publication).chapters.flatMap(({ entries }) => entries)) {
    const instance = instanceOf(publication.evaluation, entry);
    const [card, colour] = [cardWithOdds(instance), colourOf(instance, colouredBy)];
    const [name, blocks] = [headingOf(entry), cardBlocks(card, LAYOUT.width)];
    let pages = deal(blocks);
    // A name that is too long even for two lines is also given whole, under the title.
    const isTooLong = !fitsTwoLines(name + numberOf(pages.length - 1, pages.length));
    if (isTooLong) pages = deal([...plainBlocks("title", name), ...blocks]);
    for (const [index, page] of pages.entries()) {
      const number = numberOf(index, pages.length);
      yield {
        ...titleKeys(isTooLong ? shortened(name, number) : name + number),
        count: 1,
        color_front: colour,
        color_back: colour,
        contents: contentsOf(page.blocks),
        tags: [card.kind, ...card.tags].map((tag) => escapeHtml(tag.trim().toLowerCase())),
      };
    }
  }
}

export function* emitRpgCards(publication: Publication, { options }: Press): Iterable<string> {
  yield* jsonArray(cardsOf(publication, readColour(publication.evaluation.book.system, options.colour)));
  yield "\n";
}
