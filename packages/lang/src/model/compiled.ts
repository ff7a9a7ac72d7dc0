// The compiled book, exactly as it is written to JSON. docs/json.md describes it.

export const FORMAT_VERSION = 1;

/** A chance or a percentage: `{ exact: "7/20", value: 0.35 }`. */
export interface CompiledChance {
  readonly exact: string;
  readonly value: number;
}

export interface CompiledQuantity {
  /** In `unit`. `forever` has none. */
  readonly value?: number;
  /** `s`, `m`, `kg`, `m3`, or the base unit of a dimension that the system adds. */
  readonly unit: string;
  readonly text: string;
}

export interface CompiledDice {
  readonly text: string;
  readonly min?: number;
  /** Open-ended dice have none. */
  readonly max?: number;
  readonly mean?: number;
  /** For dice with a unit, what `min`, `max` and `mean` are in. */
  readonly unit?: string;
  readonly approximate?: true;
}

/** A row of a field that is a table. `from` and `to` are missing where the row is unbounded. */
export interface CompiledBand {
  readonly key: string;
  readonly from?: number;
  readonly to?: number;
  readonly value: CompiledValue;
}

/** A choice is its declared name, a reference the entry's name, a formula its text, and a phrase an object of its slots. */
export type CompiledValue =
  | number
  | string
  | boolean
  | CompiledChance
  | CompiledQuantity
  | CompiledDice
  | CompiledBand
  | readonly CompiledValue[]
  | { readonly [slot: string]: CompiledValue };

export interface CompiledOdds {
  readonly chance: CompiledChance;
  readonly outcomes: Readonly<Record<string, CompiledChance>>;
}

export interface CompiledBlock {
  readonly rule: string;
  readonly message: string;
}

export interface CompiledEntry {
  readonly kind: string;
  readonly id: string;
  readonly name: string;
  /** A cast's `as "label"`. */
  readonly label?: string;
  /** Whom the figures are worked out for. */
  readonly caster?: string;
  /** Markdown, with figures filled in and `[[links]]` as written. */
  readonly description?: string;
  readonly tags: readonly string[];
  readonly source?: string;
  readonly fields: Readonly<Record<string, CompiledValue>>;
  readonly stats: Readonly<Record<string, CompiledValue>>;
  readonly odds: Readonly<Record<string, CompiledOdds>>;
  readonly blocked: readonly CompiledBlock[];
}

/** The `book` entry's name and fields. */
export interface CompiledHeader {
  readonly name: string;
  readonly [field: string]: CompiledValue;
}

export interface CompiledBook {
  readonly format: typeof FORMAT_VERSION;
  readonly system: { readonly name: string; readonly title: string };
  readonly book: CompiledHeader;
  readonly casters: readonly CompiledEntry[];
  readonly casts: readonly CompiledEntry[];
  /** Entries of every other kind. */
  readonly records: readonly CompiledEntry[];
  readonly spells: readonly CompiledEntry[];
}
