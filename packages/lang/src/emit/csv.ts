import type { Publication } from "./publication.ts";

export function emitCsv(_publication: Publication): Iterable<string> {
  throw new Error("This format is not built yet");
}
