// What a book starts with when it is imported over another: that book's systems and imports.
import { hasErrors } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import type { Book } from "@spellwright/lang/model/book.ts";
import type { Item } from "@spellwright/lang/syntax/ast.ts";
import { parseChunks } from "@spellwright/lang/syntax/chunks.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import type { Check } from "./book.ts";
import { type EarlierBook, isWritten, itemsIn, textIn } from "./earlier.ts";

function systemName(item: Item): string | undefined {
  return item.type === "use" ? item.system.text : item.type === "system" ? item.name.text : undefined;
}

/** `asked` takes the place of the book's `use` line, but never of a system that is written in it. */
export function preambleOver({ text, items }: EarlierBook, asked: string | undefined): string | undefined {
  const written = (type: Item["type"]): string[] =>
    items.filter((item) => item.type === type).map((item) => textIn(text, item));
  if (asked === undefined && !items.some(systemName)) {
    if (!items.some(isWritten)) return undefined;
    throw new UsageError("The book that it would replace names no system. Say which with --system.");
  }
  const askedNames = itemsIn(parseChunks(asked ?? "")).map((item) => nameKey(systemName(item) ?? ""));
  const systems = items
    .filter((item) => item.type === "system")
    .filter((item) => !asked?.includes(textIn(text, item)));
  const namesake = systems.find(({ name }) => askedNames.includes(nameKey(name.text)));
  if (namesake)
    throw new UsageError(
      `The book that it would replace has its own system called ${namesake.name.text}. Leave --system out to use that one, or rename it.`,
    );
  const lines = [...(asked === undefined ? written("use") : [asked]), ...written("import")].join("\n");
  const declared = systems.map((item) => textIn(text, item));
  // Without a `use` line, the last system is the book's.
  const blocks = asked?.startsWith("use") === false ? [...declared, lines] : [lines, ...declared];
  return blocks.filter(Boolean).join("\n\n");
}

/** The book of the preamble alone, unless the list cannot be read by it. */
export function emptyBook(preamble: string, earlier: EarlierBook | undefined, check: Check): Book {
  const book = check(preamble).evaluation?.book;
  if (earlier && (!book || hasErrors(book.system.diagnostics)))
    throw new UsageError(
      "The system of the book that it would replace is missing or has errors. Check that book, and fix them first.",
    );
  if (!book) throw new UsageError("The system cannot be found.");
  const hasChapters = earlier?.items.some((item) => item.type === "import" && !item.forReference);
  if (hasChapters && (book.incomplete || book.entries.some(({ published }) => published)))
    throw new UsageError(
      "The book that it would replace imports entries from other files, which an import cannot change. Import to a new file, with another -o and that book as --system, and copy the changes from there.",
    );
  return book;
}
