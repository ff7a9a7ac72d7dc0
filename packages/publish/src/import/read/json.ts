import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { excerpt } from "@spellwright/lang/diagnostics/wording.ts";
import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { tableOfData, TOO_DEEP } from "./records.ts";
import type { RawTable } from "./table.ts";

/** What is wrong, by the name that the parser gives it. */
const JSON_MISTAKES = new Map([
  ["CommaExpected", "a comma is missing"],
  ["ColonExpected", "a colon is missing"],
  ["CloseBraceExpected", "a } is missing"],
  ["CloseBracketExpected", "a ] is missing"],
  ["UnexpectedEndOfString", "a text has no closing quote"],
]);

/** One value, or one to a line. Comments and a comma after the last item are allowed, as people write them. */
function parseJson(typed: string): unknown {
  const hasOneToALine = /^\s*\{.*\}[ \t]*\n\s*\{/.test(typed);
  const text = hasOneToALine ? `[${typed.trimEnd().replace(/\}[ \t]*(?=\n)/g, "},")}]` : typed;
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch (thrown) {
    throw thrown instanceof RangeError ? new UsageError(TOO_DEEP) : thrown;
  }
  if (!errors[0]) return value;
  const { error, offset, length } = errors[0];
  const line = text.slice(0, offset).split("\n").length;
  const found =
    length === 0 ? "a value is missing" : `“${excerpt(text.slice(offset, offset + length))}” is out of place`;
  throw new UsageError(
    `It is not valid JSON in line ${line}: ${JSON_MISTAKES.get(printParseErrorCode(error)) ?? found}.`,
  );
}

export function tableOfJson(text: string, wanted: string | undefined): RawTable {
  return tableOfData(parseJson(text), wanted);
}
