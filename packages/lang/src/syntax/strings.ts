import { remember } from "../values/memo.ts";
import { isQuote, isTripleQuote } from "./scan.ts";

/** What lies between a string's quotes, and how far into the string that starts. */
export function stringInterior(literal: string): { text: string; offset: number } {
  const offset = isTripleQuote(literal, 0) ? 3 : 1;
  const isClosed = literal.length >= 2 * offset && isQuote(literal.charCodeAt(literal.length - offset));
  return { text: literal.slice(offset, isClosed ? -offset : undefined), offset };
}

/** Resolves `\"`, `\\`, `\{` and `\}`. Any other backslash is the user's own, as in Markdown or a path. */
export function unescape(text: string): string {
  return text.includes("\\") ? text.replace(/\\(["“”„\\{}])/g, "$1") : text;
}

const INDENT = /\n[^\S\n]*(?=\S)/g;
const margins = new Map<number, RegExp>();

/** Removes the blank first and last lines and the shared indentation of a triple-quoted string. */
export function dedent(text: string): string {
  const lines = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  let indent = Infinity;
  for (INDENT.lastIndex = 0; INDENT.test(lines);)
    indent = Math.min(indent, INDENT.lastIndex - 1 - lines.lastIndexOf("\n", INDENT.lastIndex - 1));
  if (indent === Infinity) return lines.trim();
  const margin =
    margins.get(indent) ?? remember(margins, indent, new RegExp(`\\n[^\\S\\n]{0,${indent}}`, "g"));
  return lines.replace(margin, "\n").trim();
}

/** The text that a string literal stands for. */
export function stringValue(literal: string): string {
  const { text, offset } = stringInterior(literal);
  return unescape(offset === 3 ? dedent(text) : text);
}

/** A string literal that stands for `text`. */
export function quote(text: string): string {
  const escaped = text.replace(/["“”„\\]/g, "\\$&");
  return /[\r\n]/.test(text) ? `"""\n${escaped.replace(/^(?=.)/gm, "    ")}\n  """` : `"${escaped}"`;
}
