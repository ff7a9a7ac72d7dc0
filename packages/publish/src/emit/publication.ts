import type { Evaluation } from "@spellwright/lang/evaluate/frame.ts";
import type { BookEntry } from "@spellwright/lang/model/book.ts";

/** What every format is made from: a book without errors, and the entries to publish, in order. */
export interface Publication {
  readonly evaluation: Evaluation;
  readonly entries: readonly BookEntry[];
}

/** The options that only some formats take, each named as its flag is. */
export interface FormatOptions {
  /** A figure of spells. */
  readonly colour?: string;
  readonly paper?: string;
  /** The path of a file. */
  readonly theme?: string;
  /** The paths of files. */
  readonly font?: readonly string[];
  /** The name of one of the system's exports. */
  readonly export?: string;
}

/** What a format may ask of whoever runs it. Both ways to read throw a `UsageError` if they cannot. */
export interface Press {
  readonly options: FormatOptions;
  readonly hasFile: (path: string) => boolean;
  /** False if the result goes to stdout, where another program may be reading. */
  readonly isForFile?: boolean;
  /** Tells the user something about the result. */
  readonly remark?: ((text: string) => void) | undefined;
  /** A file of the user's, such as one that an option names. */
  readonly readFile: (path: string) => Uint8Array;
  /** A file that comes with the product and is too large to bundle, such as a font. */
  readonly readAsset: (name: string) => Uint8Array;
  /** Gives the files of a Foundry compendium, by name. It needs a disk. */
  readonly packCompendium?: (documents: readonly object[]) => Promise<ReadonlyMap<string, Uint8Array>>;
}

/** Text is written as UTF-8. */
export type Piece = string | Uint8Array;

/** Gives a file in pieces, so that a large one need never be in memory whole. */
export type Emitter = (publication: Publication, press: Press) => Iterable<Piece> | Promise<Iterable<Piece>>;
