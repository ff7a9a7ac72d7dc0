import { casters } from "./casters.ts";
import { completions } from "./completion/completion.ts";
import { point, WHOLE_FILE } from "./cursor.ts";
import { definitions } from "./definition.ts";
import { fixes } from "./fixes.ts";
import { folds } from "./folding.ts";
import { hints } from "./hints.ts";
import { hover } from "./hover.ts";
import { cardOffsets } from "./lenses.ts";
import { links } from "./links.ts";
import { outline } from "./outline.ts";
import type { View } from "./project.ts";
import { highlights, references } from "./references.ts";
import { rename } from "./rename.ts";
import { signatures } from "./signature.ts";
import { findSymbols } from "./symbols.ts";
import { tokens } from "./tokens.ts";

/** The answer to every query about a whole file, as plain data: for tests and fuzzing. */
export function queryFile(view: View): Record<string, unknown> {
  return {
    hints: hints(view, WHOLE_FILE),
    tokens: tokens(view, WHOLE_FILE),
    outline: outline(view.project.workspace, view.file),
    symbols: findSymbols(view.project, "e"),
    folds: folds(view),
    links: links(view),
    lenses: cardOffsets(view),
    casters: casters(view),
  };
}

/** The answer to every query about one offset. */
export function queryOffset(view: View, offset: number): Record<string, unknown> {
  return {
    hover: hover(view, offset),
    completions: completions(view, offset),
    signatures: signatures(view, offset),
    fixes: fixes(view, point(offset)),
    definitions: definitions(view, offset),
    highlights: highlights(view, offset),
    references: references(view, offset).map(({ file, start, end }) => ({ file, start, end })),
    rename: rename(view, offset, "Another name"),
  };
}
