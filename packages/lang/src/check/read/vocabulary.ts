import { problem } from "../../diagnostics/diagnostic.ts";
import type { Vocabulary } from "./reader.ts";

/** For reading values where no entry is at hand for a formula to use. */
export function valuesOnly(units: Vocabulary["units"]): Vocabulary {
  return {
    units,
    readFormula: (_, source) =>
      problem("bad-value", source, "A formula cannot stand here. Write a plain value."),
  };
}
