import { type Problem, shift } from "../../diagnostics/diagnostic.ts";
import type { ReadValue } from "../../model/book.ts";
import type { Formula } from "../../model/formula.ts";
import type { Kind, NameRef, System } from "../../model/system.ts";
import { descriptionParts, linksIn } from "../../syntax/template.ts";
import { checkFormula } from "./formulas.ts";

const NONE: readonly never[] = [];

/** Reads a description's figures and links. It is undefined if the text is not one whole string or bare words. */
export function readDescription(system: System, kind: Kind, text: string): ReadValue | undefined {
  const refs: NameRef[] = [];
  const problems: Problem[] = [];
  const prose = descriptionParts(text)?.map((part): string | Formula => {
    if (typeof part === "string") return part;
    const checked = checkFormula(system, kind, "figure", part.text);
    for (const { start, end, target } of checked.refs)
      refs.push({ start: start + part.start, end: end + part.start, target });
    for (const found of checked.problems) {
      const advice = found.replacements.length === 0 ? String.raw` For a plain brace, write \{.` : "";
      problems.push({ ...shift(found, part.start), message: found.message + advice });
    }
    return checked.formula ?? "";
  });
  if (!prose) return undefined;
  const links = linksIn(text);
  // With figures in it, its value is worked out when a formula asks.
  return {
    value: prose[0],
    unsets: false,
    items: NONE,
    refs,
    entries:
      links.length > 0
        ? links.map(({ start, end, text: name }) => ({
            start,
            end,
            text: name,
            kind: undefined,
            kinds: undefined,
          }))
        : NONE,
    problems: problems.length > 0 ? problems : NONE,
    prose,
  };
}
