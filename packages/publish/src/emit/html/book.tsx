// A spellbook in one page that needs nothing else. Its script draws the list; without one, the entries follow in full.
import { paletteOf } from "@spellwright/lang/present/columns.ts";
import type { Step } from "@spellwright/lang/present/explanation/shape.ts";
import { stepLines } from "@spellwright/lang/present/explanation/text.ts";
import { memoised } from "@spellwright/lang/values/memo.ts";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { CardView } from "../../ui/card.tsx";
import { EntryView } from "../../ui/entry.tsx";
import script from "../../ui/pages/book.tsx?script";
import { Cover } from "../../ui/pages/cover.tsx";
import type { BookData, BookLeaf } from "../../ui/pages/data.ts";
import { LinkContext } from "../../ui/prose.tsx";
import { workingsOf } from "../../ui/views/entry.ts";
import { linksAmong, listingFrom, shelvesOf } from "../../ui/views/listing.ts";
import type { ListChapter } from "../../ui/views/shapes.ts";
import { reworded, WordingContext } from "../../ui/words.ts";
import { deckCardOf } from "../deck-cards.ts";
import type { Publication } from "../publication.ts";
import { DOCUMENT_END } from "./document.ts";
import { escapeHtml } from "./escape.ts";
import { dataElement, frontOf, inertJson, pageHead } from "./page.ts";

/** Without scripts, a longer book has its workings as plain text. Drawn, they would make it three times the size. */
const MOST_DRAWN = 1000;

function Contents({
  chapter: { rows },
  title,
}: {
  readonly chapter: ListChapter;
  readonly title: string;
}): VNode {
  return (
    <nav aria-label={title}>
      <h2 class="chapter">{title}</h2>
      <ul>
        {rows.map(({ id, name }) => (
          <li>
            <a href={`#${id}`} dir="auto">
              {name}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

/** The lines of JSON that a page holds. What many entries have in common is there once. */
function jsonLines(): { all: string[]; add: (data: unknown) => number; shared: (data: unknown) => number } {
  const all: string[] = [];
  const lineOf = memoised((json: string) => all.push(json) - 1);
  return { all, add: (data) => all.push(inertJson(data)) - 1, shared: (data) => lineOf(inertJson(data)) };
}

const PLAIN = paletteOf(false);

function stepText(step: Step): string {
  return escapeHtml([...stepLines([step], PLAIN)].join(""));
}

export function* emitHtml(publication: Publication): Iterable<string> {
  const front = frontOf(publication);
  const shelves = shelvesOf(publication);
  const listing = listingFrom(shelves);
  const items = shelves.flatMap((shelf) => shelf.items);
  const links = new Map(linksAmong(publication.evaluation.book, shelves));
  const linkTo = (name: string): string | undefined => (links.has(name) ? `#${links.get(name)}` : undefined);
  const drawn = (node: VNode): string =>
    `${renderToString(
      <WordingContext value={front.wording}>
        <LinkContext value={linkTo}>{node}</LinkContext>
      </WordingContext>,
    )}\n`;

  yield pageHead(front);
  yield `<noscript><div class="plain">\n${drawn(<Cover front={front} />)}<main>\n`;
  for (const chapter of listing.chapters)
    yield drawn(<Contents chapter={chapter} title={reworded(front.wording, chapter.title)} />);
  const lines = jsonLines();
  const heading = escapeHtml(reworded(front.wording, "How it adds up"));
  const [lineOfStep, textOfStep] = [memoised<Step, number>(lines.shared), memoised(stepText)];
  const leaves: number[] = [];
  for (const { id, instance } of items) {
    const [{ extras, ...card }, { explanation, charts }] = [deckCardOf(instance), workingsOf(instance)];
    const leaf: BookLeaf = {
      card,
      extras: lines.shared(extras),
      obstacles: lines.shared(explanation.obstacles),
      steps: explanation.steps.map(lineOfStep),
      charts: charts.map(lines.shared),
    };
    leaves.push(lines.add(leaf));
    yield `<div class="leaf" id="${escapeHtml(id)}">`;
    if (items.length <= MOST_DRAWN) yield drawn(<EntryView entry={{ card, explanation, charts }} />);
    else {
      yield drawn(<CardView card={card} />);
      const text = [
        ...explanation.obstacles
          .filter((each) => !card.blocked.includes(each))
          .map((each) => `${escapeHtml(each)}\n`),
        ...explanation.steps.map(textOfStep),
      ].join("\n");
      if (text !== "")
        yield `<details class="fold"><summary>${heading}</summary><pre dir="ltr">${text}</pre></details>`;
    }
    yield "</div>\n";
  }
  yield "</main></div></noscript>\n";
  yield dataElement({ front, listing, leaves, links: [...links] } satisfies BookData);
  yield '<script type="application/jsonl" id="page:entries">';
  for (const json of lines.all) yield `${json}\n`;
  yield `</script>\n<script>${script}</script>\n${DOCUMENT_END}`;
}
