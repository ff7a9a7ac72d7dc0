// What the components draw. It is all plain data, which a page can hold as JSON and a worker can post.
import type { Card } from "@spellwright/lang/present/card.ts";
import type { Chart } from "@spellwright/lang/present/chart.ts";
import type { Explanation } from "@spellwright/lang/present/explanation/shape.ts";
import type { WhatIfChart } from "@spellwright/lang/query/trend.ts";
import type { Form, Prices } from "@spellwright/lang/query/form/model.ts";
import type { Prose } from "../../emit/prose/tree.ts";
import type { Wording } from "../words.ts";

export interface EntryData {
  readonly card: Card;
  readonly explanation: Explanation;
  readonly charts: readonly { readonly label: string; readonly chart: Chart }[];
}

export interface ShownProblem {
  readonly severity: string;
  readonly message: string;
}

export interface PreviewData {
  readonly title: string;
  /** Tells the entry from all others, its own casts too, wherever in its file it moves to. */
  readonly identity: string;
  /** The caster whom its figures are for whoever is chosen, if there is one. */
  readonly ownCaster: string | undefined;
  /** Where the entry starts in its file. A change to the form names the entry by it. */
  readonly offset: number;
  readonly entry: EntryData;
  readonly problems: readonly ShownProblem[];
  /** Missing unless it is asked for. */
  readonly form?: Form | undefined;
  readonly prices: Prices;
  readonly whatIf?: WhatIfChart | undefined;
}

/** A figure's text, and where it sorts. */
export type ListCell = readonly [text: string, order: number | string] | null;

export interface ListRow {
  /** No other row has it, and it can stand in an address. */
  readonly id: string;
  readonly name: string;
  readonly headline: string;
  /** One for each of its chapter's columns. */
  readonly cells: readonly ListCell[];
  /** By the key of each filter. */
  readonly values: Readonly<Record<string, readonly string[]>>;
  /** The index of one of its chapter's groups, if that has any. */
  readonly group: number;
  readonly isBlocked: boolean;
}

export interface Labelled {
  readonly key: string;
  readonly label: string;
}

export interface ListColumn extends Labelled {
  /** In characters. */
  readonly width: number;
}

export interface ListChapter {
  readonly title: string;
  readonly columns: readonly ListColumn[];
  readonly groups: readonly string[];
  readonly rows: readonly ListRow[];
}

export interface Filter extends Labelled {
  readonly values: readonly string[];
}

export interface Listing {
  readonly chapters: readonly ListChapter[];
  readonly filters: readonly Filter[];
}

/** What a page says of its book as a whole. */
export interface Front {
  readonly title: string;
  readonly system: string;
  readonly byline: string;
  readonly preface: Prose;
  readonly language: string;
  readonly wording: Wording;
}
