// A description is Markdown, and what is filled into it is not: `1d4*10` must not start an emphasis.
import type { Instance } from "../evaluate/frame.ts";
import { NO_VALUE } from "../model/show.ts";
import { holeText } from "./unworked.ts";

/** Stands for a figure while the Markdown around it is looked at. It is a noncharacter, which no text has a use for. */
const HOLE = "\uFDD1";
const CODE_OR_HOLE = /\\[^\uFDD1]|(?<!`)(`+)(?!`)[^]*?(?<!`)\1(?!`)|^ *~~~[^]*?^ *~~~|\uFDD1/gm;
const INLINE_MARK = /[\\`*[\]|~]|<(?! )|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
/** Its last character is what would make a heading, a quotation, a list or a rule of the line. */
const BLOCK_MARK = /^(?:[#>]|[-+](?=\s|$)|[-=](?=[-= ]*$)|\d+[.)](?=\s|$))/;
/** All that may come before the first word of a line. */
const LINE_START = /(?:^|\n)[ \t>]*(?:(?:[-+*]|\d+[.)])[ \t][ \t>]*)*$/;
/** Nearly every figure is such words, in such a place, where they can start nothing. */
const [PLAIN_WORDS, MID_SENTENCE] = [/^[A-Za-z\d %+,./]*$/, /[A-Za-z] $/];
/** As much of the Markdown on either side of a figure as can bear on it. */
const REACH = 200;

function asFirstWords(line: string): string {
  return line.trimStart().replace(BLOCK_MARK, (mark) => `${mark.slice(0, -1)}\\${mark.slice(-1)}`);
}

/** Escapes no more than it must, so that an ordinary figure is the same in the Markdown as on the page. */
function asText(text: string, before: string, after: string): string {
  if (PLAIN_WORDS.test(text) && MID_SENTENCE.test(before)) return text;
  const startsLine = LINE_START.test(before);
  const escaped = text
    .replace(INLINE_MARK, "\\$&")
    .split(/\r\n?|\n/)
    .map((line, index) => (index > 0 || startsLine ? asFirstWords(line) : line))
    .join("\n");
  // With its neighbour, it could still make a link, a picture or a numbered list.
  if (before.endsWith("]") && /^[(:]/.test(escaped)) return `\\${escaped}`;
  if (after.startsWith("[") && escaped.endsWith("!")) return `${escaped.slice(0, -1)}\\!`;
  return startsLine && /^\d+$/.test(escaped) && /^[.)](?:\s|$)/.test(after) ? `${escaped}\\` : escaped;
}

/** Code has no escapes, so a backtick that would end it gives way to a letter that looks the same. */
function asCode(text: string): string {
  return text.replace(/[\r\n]+/g, " ").replaceAll("`", "\u02CB");
}

/** The description as Markdown, with its figures filled in. */
export function descriptionOf(instance: Instance): string | undefined {
  const { fieldValues, entry } = instance.checked;
  const prose = fieldValues[entry.kind.common.description.slot]?.read.prose;
  if (!prose) return undefined;
  const figures: string[] = [];
  let template = "";
  for (const part of prose) {
    if (typeof part !== "string") figures.push(holeText(instance, part.node) ?? NO_VALUE);
    template += typeof part === "string" ? part.replaceAll(HOLE, "") : HOLE;
  }
  if (figures.length === 0) return template;

  let filled = 0;
  const next = (): string => figures[filled++] ?? "";
  return template.replace(CODE_OR_HOLE, (found, _ticks, at: number) =>
    found === HOLE
      ? asText(next(), template.slice(Math.max(0, at - REACH), at), template.slice(at + 1, at + REACH))
      : found.replaceAll(HOLE, () => asCode(next())),
  );
}
