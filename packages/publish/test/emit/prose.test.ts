import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { escapeHtml } from "../../src/emit/html/escape.ts";
import { proseHtml, webDialect } from "../../src/emit/html/prose.ts";
import { proseBlocks } from "../../src/emit/paged/blocks.ts";
import { paginate } from "../../src/emit/paged/paginate.ts";
import { escapeMarkdown } from "../../src/emit/prose/markdown.ts";
import { markdownOf, mdastOf, paragraph } from "../../src/emit/prose/mdast.ts";
import { readProse } from "../../src/emit/prose/read.ts";
import { plainText } from "../../src/emit/prose/tree.ts";

const dialect = webDialect((name) => (name === "Spark" ? "#spark" : undefined));
const html = (description) => proseHtml(readProse(description), dialect);
const markdown = (description) => markdownOf(mdastOf(readProse(description), () => undefined));
const trusting = new MarkdownIt({ html: true });

test.for([
  [
    "[[Spark]] and [[ Spark | a <b> ]]",
    '<p><a href="#spark">Spark</a> and <a href="#spark">a &lt;b&gt;</a></p>',
  ],
  ["[[Unpublished]]", "<p><cite>Unpublished</cite></p>"],
  [String.raw`\[[Spark]]`, "<p>[[Spark]]</p>"],
  ["`[[Spark|x]]`", "<p><code>[[Spark|x]]</code></p>"],
  ["[see [[Spark]]](https://a.invalid)", '<p><a href="https://a.invalid">see Spark</a></p>'],
  ["![a map](https://a.invalid/m.png)", '<p><a href="https://a.invalid/m.png">a map</a></p>'],
  ["[x](javascript:alert(1))", "<p>[x](javascript:alert(1))</p>"],
  ["# Big\n\n3. a", '<h4>Big</h4><ol start="3"><li><p>a</p></li></ol>'],
  ["a\uFDD07\uFDD0", "<p>a7</p>"],
  [
    "| a |\n| --: |\n| [[Spark|it]] |",
    '<table><thead><tr><th align="right">a</th></tr></thead><tbody><tr><td align="right"><a href="#spark">it</a></td></tr></tbody></table>',
  ],
])("%j as HTML", ([description, expected]) => {
  expect(html(description)).toBe(expected);
});

test.for([
  "*a* __b__ ~~c~~ ***d*** `` e`f ``",
  "- a\n  - b\n\n    c\n- d\n\n* another list\n\n7) e\n8) f",
  "> a\n>\n> - b\n\n---\n\nline  \nbreak",
  "| a | b |\n| :-: | --: |\n| c \\| d | `e\\|f` |",
  "````\n```\n<b>\n````",
  "[a](https://a.invalid/x_(y)?p=1&q=2) wow\\![b](mailto:b@a.invalid)",
  "1\\. no list\n\n\\- none\n\n\\# none &amp;lt; \\<b> a\\\\",
])("%j means the same when it is written again as Markdown", (description) => {
  expect(html(markdown(description))).toBe(html(description));
});

test("emphasis of any depth keeps its words", () => {
  const stars = "*".repeat(40_000);
  expect(html(`${stars}deep${stars} end`)).toMatch(/^<p>(<strong>){64}deep(<\/strong>){64} end<\/p>$/);
});

const SYNTAX = [..."\\`*_[]()<>|~#$!&;-+=.:1a ".split(""), "&amp;", "<b>", "](", "javascript:", "&#58;"];
const soup = (more = []) =>
  fc.array(fc.constantFrom(...SYNTAX, ...more), { maxLength: 24 }).map((all) => all.join(""));
const seeded = { seed: 1, numRuns: 1000 };

test("any text stays text in Markdown", () => {
  fc.assert(
    fc.property(soup(), (text) => {
      fc.pre(text.trim() !== "");
      for (const written of [escapeMarkdown(text.trim()), markdownOf([paragraph(text.trim())])])
        expect(trusting.render(written)).toBe(`<p>${escapeHtml(text.trim())}</p>\n`);
    }),
    seeded,
  );
});

test("a plain sentence is read as the parser would read it", () => {
  fc.assert(
    fc.property(soup(["a", "b c", "é", "“"]), (text) => {
      expect(readProse(`A${text}`)).toEqual(readProse(`A${text}\n`));
    }),
    { ...seeded, numRuns: 300 },
  );
});

test("no description brings HTML into Markdown, or runs on into the next entry", () => {
  fc.assert(
    fc.property(soup(["\n", "\n\n", "```", "    ", "- ", "> "]), (description) => {
      const page = trusting.render(`${markdown(description)}\n\n### Next`);
      expect(page).not.toMatch(/<b>|<img|href="javascript:/);
      expect(page).toMatch(/(?:^|\n)<h3>Next<\/h3>\n$/);
    }),
    seeded,
  );
});

const style = { scale: 1, lineHeight: 1, spacing: 0, indent: 0 };
const layout = { width: 10, styles: new Proxy({}, { get: () => style }) };
const textOfBlocks = (blocks) => blocks.flatMap((block) => block.content.map(plainText)).join("");

test("pages hold all of the text in order, and none is overfull", () => {
  const pieces = [
    "word ",
    "a ",
    "*",
    "**",
    "`",
    "  \n",
    "\n\n",
    "- ",
    "火の玉",
    "🔥",
    "e\u0301",
    "w".repeat(30),
  ];
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...pieces), { maxLength: 120, size: "max" }),
      fc.integer({ min: 0, max: 6 }),
      (parts, firstRoom) => {
        const blocks = proseBlocks(readProse(parts.join("")), 10);
        const pages = paginate(blocks, layout, firstRoom, 7);
        const texts = pages.map((page) => textOfBlocks(page.blocks));
        expect(texts.join("")).toBe(textOfBlocks(blocks));
        for (const text of texts) expect(text).not.toMatch(/^[\u0301\uDC00-\uDFFF]/);
        for (const { room } of pages) expect(room).toBeGreaterThanOrEqual(0);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("emphasis goes on after a break", () => {
  // Three of these words fill a line.
  const pages = paginate(
    proseBlocks(readProse(`*${"0000 ".repeat(11)}0000*`), 8),
    { ...layout, width: 8 },
    2,
    2,
  );
  expect(pages.map(({ blocks }) => proseHtml(blocks[0].content, dialect))).toEqual([
    "<em>0000 0000 0000 0000 0000 0000 </em>",
    "<em>0000 0000 0000 0000 0000 0000</em>",
  ]);
});
