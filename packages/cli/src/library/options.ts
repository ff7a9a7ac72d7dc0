// A program without types may hand over any options. None is dropped without a word.
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";

const LISTS: ReadonlySet<string> = new Set(["set", "vary", "show", "free", "aims", "only", "font", "map"]);

export function checkedOptions<Options extends object | undefined>(options: Options): Options {
  for (const [name, value] of Object.entries(options ?? {}) as [string, unknown][]) {
    if (value === undefined) continue;
    if (name === "caster") throw new UsageError("Choose the caster when you open the book.");
    if (LISTS.has(name) && !Array.isArray(value))
      throw new UsageError(`${name} takes a list. Put it in [brackets].`);
    if (["where", "sort"].includes(name) && typeof value !== "string")
      throw new UsageError(`${name} takes one text.`);
  }
  return options;
}
