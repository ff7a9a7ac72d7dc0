// The pages' own words, which a book may replace with its `wording`. Each `…` stands for something that is filled in.
import { createContext } from "preact";
import { useContext } from "preact/hooks";

// prettier-ignore
export const PHRASES = [
  "Skip to the list", "Search", "Filters", "Clear", "Sort by", "Book order", "Name", "Reverse", "Chapters",
  "… of …", "Nothing matches.", "Tags", "Can be cast", "yes", "no", "Back", "by …", "for …",
  "Pin …", "Pinned", "Print pinned", "Unpin all", "Entry", "This book has no such entry.",
  "How it adds up", "Charts", "average …", "chance of …", "or", "What if", "Vary", "Change",
  "More options", "Fewer options", "Add", "Remove …", "Reset", "Less …", "More …", "Unit of …", "not allowed",
  "Caster", "Edit", "New …", "My list", "Save my list", "Open a saved list", "Delete",
  "Roll", "Roll again", "Close", "Keep", "Save", "Keep as new", "Copy link", "Copy text", "Print card", "was …", "Undo",
  "Copied.", "Kept in your list.", "Deleted ….", "Added to your list: …", "Copy this",
  "Not kept: …", "That name is taken.", "… is now …, since its name was taken.", "First put right the box that is marked.",
  "This link is damaged, or is for another book.", "That file is not a saved list, or is from a newer builder.",
  "This browser is not keeping your list. Save it to a file before you leave.",
] as const;

export type PagePhrase = (typeof PHRASES)[number];

/** The book's words for some of the phrases, and of any others that a page shows whole, such as `Spells`. */
export type Wording = Readonly<Record<string, string>>;

export const WordingContext = createContext<Wording>({});

export type Say = (phrase: PagePhrase, ...fills: (string | number)[]) => string;

export function reworded(wording: Wording, phrase: string): string {
  return (Object.hasOwn(wording, phrase) && wording[phrase]) || phrase;
}

export function useWords(): Say {
  const wording = useContext(WordingContext);
  return (phrase, ...fills) => reworded(wording, phrase).replace(/…/g, () => String(fills.shift() ?? "…"));
}
