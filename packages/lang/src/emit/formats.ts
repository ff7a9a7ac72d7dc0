import type { Emitter } from "./publication.ts";

export interface Format {
  readonly name: string;
  readonly description: string;
  /** With its dot. */
  readonly extension: string;
  /** An emitter and its libraries are loaded only when asked for. */
  readonly load: () => Promise<Emitter>;
}

export const FORMATS: readonly Format[] = [
  {
    name: "json",
    description: "Every field and figure, for other programs",
    extension: ".json",
    load: async () => (await import("./json.ts")).emitJson,
  },
  {
    name: "csv",
    description: "A spreadsheet, which spellc import reads back",
    extension: ".csv",
    load: async () => (await import("./csv.ts")).emitCsv,
  },
];
