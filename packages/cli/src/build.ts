import { basename, join } from "node:path";
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { counted } from "@spellwright/lang/diagnostics/wording.ts";
import { sectionOf } from "@spellwright/lang/present/compiled.ts";
import type { Workspace } from "@spellwright/lang/workspace/workspace.ts";
import { type Format, FORMATS } from "@spellwright/publish/emit/formats.ts";
import type { FormatOptions } from "@spellwright/publish/emit/publication.ts";
import { booksAt, openBook, refuse, requireSound } from "./books.ts";
import { type ExitStatus, FINE } from "./exit.ts";
import { assetsFolder } from "./node/bytes.ts";
import { isFolder } from "./node/host.ts";
import { printData, refuseSourceAsOutput, save } from "./output.ts";
import { type Choosing, formatNamed, emitted, publicationOf } from "./publishing.ts";
import { say, shownPath } from "./terminal.ts";

export interface BuildOptions extends Choosing, FormatOptions {
  readonly output?: string;
  readonly format?: string;
}

const CONSEQUENCE = "Nothing was written.";

/** Where each book goes: to the file that `-o` names, or into the folder that it names. */
function destinations(roots: readonly string[], format: Format, output: string | undefined): string[] {
  const { extension } = format;
  if (output === undefined) {
    if (format.isBinary && process.stdout.isTTY)
      throw new UsageError(
        `A terminal cannot show this format. Name a file for it, as in -o spellbook${extension}.`,
      );
    if (roots.length === 1) return [];
    throw new UsageError(
      `There are ${roots.length} books to build. Name one of them, or give a folder for them all with -o.`,
    );
  }
  const isIntoFolder = roots.length > 1 || /[\\/]$/.test(output) || isFolder(output);
  const taken = new Map<string, string>();
  return roots.map((root) => {
    const path = isIntoFolder ? join(output, basename(root).replace(/\.spell$/i, extension)) : output;
    refuseSourceAsOutput(path);
    const rival = taken.get(path.toLowerCase());
    if (rival !== undefined)
      throw new UsageError(
        `${shownPath(rival)} and ${shownPath(root)} would both be written to ${path}. Rename one, or build them apart.`,
      );
    taken.set(path.toLowerCase(), root);
    return path;
  });
}

/** The format whose ending a name has, the longest first. `.txt` could mean anything, so it chooses none. */
function impliedBy(output: string): Format | undefined {
  return FORMATS.filter(
    ({ extension }) => extension !== ".txt" && output.toLowerCase().endsWith(extension),
  ).toSorted((a, b) => b.extension.length - a.extension.length)[0];
}

function formatFor(options: BuildOptions): Format {
  const { format, output = "", export: tool } = options;
  return formatNamed(format ?? (tool === undefined ? impliedBy(output)?.name : undefined) ?? "json", options);
}

export async function build(
  workspace: Workspace,
  paths: readonly string[],
  options: BuildOptions,
): Promise<ExitStatus> {
  const format = formatFor(options);
  workspace.skipsExports = options.export === undefined && format.name !== "foundry-module";
  const roots = booksAt(workspace, paths);
  const { only } = options;
  if (only && roots.length > 1)
    throw new UsageError(`--only picks from one book, and there are ${roots.length}. Name one of them.`);
  const outputs = destinations(roots, format, options.output);
  const sound = requireSound(
    workspace,
    roots.map((root) => openBook(workspace, root)),
    CONSEQUENCE,
  );
  const publications = sound.map((own) =>
    publicationOf(own, format, options, (errors) => refuse(workspace, errors, CONSEQUENCE)),
  );

  for (const [index, publication] of publications.entries()) {
    const output = outputs[index];
    const pieces = await emitted(publication, format, options, {
      assets: assetsFolder(),
      isForFile: output !== undefined,
      remark: say,
    });
    await (output === undefined ? printData(pieces) : save(output, pieces));
    const spells = publication.entries.filter((entry) => sectionOf(entry) === "spells");
    const written =
      spells.length > 0
        ? counted(spells.length, "spell")
        : counted(publication.entries.length, "entry", "entries");
    if (output !== undefined) say(`Wrote ${written} to ${output}.`);
  }
  return FINE;
}
