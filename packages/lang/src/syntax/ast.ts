// The syntax of books. Offsets count from the start of the chunk that holds the node, so that an edit
// elsewhere in the file leaves the node as it is.
import type { Problem, Span } from "../diagnostics/diagnostic.ts";

/** A piece of source, exactly as typed. */
export interface Snippet extends Span {
  readonly text: string;
}

/** A string. The span includes the quotes; `text` is what they hold, with escapes resolved. */
export interface Quoted extends Span {
  readonly text: string;
}

/** `use Embers` or `use "./embers.spell"`, and likewise after `extends`. */
export interface SystemReference extends Snippet {
  readonly isPath: boolean;
}

export interface Use extends Span {
  readonly tag: "use";
  readonly system: SystemReference;
}

export interface Import extends Span {
  readonly tag: "import";
  readonly path: Quoted;
  readonly forReference: boolean;
}

/** A whole `system … { … }` with its doc comment. `parseSystem` gives its tree. */
export interface SystemBlock extends Snippet {
  readonly tag: "system";
}

/** What a value means depends on its field's type, so it stays text until the checker reads it. */
export interface Field {
  readonly name: Snippet;
  /** Whether it is written with `+:`. */
  readonly adds: boolean;
  readonly value: Snippet;
  /** Whether the value holds a syntax error, which is already reported. */
  readonly damaged: boolean;
}

export interface Expectation extends Span {
  readonly condition: Snippet;
}

export interface Allowance extends Span {
  readonly rule: Snippet;
  readonly reason: Quoted | undefined;
}

export interface Entry extends Span {
  readonly tag: "entry";
  /** The word before the name; `cast` for a what-if. */
  readonly kind: Snippet;
  /** In NFC. Empty if it is missing. */
  readonly name: Quoted;
  readonly like: Quoted | undefined;
  readonly label: Quoted | undefined;
  /** From the opening brace to the closing one, or to the last thing in an unclosed entry. */
  readonly body: Span | undefined;
  readonly fields: readonly Field[];
  readonly expectations: readonly Expectation[];
  readonly allowances: readonly Allowance[];
  /** Whether a syntax error may have swallowed some of its fields. */
  readonly damaged: boolean;
}

export type Item = Use | Import | SystemBlock | Entry;

/** The text from one unindented entry header to the next: the unit of parsing and of caching. */
export interface Chunk {
  readonly text: string;
  readonly items: readonly Item[];
  /** Comments between items and fields. Those inside a value or a system are part of its text. */
  readonly comments: readonly Span[];
  readonly problems: readonly Problem[];
}

export interface SyntaxTree {
  readonly text: string;
  readonly chunks: readonly Chunk[];
  /** Where each chunk starts in the file. */
  readonly offsets: readonly number[];
}
