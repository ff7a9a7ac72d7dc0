// An open book, with a method for each command. Charts and formats are loaded only when they are asked for.
import { type Diagnostic, hasErrors } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { toReports } from "@spellwright/lang/diagnostics/render.ts";
import { inContext, UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import type { Evaluation, Instance } from "@spellwright/lang/evaluate/frame.ts";
import { is } from "@spellwright/lang/model/value.ts";
import { compileValue } from "@spellwright/lang/present/compiled.ts";
import { castOnce, newSeed } from "@spellwright/lang/present/explanation/cast.ts";
import { explanationOf } from "@spellwright/lang/present/explanation/explain.ts";
import { balanceSteps } from "@spellwright/lang/query/balance/balance.ts";
import { evaluateFor } from "@spellwright/lang/query/caster.ts";
import { diffBooks } from "@spellwright/lang/query/diff.ts";
import { findSteps } from "@spellwright/lang/query/find/find.ts";
import { findWithin } from "@spellwright/lang/query/find/timed.ts";
import { leavesFigures } from "@spellwright/lang/query/publishable.ts";
import { findSubject, titleOf } from "@spellwright/lang/query/subject.ts";
import { planSweep } from "@spellwright/lang/query/sweep-plan.ts";
import { rowsOf, type Sweep, type SweepRow } from "@spellwright/lang/query/sweep.ts";
import { readAssignment, readChange, whatIfIn } from "@spellwright/lang/query/what-if.ts";
import { finished } from "@spellwright/lang/values/steps.ts";
import { diagnose } from "@spellwright/lang/workspace/diagnose.ts";
import { loadBook } from "@spellwright/lang/workspace/load.ts";
import { textOf, type Workspace } from "@spellwright/lang/workspace/workspace.ts";
import { gatherRemarks } from "../remarks.ts";
import { checkedOptions } from "./options.ts";
import type { ChangedEntry, Spellbook, SweepOptions, Swept, WhatIf } from "./types.ts";

const evaluations = new WeakMap<Spellbook, () => Evaluation>();

function whatIf(evaluation: Evaluation, name: string, options: WhatIf = {}): Instance {
  const { set = [] } = checkedOptions(options);
  const entry = findSubject(evaluation.book, name);
  const changes = set.map((typed) =>
    inContext(`--set ${typed}:`, () => {
      const { path, text } = readAssignment(evaluation.book, entry.kind, typed);
      return readChange(evaluation.book, path, text);
    }),
  );
  return whatIfIn(evaluation, entry, changes);
}

function swept(
  evaluation: Evaluation,
  options: SweepOptions,
  wantsAll: boolean,
): { sweep: Sweep; rows: SweepRow[]; remarks: string[] } {
  const sweep = planSweep(evaluation, options.name, checkedOptions(options), wantsAll);
  const { remark, lines } = gatherRemarks();
  return { sweep, rows: [...rowsOf(sweep, { remark, step: () => {} })], remarks: lines() };
}

function sweepData(evaluation: Evaluation, options: SweepOptions): Swept {
  const { sweep, rows, remarks } = swept(evaluation, options, true);
  return {
    fields: sweep.axes.map(({ label }) => label),
    columns: sweep.columns.map(({ label }) => label),
    rows: rows.map(({ entry, point, values, illegal, blocked }) => ({
      name: titleOf(entry),
      values: point.map(({ text }) => text),
      figures: sweep.columns.map(({ node }, index) => {
        const value = values[index];
        return value === undefined
          ? undefined
          : compileValue(is("odds", value) ? value.chance : value, node.type);
      }),
      illegal,
      blocked,
    })),
    remarks,
  };
}

function changesBetween(earlier: Evaluation, later: Evaluation): ChangedEntry[] {
  return diffBooks(earlier, later).changes.map(({ entry, before, after, moves }) => ({
    kind: entry.kind.key,
    name: titleOf(entry),
    change: before ? (after ? "changed" : "removed") : "added",
    moves,
  }));
}

/** `assets` is the folder of the large files that come with the product. */
export function spellbookAt(
  workspace: Workspace,
  root: string,
  caster: string | undefined,
  assets: string,
): Spellbook {
  const { diagnostics, evaluation: own } = diagnose(loadBook(workspace, root));
  const reportsOf = (found: readonly Diagnostic[]): Spellbook["diagnostics"] =>
    toReports(found, (file) => textOf(workspace, file));
  const refuse = (found: readonly Diagnostic[]): never => {
    const [first] = reportsOf(found.filter(({ severity }) => severity === "error"));
    throw new UsageError(
      `The book has errors. The first is at ${first?.file}:${first?.line}: ${first?.message}`,
    );
  };
  const chosen = own && inContext("caster:", () => evaluateFor(own, caster));
  const evaluation = (): Evaluation =>
    chosen && diagnostics.every(leavesFigures)
      ? chosen
      : refuse(diagnostics.filter((each) => !leavesFigures(each)));

  const book: Spellbook = {
    diagnostics: reportsOf(diagnostics),
    explain: (name, options) => explanationOf(whatIf(evaluation(), name, options), { full: options?.full }),
    roll: (name, options) => castOnce(whatIf(evaluation(), name, options), options?.seed ?? newSeed()),
    sweep: (options = {}) => sweepData(evaluation(), options),
    sweepChart: async (format, options) => {
      const { sweep, rows } = swept(evaluation(), options, false);
      return (await import("@spellwright/publish/charts/sweep-file.ts")).sweepFile(format, sweep, rows);
    },
    find: (name, options) =>
      findWithin(findSteps(evaluation(), name, checkedOptions(options)), options.seconds, options.onProgress),
    balance: (options) => finished(balanceSteps(evaluation(), options)),
    balancePage: async (options) =>
      (await import("@spellwright/publish/charts/balance-file.ts")).balancePage(
        "Balance",
        book.balance(options),
      ),
    diff: (later) => {
      const other = evaluations.get(later);
      if (!other) throw new UsageError("A book is compared with another from open or openFile.");
      return changesBetween(evaluation(), other());
    },
    build: async (name = "json", options = {}) => {
      if (!own || hasErrors(diagnostics)) return refuse(diagnostics);
      const { formatNamed, emitted, publicationOf } = await import("../publishing.ts");
      const format = formatNamed(name, checkedOptions(options));
      const publication = publicationOf(
        own,
        format,
        { ...options, ...(caster !== undefined && { caster }) },
        refuse,
      );
      const pieces = [...(await emitted(publication, format, options, { assets, isForFile: false }))];
      return Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
    },
    rules: async (format = "text") => {
      const { system } = evaluation().book;
      const sheet = (await import("@spellwright/publish/emit/rules-sheet/sheet.ts")).rulesSheet(system);
      return format === "html"
        ? (await import("@spellwright/publish/emit/rules-sheet/html.ts")).sheetHtml(system.title, sheet)
        : (await import("@spellwright/publish/emit/rules-sheet/markdown.ts")).sheetMarkdown(sheet);
    },
    schema: async () =>
      (await import("@spellwright/publish/emit/schema.ts")).systemSchema(evaluation().book.system),
  };
  evaluations.set(book, evaluation);
  return book;
}
