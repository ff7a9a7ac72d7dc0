// A player's entry has a name that no other of its kind has. When it gets a new one, whatever names it follows.
import { shift, type Span } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { applyEdits } from "@spellwright/lang/ide/edits.ts";
import { occurrencesInEntry } from "@spellwright/lang/ide/occurrences.ts";
import { CASTER_KIND } from "@spellwright/lang/model/system.ts";
import { inLink } from "@spellwright/lang/syntax/spelling.ts";
import { quote } from "@spellwright/lang/syntax/strings.ts";
import { lazy } from "@spellwright/lang/values/memo.ts";
import type { Kept } from "./kept.ts";
import {
  type EntrySheet,
  entryFor,
  keyOf,
  type Library,
  type Opened,
  sheetsIn,
  withSheets,
} from "./library.ts";

/** A place in a sheet's text that names an entry. */
interface Mention extends Span {
  readonly key: string;
  readonly isLink: boolean;
}

function mentionsIn(opened: Opened, sheet: EntrySheet): Mention[] {
  const entry = entryFor(opened, sheet);
  if (!entry) return [];
  return occurrencesInEntry(opened.evaluation.book, entry).flatMap(
    ({ start, end, target, isLink = false }) => {
      const span = shift({ start, end }, -(entry.offset + entry.syntax.start));
      const isAnother = target.tag === "entry" && span.start !== sheet.syntax.name.start;
      return isAnother ? { ...span, key: keyOf(target.entry.kind.name, target.name), isLink } : [];
    },
  );
}

/** Those of `sheets` that the first ones name, and those that they name, after the first ones themselves. */
export function withNamed(
  opened: Opened,
  first: readonly EntrySheet[],
  sheets: readonly EntrySheet[],
): EntrySheet[] {
  const found = new Set(first);
  for (const sheet of found)
    for (const { key } of mentionsIn(opened, sheet))
      found.add(sheets.find((each) => each.key === key) ?? sheet);
  return [...found];
}

/** Those of `sheets` that name this one, or name one that does. */
export function namersOf(opened: Opened, sheet: EntrySheet, sheets: readonly EntrySheet[]): EntrySheet[] {
  const named = new Map(sheets.map((each) => [each, mentionsIn(opened, each).map(({ key }) => key)]));
  const found = new Set([sheet]);
  for (const { key } of found) for (const [each, keys] of named) if (keys.includes(key)) found.add(each);
  return [...found].slice(1);
}

/** `names` has new names by old keys. */
function respelt(
  sheet: EntrySheet,
  mentions: readonly Mention[],
  names: ReadonlyMap<string, string>,
  name?: string,
): string {
  const edits = mentions.flatMap(({ start, end, key, isLink }) => {
    const wanted = names.get(key);
    return wanted === undefined ? [] : { start, end, text: isLink ? inLink(wanted) : quote(wanted) };
  });
  const { start, end } = sheet.syntax.name;
  const own = name === undefined ? [] : [{ start, end, text: quote(name) }];
  return applyEdits(
    sheet.text,
    [...own, ...edits].toSorted((a, b) => a.start - b.start),
  );
}

/** The texts of `sheets`, which are all in `opened`, once the one with this key has a new name. */
export function renamedIn(
  opened: Opened,
  sheets: readonly EntrySheet[],
  key: string,
  name: string,
): string[] {
  const names = new Map([[key, name]]);
  return sheets.map((sheet) => respelt(sheet, mentionsIn(opened, sheet), names, names.get(sheet.key)));
}

export interface Joined {
  /** The whole list, whose caster is that of the newcomers if they have one. */
  readonly kept: Kept;
  /** The newcomers' texts as the list has them. */
  readonly texts: readonly string[];
  readonly renamed: readonly (readonly [from: string, to: string])[];
}

/**
 * Adds entries that belong together to a list, and changes nothing that is there. One whose name is taken gets a
 * number, unless the list has that very entry already.
 */
export function joined(library: Library, list: Kept, newcomers: Pick<Kept, "entries" | "caster">): Joined {
  const [residents, sheets] = [sheetsIn(list.entries), sheetsIn([...new Set(newcomers.entries)])];
  const held = new Map(residents.map(({ key, text }) => [key, text]));
  // Where two share a name, as in a list from an earlier builder, that name means the later.
  const meant = new Map(sheets.map((sheet) => [sheet.key, sheet]));
  const together = lazy(() => withSheets(library, [...residents, ...sheets], undefined));
  const claims = sheets.map((sheet) => {
    const openedWith = (): Opened =>
      meant.get(sheet.key) === sheet
        ? together()
        : withSheets(library, [...residents, ...sheets, sheet], undefined);
    const { key, text, syntax } = sheet;
    return {
      sheet,
      key,
      text,
      name: syntax.name.text,
      number: 1,
      mentions: lazy(() => mentionsIn(openedWith(), sheet)),
    };
  });
  const names = new Map<string, string>();
  for (;;) {
    const holders = new Map(
      claims.toSorted((a, b) => b.number - a.number).map((claim) => [claim.key, claim]),
    );
    const clashing = claims.filter(
      (claim) =>
        library.places.has(claim.key) ||
        holders.get(claim.key) !== claim ||
        (held.get(claim.key) ?? claim.text) !== claim.text,
    );
    if (clashing.length === 0) break;
    // What an entry names is settled first, since it may then prove to be one that the list has.
    const unsettled = new Set(clashing.map(({ sheet }) => sheet.key));
    const ready = clashing.filter(({ sheet, mentions }) =>
      mentions().every(({ key }) => key === sheet.key || !unsettled.has(key)),
    );
    for (const claim of ready.length > 0 ? ready : clashing) {
      const { key, syntax } = claim.sheet;
      claim.name = `${syntax.name.text} ${++claim.number}`;
      claim.key = keyOf(syntax.kind.text, claim.name);
      if (meant.get(key) === claim.sheet) names.set(key, claim.name);
    }
    for (const claim of claims)
      claim.text = respelt(claim.sheet, claim.mentions(), names, claim.number > 1 ? claim.name : undefined);
  }

  const settled = new Map(claims.map(({ sheet, text }) => [sheet.text, text]));
  // Text that this builder cannot read is kept as it is.
  const texts = newcomers.entries.map((text) => settled.get(text) ?? text);
  const { caster } = newcomers;
  return {
    kept: {
      ...list,
      entries: [...new Set([...list.entries, ...texts])],
      caster: caster === undefined ? list.caster : (names.get(keyOf(CASTER_KIND, caster)) ?? caster),
    },
    texts,
    renamed: claims.flatMap(({ sheet, name, number }) =>
      number > 1 ? [[sheet.syntax.name.text, name] as const] : [],
    ),
  };
}

/** A stored list, whose names a new edition may have taken. */
export function settledList(library: Library, stored: Kept): Joined {
  const caster = stored.caster ?? library.edition.caster;
  const result = joined(library, { ...stored, entries: [] }, { entries: stored.entries, caster });
  // A player who has chosen no caster goes on following the book's choice.
  return result.kept.caster === caster
    ? { ...result, kept: { ...result.kept, caster: stored.caster } }
    : result;
}

/** The list with a draft in it. The draft's first entry takes the place of `replaced`, for whatever named that too. */
export function withDraft(
  library: Library,
  list: Kept,
  draft: Pick<Kept, "entries" | "caster">,
  replaced: string | undefined,
): Joined {
  const own = sheetsIn(list.entries);
  const old = own.find(({ text }) => text === replaced);
  const rest = { ...list, entries: list.entries.filter((text) => text !== replaced) };
  const result = joined(library, rest, draft);
  const [sheet] = sheetsIn(result.texts);
  if (!old || !sheet) return result;

  const name = sheet.syntax.name.text;
  const texts =
    sheet.key === old.key ? [] : renamedIn(withSheets(library, own, undefined), own, old.key, name);
  const following = new Map(own.map((each, index) => [each.text, each === old ? sheet.text : texts[index]]));
  const entries = list.entries.map((text) => following.get(text) ?? text);
  const { caster } = result.kept;
  return {
    ...result,
    kept: {
      ...list,
      entries: [...new Set([...entries, ...result.texts.filter((text) => !list.entries.includes(text))])],
      caster: keyOf(CASTER_KIND, caster ?? "") === old.key ? name : caster,
    },
  };
}
