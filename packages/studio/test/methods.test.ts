// The types say what the studio may send. This holds them to what its server listens for, and in which way.
import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { createConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { memoryFileSystem } from "../../lsp/src/memory.ts";
import { serve } from "../../lsp/src/server.ts";
import { registerStudio } from "../../lsp/src/studio/requests.ts";

function methodsIn(path, name) {
  const source = readFileSync(new URL(path, import.meta.url), "utf8");
  const [body] = source.slice(source.indexOf(`interface ${name} `)).split("\n}");
  const methods = [...body.matchAll(/^ {2}"(spellwright\/\w+)":/gm)].map(([, method]) => method);
  expect(methods).not.toEqual([]);
  return methods;
}

test("the server takes each of the studio's requests as a request, and each notification as one", () => {
  let requests, notifications;
  const connect = (options) => {
    const [reader, writer] = [
      new StreamMessageReader(new PassThrough()),
      new StreamMessageWriter(new PassThrough()),
    ];
    const connection = createConnection(reader, writer, options);
    onTestFinished(() => connection.dispose());
    [requests, notifications] = [vi.spyOn(connection, "onRequest"), vi.spyOn(connection, "onNotification")];
    return connection;
  };
  serve(connect, memoryFileSystem(), "0", registerStudio);
  const heard = (spy) => spy.mock.calls.map(([method]) => method);
  const asked = [
    ...methodsIn("../src/server.ts", "Requests"),
    ...methodsIn("../../lsp/src/studio/protocol.ts", "StudioRequests"),
    ...methodsIn("../../lsp/src/publishing-protocol.ts", "PublishingRequests"),
  ];
  expect(heard(requests)).toEqual(expect.arrayContaining(asked));
  expect(heard(notifications)).toEqual(
    expect.arrayContaining(methodsIn("../src/server.ts", "Notifications")),
  );
});
