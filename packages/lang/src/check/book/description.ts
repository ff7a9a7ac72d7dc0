import { type Problem, shift } from "../../diagnostics/diagnostic.ts";
import type { EntryMention, ReadValue } from "../../model/book.ts";
import type { Formula } from "../../model/formula.ts";
import type { Kind, Mention, System } from "../../model/system.ts";
import { isQuote, stringExtent } from "../../syntax/scan.ts";
import { quote, unescape } from "../../syntax/strings.ts";
import { templateParts } from "../../syntax/template.ts";
import { checkFormula } from "./formulas.ts";

/** `[[Name]]` or `[[Name|words to show]]`; a backslash before it makes it plain text. */
export const LINK = /(?<!\\)\[\[([^[\]|\r\n]+)(?:\|([^[\]\r\n]+))?\]\]/g;

function linksIn(text: string): EntryMention[] {
  return [...text.matchAll(LINK)].map(({ 1: written = "", index }) => {
    const start = index + 2 + written.length - written.trimStart().length;
    return {
      text: unescape(written.trim()).normalize("NFC"),
      start,
      end: start + written.trim().length,
      kind: undefined,
    };
  });
}

/** Reads a description's figures and links. It is undefined if the text is not one whole string or bare words. */
export function readDescription(system: System, kind: Kind, text: string): ReadValue | undefined {
  const isQuoted = isQuote(text.charCodeAt(0));
  if (isQuoted && stringExtent(text, 0).end !== text.length) return undefined;
  const literal = isQuoted ? text : quote(text);
  const mentions: Mention[] = [];
  const problems: Problem[] = [];
  const prose = templateParts({ text: literal, start: isQuoted ? 0 : -1, end: literal.length }).map(
    (part): string | Formula => {
      if (typeof part === "string") return part;
      const checked = checkFormula(system, kind, "figure", part.text);
      for (const mention of checked.mentions) mentions.push(shift(mention, part.start));
      for (const found of checked.problems) {
        const advice = found.replacement === undefined ? String.raw` For a plain brace, write \{.` : "";
        problems.push({ ...shift(found, part.start), message: found.message + advice });
      }
      return checked.formula ?? "";
    },
  );
  const value = prose.length === 1 ? prose[0] : prose.filter((part) => typeof part === "string").join("…");
  return {
    value,
    prose,
    unsets: false,
    items: [],
    mentions,
    entries: text.includes("[[") ? linksIn(text) : [],
    problems,
  };
}
