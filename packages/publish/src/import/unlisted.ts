// What an entry of the book that is imported over sets, for which the list has no column. An empty cell clears a
// field, but a list may have only some of the columns.
import type { Span } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { type Figure, type Kind, partKindOf, type System } from "@spellwright/lang/model/system.ts";
import type { Entry, Field } from "@spellwright/lang/syntax/ast.ts";
import { groupBy } from "@spellwright/lang/values/groups.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { figureFor } from "./columns.ts";
import type { EarlierBook } from "./earlier.ts";
import { columnFor, type Sheet } from "./sheet.ts";

function listedFigures({ headed }: Sheet, system: System, kind: Kind): Set<Figure | undefined> {
  const template = columnFor({ columns: headed }, system, "template") && kind.common.description;
  return new Set([...headed.map(({ meaning }) => figureFor(kind, meaning)), template, kind.common.notes]);
}

/** Gives the lines to keep of an entry. Parts and inherited fields have no one line, so those are refused. */
export function unlistedLines(
  earlier: EarlierBook,
  sheet: Sheet,
  system: System,
): (entry: Entry, kind: Kind) => Span[] {
  const listed = new Map(
    [...system.kinds.values()].map((kind) => [kind, listedFigures(sheet, system, kind)]),
  );
  const entries = earlier.items.filter((item) => item.type === "entry");
  const named = groupBy(entries, ({ name }) => name.text);
  const hasAllow = columnFor({ columns: sheet.headed }, system, "allow") !== undefined;

  return (entry, kind) => {
    const figureOf = ({ name }: Field): Figure | undefined => kind.figuresByKey.get(nameKey(name.text));
    const isUnlisted = (figure: Figure | undefined): boolean =>
      figure !== undefined && !listed.get(kind)?.has(figure);
    const lineage = new Set([entry]);
    for (const { like } of lineage) {
      const parent = like && named.get(like.text)?.find((each) => nameKey(each.kind.text) === kind.key);
      if (parent) lineage.add(parent);
    }
    const own = new Set([kind.common.id, ...entry.fields.filter(({ adds }) => !adds).map(figureOf)]);
    const inherited = [...lineage].slice(1).flatMap(({ fields }) => fields.map(figureOf));
    const partFields = [...lineage].some(({ parts }) => parts.length > 0)
      ? kind.fields.filter(partKindOf)
      : [];
    const lost = [...inherited, ...(partFields.every(isUnlisted) ? partFields : [])].find(
      (figure) => isUnlisted(figure) && !own.has(figure),
    );
    if (lost)
      throw new UsageError(
        `It has no column for ${lost.name}, which “${entry.name.text}” would lose. Add that column, or build the spreadsheet from the book again.`,
      );
    return [
      ...entry.fields.filter((field) => isUnlisted(figureOf(field))),
      ...(hasAllow ? [] : entry.allowances),
    ];
  };
}
