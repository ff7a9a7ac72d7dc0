// What `explain` and `roll` have in common: one entry, perhaps changed, and a heading that says so.
import { inContext } from "@spellwright/lang/diagnostics/usage-error.ts";
import type { Evaluation, Instance } from "@spellwright/lang/evaluate/frame.ts";
import { blocksOf, headlineOf } from "@spellwright/lang/present/card.ts";
import { oneLine, type Palette, paletteOf } from "@spellwright/lang/present/columns.ts";
import { shownCaster } from "@spellwright/lang/present/compiled.ts";
import { casterInstanceOf } from "@spellwright/lang/query/caster.ts";
import { knockOnErrors } from "@spellwright/lang/query/knock-on.ts";
import { findSubject, titleOf } from "@spellwright/lang/query/subject.ts";
import { errorsOf, readAssignment, readChange, whatIfIn } from "@spellwright/lang/query/what-if.ts";
import { verifyEntry } from "@spellwright/lang/validate/verify.ts";
import type { Workspace } from "@spellwright/lang/workspace/workspace.ts";
import type { ExitStatus } from "./exit.ts";
import { openForQuestions } from "./question.ts";
import { isColoured } from "./terminal.ts";

export interface OneEntryOptions {
  readonly set?: readonly string[];
  readonly caster?: string;
}

export interface OneEntry {
  readonly instance: Instance;
  readonly status: ExitStatus;
  readonly palette: Palette;
  /** The lines that open an answer, given what stands in its way. */
  readonly heading: (obstacles: readonly string[]) => string[];
}

/** What the system's rules say of the entry, and of whatever else the question changes. */
function verdicts(
  written: Evaluation,
  instance: Instance,
  changesCaster: boolean,
  { red, yellow }: Palette,
): string[] {
  const caster = changesCaster ? casterInstanceOf(instance) : undefined;
  const ofCaster = caster ? errorsOf(caster) : [];
  const knockOns = knockOnErrors(written, instance).filter(({ message }) => !ofCaster.includes(message));
  return [
    ...verifyEntry(instance).map(({ severity, message }) =>
      severity === "error" ? red(`Illegal: ${oneLine(message)}`) : yellow(`Warning: ${oneLine(message)}`),
    ),
    ...ofCaster.map((message) => red(`Illegal caster: ${oneLine(message)}`)),
    ...knockOns.map(({ message }) => red(`Illegal: ${oneLine(message)}`)),
    ...blocksOf(instance).map((message) => yellow(`Blocked: ${oneLine(message)}`)),
  ];
}

export function openEntry(
  workspace: Workspace,
  file: string,
  name: string,
  { set = [], caster }: OneEntryOptions,
): OneEntry {
  const { evaluation, status } = openForQuestions(workspace, file, caster);
  const { book } = evaluation;
  const entry = findSubject(book, name);
  const assignments = set.map((text) =>
    inContext(`--set ${text}:`, () => readAssignment(book, entry.kind, text)),
  );
  const changes = assignments.map(({ label, path, text }) =>
    inContext(`--set ${label}:`, () => readChange(book, path, text)),
  );
  const instance = whatIfIn(evaluation, entry, changes);

  const palette = paletteOf(isColoured(process.stdout));
  const casterName = shownCaster(instance);
  const heading = (obstacles: readonly string[]): string[] => {
    const lines = [
      palette.bold(oneLine(titleOf(entry))) +
        (casterName === undefined ? "" : `, for ${oneLine(casterName)}`),
      ...assignments.map(({ label, text }) => oneLine(`What if ${label} = ${text}`)),
      oneLine(headlineOf(instance)),
      ...verdicts(
        evaluation,
        instance,
        changes.some((change) => change.ofCaster),
        palette,
      ),
      ...obstacles.filter((obstacle) => !blocksOf(instance).includes(obstacle)).map(oneLine),
    ];
    return lines.filter((line) => line !== "").map((line) => `${line}\n`);
  };
  return { instance, status, palette, heading };
}
