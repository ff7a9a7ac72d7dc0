// Markdown within one line, for formats whose blocks are their own.
import { plainText, type Prose, type ProseElement } from "./tree.ts";

/** What differs between the programs that read Markdown. */
export interface MarkdownDialect {
  readonly text: (text: string) => string;
  readonly code: (text: string) => string;
  /** Writes a link to an entry, given its name and the words to show, which are already escaped. */
  readonly cite: (entry: string, words: string) => string;
  readonly lineBreak: string;
}

/** A character as a numeric reference, which no extension of Markdown takes for syntax. */
export function reference(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

/** Plain text on one line, which stays plain wherever in a line it is put. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\r\n\t\f\v\u2028\u2029]+/g, " ")
    .replace(/[\\`*_[\]|~#$]|!$|&(?=#|\w+;|\w*$)|^ *(?:[-+](?!\d)|[=>])|^ *\d+[.)](?= |$)/g, (found) =>
      found.replace(/.$/, "\\$&"),
    )
    .replaceAll("<", "&lt;");
}

/** Marks must touch the words that they emphasise. */
export function emphasised(markdown: string, mark: string): string {
  const words = markdown.trim();
  return words === "" ? markdown : markdown.replace(words, () => mark + words + mark);
}

function spanMarkdown(span: ProseElement, dialect: MarkdownDialect): string {
  if (span.tag === "br") return dialect.lineBreak;
  if (span.tag === "code") return dialect.code(plainText(span));
  const inner = inlineMarkdown(span.children, dialect);
  if (span.entry !== undefined) return dialect.cite(span.entry, inner);
  if (span.href !== undefined) return `[${inner}](${span.href.replace(/[&()[\]]|:(?!\/)/g, reference)})`;
  return emphasised(inner, span.markup ?? (span.tag === "strong" ? "**" : "*"));
}

export function inlineMarkdown(prose: Prose, dialect: MarkdownDialect): string {
  return prose
    .map((node) => (typeof node === "string" ? dialect.text(node) : spanMarkdown(node, dialect)))
    .join("");
}
