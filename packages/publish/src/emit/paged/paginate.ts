// Shares blocks out among cards or pages. All lengths are in ems of the body text.
import { element, type Prose, type ProseNode } from "../prose/tree.ts";
import type { Block, BlockRole } from "./blocks.ts";
import { wrapOffsets, textWidth } from "./measure.ts";
import { CELL_PADDING } from "./tables.ts";

export interface BlockStyle {
  /** How wide its letters are, beside those of body text. */
  readonly scale: number;
  readonly lineHeight: number;
  /** Above and below it together. */
  readonly spacing: number;
  /** Of every line. A label hangs in it, and a nested item has it twice. */
  readonly indent: number;
}

export interface Layout {
  readonly width: number;
  readonly styles: Readonly<Record<BlockRole, BlockStyle>>;
}

export interface Page {
  readonly blocks: Block[];
  /** The height that is left empty. */
  room: number;
}

/** A label is bold, and is followed by a space. */
function labelWidth(label: string): number {
  return label === "" ? 0 : textWidth(label) * 1.1 + 0.6;
}

/** For each column of a block, where its later lines start. All but the row of a table have one column. */
function lineStarts({ role, label, nested, content, row }: Block, { width, styles }: Layout): number[][] {
  const { scale, indent } = styles[role];
  if (row)
    return row.columns.map(({ share }, index) => {
      const cell = row.cells[index] ?? [];
      return wrapOffsets(
        row.head ? cell : [element("strong", ...cell)],
        (share * width - CELL_PADDING) / scale,
        0,
      );
    });
  const overhang = Math.max(0, labelWidth(label) - indent);
  return [wrapOffsets(content, (width - indent * (nested ? 2 : 1)) / scale, overhang / scale)];
}

function lineCount(starts: readonly (readonly number[])[]): number {
  return 1 + starts.reduce((most, { length }) => Math.max(most, length), 0);
}

export function heightOf(block: Block, layout: Layout): number {
  const { lineHeight, spacing } = layout.styles[block.role];
  return spacing + lineHeight * lineCount(lineStarts(block, layout));
}

/** Cuts text before each of some rising offsets. Emphasis that is open at a cut goes on after it. */
function cut(content: Prose, offsets: readonly number[]): Prose[] {
  let [position, next] = [0, 0];
  function cutText(text: string): ProseNode[][] {
    const pieces: ProseNode[][] = [];
    let from = 0;
    for (
      let offset = offsets[next];
      offset !== undefined && offset < position + text.length;
      offset = offsets[++next]
    ) {
      const piece = text.slice(from, (from = offset - position));
      pieces.push(piece === "" ? [] : [piece]);
    }
    position += text.length;
    return [...pieces, [text.slice(from)]];
  }
  function cutNode(node: ProseNode): ProseNode[][] {
    if (typeof node === "string") return cutText(node);
    if (node.tag === "br") return cutText("\n").map((piece) => (piece.length > 0 ? [node] : []));
    return cutAll(node.children).map((children) => (children.length > 0 ? [{ ...node, children }] : []));
  }
  function cutAll(nodes: Prose): ProseNode[][] {
    const pieces: ProseNode[][] = [[]];
    for (const node of nodes)
      cutNode(node).forEach((piece, index) =>
        index === 0 ? pieces.at(-1)?.push(...piece) : pieces.push(piece),
      );
    return pieces;
  }
  return cutAll(content);
}

/** A block in pieces, cut after each of some rising numbers of lines. */
function piecesOf(block: Block, starts: readonly (readonly number[])[], cuts: readonly number[]): Block[] {
  const { row } = block;
  const columns = (row?.cells ?? [block.content]).map((content, index) =>
    cut(
      content,
      cuts.flatMap((lines) => starts[index]?.[lines - 1] ?? []),
    ),
  );
  return [0, ...cuts].map((_, index) => {
    const cells = columns.map((pieces) => pieces[index] ?? []);
    if (row) return { ...block, row: { ...row, cells } };
    return { ...block, content: cells[0] ?? [], label: index === 0 ? block.label : "" };
  });
}

/** The first page has `firstRoom`, and may be left empty if that is little. Each later one has `laterRoom`. */
export function paginate(
  blocks: readonly Block[],
  layout: Layout,
  firstRoom: number,
  laterRoom: number,
): Page[] {
  let page: Page = { blocks: [], room: firstRoom };
  const pages = [page];
  /** A table that goes on has its heading again, unless that would take much of the page. */
  function turn({ row }: Block): void {
    const height = row?.head ? heightOf(row.head, layout) : Infinity;
    const head = height < laterRoom / 4 ? row?.head : undefined;
    pages.push(
      (page = head ? { blocks: [head], room: laterRoom - height } : { blocks: [], room: laterRoom }),
    );
  }

  for (const [index, block] of blocks.entries()) {
    const { lineHeight, spacing } = layout.styles[block.role];
    const starts = lineStarts(block, layout);
    const lines = lineCount(starts);
    // A footnote never has a page to itself: the end of what is before it goes along.
    const next = blocks[index + 1];
    const footnote = next?.role === "footnote" ? Math.min(heightOf(next, layout), laterRoom / 2) : 0;
    const fitting = (kept = 0): number => Math.floor((page.room - spacing - kept) / lineHeight);
    // No line is left alone at the foot or the head of a page, and a heading keeps room for what it heads.
    const isHeading = block.role === "heading" || block.role === "part" || (block.row && !block.row.head);
    const isKeptWhole = lines <= 3 || (block.row && lines * lineHeight < laterRoom / 2);
    const isCramped = isHeading
      ? fitting() < lines + 3
      : isKeptWhole
        ? fitting(footnote) < lines
        : fitting() < 2;
    if (isCramped && page.room < laterRoom) turn(block);

    const firstPage = pages.length - 1;
    const cuts: number[] = [];
    let placed = 0;
    while (placed < lines - 1 && lines - placed > fitting(footnote)) {
      const taken = Math.max(1, Math.min(fitting(), lines - placed - 2));
      page.room -= spacing + taken * lineHeight;
      cuts.push((placed += taken));
      turn(block);
    }
    page.room -= spacing + (lines - placed) * lineHeight;
    if (cuts.length === 0) page.blocks.push(block);
    else piecesOf(block, starts, cuts).forEach((piece, at) => pages[firstPage + at]?.blocks.push(piece));
  }
  return pages;
}
