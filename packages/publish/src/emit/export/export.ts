// `spellc build --export NAME`: the JSON that a system's own `export` declarations describe.
import { idsOf } from "@spellwright/lang/check/book/ids.ts";
import { constant } from "@spellwright/lang/check/formula/nodes.ts";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { unknownMessage } from "@spellwright/lang/diagnostics/wording.ts";
import { referenceTo } from "@spellwright/lang/evaluate/evaluation.ts";
import { instanceNamed, instanceOf } from "@spellwright/lang/evaluate/figures.ts";
import type { Evaluation, Instance } from "@spellwright/lang/evaluate/frame.ts";
import type { BookEntry } from "@spellwright/lang/model/book.ts";
import type { ExportBlock } from "@spellwright/lang/model/exchange.ts";
import type { Node } from "@spellwright/lang/model/formula.ts";
import { BOOK_KIND, type Figure, type Kind, type System } from "@spellwright/lang/model/system.ts";
import type { Reference, Value } from "@spellwright/lang/model/value.ts";
import { compileHeader } from "@spellwright/lang/present/compiled.ts";
import { descriptionOf } from "@spellwright/lang/present/description.ts";
import { withChildren } from "@spellwright/lang/present/explanation/rewrite.ts";
import { parseItems } from "@spellwright/lang/syntax/parser.ts";
import { memoised } from "@spellwright/lang/values/memo.ts";
import { nameKey } from "@spellwright/lang/values/names.ts";
import { jsonArray } from "../json-array.ts";
import type { LinkTo } from "../prose/tree.ts";
import type { Press, Publication } from "../publication.ts";
import { bookId, plainId } from "../stable-ids.ts";
import { exportedObject, type ExportScope, type Json, type JsonObject, supposing } from "./block.ts";

export type { Json, JsonObject };

function exportNames({ kinds }: System): string[] {
  return [
    ...new Set([...kinds.values()].flatMap(({ exports }) => [...exports.values()].map(({ name }) => name))),
  ];
}

/** An inherited export may name a field that a later system has changed, which is found only here. */
function blockOf(kind: Kind, name: string): ExportBlock | undefined {
  const { block, diagnostics: [problem] = [] } = kind.exports.get(nameKey(name))?.checked() ?? {};
  if (!problem) return block;
  throw new UsageError(
    `The inherited export ${name} does not fit this system. ${problem.message} Or give ${kind.name} an export ${name} of its own.`,
  );
}

/** A cast is only another way to cast its spell. */
export function exportedEntries({ entries }: Publication, name: string): BookEntry[] {
  return entries.filter(
    ({ kind, isCast }) => !isCast && kind.key !== BOOK_KIND && kind.exports.has(nameKey(name)),
  );
}

/** A book with no `book` entry is as if it had an empty one. */
function headerOf(evaluation: Evaluation): Instance {
  const { book } = evaluation;
  if (book.header) return instanceOf(evaluation, book.header);
  const [[syntax], kind] = [parseItems('book "Untitled" {}').tree, book.system.kinds.get(BOOK_KIND)];
  if (syntax?.type !== "entry" || !kind) throw new Error("Every system has the kind book.");
  const { name } = compileHeader(evaluation);
  const index = book.entries.length;
  return instanceOf(evaluation, {
    syntax,
    file: book.root,
    offset: 0,
    index,
    name,
    kind,
    isCast: false,
    published: false,
  });
}

function narrowingTo({ entries }: Publication): (node: Node) => Node {
  const narrowed = memoised((node: Node): Node => {
    if (node.op !== "every") return node.readsBook ? withChildren(node, narrowed) : node;
    const chosen = entries.filter(({ kind, isCast }) => kind === node.kind && !isCast);
    return constant(chosen.map(referenceTo), node.type, node);
  });
  return narrowed;
}

interface Exporter {
  readonly entry: (entry: BookEntry) => JsonObject;
  /** Undefined if nothing wraps the entries. */
  readonly book: () => JsonObject | undefined;
}

function exporterFor(publication: Publication, name: string, linkTo?: LinkTo): Exporter {
  const { evaluation } = publication;
  const ids = idsOf(evaluation.book);
  const placeOf = (
    instance: Instance,
    id: string | undefined,
    locals: Value[],
    nested: ExportScope["nested"],
  ): ExportScope => {
    const { common } = instance.checked.entry.kind;
    const supposed = new Map<Figure, Value>([
      [common.description, descriptionOf(instance) ?? ""],
      [common.id, id],
    ]);
    return supposing({ instance, supposed, locals, nested, linkTo }, supposed);
  };
  const header = placeOf(headerOf(evaluation), bookId(publication), [], () => undefined).instance;
  const { kind: bookKind, name: title } = header.checked.entry;
  const book: Reference = { tag: "reference", kind: bookKind, name: title };
  evaluation.byReference.set(book, header);

  const own = (instance: Instance, id?: string): JsonObject => {
    const part = (reference: Reference, named: string): Json => {
      const inner = reference.kind.isPart ? instanceNamed(evaluation, reference) : undefined;
      const isHeld = inner?.asPart?.owner.checked === instance.checked;
      return inner && isHeld && blockOf(reference.kind, name) ? own(inner) : named;
    };
    return exportedObject(
      placeOf(instance, id, [book], part),
      blockOf(instance.checked.entry.kind, name) ?? [],
    );
  };
  const entry = (each: BookEntry): JsonObject =>
    own(instanceOf(evaluation, each), plainId(ids[each.index] ?? ""));
  const wrapped = (): JsonObject | undefined => {
    const block = blockOf(bookKind, name);
    const entries = exportedEntries(publication, name);
    const chosen = new Set(entries);
    const references = entries.map(referenceTo);
    const nested = (reference: Reference, text: string): Json | undefined => {
      if (!reference.kind.exports.has(nameKey(name)) || reference.kind === bookKind) return text;
      const named = instanceNamed(evaluation, reference)?.checked.entry;
      return named && chosen.has(named) ? entry(named) : undefined;
    };
    const place = placeOf(header, bookId(publication), [book, references], nested);
    return block && exportedObject({ ...place, narrowed: narrowingTo(publication) }, block);
  };
  return { entry, book: wrapped };
}

/** The export of each entry that has one. `linkTo` gives the addresses for links in descriptions. */
export function* exportEach(
  publication: Publication,
  name: string,
  linkTo?: LinkTo,
): Iterable<[BookEntry, JsonObject]> {
  const exporter = exporterFor(publication, name, linkTo);
  for (const entry of exportedEntries(publication, name)) yield [entry, exporter.entry(entry)];
}

/** An array of the entries' exports, or what the system wraps them in. Throws a `UsageError` if it cannot be made. */
export function exportOf(publication: Publication, name: string): JsonObject | JsonObject[] {
  const { system } = publication.evaluation.book;
  const names = exportNames(system);
  if (!names.some((each) => nameKey(each) === nameKey(name)))
    throw new UsageError(
      names.length > 0
        ? unknownMessage("export", name, names)
        : `${system.name} has no exports. Add one to its kind, as in: export ${name} { name: name }`,
    );
  const exporter = exporterFor(publication, name);
  return exporter.book() ?? exportedEntries(publication, name).map(exporter.entry);
}

export function emitExport(publication: Publication, { options }: Press): string[] {
  const json = exportOf(publication, options.export ?? "");
  return Array.isArray(json) ? [...jsonArray(json), "\n"] : [JSON.stringify(json), "\n"];
}
