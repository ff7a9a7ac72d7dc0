import { createDefaultCoreModule, createDefaultSharedCoreModule, EmptyFileSystem, URI } from "langium";
import { createServices } from "./services.js";

const { workspace } = createServices(createDefaultSharedCoreModule(EmptyFileSystem), createDefaultCoreModule);
const uri = URI.file("/book.spell");

/** Parses, links and validates a book. The services, and so the parser, are made only once. */
export async function compile(text) {
  if (workspace.LangiumDocuments.hasDocument(uri)) await workspace.DocumentBuilder.update([], [uri]);
  const document = workspace.LangiumDocuments.createDocument(uri, text);
  await workspace.DocumentBuilder.build([document], { validation: true });
  const diagnostics = document.diagnostics.map(({ message, range }) => ({
    severity: "error",
    line: range.start.line + 1,
    message,
  }));
  return { diagnostics };
}
