// Cards to print and cut. Text is shared out among them here, so the page needs no script, and this needs no engine.
import { excerpt } from "@spellwright/lang/diagnostics/wording.ts";
import type { Card } from "@spellwright/lang/present/card.ts";
import { footnoteOf } from "../card-text.ts";
import { type Block, cardBlocks, plainBlocks, runsOf, type TablePortion } from "../paged/blocks.ts";
import { heightOf, type Page, paginate } from "../paged/paginate.ts";
import { withDiceWhole } from "../prose/direction.ts";
import type { Prose } from "../prose/tree.ts";
import type { Extra } from "../unsaid.ts";
import { chartFigure, chartHeight } from "./deck-charts.ts";
import { CARD_HEIGHT, CARDS_PER_SHEET, DECK_CSS, fitsFooter, LAYOUT } from "./deck-styles.ts";
import { DOCUMENT_END, documentHead } from "./document.ts";
import { escapeHtml, wrapped } from "./escape.ts";
import { proseHtml, webDialect } from "./prose.ts";

/** Plain data, which survives JSON. */
export interface DeckCard extends Card {
  /** As `#rrggbb`. */
  readonly colour: string;
  readonly extras: readonly Extra[];
}

const DIALECT = { ...webDialect(), text: (text: string) => escapeHtml(withDiceWhole(text)) };
/** Under the coloured band at the head of a card. */
const BAND_SPACING = 1.3;
/** More than three lines of text. */
const LONG_LINE = 4.5;

function tableHtml({ columns, head, rows }: TablePortion): string {
  const rowHtml = (tag: string, cells: readonly Prose[]): string =>
    `<tr>${cells.map((cell, index) => `<${tag} class="${columns[index]?.align ?? ""}">${proseHtml(cell, DIALECT)}</${tag}>`).join("")}</tr>`;
  const widths = columns.map(({ share }) => `<col style="width:${(share * 100).toFixed(2)}%">`);
  const body = rows.map((cells) => rowHtml("td", cells));
  return `<table dir="auto">${widths.join("")}${head ? rowHtml("th", head) : ""}${body.join("")}</table>`;
}

function blockHtml({ role, label, nested, content }: Block): string {
  const tag = role === "title" ? "h2" : role === "heading" || role === "part" ? "h3" : "p";
  const hanging = label && `${wrapped("b", "label", escapeHtml(label))} `;
  return `<${tag} class="${role}${nested ? " nested" : ""}" dir="auto">${hanging}${proseHtml(content, DIALECT)}</${tag}>`;
}

function faceHtml(blocks: readonly Block[], charts: readonly Extra[]): string {
  let [head, body, foot] = ["", "", charts.map(chartFigure).join("")];
  for (const run of runsOf(blocks)) {
    if (run.role === "table") body += tableHtml(run);
    else if (run.role === "title" || run.role === "subtitle") head += blockHtml(run);
    else if (run.role === "footnote") foot += blockHtml(run);
    else body += blockHtml(run);
  }
  return wrapped("header", "", head) + wrapped("div", "body", body) + wrapped("div", "foot", foot);
}

function footerHtml(kind: string, footnote: string, number: string): string {
  const parts = [
    wrapped("span", "", escapeHtml(kind)),
    wrapped("i", "", escapeHtml(footnote)),
    wrapped("b", "", number),
  ];
  return `<footer>${parts.join("")}</footer>`;
}

/** Charts take only room that would be empty, or that their own lines had: they never make another card. */
function chartsThatFit(extras: readonly Extra[], pages: readonly Page[]): Extra[] {
  let left = pages.at(-1)?.room ?? 0;
  return extras.filter((extra) => {
    const [line] = plainBlocks("line", extra.text, extra.label);
    if (line && pages.length > 1) return false;
    const growth = chartHeight(extra) - (line ? heightOf(widened(line), LAYOUT) : 0);
    if (growth > left) return false;
    left -= growth;
    return true;
  });
}

/** A line that would run far down beside its label has the card's whole width instead. */
function widened(block: Block): Block {
  return block.role === "line" && heightOf(block, LAYOUT) > LONG_LINE ? { ...block, role: "text" } : block;
}

function facesOf(card: DeckCard): string[] {
  const title = card.label === undefined ? card.name : `${card.name} (${card.label})`;
  const footnote = footnoteOf(card);
  const runningTitle = plainBlocks("title", excerpt(title));
  const room = CARD_HEIGHT - BAND_SPACING;
  const laterRoom = runningTitle.reduce((left, block) => left - heightOf(block, LAYOUT), room);
  const body = [...plainBlocks("title", title), ...cardBlocks(card, LAYOUT.width).map(widened)];
  const afterLines = (title === "" ? 0 : 1) + (card.subtitle === "" ? 0 : 1) + card.lines.length;
  const deal = (extras: readonly Extra[], isNoted: boolean): Page[] => {
    const lines = extras.flatMap(({ text, label }) => plainBlocks("line", text, label)).map(widened);
    const blocks = body
      .toSpliced(afterLines, 0, ...lines)
      .filter(({ role }) => isNoted || role !== "footnote");
    return paginate(blocks, LAYOUT, room, laterRoom);
  };
  const unnoted = deal(card.extras, false);
  const isInFooter = fitsFooter(card.kind, footnote, unnoted.length > 1);
  const plain = isInFooter ? unnoted : deal(card.extras, true);
  const charts = chartsThatFit(card.extras, plain);
  const undrawn = card.extras.filter((extra) => !charts.includes(extra));
  const pages = charts.some(({ text }) => text !== "") ? deal(undrawn, !isInFooter) : plain;
  return pages.map(({ blocks }, index) => {
    const isLast = index === pages.length - 1;
    const face = faceHtml(index === 0 ? blocks : [...runningTitle, ...blocks], isLast ? charts : []);
    const number = pages.length > 1 ? `${index + 1} of ${pages.length}` : "";
    const footer = footerHtml(card.kind, isInFooter && isLast ? footnote : "", number);
    return `<article${index > 0 ? ' class="continued"' : ""} style="--accent:${escapeHtml(card.colour)}"><div class="face">${face}${footer}</div></article>\n`;
  });
}

/** A whole page, ready to print. */
export function* deckPage(title: string, cards: Iterable<DeckCard>): Iterable<string> {
  yield documentHead(`${title}: cards`, DECK_CSS);
  yield `<aside><h1 dir="auto">${escapeHtml(title)}</h1><p>Print on A4 or Letter at 100%, and cut along the grey lines.</p></aside>\n`;
  let count = 0;
  for (const card of cards) {
    for (const face of facesOf(card)) {
      if (count % CARDS_PER_SHEET === 0) yield '<section class="sheet">\n';
      yield face;
      if (++count % CARDS_PER_SHEET === 0) yield "</section>\n";
    }
  }
  if (count % CARDS_PER_SHEET !== 0) yield "</section>\n";
  yield DOCUMENT_END;
}
