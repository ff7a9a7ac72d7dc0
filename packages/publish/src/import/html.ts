import { NodeHtmlMarkdown } from "node-html-markdown";
import { withLiteralTimes } from "./plain-text.ts";

const HAS_BLOCKS = /<(?:p|div|ul|ol|table|h[1-6])[\s>]/i;
const NOTHING = [/(?!)/g, ""] as const;
const OPTIONS = { emDelimiter: "*", bulletMarker: "-", maxConsecutiveNewlines: 2 };

const page = new NodeHtmlMarkdown(OPTIONS);
const sprinkled = new NodeHtmlMarkdown({ ...OPTIONS, globalEscape: NOTHING, lineStartEscape: NOTHING });

/** A tag as `holdsHtml` knows one, a comment, or else a lone `<`. */
const ANGLE = /<\/?([a-z][a-z\d]*)(?:\s[^<>]*=[^<>]*|\s*\/?)>|<!--[^<>]*-->|</gi;
const TAG =
  /^(?:a|b|blockquote|br|d[dlt]|div|em|font|h[1-6r]|i|img|li|[ou]l|p|pre|s|span|strong|su[bp]|t[dhr]|table|tbody|tfoot|thead|u|wbr)$/i;
/** These could as well stand for a word to fill in, as in `touch <body>`, so they are tags only if they are closed. */
const TAG_IF_CLOSED =
  /^(?:abbr|article|aside|big|body|caption|center|cite|code|colgroup|del|details|figcaption|figure|footer|head|header|html|ins|kbd|label|mark|q|script|section|small|strike|style|summary|time|tt|var)$/i;
const FRACTION = /(\d?)<sup>(\d+)<\/sup>\s*(?:[/⁄]|&frasl;)\s*(?:<sub>(\d+)<\/sub>|(\d+))/gi;
const SCRIPT = /<(su[bp])(?:\s[^<>]*)?>([^]{0,200}?)<\/\1\s*>/gi;
const [LEVEL, RAISED, LOWERED] = ["0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", "₀₁₂₃₄₅₆₇₈₉₊₋₋"];

/** The parser would take `<your name>` for a tag, and drop it. */
function withOnlyKnownTags(cell: string): string {
  const closed = new Set(cell.toLowerCase().match(/(?<=<\/)\w+/g));
  return cell.replace(ANGLE, (found, name: string = "") =>
    found.startsWith("<!") || TAG.test(name) || (TAG_IF_CLOSED.test(name) && closed.has(name.toLowerCase()))
      ? found
      : `&lt;${found.slice(1)}`,
  );
}

function scriptText(isRaised: boolean, text: string): string {
  if (/^[-+−]?\d+$/.test(text))
    return text.replace(/./g, (each) => (isRaised ? RAISED : LOWERED).charAt(LEVEL.indexOf(each)));
  if (/^(?:st|nd|rd|th|[^\p{L}\p{N}]*)$/iu.test(text)) return text;
  return `${isRaised ? "^" : "_"}${/^[\p{L}\p{N}]+$/u.test(text) ? text : `(${text})`}`;
}

/** Markdown has no superscript or subscript, and without one `10<sup>3</sup>` would be 103. */
function withoutScripts(html: string): string {
  return html
    .replace(
      FRACTION,
      (_, whole: string, top: string, lowered?: string, level?: string) =>
        `${whole && `${whole} `}${top}/${lowered ?? level}`,
    )
    .replace(SCRIPT, (_, tag: string, text: string) => scriptText(tag.toLowerCase() === "sup", text));
}

/** Text with only a few tags in it keeps its own line breaks and Markdown. */
export function markdownOfHtml(cell: string): string {
  const html = withoutScripts(withOnlyKnownTags(cell));
  const markdown = HAS_BLOCKS.test(html)
    ? page.translate(html)
    : sprinkled.translate(withLiteralTimes(html).replace(/(?:<\/?br\s*\/?>\n?|\n)/gi, "<br>"));
  return markdown.replace(/[ \t]*\n(?:[ \t]*\n)+/g, "\n\n").trim();
}
