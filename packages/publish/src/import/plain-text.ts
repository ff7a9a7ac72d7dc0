// A description is Markdown, but most cells were typed as plain text. These keep what Markdown would take from them.

/** Code and links come first, to be passed over. A star before a plural's `s` closes an emphasis. */
const TIMES = /`[^`]*`|\[\[[^[\]]*\]\]|(?<=[\p{sc=Latin}\d)%])\*(?!s\b)(?=[\p{sc=Latin}\d(])/gu;
/** One that Markdown would not show: no blank line, bullet, table or break of its own is beside it. */
const SOFT_BREAK = /(?<=[^\s\\|]) ?\n(?![ \t]*(?:\n|[-*+] |\||#+ ))/g;

/** Two products, as in `1d6*2 or 1d4*3`, would make an emphasis. */
export function withLiteralTimes(text: string): string {
  if (text.indexOf("*") === text.lastIndexOf("*")) return text;
  return text.replace(TIMES, (found) => (found === "*" ? "\\*" : found));
}

export function withHardBreaks(text: string): string {
  return text.includes("```") ? text : text.replace(SOFT_BREAK, "  \n");
}
