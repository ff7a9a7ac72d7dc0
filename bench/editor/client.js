// The least of an editor: it talks to a language server over stdio, and sends each edit as a range.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-languageserver-protocol/node";
import { start } from "../harness/process.js";

const CAPABILITIES = {
  workspace: { workspaceFolders: true, inlayHint: { refreshSupport: true } },
  textDocument: {
    inlayHint: {},
    publishDiagnostics: { versionSupport: true },
    hover: { contentFormat: ["markdown"] },
    completion: { completionItem: { snippetSupport: true } },
    semanticTokens: { requests: { full: true }, tokenTypes: [], tokenModifiers: [], formats: ["relative"] },
  },
};

function positionAt(text, offset) {
  let line = 0;
  let lineStart = 0;
  for (let end = text.indexOf("\n"); end !== -1 && end < offset; end = text.indexOf("\n", end + 1)) {
    line++;
    lineStart = end + 1;
  }
  return { line, character: offset - lineStart };
}

function openDocument(path, notify) {
  const uri = pathToFileURL(path).href;
  let text = readFileSync(path, "utf8");
  let version = 1;
  notify("textDocument/didOpen", { textDocument: { uri, languageId: "spell", version, text } });

  /** The place just after the last of these texts, each of which is found after the one before. */
  function placeAfter(...marks) {
    const offset = marks.reduce((from, mark) => {
      const found = text.indexOf(mark, from);
      if (found === -1) throw new Error(`${path} does not hold ${mark}`);
      return found + mark.length;
    }, 0);
    return { offset, position: positionAt(text, offset) };
  }

  /** Replaces characters on one line. It gives the function that sends the edit, so that only that is timed. */
  function prepareEdit({ offset, position }, length, typed) {
    text = text.slice(0, offset) + typed + text.slice(offset + length);
    const range = { start: position, end: { ...position, character: position.character + length } };
    const params = { textDocument: { uri, version: ++version }, contentChanges: [{ range, text: typed }] };
    return () => notify("textDocument/didChange", params);
  }

  return { uri, placeAfter, prepareEdit };
}

/** Starts a server on the folder that holds `path`. The caller must `stop` it, even if `initialize` fails. */
export function startEditor(serverPath, path) {
  const server = start([serverPath, "--stdio"]);
  const connection = createMessageConnection(server.child.stdout, server.child.stdin);
  let onDiagnostics;
  connection.onRequest(() => null);
  connection.onNotification("textDocument/publishDiagnostics", (params) => onDiagnostics?.(params));
  connection.listen();

  const request = (method, params) => server.whileAlive(connection.sendRequest(method, params));
  // If the server is gone, the request that follows says so.
  const notify = (method, params) => void connection.sendNotification(method, params).catch(() => undefined);

  async function initialize() {
    const uri = pathToFileURL(dirname(path)).href;
    const workspaceFolders = [{ uri, name: "books" }];
    await request("initialize", {
      processId: process.pid,
      rootUri: uri,
      workspaceFolders,
      capabilities: CAPABILITIES,
    });
    notify("initialized", {});
  }

  /** Waits for the next diagnostics that pass a test. */
  const diagnosticsWhere = (test) =>
    server.whileAlive(new Promise((resolve) => (onDiagnostics = (params) => test(params) && resolve())));

  async function stop() {
    connection.dispose();
    await server.stop();
  }

  const open = (file) => openDocument(file, notify);
  return { initialize, open, request, diagnosticsWhere, settle: server.settle, usage: server.usage, stop };
}
