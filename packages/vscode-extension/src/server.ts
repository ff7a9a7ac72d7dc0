import { setTimeout as pause } from "node:timers/promises";
import * as protocol from "@spellwright/lsp/protocol.ts";
import type { PublishingRequests } from "@spellwright/lsp/publishing-protocol.ts";
import * as vscode from "vscode";
import { LanguageClient, State, TransportKind } from "vscode-languageclient/node";

export const LANGUAGE = "spell";
export const SCHEMES = ["file", "untitled", protocol.BUNDLED_SCHEME];

interface Requests extends PublishingRequests {
  [protocol.CASTERS]: [protocol.UriParams, protocol.CastersResult];
  [protocol.BUNDLED_FILE]: [protocol.UriParams, string];
}

export interface Server {
  readonly client: LanguageClient;
  readonly ask: <Method extends keyof Requests>(
    method: Method,
    params: Requests[Method][0],
  ) => Promise<Requests[Method][1]>;
  /** Fires when any figure may have changed. */
  readonly onChanged: vscode.Event<void>;
  /** Fires when the server starts, as it does again after a crash. */
  readonly onStarted: vscode.Event<void>;
}

/** The server runs on the editor's own Node, so nothing else needs installing. */
export function createServer(context: vscode.ExtensionContext): Server {
  const client = new LanguageClient(
    "spellwright",
    "Spellwright",
    { module: context.asAbsolutePath("dist/server.cjs"), transport: TransportKind.stdio },
    {
      documentSelector: SCHEMES.map((scheme) => ({ language: LANGUAGE, scheme })),
      initializationOptions: { virtualFiles: true } satisfies protocol.InitializationOptions,
    },
  );
  const [changed, started] = [new vscode.EventEmitter<void>(), new vscode.EventEmitter<void>()];
  context.subscriptions.push(
    client,
    changed,
    started,
    client.onNotification(protocol.CHANGED, () => changed.fire()),
    client.onDidChangeState(({ newState }) => newState === State.Running && started.fire()),
  );
  return {
    client,
    ask: (method, params) => client.sendRequest(method, params),
    onChanged: changed.event,
    onStarted: started.event,
  };
}

export function serveBundledFiles(server: Server): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(protocol.BUNDLED_SCHEME, {
    provideTextDocumentContent: (uri) => server.ask(protocol.BUNDLED_FILE, { uri: uri.toString() }),
  });
}

/** Gathers the events of one keystroke, and lets the requests for its hints reach the server first. */
const HINTS_FIRST_MS = 50;

/** A refresh that runs one at a time, and once more if it was asked for meanwhile, so the last word is fresh. */
export function coalesced({ client }: Server, refresh: () => Promise<void>): () => void {
  let [isRunning, isWanted] = [false, false];
  const run = async (): Promise<void> => {
    isRunning = true;
    while (isWanted) {
      await pause(HINTS_FIRST_MS);
      isWanted = false;
      await refresh().catch((error: unknown) => client.error("A view could not be refreshed.", error, false));
    }
    isRunning = false;
  };
  return () => {
    isWanted = true;
    if (!isRunning) void run();
  };
}
