// The language server in its worker. CodeMirror's client and the studio's own requests share the line to it.
import { LSPClient, type Transport } from "@codemirror/lsp-client";
import type * as extra from "@spellwright/lsp/protocol.ts";
import type { PublishingRequests } from "@spellwright/lsp/publishing-protocol.ts";
import type { StudioRequests } from "@spellwright/lsp/studio/protocol.ts";
import type * as lsp from "vscode-languageserver";
import { harmless } from "./editor/harmless.ts";

interface Requests extends PublishingRequests, StudioRequests {
  "spellwright/casters": [extra.CastersParams, extra.CastersResult];
  "spellwright/books": [extra.UriParams, readonly extra.BookChoice[]];
  "spellwright/bundledFile": [extra.UriParams, string];
  "textDocument/inlayHint": [lsp.InlayHintParams, readonly lsp.InlayHint[] | null];
  "textDocument/codeAction": [lsp.CodeActionParams, readonly lsp.CodeAction[] | null];
  "textDocument/definition": [lsp.DefinitionParams, lsp.Location | readonly lsp.Location[] | null];
  "textDocument/prepareRename": [lsp.PrepareRenameParams, lsp.Range | { readonly range: lsp.Range } | null];
  "textDocument/rename": [lsp.RenameParams, lsp.WorkspaceEdit | null];
  "workspace/willRenameFiles": [lsp.RenameFilesParams, lsp.WorkspaceEdit | null];
}

/** The server answers none of these, and refuses one that comes as a request. */
interface Notifications {
  "spellwright/chooseCaster": extra.ChooseCasterParams;
  "spellwright/chooseBook": extra.ChooseBookParams;
  "spellwright/setFiles": extra.SetFilesParams;
}

interface Incoming {
  readonly id?: string | number;
  readonly method?: string;
  readonly params?: unknown;
  readonly result?: unknown;
  readonly error?: { readonly message: string };
}

export interface WorkerServer {
  readonly client: LSPClient;
  /** Asks about the text as it is now. There is no time limit, but the signal cancels the work. */
  readonly ask: <Method extends keyof Requests>(
    method: Method,
    params: Requests[Method][0],
    signal?: AbortSignal,
  ) => Promise<Requests[Method][1]>;
  readonly notify: <Method extends keyof Notifications>(
    method: Method,
    params: Notifications[Method],
  ) => void;
  /** Gives the function that stops listening. */
  readonly on: (method: string, listener: (params: never) => void) => () => void;
  readonly stop: () => void;
}

export const ROOT_URI = "file:///project/";

const CAPABILITIES: lsp.ClientCapabilities = {
  textDocument: {
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix", "refactor"] } } },

    rename: { prepareSupport: true },
  },
};

let script: Promise<string> | undefined;

/** The page carries the server's script compressed. */
async function unpackScript(): Promise<string> {
  const packed = atob(document.getElementById("page:server")?.textContent ?? "");
  const bytes = new Uint8Array(packed.length);
  for (let at = 0; at < packed.length; at++) bytes[at] = packed.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const code = await new Response(stream).arrayBuffer();
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

export function startServer(): WorkerServer {
  const worker = (script ??= unpackScript()).then((url) => new Worker(url));
  const post = (message: object): void => void worker.then((ready) => ready.postMessage(message, []));
  const [subscribers, listeners] = [new Set<(message: string) => void>(), new EventTarget()];
  // The client's ids are numbers, and ours are strings.
  const waiting = new Map<unknown, (answer: Incoming) => void>();
  let count = 0;

  const receive = ({ data }: MessageEvent<Incoming>): void => {
    if (data.method) listeners.dispatchEvent(new CustomEvent(data.method, { detail: data.params }));
    if (!data.method && typeof data.id === "string") waiting.get(data.id)?.(data);
    else for (const subscriber of subscribers) subscriber(JSON.stringify(data));
  };
  void worker.then((ready) => ready.addEventListener("message", receive));
  const transport: Transport = {
    send: (message) => post(JSON.parse(message) as object),
    subscribe: (subscriber) => void subscribers.add(subscriber),
    unsubscribe: (subscriber) => void subscribers.delete(subscriber),
  };
  const client = new LSPClient({
    rootUri: ROOT_URI,
    initializationOptions: { virtualFiles: true } satisfies extra.InitializationOptions,
    timeout: 120_000,
    sanitizeHTML: harmless,
    extensions: [{ clientCapabilities: CAPABILITIES }],
  }).connect(transport);

  return {
    client,
    ask: async (method, params, signal) => {
      client.sync();
      await client.initializing;
      signal?.throwIfAborted();
      const id = `studio ${++count}`;
      const { result, error } = await new Promise<Incoming>((answer) => {
        waiting.set(id, answer);
        post({ jsonrpc: "2.0", id, method, params });
        signal?.addEventListener("abort", () => {
          if (waiting.has(id)) client.notification("$/cancelRequest", { id });
          answer({ error: { message: "Stopped." } });
        });
      });
      waiting.delete(id);
      if (error) throw new Error(error.message);
      return result as never;
    },
    notify: (method, params) => client.notification(method, params),
    on: (method, listener) => {
      const hear = (event: Event): void => listener((event as CustomEvent<never>).detail);
      listeners.addEventListener(method, hear);
      return () => listeners.removeEventListener(method, hear);
    },
    stop: () => void worker.then((ready) => ready.terminate()),
  };
}
