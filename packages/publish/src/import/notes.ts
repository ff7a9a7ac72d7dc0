// An entry's note, when both the book and the list that is imported over it have one.
import { isQuote } from "@spellwright/lang/syntax/scan.ts";
import { quote, stringValue } from "@spellwright/lang/syntax/strings.ts";

function noteIn(source: string): string {
  return isQuote(source.charCodeAt(0)) ? stringValue(source) : source;
}

function holdsParagraphs(whole: string, part: string): boolean {
  return `\n\n${whole}\n\n`.includes(`\n\n${part}\n\n`);
}

/** From the source of each value to that of one with both texts. A second import adds nothing. */
export function joinedNotes(ownSource: string, listedSource: string): string {
  const [own, listed] = [noteIn(ownSource), noteIn(listedSource)];
  if (holdsParagraphs(own, listed)) return ownSource;
  return holdsParagraphs(listed, own) ? listedSource : quote(`${own}\n\n${listed}`);
}
