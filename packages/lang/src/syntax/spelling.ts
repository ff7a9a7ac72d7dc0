// How a name or a text has to be written where it is put in a `.spell` file.
import type { IToken } from "chevrotain";
import { tokenize } from "./lexer.ts";
import { afterWords } from "./openings.ts";
import { parseItems } from "./parser.ts";
import { quote } from "./strings.ts";
import { endOf, isToken, KEYWORD as k, TOKEN as t } from "./tokens.ts";

/** Whether it can stand without quotes as the name of a field or a choice. */
export function isPlainName(name: string): boolean {
  const tokens = tokenize(name);
  const last = tokens.at(-1);
  const isWhole = tokens[0]?.startOffset === 0 && last !== undefined && endOf(last) === name.length;
  return isWhole && afterWords((ahead) => tokens[ahead - 1]) === tokens.length + 1;
}

/** A choice in a book: `smoke cloud`, `"Death & Decay"`. */
export function inValue(name: string): string {
  return isPlainName(name) ? name : quote(name);
}

/** Whether a formula in a system would read all of it as one name. */
function isFormulaName(name: string): boolean {
  return tokenize(name).every(
    (token) => isToken(token, t.Word) && ![k.when, k.at, k.given].includes(token.tokenType),
  );
}

/** Whether a system can declare it without quotes. */
export function isDeclarable(name: string): boolean {
  const tokens = tokenize(name);
  const isWord = (token: IToken): boolean => isToken(token, t.Word) || isToken(token, t.ReservedWord);
  // A line that ends in a word such as `at` or `by` goes on to the next.
  const last = tokens.at(-1);
  if (!isToken(last, t.Word) || last?.tokenType === k.at) return false;
  return isToken(tokens[0], t.Word) && tokens.every((token) => isWord(token) && token.tokenType !== k.when);
}

/** A formula would read a hyphen as a minus and `by` as a keyword, so such a name gets underscores. */
export function inFormula(name: string): string {
  if (!isPlainName(name)) return quote(name);
  return isFormulaName(name) ? name : underscored(name);
}

export function underscored(name: string): string {
  return name.replace(/[\s-]+/g, "_");
}

/** An entry's name between `[[` and `]]`. */
export function inLink(name: string): string {
  return name.replace(/["“”„\\{}]/g, "\\$&");
}

/** A string in which braces are plain text too. */
export function quoteWithBraces(text: string): string {
  return quote(text).replace(/[{}]/g, "\\$&");
}

const FIELD_OPENING = 'a "b" {\n  c: ';

/** Whether text after a field's colon is its whole value: it neither ends early nor takes in the line below. */
export function isWholeValue(text: string, lineBelow = "0"): boolean {
  const { tree, errors } = parseItems(`${FIELD_OPENING}${text}\n  ${lineBelow}\n}`);
  const field = tree[0]?.type === "entry" ? tree[0].fields[0] : undefined;
  const lastBlock = tree[0]?.type === "entry" ? tree[0].parts.at(-1) : undefined;
  if (lastBlock)
    return (
      lastBlock.end === FIELD_OPENING.length + text.length &&
      !errors.some(({ start }) => start < lastBlock.end)
    );
  return field?.value.text === text && !errors.some(({ start }) => start < field.end);
}
