// A module for Foundry VTT: a compendium with the journal, and one with items if the system has `export foundry`.
import { idsOf } from "@spellwright/lang/check/book/ids.ts";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import type { BookEntry } from "@spellwright/lang/model/book.ts";
import { compileHeader } from "@spellwright/lang/present/compiled.ts";
import { strToU8, type Zippable, zipSync } from "fflate";
import { exportEach, exportedEntries, type JsonObject } from "../export/export.ts";
import { bookContents, linksTo } from "../outline.ts";
import type { Piece, Press, Publication } from "../publication.ts";
import { bookId, hashedId } from "../stable-ids.ts";
import { journalHead, pagesOf } from "./journal.ts";

const EXPORT = "foundry";
const OLDEST_FOUNDRY = "13";
/** A zip holds the time of each file, which would otherwise differ between builds. */
const PACKED_AT = "2000-01-01T12:00:00";

interface Pack {
  readonly name: string;
  readonly label: string;
  readonly type: "Item" | "JournalEntry";
  readonly system?: string | undefined;
  readonly documents: readonly object[];
}

/** A document without a `_key` is left out of a compendium, with no warning. */
function journalPack(publication: Publication, moduleId: string): Pack {
  const contents = bookContents(publication);
  const id = hashedId(`journal ${moduleId}`);
  const pages = [...pagesOf(publication, contents)].map((page) => ({
    ...page,
    _key: `!journal.pages!${id}.${page._id}`,
  }));
  const journal = { _id: id, _key: `!journal!${id}`, ...journalHead(contents), pages };
  return { name: "journal", label: journal.name, type: "JournalEntry", documents: [journal] };
}

function systemOf({ _stats: stats }: JsonObject): string | undefined {
  const id = typeof stats === "object" && "systemId" in stats ? stats["systemId"] : undefined;
  return typeof id === "string" ? id : undefined;
}

function itemPack(publication: Publication, moduleId: string, title: string): Pack | undefined {
  const ids = idsOf(publication.evaluation.book);
  const itemId = (entry: BookEntry): string => hashedId(`item ${moduleId} ${ids[entry.index]}`);
  const uuids = exportedEntries(publication, EXPORT).map(
    (entry) => [entry, `Compendium.${moduleId}.items.Item.${itemId(entry)}`] as const,
  );
  if (uuids.length === 0) return undefined;
  const items = exportEach(publication, EXPORT, linksTo(publication, new Map(uuids)));
  const documents = [...items].map(([entry, item]) => ({
    ...item,
    _id: itemId(entry),
    _key: `!items!${itemId(entry)}`,
  }));
  const [system] = documents.map(systemOf);
  if (system === undefined)
    throw new UsageError(
      'Foundry needs to know which game the items are for. In export foundry, add a line such as: _stats { systemId: "dnd5e" }',
    );
  return { name: "items", label: `${title}: items`, type: "Item", system, documents };
}

export async function emitFoundryModule(
  publication: Publication,
  { packCompendium }: Press,
): Promise<Piece[]> {
  if (!packCompendium)
    throw new UsageError("A Foundry module needs the command line: spellc build --format foundry-module.");
  const id = bookId(publication);
  const journal = journalPack(publication, id);
  const items = itemPack(publication, id, journal.label);
  const packs = items ? [items, journal] : [journal];
  const { author } = compileHeader(publication.evaluation);
  const manifest = {
    id,
    title: journal.label,
    version: "1.0.0",
    authors: typeof author === "string" ? [{ name: author }] : [],
    compatibility: { minimum: OLDEST_FOUNDRY },
    relationships: { systems: items ? [{ id: items.system, type: "system" }] : [] },
    packs: packs.map(({ name, label, type, system }) => ({
      name,
      label,
      path: `packs/${name}`,
      type,
      system,
    })),
  };
  const files: Zippable = { [`${id}/module.json`]: strToU8(`${JSON.stringify(manifest, undefined, 2)}\n`) };
  for (const { name, documents } of packs)
    for (const [file, bytes] of await packCompendium(documents)) files[`${id}/packs/${name}/${file}`] = bytes;
  return [zipSync(files, { mtime: PACKED_AT })];
}
