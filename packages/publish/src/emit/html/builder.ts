// One page with the engine, the book's system and the published entries, and nothing else of the book's.
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import type { BookEntry } from "@spellwright/lang/model/book.ts";
import { BOOK_KIND, CASTER_KIND } from "@spellwright/lang/model/system.ts";
import { figureText } from "@spellwright/lang/present/card.ts";
import { casterNamed } from "@spellwright/lang/query/caster.ts";
import { standaloneEntry, systemTexts } from "@spellwright/lang/query/excerpt.ts";
import { titleOf } from "@spellwright/lang/query/subject.ts";
import { errorsOf } from "@spellwright/lang/query/what-if.ts";
import { NOTHING_KEPT } from "../../ui/pages/builder/kept.ts";
import { openLibrary, withSheets } from "../../ui/pages/builder/library.ts";
import script from "../../ui/pages/builder/main.tsx?packed";
import { shelvesFor } from "../../ui/pages/builder/shelves.ts";
import type { BuilderData, Edition } from "../../ui/pages/data.ts";
import css from "../../ui/styles/builder.css?raw";
import type { Publication } from "../publication.ts";
import { DOCUMENT_END } from "./document.ts";
import { dataElement, frontOf, pageHead } from "./page.ts";

export function editionOf({ evaluation: { book, caster }, entries }: Publication): Edition {
  const kept = new Set(entries);
  const isKept = (entry: BookEntry): boolean => kept.has(entry);
  const chosen = typeof caster === "symbol" ? undefined : casterNamed(book, caster.name);
  return {
    systems: systemTexts(book.system),
    entries: entries.map((entry) => standaloneEntry({ book, isKept }, entry)),
    caster: chosen && isKept(chosen) ? chosen.name : undefined,
  };
}

function figuresOf(instance: Instance): string {
  const { stats, odds } = instance.checked.entry.kind;
  return JSON.stringify([...stats, ...odds].map((figure) => figureText(instance, figure)));
}

/** An edition's entries, as its page will have them. */
function instancesIn(edition: Edition): Instance[] {
  const { evaluation } = withSheets(openLibrary(edition), [], undefined);
  return evaluation.book.entries.map((entry) => instanceOf(evaluation, entry));
}

/** Figures that rest on an entry that is left out would be wrong. Only a caster may be, since players bring theirs. */
function requireSameFigures({ evaluation, entries }: Publication, edition: Edition): void {
  const kept = new Set(entries);
  const missing = evaluation.book.entries.filter((entry) => !kept.has(entry) && entry.kind.key !== BOOK_KIND);
  if (missing.length === 0) return;
  const casters = missing.filter((entry) => entry.kind.key === CASTER_KIND && !entry.isCast);
  const copies = instancesIn(edition);
  const twins =
    casters.length === 0 ? copies : instancesIn(editionOf({ evaluation, entries: [...entries, ...casters] }));
  const culprit = entries.find((entry, index) => {
    const twin = twins[index];
    if (!twin || copies[index]?.checked.diagnostics.length !== 0) return true;
    return errorsOf(twin).length > 0 || figuresOf(twin) !== figuresOf(instanceOf(evaluation, entry));
  });
  if (culprit)
    throw new UsageError(
      `The figures of “${titleOf(culprit)}” rest on an entry that is not published, and a builder holds only those that are. Publish that one too, or leave this one out.`,
    );
}

export function emitBuilder(publication: Publication): Iterable<string> {
  const [front, edition] = [frontOf(publication), editionOf(publication)];
  requireSameFigures(publication, edition);
  const showcase = shelvesFor(openLibrary(edition), NOTHING_KEPT, "").showcase();
  return [
    pageHead(front, css),
    '<noscript><p class="plain">This spell builder needs JavaScript. Open it in a browser that allows scripts.</p></noscript>\n',
    dataElement({ front, edition, showcase } satisfies BuilderData),
    `<script>${script}</script>\n${DOCUMENT_END}`,
  ];
}
