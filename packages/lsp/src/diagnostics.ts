// Checks books in the background.
import type { Diagnostic } from "@spellwright/lang/diagnostics/diagnostic.ts";
import {
  type DiagnosticsByFile,
  forecastDiagnostics,
  projectDiagnostics,
} from "@spellwright/lang/ide/diagnostics.ts";
import { rootOf } from "@spellwright/lang/ide/project.ts";
import type { Steps } from "@spellwright/lang/values/steps.ts";
import * as lsp from "vscode-languageserver";
import type { Document } from "./document.ts";
import { cancelled } from "./lifecycle.ts";
import { documentOf, logFailure, rangeOf, type Session, uriOf } from "./session.ts";
import { inSlices } from "./slices.ts";

/** The pause is as long as the last check took, within these. A long one begun between two keys would only be dropped. */
const [SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS] = [120, 450];

export function toDiagnostic(document: Document, diagnostic: Diagnostic): lsp.Diagnostic {
  const { code, message, severity } = diagnostic;
  return {
    range: rangeOf(document, diagnostic),
    severity: severity === "error" ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning,
    source: "spellwright",
    code,
    message,
  };
}

/**
 * Gives a function to call after every change. It drops the work that is under way, publishes a forecast at once, and
 * checks in full after a pause.
 */
export function backgroundChecker(session: Session, checked: () => void): () => void {
  const { connection, project, open } = session;
  /** What the client has for each URI, with the diagnostics as JSON. */
  const published = new Map<string, { readonly version: number | undefined; readonly json: string }>();
  let changes = 0;
  let pause = SHORTEST_PAUSE_MS;

  // If the client has gone, there is nobody left to tell.
  const send = (params: lsp.PublishDiagnosticsParams): void =>
    void connection.sendDiagnostics(params).catch(() => {});

  /** A forecast is sent only if it is news. A full check also says which version it holds for. */
  const publish = (path: string, found: DiagnosticsByFile, isForecast = false): string => {
    const [uri, version] = [uriOf(session, path), open.get(path)?.version];
    const diagnostics = (found.get(path) ?? []).map((each) => toDiagnostic(documentOf(session, path), each));
    const [last, json] = [published.get(uri), JSON.stringify(diagnostics)];
    if (last?.json === json && (isForecast || last.version === version)) return uri;
    send({ uri, version, diagnostics });
    published.set(uri, { version, json });
    return uri;
  };

  function* forecast(): Steps<void> {
    const found = yield* forecastDiagnostics(project);
    for (const [path, { uri }] of open) {
      yield;
      if (published.has(uri)) publish(path, found, true);
    }
  }

  function* check(): Steps<void> {
    const start = performance.now();
    // A file that has just been opened does not wait for the rest of a large workspace.
    const fresh = [...open].flatMap(([path, { uri }]) => (published.has(uri) ? [] : path));
    const first = yield* projectDiagnostics(project, [
      ...new Set(fresh.map((path) => rootOf(project, path))),
    ]);
    for (const path of fresh) publish(path, first);

    const all = yield* projectDiagnostics(project);
    const current = new Set([...new Set([...all.keys(), ...open.keys()])].map((path) => publish(path, all)));
    for (const uri of published.keys())
      if (!current.has(uri) && published.delete(uri)) send({ uri, diagnostics: [] });
    pause = Math.min(LONGEST_PAUSE_MS, Math.max(SHORTEST_PAUSE_MS, performance.now() - start));
    checked();
  }

  return () => {
    const change = ++changes;
    const isDropped = (): boolean => change !== changes;
    const after = async (wait: number, steps: Steps<void>): Promise<void> => {
      await new Promise((resolve) => setTimeout(resolve, wait));
      if (!isDropped()) await inSlices(steps, () => (isDropped() ? cancelled() : undefined));
    };
    // Even a pause of nothing lets the requests that came with the change go first.
    after(0, forecast())
      .then(() => after(pause, check()))
      .catch((thrown: unknown) => isDropped() || logFailure(session, thrown));
  };
}
