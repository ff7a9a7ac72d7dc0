// The state of one client: its folders, its open documents, and the project that they make up.
import type { Place, Span } from "@spellwright/lang/diagnostics/diagnostic.ts";
import { createProject, type Project, type View, viewOf } from "@spellwright/lang/ide/project.ts";
import { isBundled } from "@spellwright/lang/model/system.ts";
import { sourceFile, textOf } from "@spellwright/lang/workspace/workspace.ts";
import type { ClientCapabilities, Connection, Location, Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { createDisk, type Disk } from "./disk.ts";
import type { InitializationOptions, Settings } from "./protocol.ts";
import { pathOf, uriInFolders, uriOfCopy } from "./uris.ts";

export interface Session {
  readonly connection: Connection;
  readonly disk: Disk;
  readonly project: Project;
  /** The client's URI for each, by path. */
  readonly folders: Map<string, string>;
  /** By path. */
  readonly open: Map<string, TextDocument>;
  /** The path of each open document, by URI. It stands even if the file or a link to it vanishes. */
  readonly paths: Map<string, string>;
  client: ClientCapabilities;
  options: InitializationOptions;
  settings: Settings;
}

export function createSession(connection: Connection): Session {
  const disk = createDisk();
  const project = createProject(disk);
  return {
    connection,
    disk,
    project,
    folders: new Map(),
    open: new Map(),
    paths: new Map(),
    client: {},
    options: {},
    settings: {},
  };
}

export function pathIn({ paths }: Session, uri: string): string {
  return paths.get(uri) ?? pathOf(uri);
}

export function uriOf({ open, options, folders, project }: Session, path: string): string {
  const needsCopy = isBundled(path) && options.virtualFiles !== true;
  return (
    open.get(path)?.uri ??
    (needsCopy ? uriOfCopy(path, textOf(project.workspace, path)) : uriInFolders(folders, path))
  );
}

const closedDocuments = new WeakMap<object, TextDocument>();

/** What turns a file's offsets into positions, whether it is open or not. */
export function documentOf({ open, project: { workspace } }: Session, path: string): TextDocument {
  const file = sourceFile(workspace, path);
  const known = (isBundled(path) ? undefined : open.get(path)) ?? closedDocuments.get(file);
  if (known) return known;
  const document = TextDocument.create(path, "spell", 0, textOf(workspace, path));
  closedDocuments.set(file, document);
  return document;
}

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

export function spanOf(document: TextDocument, { start, end }: Range): Span {
  return { start: document.offsetAt(start), end: document.offsetAt(end) };
}

export function locationsOf(session: Session, places: readonly Place[]): Location[] {
  const uris = new Map(
    [...new Set(places.map(({ file }) => file))].map((file) => [file, uriOf(session, file)]),
  );
  return places.map((place) => ({
    uri: uris.get(place.file)!,
    range: rangeOf(documentOf(session, place.file), place),
  }));
}

export function viewAt(session: Session, uri: string): { view: View; document: TextDocument } {
  const path = pathIn(session, uri);
  return { view: viewOf(session.project, path), document: documentOf(session, path) };
}

export function logFailure({ connection }: Session, thrown: unknown): void {
  connection.console.error(thrown instanceof Error ? (thrown.stack ?? thrown.message) : String(thrown));
}

/** A handler for a request about a document. A fault of ours goes to the log, not in the face of someone typing. */
export function about<Params extends { textDocument: { uri: string } }, Result>(
  session: Session,
  answer: (view: View, document: TextDocument, params: Params) => Result,
): (params: Params) => Result | null {
  return (params) => {
    try {
      const { view, document } = viewAt(session, params.textDocument.uri);
      return answer(view, document, params);
    } catch (thrown) {
      logFailure(session, thrown);
      return null;
    }
  };
}
