// From Markdown to a tree. Whatever is unsafe to publish never gets into the tree, so no format has to take it out.
import MarkdownIt, { type Token } from "markdown-it";
import { LIMITS } from "@spellwright/lang/diagnostics/limits.ts";
import { LINK } from "@spellwright/lang/syntax/template.ts";
import { lazy } from "@spellwright/lang/values/memo.ts";
import { composed } from "@spellwright/lang/values/names.ts";
import { element, plainText, type Prose, type ProseElement, type ProseNode } from "./tree.ts";

/** A web or mail address, or one with no scheme. An entity could become a colon in the next program. */
const SAFE_ADDRESS = /^(?:https?:|mailto:|[^:&]*(?:[/?#]|$))/i;

const markdown = lazy(() => {
  const parser = new MarkdownIt({ html: false });
  parser.validateLink = (address) => SAFE_ADDRESS.test(address);
  // Past its own limit markdown-it drops the text, so lists and quotations stop nesting sooner, and go on as words.
  const paragraph = parser.block.ruler.getRules("").at(-1);
  parser.block.ruler.before(
    "table",
    "too_deep",
    (state, start, end) => state.level >= LIMITS.nesting && paragraph?.(state, start, end, false) === true,
  );
  return parser;
});

// While Markdown is read, each [[link]] is a number between two noncharacters, so that its | cannot end a table cell.
const MARK = "\uFDD0";

interface Link {
  readonly written: string;
  readonly node: ProseElement;
}

function asWritten(text: string, links: readonly Link[]): string {
  return text.replace(/\uFDD0(\d+)\uFDD0/g, (_, index: string) => links[Number(index)]?.written ?? "");
}

function withLinks(text: string, links: readonly Link[]): ProseNode[] {
  if (links.length === 0 && text !== "") return [text];
  return text
    .split(MARK)
    .flatMap((part, index) =>
      index % 2 === 1 ? (links[Number(part)]?.node ?? []) : part === "" ? [] : part,
    );
}

/** A picture becomes a link to it, so that opening a book fetches nothing. */
function leafOf(token: Token, links: readonly Link[]): Prose {
  switch (token.type) {
    case "inline":
      return treeOf(token.children ?? [], links);
    case "softbreak":
      return [" "];
    case "hardbreak":
    case "hr":
      return [element(token.tag)];
    case "code_inline":
      return [element("code", asWritten(token.content, links))];
    case "code_block":
    case "fence":
      return [element("pre", asWritten(token.content.replace(/\n$/, ""), links))];
    case "image": {
      const href = String(token.attrGet("src"));
      const words = treeOf(token.children ?? [], links).map(plainText);
      return [{ tag: "a", href, children: [words.join("") || href] }];
    }
    default:
      return withLinks(token.content, links);
  }
}

/** Links cannot hold links. */
function withoutLinks(prose: Prose): Prose {
  return prose.flatMap((node) => {
    if (typeof node === "string") return node;
    const children = withoutLinks(node.children);
    return node.tag === "a" || node.tag === "cite" ? children : { ...node, children };
  });
}

/** Every heading is an `h4`, which is below that of its entry. */
function branchOf(opening: Token, children: Prose): ProseElement {
  const { tag, markup } = opening;
  switch (opening.type) {
    case "heading_open":
      return { tag: "h4", children };
    case "link_open":
      return { tag, children: withoutLinks(children), href: String(opening.attrGet("href")) };
    case "ordered_list_open":
      return { tag, children, markup, start: Number(opening.attrGet("start") ?? 1) };
    case "th_open":
    case "td_open":
      return { tag, children, align: String(opening.attrGet("style") ?? "").split(":")[1] };
    default:
      return { tag, children, markup };
  }
}

function treeOf(tokens: readonly Token[], links: readonly Link[]): Prose {
  const open: { readonly opening: Token; readonly siblings: ProseNode[] }[] = [];
  let nodes: ProseNode[] = [];
  let ignored = 0;
  for (const token of tokens) {
    // markdown-it limits how deep blocks go, but not emphasis.
    if (!token.block && token.nesting !== 0 && (ignored > 0 || open.length + token.nesting > LIMITS.nesting))
      ignored += token.nesting;
    else if (token.nesting === 1) {
      open.push({ opening: token, siblings: nodes });
      nodes = [];
    } else if (token.nesting === -1) {
      // oxlint-disable-next-line typescript/no-non-null-assertion -- markdown-it closes only what it opened.
      const { opening, siblings } = open.pop()!;
      siblings.push(branchOf(opening, nodes));
      nodes = siblings;
    } else for (const leaf of leafOf(token, links)) nodes.push(leaf);
  }
  return nodes;
}

/** A paragraph with no mark in it but links, as most descriptions are. It spares running the parser. */
const PLAIN_PARAGRAPH = /^\p{L}(?:[\p{L}\p{N} ,.;:?!'"‘’“”()%/+—–\uFDD0-]|(?<! )\n(?=\p{L}))*(?<! )$/u;
/** The pattern takes stack for each letter. */
const LONGEST_PLAIN = 10_000;

export function readProse(description: string | undefined): Prose {
  if (!description) return [];
  const links: Link[] = [];
  const marked = description.replaceAll(MARK, "").replace(LINK, (written, name: string, words?: string) => {
    const entry = composed(name.trim());
    links.push({ written, node: { tag: "cite", entry, children: [words?.trim() || entry] } });
    return `${MARK}${links.length - 1}${MARK}`;
  });
  if (marked.length < LONGEST_PLAIN && PLAIN_PARAGRAPH.test(marked))
    return [{ tag: "p", children: withLinks(marked.replaceAll("\n", " "), links), markup: "" }];
  return treeOf(markdown().parse(marked, {}), links);
}
