// An open project: an editor for each of its files, on one language server. Every change goes through an editor.
import { isolateHistory } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { BUNDLED_SCHEME, CHANGED } from "@spellwright/lsp/protocol.ts";
import type { Typing } from "@spellwright/publish/ui/form/unentered.ts";
import type {
  CodeAction,
  Diagnostic,
  PublishDiagnosticsParams,
  Range,
  WorkspaceEdit,
} from "vscode-languageserver";
import { createEditor } from "./editor/editor.ts";
import { changeSpecOf, stretchIn } from "./editor/positions.ts";
import type { Files, FormTexts } from "./project.ts";
import { ROOT_URI, type WorkerServer } from "./server.ts";

export interface ShownDiagnostic extends Diagnostic {
  readonly fixes: readonly { readonly title: string; readonly apply: () => void }[];
}

export interface FileTab {
  readonly path: string;
  readonly uri: string;
  readonly view: EditorView;
  /** A bundled system, which can be read but is no part of the project. */
  readonly isBundled: boolean;
  problems: readonly ShownDiagnostic[];
}

/**
 * `text`: a file was edited, added or removed. `applied`: by the form or a fix, and not by typing.
 * `cursor`: it has gone to another line. `figures`: the server has caught up. `tabs`: which files there are, or which is in view.
 * `typing`: the text that waits in a form.
 */
export type DeskEvent = "text" | "applied" | "figures" | "cursor" | "problems" | "tabs" | "typing";

/** Fixes are sought ahead for this many of a file's problems. Those of the rest are found on request. */
const FIXED_AHEAD = 8;

function uriFor(path: string): string {
  return ROOT_URI + path.split("/").map(encodeURIComponent).join("/");
}

function cursorLine({ doc, selection }: EditorState): number {
  return doc.lineAt(selection.main.head).number;
}

export class Desk {
  readonly server: WorkerServer;
  tabs: readonly FileTab[] = [];
  active: FileTab;
  unentered: FormTexts;
  readonly #events = new EventTarget();

  constructor(server: WorkerServer, files: Files, unentered: FormTexts = {}) {
    this.server = server;
    this.unentered = unentered;
    this.#tell(files);
    const [first] = Object.entries(files).map(([path, text]) => this.#open(path, uriFor(path), text));
    this.active = first ?? this.#open("spellbook.spell", uriFor("spellbook.spell"), "");
    server.on(CHANGED, () => this.#emit("figures"));
    server.on("textDocument/publishDiagnostics", (params) => void this.#diagnose(params));
  }

  /** Gives the function that stops listening. */
  on(events: readonly DeskEvent[], listener: () => void): () => void {
    const listening = new AbortController();
    for (const event of events) this.#events.addEventListener(event, listener, listening);
    return () => listening.abort();
  }

  files(): Files {
    const own = this.tabs.filter(({ isBundled }) => !isBundled);
    return Object.fromEntries(own.map(({ path, view }) => [path, view.state.doc.toString()]));
  }

  /** For the form of the entry with this identity. */
  typingIn(identity: string): Typing {
    return {
      unentered: this.unentered[identity] ?? [],
      update: (change) => {
        const { [identity]: old = [], ...others } = this.unentered;
        const texts = change(old);
        if (old.length === 0 && texts.length === 0) return;
        this.unentered = texts.length > 0 ? { ...others, [identity]: texts } : others;
        this.#emit("typing");
      },
    };
  }

  /** The server may spell a URI in another way. */
  at(uri: string): FileTab | undefined {
    return this.tabs.find((tab) => decodeURIComponent(tab.uri) === decodeURIComponent(uri));
  }

  show(tab: FileTab, offset?: number): void {
    this.active = tab;
    if (offset !== undefined) {
      const anchor = Math.min(offset, tab.view.state.doc.length);
      tab.view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      });
    }
    this.#emit("tabs");
  }

  async showBundled(uri: string): Promise<FileTab> {
    const text = await this.server.ask("spellwright/bundledFile", { uri });
    return this.at(uri) ?? this.#open(uri.slice(uri.lastIndexOf("/") + 1), uri, text);
  }

  /** Adds a file, or changes as little of it as gives it this text. */
  write(path: string, written: string): FileTab {
    const known = this.at(uriFor(path));
    if (!known) {
      this.#tell({ [path]: written });
      const added = this.#open(path, uriFor(path), written);
      this.#emit("text", "tabs");
      return added;
    }
    const [old, text] = [known.view.state.doc.toString(), known.view.state.toText(written).toString()];
    let [from, kept] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (from < shorter && old[from] === text[from]) from++;
    while (kept < shorter - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    if (old !== text) known.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    return known;
  }

  remove(tab: FileTab): void {
    this.tabs = this.tabs.filter((other) => other !== tab);
    if (!tab.isBundled) this.#tell({ [tab.path]: null });
    tab.view.destroy();
    if (this.active === tab) this.active = this.tabs[0] ?? tab;
    this.#emit("text", "tabs");
  }

  /** Takes on what another tab or program has made of the project. */
  replace(files: Files, unentered = this.unentered): void {
    this.unentered = unentered;
    this.#emit("typing");
    for (const [path, text] of Object.entries(files)) this.write(path, text);
    for (const tab of this.tabs) if (!tab.isBundled && !Object.hasOwn(files, tab.path)) this.remove(tab);
  }

  /** Imports of the file follow it. */
  async move(tab: FileTab, path: string): Promise<void> {
    const files = [{ oldUri: tab.uri, newUri: uriFor(path) }];
    this.apply(await this.server.ask("workspace/willRenameFiles", { files }));
    const moved = this.write(path, tab.view.state.doc.toString());
    this.tabs = this.tabs.filter((other) => other !== moved).map((other) => (other === tab ? moved : other));
    if (this.active === tab) this.active = moved;
    this.remove(tab);
  }

  /** It is one step of undo in each file. */
  apply(edit: WorkspaceEdit | null | undefined): void {
    for (const [uri, edits] of Object.entries(edit?.changes ?? {})) {
      const view = this.at(uri)?.view;
      view?.dispatch({
        changes: changeSpecOf(view.state.doc, edits),
        annotations: isolateHistory.of("full"),
      });
    }
    this.#emit("applied");
  }

  async fixesAt({ uri }: FileTab, range: Range, only?: string[]): Promise<readonly CodeAction[]> {
    const params = { textDocument: { uri }, range, context: { diagnostics: [], only } };
    return (await this.server.ask("textDocument/codeAction", params).catch(() => null)) ?? [];
  }

  close(): void {
    for (const { view } of this.tabs) view.destroy();
    this.server.stop();
  }

  #emit(...events: DeskEvent[]): void {
    for (const event of events) this.#events.dispatchEvent(new Event(event));
  }

  /** The server must know that a file exists, though it takes the text from the editor. */
  #tell(texts: Readonly<Record<string, string | null>>): void {
    const files = Object.entries(texts).map(([path, text]) => ({ uri: uriFor(path), text }));
    this.server.notify("spellwright/setFiles", { files });
  }

  #open(path: string, uri: string, text: string): FileTab {
    const isBundled = uri.startsWith(`${BUNDLED_SCHEME}:`);
    const view = createEditor(this.server, uri, text, [
      EditorState.readOnly.of(isBundled),
      EditorView.contentAttributes.of({ "aria-label": `The text of ${path}`, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, startState }) => {
        if (!docChanged && cursorLine(state) !== cursorLine(startState)) this.#emit("cursor");
        if (!docChanged) return;
        queueMicrotask(() => this.server.client.sync());
        this.#emit("text");
      }),
    ]);
    const tab: FileTab = { path, uri, view, isBundled, problems: [] };
    this.tabs = [...this.tabs, tab];
    return tab;
  }

  async #diagnose({ uri, version, diagnostics }: PublishDiagnosticsParams): Promise<void> {
    const tab = this.at(uri);
    if (!tab || version !== this.server.client.workspace.getFile(tab.uri)?.version) return;
    const { view } = tab;
    const { doc } = view.state;
    const problems = await Promise.all(
      diagnostics.map(async (diagnostic, index) => {
        const near = index < FIXED_AHEAD ? await this.fixesAt(tab, diagnostic.range, ["quickfix"]) : [];
        const own = near.filter((fix) => fix.diagnostics?.[0]?.message === diagnostic.message);
        // A fix is for the text that it was made from.
        const fixes = own.map(({ title, edit }) => ({
          title,
          apply: () => this.apply(view.state.doc === doc ? edit : null),
        }));
        return { ...diagnostic, fixes };
      }),
    );
    if (view.state.doc !== doc) return;
    tab.problems = problems;
    const marks = problems.map(({ range, message, severity, fixes }) => ({
      ...stretchIn(doc, range),
      message: messageWords(message),
      severity: severity === 1 ? ("error" as const) : ("warning" as const),
      actions: fixes.map(({ title, apply }) => ({ name: title, apply })),
    }));
    view.dispatch(setDiagnostics(view.state, marks));
    this.#emit("problems");
  }
}

export function messageWords(message: Diagnostic["message"] | { readonly value: string }): string {
  return typeof message === "string" ? message : message.value;
}
