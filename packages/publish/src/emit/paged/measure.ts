// Where lines of text will end. The reader's font is unknown, so each width is that of a wide book face.
import type { Prose } from "../prose/tree.ts";

const BOLD = 1.15;
const MONOSPACE = 0.62;
const SPACE = 0.29;
const LATIN = new Float32Array(0x300).fill(0.57);
for (const [characters, width] of [
  ["ijlI.,:;'!|·", 0.3],
  ["ft()[]-/", 0.37],
  ["rsc", 0.47],
  ["ABCDEFGHKLNOPQRSTUVXYZÀÁÂÄÅÇÈÉÊÑÓÖØÚÜ+=<>#~^×", 0.76],
  ["mwMW@%&ÆŒæœ", 0.95],
] as const)
  for (const character of characters) LATIN[character.charCodeAt(0)] = width;

/** In ems. What belongs to the character before it has no width, and so is never parted from it. */
function widthOf(code: number): number {
  if (code < 0x300) return LATIN[code] ?? 0;
  if (code < 0x370 || (code >= 0xdc00 && code < 0xe000)) return 0;
  if (code >= 0x2018 && code <= 0x201e) return 0.5;
  return code < 0x2000 ? 0.7 : code >= 0xd800 && code < 0xdc00 ? 1.35 : 1.05;
}

export function textWidth(text: string): number {
  let width = 0;
  for (let index = 0; index < text.length; index++) width += widthOf(text.charCodeAt(index));
  return width;
}

/** Text on its way into lines. */
interface Wrapping {
  readonly width: number;
  readonly starts: number[];
  offset: number;
  /** Of the current line. */
  used: number;
  wordStart: number;
  wordWidth: number;
}

function wrapText(wrapping: Wrapping, text: string, scale: number, isCode: boolean): void {
  const { width, starts } = wrapping;
  let { offset, used, wordStart, wordWidth } = wrapping;
  for (let index = 0; index < text.length; index++, offset++) {
    const code = text.charCodeAt(index);
    if (code <= 32) {
      used += isCode ? MONOSPACE : SPACE * scale;
      wordStart = offset + 1;
      wordWidth = 0;
      continue;
    }
    const own = isCode && code < 0x300 ? MONOSPACE : widthOf(code) * scale;
    if (used + own > width && wordWidth < used && wordStart > (starts.at(-1) ?? 0)) {
      starts.push(wordStart);
      used = wordWidth;
    }
    if (used + own > width && own > 0 && offset > 0) {
      starts.push((wordStart = offset));
      used = wordWidth = 0;
    }
    used += own;
    wordWidth += own;
  }
  wrapping.offset = offset;
  wrapping.used = used;
  wrapping.wordStart = wordStart;
  wrapping.wordWidth = wordWidth;
}

function wrapProse(wrapping: Wrapping, prose: Prose, scale: number, isCode: boolean): void {
  for (const node of prose) {
    if (typeof node === "string") wrapText(wrapping, node, scale, isCode);
    else if (node.tag === "br") {
      wrapping.starts.push((wrapping.wordStart = ++wrapping.offset));
      wrapping.used = wrapping.wordWidth = 0;
    } else wrapProse(wrapping, node.children, node.tag === "strong" ? BOLD : scale, node.tag === "code");
  }
}

/**
 * The offset at which each line but the first starts, where a `br` counts as one character. Lines end between words,
 * unless one word is wider than a line. `taken` is how much of the first line is already used.
 */
export function wrapOffsets(content: Prose, width: number, taken: number): number[] {
  const wrapping: Wrapping = { width, starts: [], offset: 0, used: taken, wordStart: 0, wordWidth: 0 };
  wrapProse(wrapping, content, 1, false);
  return wrapping.starts;
}
