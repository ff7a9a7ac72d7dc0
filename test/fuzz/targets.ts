// What each input is put through. A target throws if the product does, or if an invariant does not hold.
import assert from "node:assert/strict";
import { renderReport, toReports } from "../../packages/lang/src/diagnostics/render.ts";
import { hasErrors } from "../../packages/lang/src/diagnostics/diagnostic.ts";
import { systemManual } from "../../packages/lang/src/emit/reference.ts";
import { cardOf, chartsOf, headlineOf } from "../../packages/lang/src/evaluate/card.ts";
import { compileBook } from "../../packages/lang/src/evaluate/compiled.ts";
import { explainEntry } from "../../packages/lang/src/evaluate/explain.ts";
import { instanceOf } from "../../packages/lang/src/evaluate/figures.ts";
import { diagnose } from "../../packages/lang/src/workspace/diagnose.ts";
import { memoryHost } from "../../packages/lang/src/workspace/host.ts";
import { loadBook } from "../../packages/lang/src/workspace/load.ts";
import { createWorkspace, textOf } from "../../packages/lang/src/workspace/workspace.ts";

const PATH = "/book.spell";

function open(text) {
  const workspace = createWorkspace(memoryHost({ [PATH]: text }));
  const loaded = loadBook(workspace, PATH);
  return { workspace, loaded, ...diagnose(loaded) };
}

function jsonOf({ evaluation, diagnostics }) {
  return evaluation && !hasErrors(diagnostics) ? JSON.stringify(compileBook(evaluation)) : undefined;
}

function compiler(text) {
  const opened = open(text);
  const { workspace, diagnostics, evaluation } = opened;
  for (const { file, start, end, message } of diagnostics) {
    assert(
      start >= 0 && start <= end && end <= textOf(workspace, file).length,
      "a diagnostic lies outside its file",
    );
    assert(
      text.includes("undefined") || !/\bundefined\b|\[object |\bNaN\b/.test(message),
      "a message has a hole in it",
    );
  }
  for (const report of toReports(diagnostics, (file) => textOf(workspace, file))) renderReport(report);
  assert(!/[:,[]null\b/.test(jsonOf(opened) ?? ""), "JSON holds a null");
  if (!evaluation) return;
  if (text.includes("system")) systemManual(evaluation.book.system);
  for (const entry of evaluation.book.entries.slice(-3)) {
    const instance = instanceOf(evaluation, entry);
    for (const view of [headlineOf, cardOf, chartsOf, explainEntry]) view(instance);
  }
}

export const TARGETS = { compiler };
