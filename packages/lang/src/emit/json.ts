import { compileBook } from "../evaluate/compiled.ts";
import type { Publication } from "./publication.ts";

export function emitJson({ evaluation, entries }: Publication): string[] {
  return [JSON.stringify(compileBook(evaluation, entries), undefined, 2), "\n"];
}
