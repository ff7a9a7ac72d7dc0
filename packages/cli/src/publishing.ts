// From a sound book to the pieces of a file: what `build` and the library share.
import { join } from "node:path";
import type { Diagnostic } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { inContext, UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { listed, unknownMessage } from "@spellwright/lang/diagnostics/wording.ts";
import type { Evaluation } from "@spellwright/lang/evaluate/frame.ts";
import { evaluateFor } from "@spellwright/lang/query/caster.ts";
import { errorsForCaster, errorsInCards } from "@spellwright/lang/query/publishable.ts";
import { namedEntries, selectEntries } from "@spellwright/lang/query/select.ts";
import { selectionFrom, type SelectionOptions } from "@spellwright/lang/query/selection.ts";
import { type Format, FORMATS } from "@spellwright/publish/emit/formats.ts";
import type { FormatOptions, Piece, Press, Publication } from "@spellwright/publish/emit/publication.ts";
import { readInput } from "./node/bytes.ts";
import { exists } from "./output.ts";

export interface Choosing extends SelectionOptions {
  readonly only?: readonly string[];
  readonly caster?: string;
}

/** An option that the format would ignore is a mistake. */
function requireTaken(format: Format, options: FormatOptions): void {
  const stray = FORMATS.flatMap(({ takes = [] }) => takes).find(
    (option) => options[option] !== undefined && !format.takes?.includes(option),
  );
  if (stray === undefined) return;
  const takers = FORMATS.filter(({ takes }) => takes?.includes(stray)).map(({ name }) => name);
  throw new UsageError(`--${stray} is for --format ${listed(takers)}, and this is ${format.name}.`);
}

export function formatNamed(name: string, options: FormatOptions): Format {
  const format = FORMATS.find((each) => each.name === name.toLowerCase());
  if (!format)
    throw new UsageError(
      unknownMessage(
        "format",
        name,
        FORMATS.map((each) => each.name),
      ),
    );
  requireTaken(format, options);
  return format;
}

/** `refuse` is given the errors that only this caster or this format has. */
export function publicationOf(
  own: Evaluation,
  format: Format,
  options: Choosing,
  refuse: (errors: readonly Diagnostic[]) => never,
): Publication {
  const evaluation = inContext("--caster:", () => evaluateFor(own, options.caster));
  const requireNone = (errors: readonly Diagnostic[]): void => {
    if (errors.length > 0) refuse(errors);
  };
  if (options.caster !== undefined) requireNone(errorsForCaster(evaluation, options.caster));
  const { only } = options;
  const named = only && inContext("--only:", () => namedEntries(evaluation.book, only));
  const entries = selectEntries(evaluation, selectionFrom(evaluation.book.system, undefined, options), named);
  if (!format.isData) requireNone(errorsInCards(evaluation, entries));
  return { evaluation, entries };
}

/** `assets` is the folder of the large files that come with the product. */
export async function emitted(
  publication: Publication,
  format: Format,
  options: FormatOptions,
  { assets, ...press }: { readonly assets: string } & Pick<Press, "isForFile" | "remark">,
): Promise<Iterable<Piece>> {
  const emit =
    options.export === undefined
      ? await format.load()
      : (await import("@spellwright/publish/emit/export/export.ts")).emitExport;
  return emit(publication, {
    options,
    ...press,
    hasFile: exists,
    readFile: readInput,
    readAsset: (name) => readInput(join(assets, name)),
    packCompendium: async (documents) => (await import("./node/compendium.ts")).packCompendium(documents),
  });
}
