// A brew for the Homebrewery's V3 renderer, which fills two columns but never starts a page by itself.
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import { dotted } from "./card-text.ts";
import { cardWithOdds } from "./unsaid.ts";
import { headingOf, bookContents } from "./outline.ts";
import {
  type Block,
  BULLET,
  cardBlocks,
  plainBlocks,
  proseBlocks,
  runsOf,
  type TablePortion,
} from "./paged/blocks.ts";
import { type BlockStyle, type Layout, paginate } from "./paged/paginate.ts";
import { emphasised, inlineMarkdown, type MarkdownDialect, reference } from "./prose/markdown.ts";
import type { Publication } from "./publication.ts";

// The 5ePHB theme has two columns of 24.8 by 73 ems. It never divides a table or a box between them, so each column
// is filled here and ended by name.
const COLUMN_HEIGHT = 70;
/** A heading across the page, which takes room from both columns. */
const BOOK_TITLE_LINE = 3.5;
const CHAPTER_TITLE = 6;
/** An entry that does not fit in less room than this starts in the next column. */
const LEAST_ROOM = 16;

const BODY: BlockStyle = { scale: 0.94, lineHeight: 1.25, spacing: 0.5, indent: 0 };
const LAYOUT: Layout = {
  width: 24.8,
  styles: {
    title: { scale: 1.4, lineHeight: 1.35, spacing: 1.3, indent: 0 },
    subtitle: { ...BODY, spacing: 1 },
    line: { ...BODY, spacing: 0.2, indent: 0 },
    blocked: { ...BODY, spacing: 3, indent: 1.5 },
    text: BODY,
    heading: { scale: 1.3, lineHeight: 1.25, spacing: 1.6, indent: 0 },
    item: { ...BODY, spacing: 0.8, indent: 2 },
    quote: { ...BODY, spacing: 3, indent: 1.5 },
    rule: BODY,
    footnote: BODY,
    part: { scale: 1.3, lineHeight: 1.25, spacing: 1.6, indent: 0 },
    row: { ...BODY, lineHeight: 1.3, spacing: 0.45 },
  },
};

/** Besides Markdown's own marks: braces style, brackets are variables, carets raise, and colons do all sorts. */
function escape(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(
      /[\\`*_[\]{}<>|~#$^&]|!$|:(?! )|(?<![\p{L}\p{N}]):|(?<=^ ?)[-+=]|[.)](?<=^ ?\d+.)(?= |$)/gu,
      reference,
    );
}

const DIALECT: MarkdownDialect = {
  text: escape,
  // Between backticks, two colons would still start a definition.
  code: (text) => `<code>${escape(text)}</code>`,
  cite: (_, words) => `<cite>${words}</cite>`,
  lineBreak: "<br>",
};

function blockMarkdown({ role, label, nested, content }: Block): string {
  const text = inlineMarkdown(content, DIALECT).trim();
  switch (role) {
    case "title":
      return `#### ${text}`;
    case "heading":
    case "part":
      return `##### ${text}`;
    case "subtitle":
    case "footnote":
      return emphasised(text, "*");
    case "line":
      return label === "" ? text : `**${escape(label.trim())}:** :: ${text}`;
    // The theme has no style for Markdown's quotations, and hides its rules.
    case "blocked":
      return `{{note\n${text}\n}}`;
    case "quote":
      return `{{descriptive\n${text}\n}}`;
    case "item":
      return `${nested ? "   " : ""}${label === BULLET ? "-" : label || " "} ${text}`.replace(
        /^ {4,}/,
        "   ",
      );
    case "rule":
      return "{{text-align:center\n· · ·\n}}";
    case "text":
    case "row":
      return text;
  }
}

const RULERS = new Map([
  ["center", ":-:"],
  ["right", "--:"],
]);

/** Two bars that touch would join their cells, so even an empty cell has its spaces. */
function tableMarkdown({ columns, head, rows }: TablePortion): string {
  const texts = [head ?? columns.map(() => []), ...rows].map((cells) =>
    cells.map((cell) => inlineMarkdown(cell, DIALECT).trim()),
  );
  const ruler = columns.map(({ align = "" }) => RULERS.get(align) ?? ":--");
  return texts
    .toSpliced(1, 0, ruler)
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

/** The lines of a card, and the items of a list, follow each other without a gap. */
function blocksMarkdown(blocks: readonly Block[]): string {
  const parts = runsOf(blocks).map((block, index, runs) => {
    if (block.role === "table") return `${tableMarkdown(block)}\n\n`;
    const next = runs[index + 1];
    const isRun = next?.role === block.role && next.label !== "" && block.label !== "";
    return blockMarkdown(block) + (isRun ? "\n" : "\n\n");
  });
  return parts.join("");
}

const PAGE_NUMBER = "{{pageNumber,auto}}\n";
const PAGE_BREAK = `${PAGE_NUMBER}\n\\page\n\n`;
const COLUMN_BREAK = "\\column\n\n";

export function* emitHomebrewery(publication: Publication): Iterable<string> {
  const { title, system, byline, preface, chapters } = bookContents(publication);
  const firstHeight = Math.max(LEAST_ROOM, COLUMN_HEIGHT - BOOK_TITLE_LINE * Math.ceil(title.length / 30));
  let [column, room] = [0, firstHeight];
  const heightOf = (index: number): number => (index < 2 ? firstHeight : COLUMN_HEIGHT);
  const nextColumn = (): string => (++column % 2 === 0 ? PAGE_BREAK : COLUMN_BREAK);

  function flow(blocks: readonly Block[], heading = ""): string {
    const taken = heading === "" ? 0 : CHAPTER_TITLE;
    const later = heightOf(column + 1);
    let columns = paginate(blocks, LAYOUT, room - taken, later);
    const startsAfresh = columns.length > 1 && room - taken < LEAST_ROOM;
    if (startsAfresh) columns = paginate(blocks, LAYOUT, later - taken, later);
    room = columns.at(-1)?.room ?? room;
    const opening = (startsAfresh ? nextColumn() : "") + heading;
    const texts = columns.map((each, index) => (index > 0 ? nextColumn() : "") + blocksMarkdown(each.blocks));
    return opening + texts.join("");
  }

  // JSON's strings are YAML's too. The block ends at the first three backticks, wherever they are.
  const quotedTitle = JSON.stringify(title).replaceAll("`", "\\u0060");
  yield `\`\`\`metadata\ntitle: ${quotedTitle}\nrenderer: V3\ntheme: 5ePHB\n\`\`\`\n\n# ${escape(title)}\n\n`;
  // A paragraph straight after the title would get a drop capital.
  yield flow([...plainBlocks("heading", dotted(system, byline)), ...proseBlocks(preface, LAYOUT.width)]);
  for (const chapter of chapters) {
    for (const [index, entry] of chapter.entries.entries()) {
      const card = cardWithOdds(instanceOf(publication.evaluation, entry));
      const blocks = [...plainBlocks("title", headingOf(entry)), ...cardBlocks(card, LAYOUT.width)];
      yield flow(blocks, index === 0 ? `## ${escape(chapter.title)}\n\n` : "");
    }
  }
  yield PAGE_NUMBER;
}
