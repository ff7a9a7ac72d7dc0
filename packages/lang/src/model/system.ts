// A checked system. The checker fills in the fields that are not `readonly`; nothing changes afterwards.
import type { Diagnostic, Place, Span } from "../diagnostics/diagnostic.ts";
import { nameKey } from "../values/names.ts";
import type { Dimension, Unit, UnitDefinition } from "../values/units.ts";
import type { Export, Spelling } from "./exchange.ts";
import type { Formula, Node } from "./formula.ts";
import type { Type } from "./type.ts";
import type { Bands, Reference, Value } from "./value.ts";

export interface Defined {
  readonly name: string;
  readonly doc: string;
  /** Where its name is declared. What every system has is declared nowhere. */
  readonly place: Place | undefined;
}

/** A table's column, a phrase's slot or a helper's parameter. */
export interface Part extends Defined {
  readonly tag: "part";
  readonly index: number;
  readonly type: Type;
  readonly optional: boolean;
  fallback: Value;
}

export interface Row extends Defined {
  readonly tag: "row";
  readonly table: Table;
  readonly aliases: readonly string[];
  /** Counted from 1. */
  position: number;
  cells: readonly Value[];
}

/** A choice is a table without columns. */
export interface Table extends Defined {
  readonly tag: "table";
  readonly rows: Row[];
  /** By the key of each name and alias. */
  readonly rowsByKey: Map<string, Row>;
  columns: readonly Part[];
  /** For a table that is declared `by` a type. Each band's value is a row. */
  lookup: { readonly key: Type; readonly bands: Bands } | undefined;
}

export interface Phrase extends Defined {
  readonly tag: "phrase";
  /** Slots and literal words, in order. */
  readonly pattern: readonly (Part | string)[];
  readonly slots: readonly Part[];
}

export interface NamedType extends Defined {
  readonly tag: "type";
  readonly type: Type;
}

/** What has a formula, and so a type that is known only once that is checked. */
export interface Computed extends Defined {
  type: Type;
  /** Whether dice decide its value. */
  random: boolean;
  /** A field's formula is its default. */
  formula: Formula | undefined;
}

export interface Helper extends Computed {
  readonly tag: "helper";
  parameters: readonly Part[];
}

/** Anything of an entry that has a name and a value. `name`, `blocked` and the like are "built-in". */
export interface Figure extends Computed {
  readonly tag: "figure";
  readonly role: "field" | "stat" | "let" | "roll" | "odds" | "built-in";
  /** Whether the system asks if this field is present. */
  isAskedFor?: boolean;
  /** The key in JSON, and the usual spelling in formulas. */
  readonly key: string;
  readonly label: string;
  readonly aliases: readonly string[];
  /** Its index among its kind's `figures`. */
  readonly slot: number;
  readonly required: boolean;
  /** Whether it reads itself in other entries, so that only a book can show if there is a cycle. */
  recursive: boolean;
}

export interface OutcomeDefinition extends Defined {
  readonly tag: "outcome";
  /** What then happens. */
  text?: Node;
}

export interface Local extends Defined {
  readonly tag: "local";
  readonly slot: number;
  readonly type: Type;
  readonly random: boolean;
  /** What it names, unless that differs from one item, turn or call to the next. */
  readonly value?: Node | undefined;
}

export interface Rule extends Defined {
  readonly tag: "rule";
  readonly strength: "error" | "warning" | "blocked";
  /** For a rule that is tried on each item of a list. The item is local 0 of the other two formulas. */
  list: Node | undefined;
  condition: Node | undefined;
  message: Node | undefined;
  /** The field to point at. With `pointsAtItem`, the item within it. */
  field: Figure | undefined;
  pointsAtItem: boolean;
  fixes: readonly RuleFix[];
}

/** A change that mends an entry on which a rule has fired. Each value is text, as a book would write it. */
export interface RuleFix {
  readonly title: string;
  readonly changes: readonly { readonly field: Figure; readonly text: string }[];
}

/** Pieces of text that are shown joined by dots; a piece with an absent figure in it is left out. */
export type Caption = readonly Node[];

/** For a line of a card that ends in `for slot in 3..9`, and is worked out as if the figure had each value in turn. */
export interface Scaling {
  readonly figure: Figure;
  readonly values: Node;
}

export interface CardLayout {
  readonly subtitle: Caption;
  readonly lines: readonly {
    readonly label: string;
    readonly caption: Caption;
    readonly scaling: Scaling | undefined;
  }[];
}

export interface FormSection {
  readonly label: string;
  readonly fields: readonly Figure[];
}

/** What a kind says about its own figures. `rolesOf` fills in what it leaves unsaid. */
export interface DeclaredRoles {
  cost?: readonly Figure[];
  worth?: readonly Figure[];
  filters?: readonly Figure[];
  groups?: readonly Figure[];
  chapters?: readonly Figure[];
  form?: readonly FormSection[];
}

/** What every entry has, whatever its system. */
export interface CommonFigures {
  readonly name: Figure;
  readonly blocked: Figure;
  readonly description: Figure;
  readonly tags: Figure;
  readonly source: Figure;
  readonly id: Figure;
  readonly notes: Figure;
  /** Missing if the system has no `kind caster`. */
  readonly caster: Figure | undefined;
  /** Only a part has one. */
  readonly owner: Figure | undefined;
}

export interface Kind extends Defined {
  readonly tag: "kind";
  /** Whether it is written inside an entry, and is no entry itself. */
  readonly isPart: boolean;
  /** Its name in JSON. */
  readonly key: string;
  readonly figures: Figure[];
  /** By the key of each name and alias. */
  readonly figuresByKey: Map<string, Figure>;
  /** The system's own, in order; those in `common` are not among them. */
  readonly fields: Figure[];
  readonly stats: Figure[];
  readonly odds: Figure[];
  readonly helpers: Map<string, Helper>;
  readonly rules: Rule[];
  common: CommonFigures;
  headline: Caption | undefined;
  card: CardLayout | undefined;
  readonly declared: DeclaredRoles;
  spellings: readonly Spelling[];
  /** By the key of each name. Those of the kind `book` wrap the others. */
  readonly exports: Map<string, Export>;
  usesCaster: boolean;
}

export type Definition =
  | Kind
  | Figure
  | Helper
  | Rule
  | Table
  | Row
  | Part
  | Phrase
  | NamedType
  | OutcomeDefinition
  | Local
  | UnitDefinition;

/** A name in source text, and what it means there. */
export interface NameRef extends Span {
  readonly target: Definition | Reference;
}

/** An `ask` of an odds sheet. Its formula is definite: a chance, or dice that are not rolled. */
export interface Question extends Span {
  readonly name: string;
  readonly node: Node;
}

/** Every map is by `nameKey`. */
export interface System extends Defined {
  readonly title: string;
  /** The names of the systems that it extends, nearest first. */
  readonly ancestors: readonly string[];
  readonly kinds: Map<string, Kind>;
  readonly parts: Map<string, Kind>;
  readonly types: Map<string, Table | Phrase | NamedType>;
  readonly helpers: Map<string, Helper>;
  readonly units: Map<string, Unit>;
  /** The name of each dimension that the system adds. */
  readonly dimensions: Map<Dimension, string>;
  /** Declarations and uses, in its own file and in those that it extends. */
  readonly refs: (NameRef & Place)[];
  diagnostics: readonly Diagnostic[];
  /** Only an odds sheet has any. */
  questions: readonly Question[];
  /** Whether a syntax error may have swallowed declarations, so that an unknown name proves nothing. */
  readonly damaged: boolean;
}

/** The files of bundled systems are embedded in the program, and go by paths that start with this. */
export const BUNDLED = "spellwright:/";

export function isBundled(file: string): boolean {
  return file.startsWith(BUNDLED);
}

export const SPELL_KIND = "spell";
export const CASTER_KIND = "caster";
export const BOOK_KIND = "book";

/** The fields that a book may set on an entry of this kind. */
export function settableFields(kind: Kind): Figure[] {
  const common = kind.figures.filter((figure) => figure.role === "field" && !kind.fields.includes(figure));
  return [...kind.fields, ...common];
}

/** The part that a field holds one or a list of, if it does. */
export function partKindOf({ role, type }: Figure): Kind | undefined {
  const item = type.tag === "list" ? type.item : type;
  return role === "field" && item.tag === "entry" && item.kind.isPart ? item.kind : undefined;
}

const partFieldsByKind = new WeakMap<Kind, readonly Figure[]>();

export function partFields(kind: Kind): readonly Figure[] {
  let fields = partFieldsByKind.get(kind);
  if (!fields) partFieldsByKind.set(kind, (fields = kind.fields.filter(partKindOf)));
  return fields;
}

/** The kind of entry or the part of that name. */
export function kindNamed({ kinds, parts }: System, name: string): Kind | undefined {
  return kinds.get(nameKey(name)) ?? parts.get(nameKey(name));
}

export function tablesOf(system: System): Table[] {
  return [...system.types.values()].filter((type) => type.tag === "table");
}
