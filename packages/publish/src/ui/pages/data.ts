// What each page is published with, as JSON beside its script.
import type { DeckCard } from "../../emit/html/deck.ts";
import type { Front, Listing } from "../views/shapes.ts";

export interface BookData {
  readonly front: Front;
  readonly listing: Listing;
  /** The line of each row's `BookLeaf`, in the listing's order. */
  readonly leaves: readonly number[];
  /** Each name that a `[[link]]` may have, and the id that it leads to. */
  readonly links: readonly (readonly [name: string, id: string])[];
}

/**
 * An entry of a book's page. The page holds lines of JSON, each read only when it is needed. A number here is that
 * of a line, so that what many entries have in common is there once.
 */
export interface BookLeaf {
  readonly card: Omit<DeckCard, "extras">;
  readonly extras: number;
  readonly obstacles: number;
  readonly steps: readonly number[];
  readonly charts: readonly number[];
}

/** A book as `.spell` text that needs no other file. */
export interface Edition {
  /** Oldest first. */
  readonly systems: readonly string[];
  readonly entries: readonly string[];
  /** The caster to start with. */
  readonly caster: string | undefined;
}

export interface CasterMenuData {
  readonly names: readonly string[];
  readonly chosen: string;
}

/** A builder's first screen. It is plain data, so that it can be drawn before the engine has started. */
export interface Showcase {
  readonly system: string;
  readonly listing: Listing;
  /** Each name that a `[[link]]` may have, and the id that it leads to. */
  readonly links: readonly (readonly [name: string, id: string])[];
  readonly casters: CasterMenuData | undefined;
  /** The names of the kinds that a player can start a new entry of. */
  readonly kinds: readonly string[];
}

export interface BuilderData {
  readonly front: Front;
  readonly edition: Edition;
  /** For a player who has nothing of their own yet. */
  readonly showcase: Showcase;
}
